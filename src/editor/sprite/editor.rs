//! An open sprite, with all the state that belongs to it alone.

use std::rc::Rc;
use std::sync::Weak;

use glam::Vec2;
use hitframe_core::geom::{RoundedRect, rotation_of};
use hitframe_core::sprite::{Animation, Hitbox, Id, Sprite};

use super::cursor::{Cursor, Level};
use super::drag::Drag;
use super::firing_range::FiringRangeState;
use super::kind_filter::KindFilter;
use super::lanes::{Lane, Timing};
use super::range_edits::Follower;
use super::windows::{cycle_ticks, next_strike_window};
use crate::content::{Content, Warning};
use crate::editor::shared::document::Document;

#[derive(Clone, Copy)]
pub(super) struct Camera {
    /// The points on the screen to a pixel of the sheet.
    pub zoom: f32,
    /// The pivot's offset from the canvas's middle, in points.
    pub offset: Vec2,
}

/// A press of the primary button that has not been let go.
#[derive(Clone, Copy)]
pub(super) struct Press {
    /// Where on the screen the button went down.
    pub at: Vec2,
    /// Whether Shift was held, to add to the selection.
    pub extend: bool,
}

/// The canvas's camera, and what the pointer is doing on it.
#[derive(Default)]
pub(super) struct CanvasState {
    /// With no camera, the canvas fits the frame.
    pub camera: Option<Camera>,
    pub press: Option<Press>,
    pub drag: Option<Drag>,
    /// While the second sprite is dragged, this is where it stood.
    pub second_sprite_from: Option<Vec2>,
    /// Whether the pointer is on the tween's controls, so that the canvas shows what the tween would make.
    pub previews_tween: bool,
}

/// The lint's last result.
#[derive(Default)]
pub(super) struct Lint {
    /// The revision of the document, and the game's content, that the warnings are about.
    pub revision: Option<u64>,
    pub content: Weak<Content>,
    pub warnings: Vec<Warning>,
}

/// The lanes of the cursor's animation. They take a pass over all its frames, so they are kept until it changes.
#[derive(Default)]
pub(super) struct LanesState {
    /// The revision of the document, and the animation, that the rest is about.
    pub version: Option<(u64, Id<Animation>)>,
    pub lanes: Rc<[Lane]>,
    /// The timing of each lane that has been asked for, or under `None` that of all `attack` boxes together.
    pub timings: Vec<(Option<usize>, Option<Timing>)>,
}

/// All on which it depends whether a frame reaches the second sprite.
#[derive(PartialEq)]
pub(super) struct ReachInputs {
    pub revision: u64,
    pub animation: Id<Animation>,
    pub level: Level,
    pub filter: KindFilter,
    pub targets: Vec<RoundedRect>,
}

/// The first frame that reaches the second sprite. Finding it takes a pass over all frames, so it is kept.
#[derive(Default)]
pub(super) struct Reach {
    pub inputs: Option<ReachInputs>,
    /// The frame's index, and the ticks before it.
    pub first: Option<(usize, u32)>,
}

pub struct SpriteEditor {
    pub document: Document<Sprite>,
    pub(super) canvas: CanvasState,
    /// The degrees by which the dial turns the sprite, once the dial has been used.
    pub(super) dial: Option<f32>,
    /// While the animation plays, this is the number of ticks since it began.
    pub(super) play_ticks: Option<f32>,
    /// The firing range exists only while its tab shows.
    pub(super) firing_range: Option<FiringRangeState>,
    pub(super) lint: Lint,
    pub(super) lanes: LanesState,
    /// The boxes on other frames that take the name which is being typed, and the revision that they were last seen in.
    pub(super) renamed_followers: Option<(u64, Vec<Follower>)>,
    pub(super) reach: Reach,
}

impl SpriteEditor {
    pub fn new(document: Document<Sprite>) -> Self {
        Self {
            document,
            canvas: CanvasState::default(),
            dial: None,
            play_ticks: None,
            firing_range: None,
            lint: Lint::default(),
            lanes: LanesState::default(),
            renamed_followers: None,
            reach: Reach::default(),
        }
    }

    /// The cosine and sine of the dial's turn.
    pub(super) fn rotation(&self) -> Vec2 {
        rotation_of(self.dial.unwrap_or(0.0))
    }

    pub fn stop_playing(&mut self) {
        self.play_ticks = None;
    }

    /// Forgets the press, since a drag belongs to the frame and the list that it began on.
    pub fn end_drag(&mut self) {
        self.canvas.press = None;
        self.canvas.drag = None;
        self.canvas.second_sprite_from = None;
    }

    /// Stops playing, and puts the cursor as near to `place` as the sprite allows.
    pub fn set_cursor(&mut self, place: Cursor) {
        let (cursor, sprite) = self.document.cursor_and_contents();
        *cursor = place;
        cursor.clamp(sprite);
        self.renamed_followers = None;
        self.stop_playing();
    }

    /// Stops playing, and [moves the cursor](Cursor::move_to) to the frame of `place`.
    pub(super) fn go_to_frame(&mut self, place: Cursor) {
        let (cursor, sprite) = self.document.cursor_and_contents();
        cursor.move_to(sprite, place);
        self.renamed_followers = None;
        self.stop_playing();
    }

    /// Stops the animation, or starts it from the cursor's frame.
    pub(super) fn toggle_playing(&mut self) {
        if self.play_ticks.is_some() {
            self.stop_playing();
            return;
        }
        let cursor = &self.document.cursor;
        let earlier = &self.document.sprite().animations[cursor.animation].frames[..cursor.frame];
        self.play_ticks = Some(earlier.iter().map(|frame| frame.ticks).sum::<u32>() as f32);
    }

    /// Moves the animation on, if it is playing.
    pub(super) fn play_for(&mut self, ticks: f32) {
        let Some(age) = &mut self.play_ticks else { return };
        let (cursor, sprite) = self.document.cursor_and_contents();
        let animation = &sprite.animations[cursor.animation];
        *age = (*age + ticks) % cycle_ticks(animation) as f32;
        cursor.move_to(sprite, Cursor::at(cursor.animation, animation.index_at(*age as u32)));
    }

    /// The next window for a strike that the playing animation shows `within` so many ticks, and the ticks until then.
    pub(super) fn coming_window(&self, within: u32) -> Option<(u32, &Hitbox)> {
        let document = &self.document;
        let animation = document.animation();
        next_strike_window(animation, document.character_boxes(), self.play_ticks? as u32, within)
    }

    /// Whether an animation that plays once has ended, and waits to be shown again.
    pub(super) fn is_resting(&self) -> bool {
        let animation = self.document.animation();
        self.play_ticks.is_some_and(|age| age as u32 >= animation.length())
    }
}
