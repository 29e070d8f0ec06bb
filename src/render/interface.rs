//! Draws egui's output over the sprites, on the same device and target.

use super::gpu::Gpu;
use super::renderer::begin_pass;

/// One frame of it.
pub struct Interface {
    pub primitives: Vec<egui::ClippedPrimitive>,
    pub textures: egui::TexturesDelta,
    pub pixels_per_point: f32,
}

pub struct InterfaceRenderer {
    renderer: egui_wgpu::Renderer,
    /// The last frame still drew with these.
    to_free: Vec<egui::TextureId>,
}

impl InterfaceRenderer {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        Self { renderer: egui_wgpu::Renderer::new(&gpu.device, format, Default::default()), to_free: Vec::new() }
    }

    /// Needed for every frame, shown or not.
    pub fn update_textures(&mut self, gpu: &Gpu, interface: &mut Interface) {
        self.to_free.drain(..).for_each(|id| self.renderer.free_texture(&id));
        for (id, changes) in interface.textures.set.drain() {
            changes.iter().for_each(|change| self.renderer.update_texture(&gpu.device, &gpu.queue, id, change));
        }
        self.to_free.extend(interface.textures.free.drain());
    }

    pub fn draw(&mut self, gpu: &Gpu, interface: &Interface, target: &wgpu::Texture) {
        let screen = egui_wgpu::ScreenDescriptor {
            size_in_pixels: [target.width(), target.height()],
            pixels_per_point: interface.pixels_per_point,
        };
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        let uploads =
            self.renderer.update_buffers(&gpu.device, &gpu.queue, &mut encoder, &interface.primitives, &screen);
        self.renderer.render(&mut begin_pass(&mut encoder, target, wgpu::LoadOp::Load), &interface.primitives, &screen);
        gpu.queue.submit(uploads.into_iter().chain([encoder.finish()]));
    }
}
