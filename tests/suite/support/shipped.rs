//! The shipped game, loaded once for all the tests.

use std::sync::{Arc, LazyLock};

use hitframe::content::Content;
use hitframe::formats::Assets;
use hitframe::sim::{Setup, World};

use super::folder::in_checkout;

pub static SHIPPED: LazyLock<Arc<Content>> = LazyLock::new(|| Assets::load(&in_checkout("assets")).unwrap().content);

pub fn world(setup: Setup) -> World {
    World::new(Arc::clone(&SHIPPED), Setup { seed: 1, ..setup }).unwrap()
}
