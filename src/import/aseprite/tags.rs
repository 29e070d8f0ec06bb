//! Turns Aseprite's tags into animations.

use std::cmp::Reverse;

use anyhow::{Result, ensure};
use hitframe_core::sprite::{Data, MAX_FRAMES, Play};

use crate::import::artwork::{DEFAULT_MILLISECONDS, SourceAnimation, Step};
use crate::import::report::Report;

const MAX_NESTING: usize = 32;
const TOO_MANY_FRAMES: &str = "with their repeats, its tags have more frames than the limit of 4,096 in a sprite";

/// A named range of frames, and how it plays.
#[derive(Clone, Default)]
pub struct Tag {
    pub name: String,
    pub first: usize,
    /// The last frame is part of the tag.
    pub last: usize,
    pub reverse: bool,
    pub ping_pong: bool,
    /// How many times the tag plays, where 0 means for ever.
    pub repeat: usize,
    pub data: Data,
}

impl Tag {
    pub fn frame_count(&self) -> usize {
        (self.last + 1).saturating_sub(self.first)
    }

    pub fn contains(&self, frame: usize) -> bool {
        (self.first..=self.last).contains(&frame)
    }

    /// Those of the `tags` that lie within this one.
    fn within<'a>(&self, tags: &[&'a Tag]) -> Vec<&'a Tag> {
        tags.iter().copied().filter(|tag| self.contains(tag.first) && self.contains(tag.last)).collect()
    }

    /// The frames in the order in which they show, with the repeats of this tag and of the `inner` ones written out.
    /// A tag that is entered `backward` plays the other way round.
    fn frame_order(&self, inner: &[&Tag], backward: bool, depth: usize) -> Result<Vec<usize>> {
        ensure!(depth <= MAX_NESTING, "its tags nest deeper than the limit of 32");
        let first_pass = self.one_pass(inner, self.reverse != backward, depth)?;
        let turns = self.ping_pong && self.first < self.last && self.repeat > 1;
        let way_back = if turns { self.one_pass(inner, self.reverse == backward, depth)? } else { Vec::new() };
        let mut order = first_pass.clone();
        for pass in 1..self.repeat {
            // Each way of a ping-pong counts as a repeat.
            let frames = if turns && pass % 2 == 1 { &way_back } else { &first_pass };
            let is_turning_frame = turns && frames.first() == order.last();
            order.extend(&frames[usize::from(is_turning_frame)..]);
            ensure!(order.len() <= MAX_FRAMES, TOO_MANY_FRAMES);
        }
        Ok(order)
    }

    /// The frames from one end of the tag to the other. The `inner` tags are in order, each before those within it.
    fn one_pass(&self, inner: &[&Tag], backward: bool, depth: usize) -> Result<Vec<usize>> {
        let mut parts = Vec::new();
        let mut next = self.first;
        let mut length = 0;
        for (index, tag) in inner.iter().enumerate() {
            // A tag within an earlier one has been played as part of that.
            if tag.last >= next {
                let frames = tag.frame_order(&tag.within(&inner[index + 1..]), backward, depth + 1)?;
                length += frames.len();
                ensure!(length <= MAX_FRAMES, TOO_MANY_FRAMES);
                parts.extend((next..tag.first).map(|frame| vec![frame]));
                parts.push(frames);
                next = tag.last + 1;
            }
        }
        parts.extend((next..=self.last).map(|frame| vec![frame]));
        if backward {
            parts.reverse();
        }
        Ok(parts.concat())
    }

    fn play(&self) -> Play {
        match self.repeat {
            0 if self.ping_pong => Play::PingPong,
            0 => Play::Loop,
            _ => Play::Once,
        }
    }
}

/// The tags with a repeat count that play as part of the one at `index`. Of two on the same frames, the later is
/// inside.
fn repeating_tags_within(tags: &[Tag], index: usize) -> Vec<&Tag> {
    let outer = &tags[index];
    let is_on_same_frames = |tag: &Tag| (tag.first, tag.last) == (outer.first, outer.last);
    let others = tags[..index].iter().filter(|tag| !is_on_same_frames(tag)).chain(&tags[index + 1..]);
    let mut inner = outer.within(&others.filter(|tag| tag.repeat > 0).collect::<Vec<_>>());
    inner.sort_by_key(|tag| (tag.first, Reverse(tag.last)));
    inner
}

/// Makes an animation of each tag, or one of all the frames if there is no tag. `durations` are in milliseconds, and a
/// frame that an export has left out has none.
pub fn animations_from_tags(
    mut tags: Vec<Tag>,
    durations: &[Option<u32>],
    report: &mut Report,
) -> Result<Vec<SourceAnimation>> {
    ensure!(!durations.is_empty(), "it has no frames");
    let last_frame = durations.len() - 1;
    for tag in tags.extract_if(.., |tag| tag.first > tag.last.min(last_frame)) {
        report.warn(format!("the tag `{}` has no frames, and is dropped", tag.name));
    }
    for tag in &mut tags {
        if tag.last > last_frame {
            report.warn(format!("the tag `{}` goes past the last frame, and is cut there", tag.name));
            tag.last = last_frame;
        }
    }
    if tags.is_empty() {
        tags.push(Tag { name: "default".to_owned(), last: last_frame, ..Tag::default() });
    }
    ensure!(tags.len() <= MAX_FRAMES, TOO_MANY_FRAMES);
    let is_untagged = |&frame: &usize| durations[frame].is_some() && !tags.iter().any(|tag| tag.contains(frame));
    let untagged = (0..=last_frame).filter(is_untagged).count();
    if untagged > 0 {
        report.warn(format!("{untagged} of its frames are in no tag, and are dropped"));
    }
    let mut animations = Vec::new();
    let mut step_count = 0;
    for (index, tag) in tags.iter().enumerate() {
        let order = tag.frame_order(&repeating_tags_within(&tags, index), false, 0)?;
        step_count += order.len();
        ensure!(step_count <= MAX_FRAMES, TOO_MANY_FRAMES);
        if order.iter().any(|&frame| durations[frame].is_none()) {
            report.warn(format!("the empty frames of `{}` were not exported, so each lasts 100 ms", tag.name));
        }
        let step = |frame: usize| Step { frame, milliseconds: durations[frame].unwrap_or(DEFAULT_MILLISECONDS) };
        let steps = order.into_iter().map(step).collect();
        animations.push(SourceAnimation { name: tag.name.clone(), play: tag.play(), steps, data: tag.data.clone() });
    }
    Ok(animations)
}
