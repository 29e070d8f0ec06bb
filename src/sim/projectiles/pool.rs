//! The collision pass's flat arrays, with the kind and the age of each entry.

use glam::Vec2;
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
    /// Whether it points along its move.
    fn turns(&self) -> bool;
}

impl Pooled for BulletKind {
    fn kinds(content: &Content) -> &Table<Self> {
        &content.bullets
    }

    fn shaped_clip(&self) -> &ShapedClip {
        &self.shaped_clip
    }

    fn turns(&self) -> bool {
        self.turns
    }
}

impl Pooled for PickupKind {
    fn kinds(content: &Content) -> &Table<Self> {
        &content.pickups
    }

    fn shaped_clip(&self) -> &ShapedClip {
        &self.shaped_clip
    }

    fn turns(&self) -> bool {
        false
    }
}

#[derive(Debug)]
pub struct Item<K> {
    kind: Id<K>,
    /// The pool's tick on which it appeared.
    born: u32,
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

    /// A number that two items of a pool share only if they have the same kind and the same age.
    pub fn likeness(&self) -> u64 {
        self.kind.index() as u64 | u64::from(self.born) << 32
    }
}

/// Bullets or pick-ups. An owner that keeps more about each does so in a list with the same indices.
#[derive(Clone, Debug, Default)]
pub struct Pool<K> {
    moves: Bullets,
    items: Vec<Item<K>>,
    /// A spent item leaves at the end of the tick.
    spent: Vec<bool>,
    /// It is false only if no item's boxes change from frame to frame.
    has_changing_shapes: bool,
    /// The ticks that have been started. It wraps around.
    ticks: u32,
}

impl<K> Pool<K> {
    pub fn len(&self) -> usize {
        self.items.len()
    }

    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    /// Each item's move in the last tick, its shape, and the turn that points it along that move if its kind turns.
    pub fn moves(&self) -> &Bullets {
        &self.moves
    }

    pub fn items(&self) -> &[Item<K>] {
        &self.items
    }

    /// The ticks since an item appeared.
    pub fn age(&self, index: usize) -> u32 {
        self.ticks.wrapping_sub(self.items[index].born)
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
        self.spent[index]
    }

    /// Marks an item for removal. Returns false if it was spent already.
    pub(in crate::sim) fn spend(&mut self, index: usize) -> bool {
        !std::mem::replace(&mut self.spent[index], true)
    }

    /// Removes the spent, and those whose boxes have left `keep`. The last item takes the index of each that is
    /// `removed`, so an owner calls `swap_remove` on its own list.
    pub(in crate::sim) fn remove_finished(&mut self, content: &Content, keep: Rect, mut removed: impl FnMut(usize)) {
        self.moves.for_each_outside(&content.shapes, keep, |index| self.spent[index] = true);
        let mut unseen = self.len();
        while let Some(index) = last_true(&self.spent[..unseen]) {
            self.swap_remove(index);
            removed(index);
            unseen = index;
        }
    }

    fn swap_remove(&mut self, index: usize) {
        self.moves.swap_remove(index);
        self.items.swap_remove(index);
        self.spent.swap_remove(index);
    }
}

impl<K: Pooled> Pool<K> {
    pub(in crate::sim) fn add(&mut self, content: &Content, kind: Id<K>, start: Vec2, step: Vec2) {
        let shaped_clip = K::kinds(content)[kind].shaped_clip();
        self.moves.push(start, step, shaped_clip.shape_at(0, || content.animation(shaped_clip.clip)));
        self.items.push(Item { kind, born: self.ticks });
        self.spent.push(false);
        self.has_changing_shapes |= shaped_clip.changes_shape();
        self.turn_along_step(content, self.len() - 1);
    }

    #[inline]
    pub(in crate::sim) fn set_step(&mut self, content: &Content, index: usize, step: Vec2) {
        self.moves.set_step(index, step);
        self.turn_along_step(content, index);
    }

    /// Redirects an item that has bounced: its move ends at `end`, and goes on from there by `step`.
    pub(in crate::sim) fn set_end(&mut self, content: &Content, index: usize, end: Vec2, step: Vec2) {
        self.moves.set_end(index, end, step);
        self.turn_along_step(content, index);
    }

    #[inline]
    fn turn_along_step(&mut self, content: &Content, index: usize) {
        if K::kinds(content)[self.items[index].kind].turns() {
            self.moves.set_rotation(index, rotation_along(self.moves.step(index)));
        }
    }

    /// Starts a tick: each item sets out from where it got to, with the boxes of the frame that it now shows.
    pub(in crate::sim) fn advance(&mut self, content: &Content) {
        self.moves.advance();
        self.ticks = self.ticks.wrapping_add(1);
        if !std::mem::take(&mut self.has_changing_shapes) {
            return;
        }
        let kinds = K::kinds(content);
        for index in 0..self.len() {
            let shaped_clip = kinds[self.items[index].kind].shaped_clip();
            self.moves.set_shape(index, shaped_clip.shape_at(self.age(index), || content.animation(shaped_clip.clip)));
            self.has_changing_shapes |= shaped_clip.changes_shape();
        }
    }

    /// Items whose kind has gone are `removed`, as in [`Self::remove_finished`].
    pub(in crate::sim) fn hot_reload(&mut self, change: ContentChange, mut removed: impl FnMut(usize)) {
        for index in (0..self.len()).rev() {
            if let Some(kind) = change.new_id(K::kinds, self.items[index].kind) {
                let shaped_clip = K::kinds(change.new)[kind].shaped_clip();
                let shape = shaped_clip.shape_at(self.age(index), || change.new.animation(shaped_clip.clip));
                self.items[index].kind = kind;
                self.moves.set_shape(index, shape);
                self.has_changing_shapes |= shaped_clip.changes_shape();
                self.turn_along_step(change.new, index);
            } else {
                self.swap_remove(index);
                removed(index);
            }
        }
    }
}

/// The index of the last flag that is set. Few are, so it passes over whole chunks that have none.
fn last_true(flags: &[bool]) -> Option<usize> {
    const CHUNK: usize = 16;
    let (_, chunks) = flags.as_rchunks::<CHUNK>();
    let clear = chunks.iter().rev().take_while(|&&chunk| chunk == [false; CHUNK]).count();
    flags[..flags.len() - clear * CHUNK].iter().rposition(|&flag| flag)
}
