//! Finds today's pictures for a world whose rules may be a replay's, by the names of its sprites and animations.

use hitframe_core::sprite::{Id, Sprite};

use super::Art;
use crate::content::{Clip, Content};

pub struct SpriteRemap<'a> {
    art: &'a Art,
    content: &'a Content,
    /// For each of the content's sprites; empty when the content is the art's own.
    sprites: Vec<Option<Id<Sprite>>>,
}

impl<'a> SpriteRemap<'a> {
    pub fn new(art: &'a Art, content: &'a Content) -> Self {
        let names = if std::ptr::eq(art.content(), content) { &[] } else { content.sprites.names() };
        Self { art, content, sprites: names.iter().map(|name| art.content().sprites.find(name)).collect() }
    }

    /// `None` if that picture is gone.
    #[inline]
    pub fn clip(&self, clip: Clip) -> Option<Clip> {
        let Some(&sprite) = self.sprites.get(clip.sprite.index()) else { return Some(clip) };
        let name = self.content.sprites[clip.sprite].animations.name(clip.animation);
        let today = Clip { sprite: sprite?, animation: self.art.content().sprites[sprite?].animations.find(name)? };
        self.art.region(today, 0).map(|_| today)
    }
}
