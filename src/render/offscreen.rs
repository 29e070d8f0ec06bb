//! Draws into an image, with no window.

use anyhow::{Result, ensure};
use glam::UVec2;
use image::{Rgb, RgbImage};

use super::gpu::{self, Gpu};
use super::renderer::{Renderer, rgba_texture};
use super::{Atlas, DrawList};

const LOST: &str = "the graphics device stopped, or ran out of memory";

pub struct Offscreen {
    gpu: Gpu,
    renderer: Renderer,
}

impl Offscreen {
    pub fn new(atlas: &Atlas) -> Result<Self> {
        let instance = gpu::instance(wgpu::InstanceDescriptor::new_without_display_handle());
        let opening = Gpu::open(&instance, None, |gpu| Renderer::new(gpu, wgpu::TextureFormat::Rgba8Unorm, atlas));
        let (gpu, renderer) = pollster::block_on(opening)?;
        Ok(Self { gpu, renderer })
    }

    pub fn adapter(&self) -> wgpu::AdapterInfo {
        self.gpu.adapter.get_info()
    }

    /// Draws into a texture, and waits until the device has finished.
    pub fn render(&mut self, list: &DrawList, size: UVec2) -> Result<wgpu::Texture> {
        let device = &self.gpu.device;
        let max_side = device.limits().max_texture_dimension_2d;
        ensure!(size.max_element() <= max_side, "the graphics adapter draws at most {max_side} pixels a side");
        let extent = wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 };
        let texture =
            rgba_texture(device, extent, wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC);
        self.renderer.draw(&self.gpu, list, &texture);
        ensure!(!self.gpu.is_lost(), LOST);
        device.poll(wgpu::PollType::wait_indefinitely())?;
        Ok(texture)
    }

    /// Draws, and reads the pixels back.
    pub fn draw(&mut self, list: &DrawList, size: UVec2) -> Result<RgbImage> {
        let texture = self.render(list, size)?;
        let Gpu { device, queue, .. } = &self.gpu;
        let stride = (size.x * 4).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer = device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: u64::from(stride) * u64::from(size.y),
            usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(stride), ..Default::default() };
        let mut encoder = device.create_command_encoder(&Default::default());
        encoder.copy_texture_to_buffer(
            texture.as_image_copy(),
            wgpu::TexelCopyBufferInfo { buffer: &buffer, layout },
            texture.size(),
        );
        queue.submit([encoder.finish()]);
        ensure!(!self.gpu.is_lost(), LOST);
        // A failure to map shows when the range is asked for.
        buffer.map_async(wgpu::MapMode::Read, .., drop);
        device.poll(wgpu::PollType::wait_indefinitely())?;
        let bytes = buffer.get_mapped_range(..)?;
        Ok(RgbImage::from_fn(size.x, size.y, |x, y| {
            let at = y as usize * stride as usize + x as usize * 4;
            Rgb([bytes[at], bytes[at + 1], bytes[at + 2]])
        }))
    }
}
