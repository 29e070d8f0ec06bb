//! The one pipeline, and the one routine that draws a list with it.

use anyhow::{Result, anyhow, ensure};
use glam::UVec2;

use super::gpu::Gpu;
use super::{Atlas, DrawList, Instance};

pub struct Renderer {
    pipeline: wgpu::RenderPipeline,
    bindings: wgpu::BindGroup,
    uniforms: wgpu::Buffer,
    instances: wgpu::Buffer,
    page_side: u32,
}

impl Renderer {
    /// Blending is in the sheets' own colour space, as they were baked, so `format` should not be an sRGB one.
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat, atlas: &Atlas) -> Result<Self> {
        let device = &gpu.device;
        let pipeline = gpu
            .catch_errors(|| pipeline(device, format))
            .map_err(|error| anyhow!("the driver refuses the shader: {error}"))?;
        let uniforms = buffer(device, wgpu::BufferUsages::UNIFORM, 64);
        let sampler = device.create_sampler(&wgpu::SamplerDescriptor {
            mag_filter: wgpu::FilterMode::Linear,
            min_filter: wgpu::FilterMode::Linear,
            ..Default::default()
        });
        let bindings = device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout: &pipeline.get_bind_group_layout(0),
            entries: &[
                wgpu::BindGroupEntry { binding: 0, resource: uniforms.as_entire_binding() },
                wgpu::BindGroupEntry { binding: 1, resource: wgpu::BindingResource::TextureView(&upload(gpu, atlas)?) },
                wgpu::BindGroupEntry { binding: 2, resource: wgpu::BindingResource::Sampler(&sampler) },
            ],
        });
        let instances = buffer(device, wgpu::BufferUsages::VERTEX, 1 << 18);
        Ok(Self { pipeline, bindings, uniforms, instances, page_side: atlas.side })
    }

    pub fn draw(&mut self, gpu: &Gpu, list: &DrawList, target: &wgpu::Texture) {
        let size = UVec2::new(target.width(), target.height());
        let bytes: &[u8] = bytemuck::cast_slice(&list.instances);
        if self.instances.size() < bytes.len() as u64 {
            self.instances = buffer(&gpu.device, wgpu::BufferUsages::VERTEX, bytes.len().next_power_of_two() as u64);
        }
        gpu.queue.write_buffer(&self.instances, 0, bytes);
        let sizes = [size.x, size.y, self.page_side, self.page_side].map(|n| n as f32);
        let [red, green, blue] = list.colors.to_cols_array_2d().map(|[x, y, z]| [x, y, z, 0.0]);
        gpu.queue.write_buffer(&self.uniforms, 0, bytemuck::bytes_of(&[sizes, red, green, blue]));

        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        let mut pass = begin_pass(&mut encoder, target, wgpu::LoadOp::Clear(wgpu::Color::BLACK));
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, &self.bindings, &[]);
        pass.set_vertex_buffer(0, self.instances.slice(..));
        for (sprites, [min, max]) in list.draw_calls(size) {
            pass.set_scissor_rect(min.x, min.y, max.x - min.x, max.y - min.y);
            pass.draw(0..4, sprites);
        }
        drop(pass);
        gpu.queue.submit([encoder.finish()]);
    }
}

pub fn begin_pass(
    encoder: &mut wgpu::CommandEncoder,
    target: &wgpu::Texture,
    load: wgpu::LoadOp<wgpu::Color>,
) -> wgpu::RenderPass<'static> {
    let attachment = wgpu::RenderPassColorAttachment {
        view: &target.create_view(&Default::default()),
        depth_slice: None,
        resolve_target: None,
        ops: wgpu::Operations { load, store: wgpu::StoreOp::Store },
    };
    encoder
        .begin_render_pass(&wgpu::RenderPassDescriptor { color_attachments: &[Some(attachment)], ..Default::default() })
        .forget_lifetime()
}

fn buffer(device: &wgpu::Device, usage: wgpu::BufferUsages, size: u64) -> wgpu::Buffer {
    device.create_buffer(&wgpu::BufferDescriptor {
        label: None,
        size,
        usage: usage | wgpu::BufferUsages::COPY_DST,
        mapped_at_creation: false,
    })
}

fn pipeline(device: &wgpu::Device, format: wgpu::TextureFormat) -> wgpu::RenderPipeline {
    let module = &device.create_shader_module(wgpu::include_wgsl!("../../shaders/sprite.wgsl"));
    let instance = wgpu::VertexBufferLayout {
        array_stride: size_of::<Instance>() as u64,
        step_mode: wgpu::VertexStepMode::Instance,
        attributes: &wgpu::vertex_attr_array![
            0 => Float32x2, 1 => Float32x2, 2 => Float32x2, 3 => Uint16x4, 4 => Uint32, 5 => Unorm8x4, 6 => Unorm8x4
        ],
    };
    let target = wgpu::ColorTargetState {
        format,
        blend: Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
        write_mask: wgpu::ColorWrites::ALL,
    };
    device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: Some("sprites"),
        layout: None,
        vertex: wgpu::VertexState {
            module,
            entry_point: None,
            compilation_options: Default::default(),
            buffers: &[Some(instance)],
        },
        primitive: wgpu::PrimitiveState { topology: wgpu::PrimitiveTopology::TriangleStrip, ..Default::default() },
        depth_stencil: None,
        multisample: Default::default(),
        fragment: Some(wgpu::FragmentState {
            module,
            entry_point: None,
            compilation_options: Default::default(),
            targets: &[Some(target)],
        }),
        multiview_mask: None,
        cache: None,
    })
}

/// Copies the atlas to the device, with a texture layer for each page.
fn upload(gpu: &Gpu, atlas: &Atlas) -> Result<wgpu::TextureView> {
    // OpenGL takes a square texture of 1 layer for a plain one, and of 6, 12, ... for a cube.
    let pages = atlas.pages.len() as u32;
    let layers = pages + u32::from(pages == 1 || pages.is_multiple_of(6));
    let limits = gpu.device.limits();
    ensure!(
        atlas.side <= limits.max_texture_dimension_2d && layers <= limits.max_texture_array_layers,
        "the sprites need {layers} textures of {} pixels a side, which is more than the graphics adapter takes",
        atlas.side
    );
    let page = wgpu::Extent3d { width: atlas.side, height: atlas.side, depth_or_array_layers: 1 };
    let usage = wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST;
    let texture = rgba_texture(&gpu.device, wgpu::Extent3d { depth_or_array_layers: layers, ..page }, usage);
    for (z, pixels) in (0..).zip(&atlas.pages) {
        let layer = wgpu::TexelCopyTextureInfo { origin: wgpu::Origin3d { x: 0, y: 0, z }, ..texture.as_image_copy() };
        let rows = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(atlas.side * 4), ..Default::default() };
        gpu.queue.write_texture(layer, pixels, rows, page);
    }
    Ok(texture.create_view(&Default::default()))
}

pub fn rgba_texture(device: &wgpu::Device, size: wgpu::Extent3d, usage: wgpu::TextureUsages) -> wgpu::Texture {
    device.create_texture(&wgpu::TextureDescriptor {
        label: None,
        size,
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format: wgpu::TextureFormat::Rgba8Unorm,
        usage,
        view_formats: &[],
    })
}
