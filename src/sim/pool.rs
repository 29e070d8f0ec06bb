//! Bullets and pick-ups: the collision pass's flat arrays, with what the game adds to each entry.

use glam::{Vec2, vec2};
use hitframe_core::collide::Bullets;
use hitframe_core::geom::Rect;
use hitframe_core::sprite::Id;

use super::gunfire::ScriptKey;
use super::shots::PiercedKey;
use crate::content::{Content, Flipbook};

#[derive(Debug)]
pub struct Item<K> {
    pub kind: Id<K>,
    /// Ticks.
    pub age: u32,
    /// It leaves at the end of the tick.
    pub(super) spent: bool,
    pub(super) grazed: bool,
    /// How many it has left.
    pub(super) bounces: u8,
    /// As an enemy's, it meets walls.
    pub(super) grounded: bool,
    pub(super) script: Option<ScriptKey>,
    pub(super) pierced: Option<PiercedKey>,
}

impl<K> Clone for Item<K> {
    fn clone(&self) -> Self {
        Self { ..*self }
    }
}

/// `moves` and `items` share their indices.
#[derive(Clone, Debug, Default)]
pub struct Pool<K> {
    pub moves: Bullets,
    pub items: Vec<Item<K>>,
}

/// A kind of thing that a pool can hold.
pub trait Pooled: Sized {
    fn flipbook(content: &Content, kind: Id<Self>) -> &Flipbook;

    /// How many times it bounces, if it meets walls at all.
    fn bounces(_: &Content, _: Id<Self>) -> Option<u8> {
        None
    }
}

impl Pooled for crate::content::BulletKind {
    fn flipbook(content: &Content, kind: Id<Self>) -> &Flipbook {
        &content.bullets[kind].flipbook
    }

    fn bounces(content: &Content, kind: Id<Self>) -> Option<u8> {
        let kind = &content.bullets[kind];
        (kind.grounded || kind.bounces > 0).then_some(kind.bounces)
    }
}

impl Pooled for crate::content::PickupKind {
    fn flipbook(content: &Content, kind: Id<Self>) -> &Flipbook {
        &content.pickups[kind].flipbook
    }
}

impl<K: Pooled> Pool<K> {
    pub(super) fn add(&mut self, content: &Content, kind: Id<K>, start: Vec2, step: Vec2, script: Option<ScriptKey>) {
        let flipbook = K::flipbook(content, kind);
        self.moves.push(start, step, flipbook.shape_at(0, || content.animation(flipbook.clip)));
        let (grounded, bounces) = K::bounces(content, kind).map_or((false, 0), |bounces| (true, bounces));
        self.items.push(Item { kind, age: 0, spent: false, grazed: false, bounces, grounded, script, pierced: None });
    }

    /// Starts a tick: each sets out from where it got to, with the boxes of the frame that it now shows.
    pub(super) fn advance(&mut self, content: &Content) {
        self.moves.advance();
        for (item, shape) in self.items.iter_mut().zip(self.moves.shapes_mut()) {
            item.age = item.age.wrapping_add(1);
            let flipbook = K::flipbook(content, item.kind);
            *shape = flipbook.shape_at(item.age, || content.animation(flipbook.clip));
        }
    }

    /// Removes the spent, and those whose boxes have left `keep`.
    pub(super) fn sweep_up(&mut self, content: &Content, keep: Rect, mut removed: impl FnMut(Item<K>)) {
        let mut unseen = self.items.len();
        while let Some(index) = self.last_gone(content, keep, unseen) {
            self.moves.swap_remove(index);
            removed(self.items.swap_remove(index));
            unseen = index;
        }
    }

    /// Among the first `count`. Slices of one length leave the search with no bounds to check.
    fn last_gone(&self, content: &Content, keep: Rect, count: usize) -> Option<usize> {
        let (columns, shapes) = self.moves.columns();
        let ([x, y, dx, dy], shapes, items) =
            (columns.map(|column| &column[..count]), &shapes[..count], &self.items[..count]);
        (0..count).rfind(|&i| {
            items[i].spent
                || !content.shapes.bounds(shapes[i]).translated(vec2(x[i] + dx[i], y[i] + dy[i])).overlaps(keep)
        })
    }

    /// The world boxes of them all, where their moves end.
    pub fn world_boxes<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = Rect> + 'a {
        (0..self.moves.len()).flat_map(move |index| {
            let at = self.moves.end(index);
            content.shapes.boxes(self.moves.shape(index)).iter().map(move |rect| rect.translated(at))
        })
    }
}
