//! Draws egui's output over the sprites, on the same device and target.

use super::gpu::Gpu;
use super::renderer::begin_pass;
use super::window::TopLayer;

/// What one frame of egui gives to draw.
pub struct EguiFrame {
    pub primitives: Vec<egui::ClippedPrimitive>,
    pub textures: egui::TexturesDelta,
    pub pixels_per_point: f32,
}

#[derive(Default)]
pub struct EguiLayer {
    /// The renderer is made for the first frame, so a game that never opens the editor does not pay for it.
    renderer: Option<egui_wgpu::Renderer>,
    frame: Option<EguiFrame>,
    /// These textures are no longer needed, but the last frame still drew with them.
    to_free: Vec<egui::TextureId>,
}

impl EguiLayer {
    /// Sets what the window's next frame draws. A frame is drawn only once.
    pub fn set_frame(&mut self, frame: EguiFrame) {
        self.frame = Some(frame);
    }
}

impl TopLayer for EguiLayer {
    fn draw(&mut self, gpu: &Gpu, format: wgpu::TextureFormat, target: Option<&wgpu::Texture>) {
        let Some(mut frame) = self.frame.take() else { return };
        let renderer =
            self.renderer.get_or_insert_with(|| egui_wgpu::Renderer::new(&gpu.device, format, Default::default()));
        for id in self.to_free.drain(..) {
            renderer.free_texture(&id);
        }
        for (id, changes) in frame.textures.set.drain() {
            for change in &changes {
                renderer.update_texture(&gpu.device, &gpu.queue, id, change);
            }
        }
        self.to_free.extend(frame.textures.free.drain());

        let Some(target) = target else { return };
        let screen = egui_wgpu::ScreenDescriptor {
            size_in_pixels: [target.width(), target.height()],
            pixels_per_point: frame.pixels_per_point,
        };
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        let uploads = renderer.update_buffers(&gpu.device, &gpu.queue, &mut encoder, &frame.primitives, &screen);
        renderer.render(&mut begin_pass(&mut encoder, target, wgpu::LoadOp::Load), &frame.primitives, &screen);
        gpu.queue.submit(uploads.into_iter().chain([encoder.finish()]));
    }
}
