//! Draws into a window, and outlasts whatever happens to its surface.

use std::sync::Arc;

use anyhow::{Context, Result};
use glam::UVec2;
use wgpu::CurrentSurfaceTexture;
use winit::dpi::PhysicalSize;
use winit::event_loop::OwnedDisplayHandle;
use winit::window::Window;

use super::gpu::{self, Gpu};
use super::renderer::Renderer;
use super::{Atlas, DrawList};

/// Something that draws over the sprites with a renderer of its own.
pub trait TopLayer {
    /// `target` is `None` for a frame that cannot be shown. The layer must still upload what later frames need.
    fn draw(&mut self, gpu: &Gpu, format: wgpu::TextureFormat, target: Option<&wgpu::Texture>);
}

pub struct WindowTarget {
    /// There is no surface from when one is lost until another can be made.
    surface: Option<wgpu::Surface<'static>>,
    /// The size that the surface is configured for.
    configured: Option<UVec2>,
    config: wgpu::SurfaceConfiguration,
    renderer: Renderer,
    gpu: Gpu,
    instance: wgpu::Instance,
    window: Arc<Window>,
    /// The window's size as it was last reported. Asking the window would panic once it has been destroyed.
    size: PhysicalSize<u32>,
}

impl WindowTarget {
    pub fn new(window: Arc<Window>, display: OwnedDisplayHandle, atlas: &Atlas) -> Result<Self> {
        let instance = gpu::instance(wgpu::InstanceDescriptor::new_with_display_handle(Box::new(display)));
        let surface = gpu::create_surface(&instance, Arc::clone(&window))?;
        let gpu = Gpu::new(&instance, Some(&surface))?;
        let default = surface
            .get_default_config(&gpu.adapter, 1, 1)
            .context("the graphics adapter cannot draw to this window")?;
        let non_srgb = [wgpu::TextureFormat::Bgra8Unorm, wgpu::TextureFormat::Rgba8Unorm];
        let format =
            surface.get_capabilities(&gpu.adapter).formats.into_iter().find(|format| non_srgb.contains(format));
        let config = wgpu::SurfaceConfiguration {
            format: format.unwrap_or(default.format),
            present_mode: wgpu::PresentMode::AutoVsync,
            ..default
        };
        let renderer = Renderer::new(&gpu, config.format, atlas)?;
        Ok(Self {
            surface: Some(surface),
            configured: None,
            config,
            renderer,
            gpu,
            instance,
            size: window.inner_size(),
            window,
        })
    }

    pub fn set_atlas(&mut self, atlas: &Atlas) -> Result<()> {
        self.renderer = Renderer::new(&self.gpu, self.config.format, atlas)?;
        Ok(())
    }

    /// With `low_latency`, one frame at most waits to be shown.
    pub fn set_pacing(&mut self, vsync: bool, low_latency: bool) {
        let mode = if vsync { wgpu::PresentMode::AutoVsync } else { wgpu::PresentMode::AutoNoVsync };
        let latency = if low_latency { 1 } else { 2 };
        if self.config.present_mode != mode || self.config.desired_maximum_frame_latency != latency {
            self.config.present_mode = mode;
            self.config.desired_maximum_frame_latency = latency;
            self.configured = None;
        }
    }

    pub fn max_texture_side(&self) -> u32 {
        self.gpu.device.limits().max_texture_dimension_2d
    }

    pub fn resize(&mut self, size: PhysicalSize<u32>) {
        self.size = size;
    }

    /// The size to draw at, in pixels. A side is 0 while the window is minimised.
    pub fn size(&self) -> UVec2 {
        UVec2::new(self.size.width, self.size.height).min(UVec2::splat(self.max_texture_side()))
    }

    /// Draws a frame, and returns whether it could be shown. If not, the next call tries again.
    pub fn present(&mut self, list: &DrawList, top_layer: Option<&mut dyn TopLayer>, size: UVec2) -> bool {
        // A surface in trouble also raises device errors, which would otherwise panic.
        let scope = self.gpu.device.push_error_scope(wgpu::ErrorFilter::Validation);
        let mut frame = self.acquire(size);
        if pollster::block_on(scope.pop()).is_some() {
            frame = None;
            self.lose_surface();
        }
        let target = frame.as_ref().map(|frame| &frame.texture);
        if let Some(target) = target {
            self.renderer.draw(&self.gpu, list, target);
        }
        if let Some(layer) = top_layer {
            layer.draw(&self.gpu, self.config.format, target);
        }
        let Some(frame) = frame else { return false };
        self.window.pre_present_notify();
        self.gpu.queue.present(frame);
        true
    }

    /// Gives the surface up. The next frame makes another.
    pub fn lose_surface(&mut self) {
        self.surface = None;
        self.configured = None;
    }

    fn acquire(&mut self, size: UVec2) -> Option<wgpu::SurfaceTexture> {
        if self.surface.is_none() {
            self.surface = gpu::create_surface(&self.instance, Arc::clone(&self.window)).ok();
        }
        if size.min_element() == 0 {
            return None;
        }
        let surface = self.surface.as_ref()?;
        if self.configured != Some(size) {
            self.configured = Some(size);
            self.config.width = size.x;
            self.config.height = size.y;
            surface.configure(&self.gpu.device, &self.config);
        }
        match surface.get_current_texture() {
            CurrentSurfaceTexture::Success(frame) => return Some(frame),
            CurrentSurfaceTexture::Suboptimal(frame) => {
                self.configured = None;
                return Some(frame);
            }
            CurrentSurfaceTexture::Timeout | CurrentSurfaceTexture::Occluded => {}
            CurrentSurfaceTexture::Outdated => self.configured = None,
            CurrentSurfaceTexture::Lost | CurrentSurfaceTexture::Validation => self.lose_surface(),
        }
        None
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use winit::event_loop::EventLoop;
    use winit::platform::x11::EventLoopBuilderExtX11;

    use super::*;

    #[test]
    #[ignore = "needs an X display"]
    #[expect(deprecated, reason = "a test has no use for a running event loop")]
    fn drawing_goes_on_after_a_lost_surface_and_a_size_of_zero() {
        let event_loop = EventLoop::builder().with_x11().with_any_thread(true).build().unwrap();
        let window = Arc::new(event_loop.create_window(Window::default_attributes()).unwrap());
        let atlas = Atlas::blank();
        let mut target = WindowTarget::new(window, event_loop.owned_display_handle(), &atlas).unwrap();
        let list = DrawList::default();
        let size = target.size();
        assert!(target.present(&list, None, size));
        target.lose_surface();
        assert!(target.present(&list, None, size));
        assert!(!target.present(&list, None, UVec2::ZERO));
        assert!(target.present(&list, None, size));
    }
}
