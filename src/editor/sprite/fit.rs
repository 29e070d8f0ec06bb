//! Auto-fit: a few boxes over a frame's opaque pixels.

use glam::{UVec2, Vec2};
use hitframe_core::geom::Rect;
use hitframe_core::sprite::{BoxKind, Frame, Hitbox, MAX_BOXES};
use image::RgbaImage;

use super::boxes::rounded_xywh;
use super::cursor::SpriteEdit;

/// A pixel counts as opaque from this alpha on. Glows and smoke stay below it.
const OPAQUE: u8 = 128;

/// The settings of auto-fit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fit {
    pub kind: BoxKind,
    pub max_boxes: usize,
    /// A box's outermost row or column is given up while less than this share of it is opaque.
    pub trim: f32,
}

impl Default for Fit {
    fn default() -> Self {
        Self { kind: BoxKind::Hurt, max_boxes: 2, trim: 0.15 }
    }
}

/// How well boxes cover a picture. Both numbers are shares, from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Coverage {
    /// The share of the opaque pixels that lie in no box.
    pub missed: f32,
    /// The share of the boxed pixels that are clear.
    pub spare: f32,
}

/// A rectangle of pixels. It includes `min` and excludes `max`.
#[derive(Clone, Copy, PartialEq)]
struct Block {
    min: UVec2,
    max: UVec2,
}

impl Block {
    fn area(self) -> u32 {
        (self.max - self.min).element_product()
    }

    /// Cuts the block in two across an axis. The pixels at `at` go to the second part.
    fn cut(self, axis: usize, at: u32) -> [Self; 2] {
        let mut before = self;
        let mut after = self;
        before.max[axis] = at;
        after.min[axis] = at;
        [before, after]
    }
}

/// A summed-area table, which counts the opaque pixels of any block at once.
struct Mask {
    size: UVec2,
    sums: Vec<u32>,
}

fn is_opaque(sheet: &RgbaImage, frame: &Frame, x: u32, y: u32) -> bool {
    sheet.get_pixel_checked(frame.source[0] + x, frame.source[1] + y).is_some_and(|pixel| pixel[3] >= OPAQUE)
}

impl Mask {
    fn new(sheet: &RgbaImage, frame: &Frame) -> Self {
        let size = UVec2::new(frame.source[2], frame.source[3]);
        let stride = size.x as usize + 1;
        let mut sums = vec![0; stride];
        for y in 0..size.y {
            let mut in_row = 0;
            sums.push(0);
            for x in 0..size.x {
                in_row += u32::from(is_opaque(sheet, frame, x, y));
                sums.push(sums[sums.len() - stride] + in_row);
            }
        }
        Self { size, sums }
    }

    fn count(&self, Block { min, max }: Block) -> u32 {
        let sum = |x: u32, y: u32| self.sums[(y * (self.size.x + 1) + x) as usize];
        sum(max.x, max.y) + sum(min.x, min.y) - sum(min.x, max.y) - sum(max.x, min.y)
    }

    /// Gives up edges of which at most `share` is opaque, the emptiest first, down to one pixel.
    fn trimmed(&self, mut block: Block, share: f32) -> Block {
        loop {
            let axes = [0, 1].into_iter().filter(|&axis| block.max[axis] - block.min[axis] > 1);
            let edges = axes.flat_map(|axis| {
                let [rest, last] = block.cut(axis, block.max[axis] - 1);
                [block.cut(axis, block.min[axis] + 1), [last, rest]]
            });
            let filled = edges.map(|[edge, rest]| (self.count(edge) as f32 / edge.area() as f32, rest));
            match filled.filter(|&(filled, _)| filled <= share).min_by(|a, b| a.0.total_cmp(&b.0)) {
                Some((_, rest)) => block = rest,
                None => return block,
            }
        }
    }

    /// Finds the cut that leaves out the most clear pixels. Gives how many those are, and the two trimmed halves.
    fn best_cut(&self, block: Block) -> Option<(u32, [Block; 2])> {
        let cuts = [0, 1]
            .into_iter()
            .flat_map(|axis| (block.min[axis] + 1..block.max[axis]).map(move |at| block.cut(axis, at)));
        let tight = cuts.map(|halves| halves.map(|half| self.trimmed(half, 0.0)));
        tight
            .map(|halves| (block.area() - halves[0].area() - halves[1].area(), halves))
            .filter(|cut| cut.0 > 0)
            .max_by_key(|cut| cut.0)
    }
}

impl Fit {
    /// Starts from the bounds of the opaque pixels, and cuts whichever box gains the most, until there are enough.
    pub fn boxes(self, sheet: &RgbaImage, frame: &Frame) -> Vec<Hitbox> {
        let mask = Mask::new(sheet, frame);
        let whole = mask.trimmed(Block { min: UVec2::ZERO, max: mask.size }, 0.0);
        if mask.count(whole) == 0 {
            return Vec::new();
        }
        let mut blocks = vec![(whole, mask.best_cut(whole))];
        while blocks.len() < self.max_boxes {
            let cuts = blocks.iter().enumerate().filter_map(|(index, (_, cut))| Some((index, (*cut)?)));
            let Some((index, (_, halves))) = cuts.max_by_key(|(_, cut)| cut.0) else { break };
            blocks.splice(index..=index, halves.map(|half| (half, mask.best_cut(half))));
        }
        let rects = blocks.into_iter().map(|(block, _)| mask.trimmed(block, self.trim));
        rects
            .map(|Block { min, max }| {
                Hitbox::new(
                    self.kind,
                    rounded_xywh(Rect { min: min.as_vec2(), max: max.as_vec2() }.translated(-frame.pivot)),
                )
            })
            .collect()
    }

    /// Replaces the list's boxes of this kind. A box with a name or a damage of its own was made by hand, and stays.
    fn replace_in(self, fitted: Vec<Hitbox>, list: &mut Vec<Hitbox>) {
        list.retain(|hitbox| *hitbox != Hitbox::new(self.kind, hitbox.rect));
        list.extend(fitted.into_iter().take(MAX_BOXES - list.len()));
    }
}

impl SpriteEdit<'_> {
    /// Fits the cursor's list to its frame's picture.
    pub fn fit(&mut self, fit: Fit, sheet: &RgbaImage) {
        fit.replace_in(fit.boxes(sheet, self.cursor.frame(self.sprite)), self.boxes());
        self.cursor.selected.clear();
    }

    /// Fits each frame's own list, in the cursor's animation or in all.
    pub fn fit_frames(&mut self, fit: Fit, sheet: &RgbaImage, all_animations: bool) {
        let own = self.cursor.animation.index();
        let animations = self
            .sprite
            .animations
            .items_mut()
            .iter_mut()
            .enumerate()
            .filter(|&(index, _)| all_animations || index == own);
        for frame in animations.flat_map(|(_, animation)| &mut animation.frames) {
            fit.replace_in(fit.boxes(sheet, frame), &mut frame.boxes);
        }
        self.cursor.selected.clear();
    }
}

/// How well the boxes of one kind cover a frame. A pixel is in a box if its centre is.
pub fn coverage(sheet: &RgbaImage, frame: &Frame, boxes: &[Hitbox], kind: BoxKind) -> Coverage {
    let mask = Mask::new(sheet, frame);
    let size = mask.size;
    let mut boxed = vec![false; size.element_product() as usize];
    for hitbox in boxes.iter().filter(|hitbox| hitbox.kind == kind) {
        let rect = Rect::from_xywh(hitbox.rect).translated(frame.pivot);
        let [min, max] = [rect.min, rect.max].map(|corner| corner.round().max(Vec2::ZERO).as_uvec2().min(size));
        for y in min.y..max.y {
            boxed[(y * size.x + min.x) as usize..(y * size.x + max.x) as usize].fill(true);
        }
    }
    let mut all = 0;
    let mut covered = 0;
    for index in (0..size.element_product()).filter(|&index| boxed[index as usize]) {
        all += 1;
        covered += u32::from(is_opaque(sheet, frame, index % size.x, index / size.x));
    }
    let share_without = |whole: u32| (whole - covered) as f32 / whole.max(1) as f32;
    Coverage { missed: share_without(mask.count(Block { min: UVec2::ZERO, max: size })), spare: share_without(all) }
}
