//! Finds a graphics adapter, and opens a device on it.

use anyhow::{Context, Result};
use pollster::block_on;

const NO_ADAPTER: &str = "no graphics adapter was found. Install your graphics card's Vulkan or OpenGL driver; \
    on Debian or Ubuntu: sudo apt install libvulkan1 mesa-vulkan-drivers";

pub struct Gpu {
    pub adapter: wgpu::Adapter,
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
}

/// Starts wgpu, which obeys `WGPU_BACKEND` and its other environment variables.
pub fn instance(descriptor: wgpu::InstanceDescriptor) -> wgpu::Instance {
    // The drivers' validation layers would slow a plain `cargo run`.
    wgpu::Instance::new(wgpu::InstanceDescriptor { flags: wgpu::InstanceFlags::empty(), ..descriptor }.with_env())
}

pub fn create_surface(
    instance: &wgpu::Instance,
    window: impl Into<wgpu::SurfaceTarget<'static>>,
) -> Result<wgpu::Surface<'static>> {
    instance.create_surface(window).ok().context(NO_ADAPTER)
}

impl Gpu {
    pub fn new(instance: &wgpu::Instance, surface: Option<&wgpu::Surface>) -> Result<Self> {
        let options = wgpu::RequestAdapterOptions { compatible_surface: surface, ..Default::default() };
        let adapter = block_on(instance.request_adapter(&options)).ok().context(NO_ADAPTER)?;
        let descriptor = wgpu::DeviceDescriptor {
            required_limits: adapter.limits(),
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        };
        let (device, queue) =
            block_on(adapter.request_device(&descriptor)).context("the graphics adapter would not start")?;
        Ok(Self { adapter, device, queue })
    }
}
