//! Finds a graphics adapter, and opens a device on it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result, bail, ensure};
use pollster::block_on;
use wgpu::{DeviceType, PowerPreference};

use crate::platform::print_warning;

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
    /// Opens a device on the best adapter for which `prepare` succeeds, and gives what that made. An adapter that is
    /// listed may still fail, as Wine's Direct3D does when it is given a shader.
    pub fn open<T>(
        instance: &wgpu::Instance,
        surface: Option<&wgpu::Surface>,
        prepare: impl Fn(&Self) -> Result<T>,
    ) -> Result<(Self, T)> {
        let mut failures = Vec::new();
        for adapter in adapters_by_preference(instance, surface) {
            let info = adapter.get_info();
            match Self::new(adapter).and_then(|gpu| prepare(&gpu).map(|prepared| (gpu, prepared))) {
                Ok(opened) => {
                    failures.iter().for_each(print_warning);
                    return Ok(opened);
                }
                Err(error) => failures.push(format!("{} cannot be used with {}: {error:#}", info.name, info.backend)),
            }
        }
        ensure!(!failures.is_empty(), NO_ADAPTER);
        bail!(failures.join("; "))
    }

    fn new(adapter: wgpu::Adapter) -> Result<Self> {
        let descriptor = wgpu::DeviceDescriptor {
            required_limits: adapter.limits(),
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        };
        let (device, queue) = block_on(adapter.request_device(&descriptor)).context("it would not start")?;
        let is_lost = watch_for_loss(&device);
        Ok(Self { adapter, device, queue, is_lost })
    }

    /// Gives the error that a call raised, which would otherwise panic.
    pub fn catch_errors<T>(&self, call: impl FnOnce() -> T) -> Result<T, wgpu::Error> {
        let validation = self.device.push_error_scope(wgpu::ErrorFilter::Validation);
        let internal = self.device.push_error_scope(wgpu::ErrorFilter::Internal);
        let result = call();
        match (block_on(internal.pop()), block_on(validation.pop())) {
            (Some(error), _) | (_, Some(error)) => Err(error),
            (None, None) => Ok(result),
        }
    }

    /// Whether the device has stopped for good, as when its driver is reset or its memory runs out.
    pub fn is_lost(&self) -> bool {
        self.is_lost.load(Ordering::Relaxed)
    }
}

/// The cards come as `WGPU_POWER_PREF` asks, or else in the system's order. Software comes last.
fn adapters_by_preference(instance: &wgpu::Instance, surface: Option<&wgpu::Surface>) -> Vec<wgpu::Adapter> {
    let preference = PowerPreference::from_env().unwrap_or_default();
    let mut adapters = block_on(instance.enumerate_adapters(wgpu::Backends::all()));
    adapters.retain(|adapter| surface.is_none_or(|surface| adapter.is_surface_supported(surface)));
    adapters.sort_by_key(|adapter| match (preference, adapter.get_info().device_type) {
        (_, DeviceType::Cpu) => 3,
        (PowerPreference::None, _)
        | (PowerPreference::LowPower, DeviceType::IntegratedGpu)
        | (PowerPreference::HighPerformance, DeviceType::DiscreteGpu) => 0,
        (_, DeviceType::IntegratedGpu | DeviceType::DiscreteGpu) => 1,
        (_, DeviceType::VirtualGpu | DeviceType::Other) => 2,
    });
    adapters
}

pub fn is_software(adapter: &wgpu::Adapter) -> bool {
    adapter.get_info().device_type == DeviceType::Cpu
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
