//! Runs egui in the window: it turns the window's events into egui's, and egui's shapes into a layer to draw.

use std::sync::Arc;
use std::time::Duration;

use egui::ViewportId;
use winit::event::WindowEvent;
use winit::window::Window;

use super::display::Display;
use crate::render::{EguiFrame, EguiLayer};

pub struct EguiWindow {
    pub layer: EguiLayer,
    state: egui_winit::State,
    window: Arc<Window>,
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
        Self { layer: EguiLayer::default(), state, window }
    }

    pub fn handle_event(&mut self, event: &WindowEvent) {
        // The caller draws a frame after every event, whether egui asks for one or not.
        let _ = self.state.on_window_event(&self.window, event);
    }

    /// Returns how long the next frame can wait.
    pub fn run_frame(&mut self, ui: impl FnMut(&mut egui::Ui)) -> Duration {
        let input = self.state.take_egui_input(&self.window);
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
