//! Draws egui's output over the sprites, on the same device and target.

use std::collections::BTreeMap;

use egui::TextureId;
use egui::epaint::ImageDelta;

use super::gpu::Gpu;
use super::renderer::begin_pass;
use super::window_device::TopLayer;

/// What one frame of egui gives to draw.
pub struct EguiFrame {
    pub primitives: Vec<egui::ClippedPrimitive>,
    pub textures: egui::TexturesDelta,
    pub pixels_per_point: f32,
}

/// A whole image, and the patches to it since. egui sends each only once, so they are kept for the next device.
#[derive(Default)]
struct Texture {
    changes: Vec<ImageDelta>,
    /// The device has this many of the changes.
    uploaded: usize,
}

#[derive(Default)]
pub struct EguiLayer {
    /// The renderer is made for the first frame, so a game that never opens the editor does not pay for it.
    renderer: Option<egui_wgpu::Renderer>,
    frame: Option<EguiFrame>,
    textures: BTreeMap<TextureId, Texture>,
    /// These textures are no longer needed, but the last frame still draws with them.
    to_free: Vec<TextureId>,
}

impl EguiLayer {
    /// Sets what the layer draws from now on.
    pub fn set_frame(&mut self, mut frame: EguiFrame) {
        for id in self.to_free.drain(..) {
            self.textures.remove(&id);
            if let Some(renderer) = &mut self.renderer {
                renderer.free_texture(&id);
            }
        }
        for (id, changes) in frame.textures.set.drain() {
            let texture = self.textures.entry(id).or_default();
            for change in changes {
                if change.is_whole() {
                    *texture = Texture::default();
                }
                texture.changes.push(change);
            }
        }
        self.to_free.extend(frame.textures.free.drain());
        self.frame = Some(frame);
    }

    /// Draws nothing until the next frame is set.
    pub fn hide(&mut self) {
        self.frame = None;
    }
}

impl TopLayer for EguiLayer {
    fn draw(&mut self, gpu: &Gpu, target: &wgpu::Texture) {
        let Some(frame) = &self.frame else { return };
        let new_renderer = || egui_wgpu::Renderer::new(&gpu.device, target.format(), Default::default());
        let renderer = self.renderer.get_or_insert_with(new_renderer);
        for (&id, texture) in &mut self.textures {
            for change in &texture.changes[texture.uploaded..] {
                renderer.update_texture(&gpu.device, &gpu.queue, id, change);
            }
            texture.uploaded = texture.changes.len();
        }

        let screen = egui_wgpu::ScreenDescriptor {
            size_in_pixels: [target.width(), target.height()],
            pixels_per_point: frame.pixels_per_point,
        };
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        let uploads = renderer.update_buffers(&gpu.device, &gpu.queue, &mut encoder, &frame.primitives, &screen);
        renderer.render(&mut begin_pass(&mut encoder, target, wgpu::LoadOp::Load), &frame.primitives, &screen);
        gpu.queue.submit(uploads.into_iter().chain([encoder.finish()]));
    }

    fn forget_device(&mut self) {
        self.renderer = None;
        for texture in self.textures.values_mut() {
            texture.uploaded = 0;
        }
    }
}
