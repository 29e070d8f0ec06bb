//! Gets the textures that a window shows, and outlasts whatever happens to the window's surface.

use std::sync::Arc;

use anyhow::{Context, Result};
use glam::UVec2;
use wgpu::CurrentSurfaceTexture;
use winit::window::Window;

use super::gpu::{self, Gpu};

#[derive(Clone, Copy, PartialEq)]
pub struct Pacing {
    pub vsync: bool,
    /// One frame at most waits to be shown.
    pub low_latency: bool,
}

pub struct Swapchain {
    /// There is no surface from when one is lost until another can be made.
    surface: Option<wgpu::Surface<'static>>,
    configured_for: Option<(UVec2, Pacing)>,
    config: wgpu::SurfaceConfiguration,
    instance: wgpu::Instance,
    window: Arc<Window>,
}

impl Swapchain {
    /// `config` comes from [`default_config`].
    pub fn new(
        instance: wgpu::Instance,
        window: Arc<Window>,
        surface: wgpu::Surface<'static>,
        config: wgpu::SurfaceConfiguration,
    ) -> Self {
        Self { surface: Some(surface), configured_for: None, config, instance, window }
    }

    /// Gives the surface up. The next frame makes another. No frame of this one may be left.
    pub fn lose_surface(&mut self) {
        self.surface = None;
        self.configured_for = None;
    }

    /// Waits until the display can take a frame. Gives `None` if it cannot now, and then the next call tries again.
    pub fn acquire(&mut self, gpu: &Gpu, size: UVec2, pacing: Pacing) -> Option<wgpu::SurfaceTexture> {
        if size.min_element() == 0 {
            return None;
        }
        if self.configured_for != Some((size, pacing)) && !gpu.is_lost() {
            self.configure(gpu, size, pacing);
        }
        // Asking a surface that was never configured for a texture would panic.
        if gpu.is_lost() {
            return None;
        }
        let surface = self.surface.as_ref()?;
        match gpu.catch_errors(|| surface.get_current_texture()).unwrap_or(CurrentSurfaceTexture::Validation) {
            CurrentSurfaceTexture::Success(frame) => return Some(frame),
            CurrentSurfaceTexture::Suboptimal(frame) => {
                self.configured_for = None;
                return Some(frame);
            }
            CurrentSurfaceTexture::Timeout | CurrentSurfaceTexture::Occluded => {}
            CurrentSurfaceTexture::Outdated => self.configured_for = None,
            CurrentSurfaceTexture::Lost | CurrentSurfaceTexture::Validation => self.lose_surface(),
        }
        None
    }

    /// Leaves either a configured surface, no surface, or a lost device.
    fn configure(&mut self, gpu: &Gpu, size: UVec2, pacing: Pacing) {
        if self.surface.is_none() {
            self.surface = gpu::create_surface(&self.instance, Arc::clone(&self.window)).ok();
        }
        let Some(surface) = &self.surface else { return };
        self.config.width = size.x;
        self.config.height = size.y;
        self.config.present_mode =
            if pacing.vsync { wgpu::PresentMode::AutoVsync } else { wgpu::PresentMode::AutoNoVsync };
        self.config.desired_maximum_frame_latency = if pacing.low_latency { 1 } else { 2 };
        match gpu.catch_errors(|| surface.configure(&gpu.device, &self.config)) {
            Ok(()) => self.configured_for = Some((size, pacing)),
            Err(_) => self.lose_surface(),
        }
    }

    /// Returns whether the frame was shown.
    pub fn present(&mut self, gpu: &Gpu, frame: wgpu::SurfaceTexture) -> bool {
        let texture = frame.texture.clone();
        // After this notice Wayland gives no more frames until one has been presented.
        if !gpu.is_lost() {
            self.window.pre_present_notify();
        }
        let is_shown = gpu.catch_errors(|| gpu.queue.present(frame)).is_ok() && !gpu.is_lost();
        if !is_shown {
            // A surface that still holds the texture would panic when it is dropped.
            texture.destroy();
            self.lose_surface();
        }
        is_shown
    }

    /// Gives back a frame that will not be shown.
    pub fn discard(&mut self, frame: wgpu::SurfaceTexture) {
        let texture = frame.texture.clone();
        drop(frame);
        // The surface of a lost device would still hold the texture.
        texture.destroy();
        // Vulkan takes an unused texture back only with its whole swapchain.
        self.configured_for = None;
    }
}

/// How a device draws to a surface: in a format that is not sRGB, if there is one.
pub fn default_config(surface: &wgpu::Surface, gpu: &Gpu) -> Result<wgpu::SurfaceConfiguration> {
    let mut config = surface.get_default_config(&gpu.adapter, 1, 1).context("it cannot draw to this window")?;
    let non_srgb = [wgpu::TextureFormat::Bgra8Unorm, wgpu::TextureFormat::Rgba8Unorm];
    let formats = surface.get_capabilities(&gpu.adapter).formats;
    if let Some(format) = formats.into_iter().find(|format| non_srgb.contains(format)) {
        config.format = format;
    }
    Ok(config)
}
