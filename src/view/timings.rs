//! The F3 graph of where each frame's time goes.

use std::collections::VecDeque;
use std::time::Duration;

use glam::vec2;
use hitframe_core::geom::Rect;

use super::{Canvas, Paint, TextStyle, palette};
use crate::platform::Instant;
use crate::sim::{TickControls, World};

/// The simulation's phases in their order, then the two of drawing.
const PHASES: [(&str, u32); 6] = [
    ("Bullets", 0xcc79a7),
    ("Enemies", 0xe69f00),
    ("Collision", 0x56b4e9),
    ("Other rules", 0x009e73),
    ("Draw list", 0xf0e442),
    ("Render, vsync", 0x707c94),
];
/// The indices of the two phases of drawing.
const DRAW_LIST: usize = 4;
const RENDER: usize = 5;
const MAX_FRAMES: usize = 120;
const GRAPH: Rect = Rect::from_xywh([14.0, 480.0, 240.0, 96.0]);

/// The milliseconds that each phase took in one frame.
type Frame = [f32; PHASES.len()];

#[derive(Default)]
pub struct Timings {
    pub shown: bool,
    frames: VecDeque<Frame>,
    current: Frame,
}

impl Timings {
    /// Steps the world, and adds the time of each phase to the current frame's.
    pub fn step(&mut self, world: &mut World, controls: TickControls) {
        let mut since = Instant::now();
        world.step_by_phase(controls, |phase| {
            let now = Instant::now();
            self.current[phase as usize] += milliseconds(now - since);
            since = now;
        });
    }

    pub fn end_frame(&mut self, draw_list: Duration, render: Duration) {
        self.current[DRAW_LIST] = milliseconds(draw_list);
        self.current[RENDER] = milliseconds(render);
        if self.frames.len() == MAX_FRAMES {
            self.frames.pop_front();
        }
        self.frames.push_back(std::mem::take(&mut self.current));
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        if self.shown {
            self.draw_graph(canvas);
        }
    }

    /// The scale fits the game's own work; the wait for the display may run off the top.
    pub fn draw_graph(&self, canvas: &mut Canvas) {
        canvas.fill(Rect::from_xywh([0.0, 460.0, 480.0, 128.0]), palette::INK.faded(0.85));
        let mean =
            |phase: usize| self.frames.iter().map(|frame| frame[phase]).sum::<f32>() / self.frames.len().max(1) as f32;
        let top = ((0..RENDER).map(mean).sum::<f32>() * 1.5).max(0.25).log2().ceil().exp2();
        for (index, frame) in self.frames.iter().enumerate() {
            let x = GRAPH.min.x + 2.0 * index as f32;
            let mut y = GRAPH.max.y;
            for (time, (_, color)) in frame.iter().zip(PHASES) {
                let height = (time / top * GRAPH.size().y).min(y - GRAPH.min.y);
                y -= height;
                canvas.fill(Rect::from_xywh([x, y, 2.0, height]), Paint::rgb(color));
            }
        }
        canvas.text(&format!("{top} ms"), GRAPH.min - vec2(0.0, 5.0), TextStyle::small(0.9).paint(palette::LABEL));
        for (phase, (name, color)) in PHASES.into_iter().enumerate() {
            let y = GRAPH.max.y - 17.0 * phase as f32;
            let style = TextStyle::small(1.0);
            canvas.fill(Rect::from_xywh([268.0, y - 9.0, 9.0, 9.0]), Paint::rgb(color));
            canvas.text(name, vec2(284.0, y), style);
            canvas.text(&format!("{:.2} ms", mean(phase)), vec2(468.0, y), style.right_aligned());
        }
    }
}

fn milliseconds(time: Duration) -> f32 {
    time.as_secs_f32() * 1e3
}
