//! Finds the current assets' pictures for a world whose content may be a replay's, by the names of sprites and
//! animations.

use hitframe_core::sprite::{Id, Sprite};

use super::Art;
use crate::content::{Clip, Content};

pub struct SpriteRemap<'a> {
    art: &'a Art,
    content: &'a Content,
    /// The current sprite for each of the content's. It is empty when the content is the art's own.
    sprites: Vec<Option<Id<Sprite>>>,
}

impl<'a> SpriteRemap<'a> {
    pub fn new(art: &'a Art, content: &'a Content) -> Self {
        let names = if std::ptr::eq(art.content(), content) { &[] } else { content.sprites.names() };
        Self { art, content, sprites: names.iter().map(|name| art.content().sprites.find(name)).collect() }
    }

    /// The current clip of the same name, or `None` if its picture is gone.
    #[inline]
    pub fn clip(&self, clip: Clip) -> Option<Clip> {
        let Some(&sprite) = self.sprites.get(clip.sprite.index()) else { return Some(clip) };
        let name = self.content.sprites[clip.sprite].animations.name(clip.animation);
        let sprite = sprite?;
        let current = Clip { sprite, animation: self.art.content().sprites[sprite].animations.find(name)? };
        if self.art.region(current, 0).is_some() { Some(current) } else { None }
    }
}
