//! The platform of a web page. The scripts in `web/page/` do the work, and `page.rs` declares what they offer.

mod exchange;
mod fetching;
mod files;
mod folders;
mod graphics;
mod handover;
mod keyboard;
mod messages;
mod mixer;
mod page;
mod save;
mod task;
mod time;
mod watch;
mod window;

pub(super) use messages::*;
pub use page::{Page, attach};
pub use {
    exchange::*, fetching::*, files::*, folders::*, graphics::*, handover::*, keyboard::*, mixer::*, save::*, task::*,
    time::*, watch::*, window::*,
};
