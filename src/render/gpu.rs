//! Finds a graphics adapter, and opens a device on it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result, bail, ensure};
use pollster::block_on;
use wgpu::{DeviceType, PowerPreference};

use crate::platform::{graphics_backends, graphics_generation, note_graphics, print_warning};

const NO_ADAPTER: &str = "no graphics adapter was found. Install your graphics card's Vulkan or OpenGL driver; \
    on Debian or Ubuntu: sudo apt install libvulkan1 mesa-vulkan-drivers";

pub struct Gpu {
    pub adapter: wgpu::Adapter,
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    is_lost: Arc<AtomicBool>,
    /// The platform's graphics context that the device was opened in.
    generation: Option<u32>,
    /// WebGPU tells of errors only after the call, and then they count as uncaught.
    can_catch_errors: bool,
}

/// Starts wgpu, which obeys `WGPU_BACKEND` and its other environment variables.
pub fn instance(descriptor: wgpu::InstanceDescriptor) -> wgpu::Instance {
    // The drivers' validation layers would slow a plain `cargo run`.
    let flags = wgpu::InstanceFlags::empty();
    wgpu::Instance::new(wgpu::InstanceDescriptor { flags, backends: graphics_backends(), ..descriptor }.with_env())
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
    pub async fn open<T>(
        instance: &wgpu::Instance,
        surface: Option<&wgpu::Surface<'_>>,
        prepare: impl Fn(&Self) -> Result<T>,
    ) -> Result<(Self, T)> {
        let mut failures = Vec::new();
        for adapter in adapters_by_preference(instance, surface).await {
            let info = adapter.get_info();
            match Self::new(adapter).await.and_then(|gpu| prepare(&gpu).map(|prepared| (gpu, prepared))) {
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

    async fn new(adapter: wgpu::Adapter) -> Result<Self> {
        let descriptor = wgpu::DeviceDescriptor {
            required_limits: adapter.limits(),
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        };
        let (device, queue) = adapter.request_device(&descriptor).await.context("it would not start")?;
        let is_lost = watch_for_loss(&device);
        let can_catch_errors = adapter.get_info().backend != wgpu::Backend::BrowserWebGpu;
        Ok(Self { adapter, device, queue, is_lost, generation: graphics_generation(), can_catch_errors })
    }

    /// Gives the error that a call raised, which would otherwise panic.
    pub fn catch_errors<T>(&self, call: impl FnOnce() -> T) -> Result<T, wgpu::Error> {
        if !self.can_catch_errors {
            return Ok(call());
        }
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
        self.is_lost.load(Ordering::Relaxed) || graphics_generation() != self.generation
    }
}

/// The cards come as `WGPU_POWER_PREF` asks, or else in the system's order. Software comes last.
async fn adapters_by_preference(instance: &wgpu::Instance, surface: Option<&wgpu::Surface<'_>>) -> Vec<wgpu::Adapter> {
    let preference = PowerPreference::from_env().unwrap_or_default();
    let mut adapters = instance.enumerate_adapters(wgpu::Backends::all()).await;
    if adapters.is_empty() {
        // WebGL lists no adapter, and gives one only for a surface.
        let options = wgpu::RequestAdapterOptions { compatible_surface: surface, ..Default::default() };
        adapters.extend(instance.request_adapter(&options).await);
    }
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
    device.set_device_lost_callback(move |_, _| {
        flag.store(true, Ordering::Relaxed);
        note_graphics(false);
    });
    let flag = Arc::clone(&is_lost);
    device.on_uncaptured_error(Arc::new(move |error| match error {
        wgpu::Error::OutOfMemory { .. } => flag.store(true, Ordering::Relaxed),
        _ => assert!(flag.load(Ordering::Relaxed) || graphics_generation().is_none(), "wgpu error: {error}"),
    }));
    is_lost
}
