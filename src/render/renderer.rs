//! The two pipelines, and the one routine that draws a list with them.

use anyhow::{Result, anyhow, ensure};
use glam::UVec2;

use super::gpu::Gpu;
use super::list::Sprites;
use super::{Atlas, DrawList, Instance, MAX_STAMPS, StampRecord};

/// A vertex buffer starts at this size, and grows when a frame needs more.
const FIRST_BUFFER_BYTES: u64 = 1 << 18;

/// The shader's `sizes`, and then the columns of its `colors`, each padded to four numbers.
type Uniforms = [[f32; 4]; 4];

pub struct Renderer {
    instances: Pipeline<1>,
    copies: Pipeline<5>,
    uniforms: wgpu::Buffer,
    stamps: wgpu::Buffer,
    page_side: u32,
}

/// A pipeline, with the vertex buffers that it draws from.
struct Pipeline<const BUFFERS: usize> {
    pipeline: wgpu::RenderPipeline,
    /// There are none until there is an atlas.
    bindings: Option<wgpu::BindGroup>,
    buffers: [wgpu::Buffer; BUFFERS],
}

impl<const BUFFERS: usize> Pipeline<BUFFERS> {
    fn new(device: &wgpu::Device, pipeline: wgpu::RenderPipeline) -> Self {
        let buffers = std::array::from_fn(|_| buffer(device, wgpu::BufferUsages::VERTEX, FIRST_BUFFER_BYTES));
        Self { pipeline, bindings: None, buffers }
    }

    fn bind(&mut self, device: &wgpu::Device, entries: &[wgpu::BindGroupEntry]) {
        let layout = &self.pipeline.get_bind_group_layout(0);
        self.bindings = Some(device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries }));
    }

    fn upload(&mut self, gpu: &Gpu, contents: [&[u8]; BUFFERS]) {
        for (vertices, bytes) in self.buffers.iter_mut().zip(contents) {
            if vertices.size() < bytes.len() as u64 {
                *vertices = buffer(&gpu.device, wgpu::BufferUsages::VERTEX, bytes.len().next_power_of_two() as u64);
            }
            gpu.queue.write_buffer(vertices, 0, bytes);
        }
    }

    fn draw(&self, pass: &mut wgpu::RenderPass, sprites: std::ops::Range<u32>) {
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, &self.bindings, &[]);
        for (slot, vertices) in (0..).zip(&self.buffers) {
            pass.set_vertex_buffer(slot, vertices.slice(..));
        }
        pass.draw(0..4, sprites);
    }
}

impl Renderer {
    /// Blending is in the sheets' own colour space, as they were baked, so `format` should not be an sRGB one.
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat, atlas: &Atlas) -> Result<Self> {
        let device = &gpu.device;
        let [instances, copies] = gpu
            .catch_errors(|| pipelines(device, format))
            .map_err(|error| anyhow!("the driver refuses the shader: {error}"))?;
        let mut renderer = Self {
            instances: Pipeline::new(device, instances),
            copies: Pipeline::new(device, copies),
            uniforms: buffer(device, wgpu::BufferUsages::UNIFORM, size_of::<Uniforms>() as u64),
            stamps: buffer(device, wgpu::BufferUsages::UNIFORM, size_of::<[StampRecord; MAX_STAMPS]>() as u64),
            page_side: 0,
        };
        renderer.set_atlas(gpu, atlas)?;
        Ok(renderer)
    }

    /// On an error, the old atlas stays in use.
    pub fn set_atlas(&mut self, gpu: &Gpu, atlas: &Atlas) -> Result<()> {
        let device = &gpu.device;
        let sampler = device.create_sampler(&wgpu::SamplerDescriptor {
            mag_filter: wgpu::FilterMode::Linear,
            min_filter: wgpu::FilterMode::Linear,
            ..Default::default()
        });
        let pages = upload(gpu, atlas)?;
        let entries = [
            wgpu::BindGroupEntry { binding: 0, resource: self.uniforms.as_entire_binding() },
            wgpu::BindGroupEntry { binding: 1, resource: wgpu::BindingResource::TextureView(&pages) },
            wgpu::BindGroupEntry { binding: 2, resource: wgpu::BindingResource::Sampler(&sampler) },
            wgpu::BindGroupEntry { binding: 3, resource: self.stamps.as_entire_binding() },
        ];
        self.instances.bind(device, &entries[..3]);
        self.copies.bind(device, &entries);
        self.page_side = atlas.side;
        Ok(())
    }

    pub fn draw(&mut self, gpu: &Gpu, list: &DrawList, target: &wgpu::Texture) {
        let size = UVec2::new(target.width(), target.height());
        let [instances, columns @ .., stamps] = list.bytes();
        self.instances.upload(gpu, [instances]);
        self.copies.upload(gpu, columns);
        gpu.queue.write_buffer(&self.stamps, 0, stamps);
        let sizes = [size.x, size.y, self.page_side, self.page_side].map(|n| n as f32);
        let [red, green, blue] = list.colors.to_cols_array_2d().map(|[x, y, z]| [x, y, z, 0.0]);
        gpu.queue.write_buffer(&self.uniforms, 0, bytemuck::bytes_of::<Uniforms>(&[sizes, red, green, blue]));

        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        let mut pass = begin_pass(&mut encoder, target, wgpu::LoadOp::Clear(wgpu::Color::BLACK));
        for (sprites, [min, max]) in list.draw_calls(size) {
            pass.set_scissor_rect(min.x, min.y, max.x - min.x, max.y - min.y);
            match sprites {
                Sprites::Instances(range) => self.instances.draw(&mut pass, range),
                Sprites::Copies(range) => self.copies.draw(&mut pass, range),
            }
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

/// The pipeline for instances, and the one for copies.
fn pipelines(device: &wgpu::Device, format: wgpu::TextureFormat) -> [wgpu::RenderPipeline; 2] {
    let module = &device.create_shader_module(wgpu::include_wgsl!("../../shaders/sprite.wgsl"));
    let layout = |stride: usize, attributes| {
        Some(wgpu::VertexBufferLayout {
            array_stride: stride as u64,
            step_mode: wgpu::VertexStepMode::Instance,
            attributes,
        })
    };
    let instance = wgpu::vertex_attr_array![
        0 => Float32x2, 1 => Float32x2, 2 => Float32x2, 3 => Uint16x4, 4 => Uint32, 5 => Unorm8x4, 6 => Unorm8x4
    ];
    let columns = wgpu::vertex_attr_array![0 => Float32, 1 => Float32, 2 => Float32, 3 => Float32, 4 => Uint32];
    let columns = columns.map(|attribute| [wgpu::VertexAttribute { offset: 0, ..attribute }]);
    let copies = columns.each_ref().map(|column| layout(size_of::<f32>(), &column[..]));
    [
        pipeline(device, format, module, "instance_vertex", &[layout(size_of::<Instance>(), &instance[..])]),
        pipeline(device, format, module, "copy_vertex", &copies),
    ]
}

fn pipeline(
    device: &wgpu::Device,
    format: wgpu::TextureFormat,
    module: &wgpu::ShaderModule,
    entry_point: &str,
    buffers: &[Option<wgpu::VertexBufferLayout>],
) -> wgpu::RenderPipeline {
    let target = wgpu::ColorTargetState {
        format,
        blend: Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
        write_mask: wgpu::ColorWrites::ALL,
    };
    device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: Some(entry_point),
        layout: None,
        vertex: wgpu::VertexState {
            module,
            entry_point: Some(entry_point),
            compilation_options: Default::default(),
            buffers,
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
