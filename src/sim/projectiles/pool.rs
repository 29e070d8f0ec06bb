//! The collision pass's flat arrays, with the kind and the age of each entry.

use glam::{Vec2, vec2};
use hitframe_core::collide::Bullets;
use hitframe_core::geom::{Rect, RoundedRect};
use hitframe_core::sprite::{Id, Table};

use crate::content::{BulletKind, Content, FIELD, PickupKind, ShapedClip};
use crate::sim::content_change::ContentChange;
use crate::sim::pose::OwnBoxes;

/// How far outside the field a bullet may go and still come back.
const MARGIN: f32 = 48.0;

/// The area outside which bullets are removed.
pub(in crate::sim) fn near_field() -> Rect {
    FIELD.inflated(Vec2::splat(MARGIN))
}

/// The cosine and sine of the turn that makes a picture that points up point along `step`.
#[inline]
pub(in crate::sim) fn rotation_along(step: Vec2) -> Vec2 {
    step.normalize_or(Vec2::Y).perp()
}

/// A kind of thing that a pool can hold.
pub trait Pooled: Sized {
    fn kinds(content: &Content) -> &Table<Self>;
    fn shaped_clip(&self) -> &ShapedClip;
}

impl Pooled for BulletKind {
    fn kinds(content: &Content) -> &Table<Self> {
        &content.bullets
    }

    fn shaped_clip(&self) -> &ShapedClip {
        &self.shaped_clip
    }
}

impl Pooled for PickupKind {
    fn kinds(content: &Content) -> &Table<Self> {
        &content.pickups
    }

    fn shaped_clip(&self) -> &ShapedClip {
        &self.shaped_clip
    }
}

#[derive(Debug)]
pub struct Item<K> {
    kind: Id<K>,
    age: u32,
    /// A spent item leaves at the end of the tick.
    is_spent: bool,
}

// Deriving this would ask the same of `K`.
impl<K> Clone for Item<K> {
    fn clone(&self) -> Self {
        Self { ..*self }
    }
}

impl<K> Item<K> {
    pub fn kind(&self) -> Id<K> {
        self.kind
    }

    /// The ticks since it appeared.
    pub fn age(&self) -> u32 {
        self.age
    }
}

/// Bullets or pick-ups. An owner that keeps more about each does so in a list with the same indices.
#[derive(Clone, Debug, Default)]
pub struct Pool<K> {
    moves: Bullets,
    items: Vec<Item<K>>,
}

impl<K> Pool<K> {
    pub fn len(&self) -> usize {
        self.items.len()
    }

    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    /// Each item's move in the last tick, its shape, and the turn that points it along that move.
    pub fn moves(&self) -> &Bullets {
        &self.moves
    }

    pub fn items(&self) -> &[Item<K>] {
        &self.items
    }

    /// The world boxes of all the items, where their moves end.
    pub fn world_boxes<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = RoundedRect> + 'a {
        (0..self.len()).flat_map(move |index| self.boxes_at(content, index, self.moves.end(index)))
    }

    /// The world boxes of one item, if it were at `at`.
    #[inline]
    pub fn boxes_at<'a>(
        &self,
        content: &'a Content,
        index: usize,
        at: Vec2,
    ) -> impl Iterator<Item = RoundedRect> + use<'a, K> {
        content.shapes.placed(self.moves.shape(index), at, self.moves.rotation(index))
    }

    /// The bounds of each of an item's boxes, as it is now turned. It meets walls by these.
    pub(in crate::sim) fn own_boxes(&self, content: &Content, index: usize) -> OwnBoxes {
        self.boxes_at(content, index, Vec2::ZERO).map(RoundedRect::bounds).collect()
    }

    /// Takes a key or none for each item, and gives each key with the end of its item's move. The spent are left out.
    pub(in crate::sim) fn ends_of<T>(&self, keys: impl Iterator<Item = Option<T>>) -> impl Iterator<Item = (T, Vec2)> {
        let keyed = keys.enumerate().filter_map(|(index, key)| Some((index, key?)));
        keyed.filter(|&(index, _)| !self.is_spent(index)).map(|(index, key)| (key, self.moves.end(index)))
    }

    pub(in crate::sim) fn is_spent(&self, index: usize) -> bool {
        self.items[index].is_spent
    }

    /// Marks an item for removal. Returns false if it was spent already.
    pub(in crate::sim) fn spend(&mut self, index: usize) -> bool {
        !std::mem::replace(&mut self.items[index].is_spent, true)
    }

    pub(in crate::sim) fn set_step(&mut self, index: usize, step: Vec2) {
        self.moves.set_step(index, step);
        self.moves.set_rotation(index, rotation_along(step));
    }

    /// Redirects an item that has bounced: its move ends at `end`, and goes on from there by `step`.
    pub(in crate::sim) fn set_end(&mut self, index: usize, end: Vec2, step: Vec2) {
        self.moves.set_end(index, end, step);
        self.moves.set_rotation(index, rotation_along(step));
    }

    /// Removes the spent, and those whose boxes have left `keep`. The last item takes the index of each that is
    /// `removed`, so an owner calls `swap_remove` on its own list.
    pub(in crate::sim) fn remove_finished(&mut self, content: &Content, keep: Rect, mut removed: impl FnMut(usize)) {
        let mut unseen = self.len();
        while let Some(index) = self.last_finished(content, keep, unseen) {
            self.swap_remove(index);
            removed(index);
            unseen = index;
        }
    }

    /// Searches the first `count` items. Slices of one length leave the search with no bounds to check.
    fn last_finished(&self, content: &Content, keep: Rect, count: usize) -> Option<usize> {
        let (columns, shapes) = self.moves.columns();
        let [x, y, dx, dy] = columns.map(|column| &column[..count]);
        let shapes = &shapes[..count];
        let items = &self.items[..count];
        (0..count).rfind(|&i| {
            items[i].is_spent
                || !content.shapes.bounds(shapes[i]).translated(vec2(x[i] + dx[i], y[i] + dy[i])).overlaps(keep)
        })
    }

    fn swap_remove(&mut self, index: usize) {
        self.moves.swap_remove(index);
        self.items.swap_remove(index);
    }
}

impl<K: Pooled> Pool<K> {
    pub(in crate::sim) fn add(&mut self, content: &Content, kind: Id<K>, start: Vec2, step: Vec2) {
        let shaped_clip = K::kinds(content)[kind].shaped_clip();
        self.moves.push(start, step, shaped_clip.shape_at(0, || content.animation(shaped_clip.clip)));
        self.moves.set_rotation(self.items.len(), rotation_along(step));
        self.items.push(Item { kind, age: 0, is_spent: false });
    }

    /// Starts a tick: each item sets out from where it got to, with the boxes of the frame that it now shows.
    pub(in crate::sim) fn advance(&mut self, content: &Content) {
        self.moves.advance();
        let kinds = K::kinds(content);
        for (item, shape) in self.items.iter_mut().zip(self.moves.shapes_mut()) {
            item.age = item.age.wrapping_add(1);
            let shaped_clip = kinds[item.kind].shaped_clip();
            *shape = shaped_clip.shape_at(item.age, || content.animation(shaped_clip.clip));
        }
    }

    /// Items whose kind has gone are `removed`, as in [`Self::remove_finished`].
    pub(in crate::sim) fn hot_reload(&mut self, change: ContentChange, mut removed: impl FnMut(usize)) {
        for index in (0..self.len()).rev() {
            let item = &mut self.items[index];
            if let Some(kind) = change.new_id(K::kinds, item.kind) {
                let shaped_clip = K::kinds(change.new)[kind].shaped_clip();
                item.kind = kind;
                self.moves.set_shape(index, shaped_clip.shape_at(item.age, || change.new.animation(shaped_clip.clip)));
            } else {
                self.swap_remove(index);
                removed(index);
            }
        }
    }
}
