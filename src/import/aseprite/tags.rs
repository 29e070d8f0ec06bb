//! Turns Aseprite's tags into animations.

use anyhow::{Result, ensure};
use hitframe_core::sprite::{MAX_FRAMES, Play};

use crate::import::artwork::{SourceAnimation, Step};
use crate::import::report::Report;

/// A named range of frames, and how it plays.
#[derive(Default)]
pub struct Tag {
    pub name: String,
    pub first: usize,
    /// The last frame is part of the tag.
    pub last: usize,
    pub reverse: bool,
    pub ping_pong: bool,
    /// How many times the tag plays, where 0 means for ever.
    pub repeat: usize,
}

impl Tag {
    fn contains(&self, frame: usize) -> bool {
        (self.first..=self.last).contains(&frame)
    }

    /// The frames in the order in which they show, with any repeats written out.
    fn frame_order(&self) -> Vec<usize> {
        let mut pass: Vec<_> = (self.first..=self.last).collect();
        if self.reverse {
            pass.reverse();
        }
        // This many passes are past the limit on frames already, so more would only cost memory.
        let max_passes = MAX_FRAMES / pass.len() * 2 + 2;
        let mut order = pass.clone();
        for _ in 1..self.repeat.min(max_passes) {
            // Each way of a ping-pong counts as a repeat, and the frame at which it turns shows once.
            if self.ping_pong && pass.len() > 1 {
                pass.reverse();
                order.extend(&pass[1..]);
            } else {
                order.extend(&pass);
            }
        }
        order
    }

    fn into_animation(self, durations: &[u32]) -> SourceAnimation {
        let play = match self.repeat {
            0 if self.ping_pong => Play::PingPong,
            0 => Play::Loop,
            _ => Play::Once,
        };
        let steps =
            self.frame_order().into_iter().map(|frame| Step { frame, milliseconds: durations[frame] }).collect();
        SourceAnimation { name: self.name, play, steps }
    }
}

/// Makes an animation of each tag, or one of all the frames if there is no tag. `durations` are in milliseconds.
pub fn animations_from_tags(
    mut tags: Vec<Tag>,
    durations: &[u32],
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
    let untagged = (0..=last_frame).filter(|&frame| !tags.iter().any(|tag| tag.contains(frame))).count();
    if untagged > 0 {
        report.warn(format!("{untagged} of its frames are in no tag, and are dropped"));
    }
    // Each tag has a frame, so one tag past the limit on frames is enough to have the sprite refused.
    Ok(tags.into_iter().take(MAX_FRAMES + 1).map(|tag| tag.into_animation(durations)).collect())
}
