//! Runs egui in the window: it turns the window's events into egui's, and egui's shapes into a layer to draw.

use std::sync::Arc;
use std::time::Duration;

use egui::ViewportId;
use glam::UVec2;
use winit::event::{DeviceId, Touch, WindowEvent};
use winit::window::Window;

use super::display::Display;
use crate::platform::{Instant, shortcut_modifiers};
use crate::render::{EguiFrame, EguiLayer};

pub struct EguiWindow {
    pub layer: EguiLayer,
    state: egui_winit::State,
    window: Arc<Window>,
    opened: Instant,
}

impl EguiWindow {
    pub fn new(display: &Display) -> Self {
        let window = Arc::clone(&display.window);
        let scale = window.scale_factor() as f32;
        let max_side = display.target.max_texture_side() as usize;
        let state = egui_winit::State::new(
            egui::Context::default(),
            ViewportId::ROOT,
            &window,
            Some(scale),
            None,
            Some(max_side),
        );
        Self { layer: EguiLayer::default(), state, window, opened: Instant::now() }
    }

    pub fn handle_event(&mut self, event: &WindowEvent) {
        let event = match event {
            WindowEvent::ModifiersChanged(held) => {
                &WindowEvent::ModifiersChanged(shortcut_modifiers(held.state()).into())
            }
            // A browser gives each finger a device of its own, and egui finds a pinch only among the fingers of one.
            WindowEvent::Touch(touch) => &WindowEvent::Touch(Touch { device_id: DeviceId::dummy(), ..*touch }),
            other => other,
        };
        // The caller draws a frame after every event, whether egui asks for one or not.
        let _ = self.state.on_window_event(&self.window, event);
    }

    /// `State::take_egui_input` would ask the window for its size, which panics once X has destroyed the window.
    fn take_input(&mut self, size: UVec2) -> egui::RawInput {
        let points = egui::vec2(size.x as f32, size.y as f32)
            / egui_winit::pixels_per_point(self.state.egui_ctx(), &self.window);
        let mut input = self.state.egui_input_mut().take();
        input.time = Some(self.opened.elapsed().as_secs_f64());
        input.viewports.entry(ViewportId::ROOT).or_default().native_pixels_per_point =
            Some(self.window.scale_factor() as f32);
        // A minimised window keeps its layout.
        if size.min_element() > 0 {
            input.screen_rect = Some(egui::Rect::from_min_size(egui::Pos2::ZERO, points));
        }
        input
    }

    /// `size` is the window's, in pixels. Returns how long the next frame can wait.
    pub fn run_frame(&mut self, size: UVec2, ui: impl FnMut(&mut egui::Ui)) -> Duration {
        let input = self.take_input(size);
        let output = self.state.egui_ctx().run_ui(input, ui);
        self.state.handle_platform_output(&self.window, output.platform_output);
        self.layer.set_frame(EguiFrame {
            primitives: self.state.egui_ctx().tessellate(output.shapes, output.pixels_per_point),
            textures: output.textures_delta,
            pixels_per_point: output.pixels_per_point,
        });
        output.viewport_output.get(&ViewportId::ROOT).map_or(Duration::ZERO, |viewport| viewport.repaint_delay)
    }
}
