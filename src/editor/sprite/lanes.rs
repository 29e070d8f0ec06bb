//! Lanes: on which frames of an animation each box is active, and for how long.

use std::collections::HashMap;
use std::ops::Range;

use hitframe_core::sprite::{Animation, BoxKind, Frame, Hitbox, Table};

use super::cursor::SpriteEdit;

/// One box through a whole animation. It is made of the boxes that are each other's counterparts.
#[derive(Clone)]
pub struct Lane {
    /// The box as it first appears.
    pub first: Hitbox,
    /// How many boxes of the same kind and name come before it in a frame.
    place: usize,
    /// The runs of frames that have it, in order.
    pub runs: Vec<Range<usize>>,
}

impl Lane {
    /// The lanes of an animation, in the order in which their boxes appear. Those that strike come first.
    pub fn all_of(animation: &Animation) -> Vec<Self> {
        let mut lanes: Vec<Self> = Vec::new();
        let mut by_identity: HashMap<_, Vec<usize>> = HashMap::new();
        for (index, frame) in animation.frames.iter().enumerate() {
            for hitbox in &frame.boxes {
                let alike = by_identity.entry((hitbox.kind_name(), &hitbox.name)).or_default();
                match alike.iter().find(|&&lane| lanes[lane].frames().end <= index) {
                    Some(&lane) => lanes[lane].add_frame(index),
                    None => {
                        lanes.push(Self { first: hitbox.clone(), place: alike.len(), runs: Vec::new() });
                        alike.push(lanes.len() - 1);
                        lanes[alike[alike.len() - 1]].add_frame(index);
                    }
                }
            }
        }
        lanes.sort_by_key(|lane| !matches!(lane.first.kind, BoxKind::Attack | BoxKind::Custom));
        lanes
    }

    fn add_frame(&mut self, index: usize) {
        match self.runs.last_mut() {
            Some(run) if run.end == index => run.end += 1,
            _ => self.runs.push(index..index + 1),
        }
    }

    /// The frames from its first to its last.
    pub fn frames(&self) -> Range<usize> {
        self.runs[0].start..self.runs[self.runs.len() - 1].end
    }

    /// The index of its box in a frame, if the frame has it.
    pub fn index_in(&self, frame: &Frame) -> Option<usize> {
        self.alike_in(frame).nth(self.place)
    }

    /// The indices of a frame's boxes that have its kind and its name.
    fn alike_in(&self, frame: &Frame) -> impl Iterator<Item = usize> {
        let is_alike = |hitbox: &Hitbox| hitbox.kind_name() == self.first.kind_name() && hitbox.name == self.first.name;
        (0..frame.boxes.len()).filter(move |&index| is_alike(&frame.boxes[index]))
    }

    /// Gives its boxes a name that no other has, and returns the lane that they then make.
    fn named_apart(&self, frames: &mut [Frame]) -> Self {
        let taken: Table<()> = frames
            .iter()
            .flat_map(|frame| &frame.boxes)
            .filter_map(|hitbox| Some((hitbox.name.as_ref()?, ())))
            .collect();
        let name = Some(taken.fresh_name(&self.label()));
        for frame in frames {
            if let Some(index) = self.index_in(frame) {
                frame.boxes[index].name.clone_from(&name);
            }
        }
        Self { first: self.first.clone().with_name(name), place: 0, runs: self.runs.clone() }
    }

    /// Its name, or else its kind, with a number if it is not the first of those.
    pub fn label(&self) -> String {
        let name = self.first.name.as_deref().unwrap_or(self.first.kind_name());
        if self.place == 0 { name.to_owned() } else { format!("{name} {}", self.place + 1) }
    }
}

/// The ticks of one pass through an animation, from its first frame to its last. They add up to the whole.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timing {
    pub start_up: u32,
    pub active: u32,
    /// The ticks between the first active frame and the last that are not active.
    pub gaps: u32,
    pub recovery: u32,
}

impl Timing {
    /// There is none if no frame is active.
    pub fn of(animation: &Animation, is_active: impl Fn(&Frame) -> bool) -> Option<Self> {
        let frames = &animation.frames;
        let first = frames.iter().position(&is_active)?;
        let last = frames.iter().rposition(&is_active)?;
        let ticks = |frames: &[Frame]| frames.iter().map(|frame| frame.ticks).sum::<u32>();
        let active = frames.iter().filter(|frame| is_active(frame)).map(|frame| frame.ticks).sum();
        let gaps = ticks(&frames[first..=last]) - active;
        Some(Self { start_up: ticks(&frames[..first]), active, gaps, recovery: ticks(&frames[last + 1..]) })
    }
}

impl SpriteEdit<'_> {
    /// Makes a run of a lane cover other frames. A frame that it gains gets a copy of the box at the nearer end, unless
    /// it has the box already. A frame that it leaves loses the box.
    pub fn resize_run(&mut self, lane: &Lane, old: Range<usize>, new: Range<usize>) {
        let frames = self.frames();
        // Boxes of one kind and name are told apart by their order, which this must not upset.
        let count_on = |index: usize| lane.alike_in(&frames[index]).count();
        let would_mix = new.clone().any(|index| count_on(index) < lane.place)
            || old.clone().any(|index| !new.contains(&index) && count_on(index) > lane.place + 1);
        let lane = if would_mix { &lane.named_apart(frames) } else { lane };
        for index in new.clone().filter(|index| !old.contains(index)) {
            let nearest = &frames[index.clamp(old.start, old.end - 1)];
            let copy = lane.index_in(nearest).map(|found| nearest.boxes[found].clone());
            if lane.index_in(&frames[index]).is_none() {
                frames[index].boxes.extend(copy);
            }
        }
        for index in old.filter(|index| !new.contains(index)) {
            if let Some(found) = lane.index_in(&frames[index]) {
                frames[index].boxes.remove(found);
            }
        }
        self.cursor.selected = Vec::from_iter(lane.index_in(self.cursor.frame(self.sprite)));
    }
}
