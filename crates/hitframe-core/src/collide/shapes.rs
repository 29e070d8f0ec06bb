//! The shapes that bullets can have.

use std::ops::Range;

use glam::{Vec2, Vec4, Vec4Swizzles, vec4};

use super::bits::ones;
use super::indices::Index;
use crate::geom::{Core, Rect, RoundedRect, is_unit};

/// Names one box list in the [`Shapes`] that gave it out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ShapeId(pub(super) u16);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Form {
    /// Every box is upright and has square corners.
    Plain,
    /// The boxes keep their own angles, whichever way the bullet is turned.
    Fixed,
    /// The boxes turn with the bullet.
    Turning,
}

/// The shapes are dealt into so many groups, so that a pool can tell in one word about which of them it uses.
const GROUPS: usize = u64::BITS as usize;

impl ShapeId {
    /// The bit of its group.
    #[inline(always)]
    pub(super) fn group_bit(self) -> u64 {
        1 << (usize::from(self.0) % GROUPS)
    }
}

impl Index for ShapeId {
    #[inline(always)]
    fn to_u32(self) -> u32 {
        self.0.into()
    }
}

/// Where a shape's boxes lie among the boxes of all shapes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct BoxList {
    pub first: u32,
    pub count: u32,
    form: Form,
}

impl BoxList {
    #[inline(always)]
    pub fn is_plain(self) -> bool {
        self.form == Form::Plain
    }

    #[inline(always)]
    fn range(self) -> Range<usize> {
        self.first as usize..self.first as usize + self.count as usize
    }
}

/// A box as the vectors' test of turned and round boxes takes it: rows of four numbers, in one cache line.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub(super) struct PackedBox {
    /// The bounds of the whole shape that the box belongs to.
    pub bounds: Rect,
    /// Its centre, and then the cosine and sine of its own turn.
    pub pose: Vec4,
    /// Half the size of its core, then its radius, and then 1 if it turns with its bullet or else 0.
    pub size: Vec4,
}

impl PackedBox {
    fn new(shape: RoundedRect, bounds: Rect, turns: bool) -> Self {
        let Core { center, rotation, half_size, radius } = shape.core();
        let pose = vec4(center.x, center.y, rotation.x, rotation.y);
        Self { bounds, pose, size: vec4(half_size.x, half_size.y, radius, f32::from(turns)) }
    }
}

/// How much closer than its bounds an outline can be drawn around a shape.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub(super) struct Outline {
    /// The shape would still fit in its bounds if their corners were rounded by this radius.
    pub corner_radius: f32,
    /// A turning shape fits in a capsule about its bullet, whose radius is `narrowing` less than `corner_radius`.
    pub narrowing: f32,
    /// The way from the middle of that capsule to the centre of one end, before the bullet turns it.
    pub spine: Vec2,
}

impl Outline {
    /// For a shape that may reach beyond its bounds.
    pub const NONE: Self = Self { corner_radius: f32::NEG_INFINITY, narrowing: 0.0, spine: Vec2::ZERO };

    fn new(boxes: &[RoundedRect], bounds: Rect, turns: bool) -> Self {
        match boxes {
            _ if !boxes.iter().all(|shape| is_unit::<f32>(shape.rotation().into())) => Self::NONE,
            [only] if turns => {
                let Core { center, rotation, half_size, radius } = only.core();
                let (spine, width) = if half_size.x < half_size.y {
                    (rotation.perp() * half_size.y, half_size.x)
                } else {
                    (rotation * half_size.x, half_size.y)
                };
                let narrowing = bounds.max.x - (radius + width + Vec2::from(center).length());
                Self { corner_radius: bounds.max.x, narrowing, spine: spine.into() }
            }
            _ if turns => Self { corner_radius: bounds.max.x, ..Self::default() },
            [only] if only.rotation() == Vec2::X => Self { corner_radius: only.radius(), ..Self::default() },
            _ => Self::default(),
        }
    }
}

/// The box lists that bullets can have, each relative to the bullet's position.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Shapes {
    boxes: Vec<RoundedRect>,
    /// The bounds of each of `boxes`.
    pub(super) rects: Vec<Rect>,
    /// Each of `boxes`, packed.
    pub(super) packed: Vec<PackedBox>,
    pub(super) lists: Vec<BoxList>,
    pub(super) outlines: Vec<Outline>,
    /// The bounds of each list. Those of an empty list have no size.
    pub(super) bounds: Vec<Rect>,
    /// For each group, a rectangle that holds the `bounds` of all its shapes.
    group_bounds: Vec<Rect>,
    /// The innermost sides of all of `bounds` and of the origin. They may be inverted.
    pub(super) smallest: Rect,
}

impl Shapes {
    /// Adds a list of upright boxes with square corners, unless there are 65,536 lists already.
    pub fn add(&mut self, boxes: impl IntoIterator<Item = Rect>) -> Option<ShapeId> {
        self.add_rounded(boxes.into_iter().map(RoundedRect::from))
    }

    /// Adds a list of boxes of any form, which do not turn with their bullet.
    pub fn add_rounded(&mut self, boxes: impl IntoIterator<Item = RoundedRect>) -> Option<ShapeId> {
        self.add_list(boxes, false)
    }

    /// Adds a list of boxes of any form, which turn with their bullet. One list serves for every angle.
    pub fn add_turning(&mut self, boxes: impl IntoIterator<Item = RoundedRect>) -> Option<ShapeId> {
        self.add_list(boxes, true)
    }

    fn add_list(&mut self, boxes: impl IntoIterator<Item = RoundedRect>, turns: bool) -> Option<ShapeId> {
        let id = ShapeId(self.lists.len().try_into().ok()?);
        let first = self.boxes.len();
        self.boxes.extend(boxes.into_iter().filter(|shape| shape.is_proper()));
        let boxes = &self.boxes[first..];
        self.rects.extend(boxes.iter().map(|shape| shape.bounds()));

        let at_any_angle = |shape: &RoundedRect| Rect::default().inflated(Vec2::splat(shape.reach_from(Vec2::ZERO)));
        let bounds = boxes.iter().map(|shape| if turns { at_any_angle(shape) } else { shape.bounds() });
        let bounds = bounds.reduce(Rect::union).unwrap_or_default();
        self.bounds.push(bounds);
        match self.group_bounds.get_mut(usize::from(id.0) % GROUPS) {
            Some(group) => *group = group.union(bounds),
            None => self.group_bounds.push(bounds),
        }
        self.smallest = self.smallest.intersection(bounds);
        let form = if turns {
            Form::Turning
        } else if boxes.iter().all(|shape| shape.is_plain()) {
            Form::Plain
        } else {
            Form::Fixed
        };
        self.lists.push(BoxList { first: first as u32, count: boxes.len() as u32, form });
        self.outlines.push(Outline::new(boxes, bounds, turns));
        self.packed.extend(boxes.iter().map(|&shape| PackedBox::new(shape, bounds, turns)));
        Some(id)
    }

    /// A rectangle that holds the origin, and the bounds of every shape in the groups that have these bits.
    #[inline]
    pub(super) fn bounds_of_groups(&self, groups: u64) -> Rect {
        let (mut least, mut most) = (Vec4::ZERO, Vec4::ZERO);
        for bounds in ones(groups).filter_map(|group| self.group_bounds.get(group)) {
            least = least.min(bounds.sides());
            most = most.max(bounds.sides());
        }
        Rect { min: least.xy(), max: most.zw() }
    }

    #[inline(always)]
    fn list(&self, shape: ShapeId) -> BoxList {
        self.lists[usize::from(shape.0)]
    }

    /// The boxes of a shape, before its bullet turns it. A turned or round box shows as its bounds.
    #[inline]
    pub fn boxes(&self, shape: ShapeId) -> &[Rect] {
        &self.rects[self.list(shape).range()]
    }

    /// The exact boxes of a shape, for a bullet that is at `at` and has this rotation.
    #[inline]
    pub fn placed(&self, shape: ShapeId, at: Vec2, rotation: Vec2) -> impl Iterator<Item = RoundedRect> + use<'_> {
        let turns = self.list(shape).form == Form::Turning;
        let boxes = &self.boxes[self.list(shape).range()];
        boxes.iter().map(move |&own| if turns { own.turned(rotation) } else { own }.translated(at))
    }

    /// What [`Self::placed`] gives, in the form that the exact test of turned and round boxes takes.
    #[inline(always)]
    pub(super) fn placed_cores(&self, shape: ShapeId, at: Vec2, rotation: Vec2) -> impl Iterator<Item = Core<f32>> {
        let rotation = if self.list(shape).form == Form::Turning { rotation } else { Vec2::X };
        self.boxes[self.list(shape).range()].iter().map(move |own| own.core().placed(at.into(), rotation.into()))
    }

    /// Whether all the boxes of a shape are upright with square corners, and stay so when their bullet turns.
    #[inline]
    pub fn is_plain(&self, shape: ShapeId) -> bool {
        self.list(shape).is_plain()
    }

    /// The bounds of the shape's boxes. If they turn with their bullet, the bounds hold them at every angle.
    #[inline]
    pub fn bounds(&self, shape: ShapeId) -> Rect {
        self.bounds[usize::from(shape.0)]
    }
}
