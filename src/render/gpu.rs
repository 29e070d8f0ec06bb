//! Finds a graphics adapter, and opens a device on it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result};
use pollster::block_on;

const NO_ADAPTER: &str = "no graphics adapter was found. Install your graphics card's Vulkan or OpenGL driver; \
    on Debian or Ubuntu: sudo apt install libvulkan1 mesa-vulkan-drivers";

pub struct Gpu {
    pub adapter: wgpu::Adapter,
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    is_lost: Arc<AtomicBool>,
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
        let adapter = choose_adapter(instance, surface).context(NO_ADAPTER)?;
        let descriptor = wgpu::DeviceDescriptor {
            required_limits: adapter.limits(),
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        };
        let (device, queue) =
            block_on(adapter.request_device(&descriptor)).context("the graphics adapter would not start")?;
        let is_lost = watch_for_loss(&device);
        Ok(Self { adapter, device, queue, is_lost })
    }

    /// Whether the device has stopped for good, as when its driver is reset or its memory runs out.
    pub fn is_lost(&self) -> bool {
        self.is_lost.load(Ordering::Relaxed)
    }
}

/// Takes the adapter that `WGPU_POWER_PREF` asks for, or else the system's first, but hardware before software.
fn choose_adapter(instance: &wgpu::Instance, surface: Option<&wgpu::Surface>) -> Option<wgpu::Adapter> {
    let request = |power_preference| {
        let options =
            wgpu::RequestAdapterOptions { power_preference, compatible_surface: surface, ..Default::default() };
        block_on(instance.request_adapter(&options)).ok()
    };
    let preference = wgpu::PowerPreference::from_env().unwrap_or_default();
    let first = request(preference)?;
    if preference == wgpu::PowerPreference::None && is_software(&first) {
        // Only a preference makes wgpu sort the adapters of all backends, which puts software last.
        return request(wgpu::PowerPreference::LowPower);
    }
    Some(first)
}

pub fn is_software(adapter: &wgpu::Adapter) -> bool {
    adapter.get_info().device_type == wgpu::DeviceType::Cpu
}

/// Returns a flag that is set when the device is lost. From then on its errors are expected, and do not panic.
fn watch_for_loss(device: &wgpu::Device) -> Arc<AtomicBool> {
    let is_lost = Arc::new(AtomicBool::new(false));
    let flag = Arc::clone(&is_lost);
    device.set_device_lost_callback(move |_, _| flag.store(true, Ordering::Relaxed));
    let flag = Arc::clone(&is_lost);
    device.on_uncaptured_error(Arc::new(move |error| match error {
        wgpu::Error::OutOfMemory { .. } => flag.store(true, Ordering::Relaxed),
        _ => assert!(flag.load(Ordering::Relaxed), "wgpu error: {error}"),
    }));
    is_lost
}
