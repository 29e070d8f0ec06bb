//! A graphics device that draws into a window, with all that is lost when the device is.

use std::mem;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::Arc;

use anyhow::{Result, ensure};
use glam::UVec2;
use winit::event_loop::OwnedDisplayHandle;
use winit::window::Window;

use super::gpu::{self, Gpu};
use super::renderer::Renderer;
use super::swapchain::{Pacing, Swapchain, default_config};
use super::{Atlas, DrawList};

/// Something that draws over the sprites with a renderer of its own.
pub trait TopLayer {
    /// It is not called for a frame that cannot be shown.
    fn draw(&mut self, gpu: &Gpu, target: &wgpu::Texture);

    /// Drops all that was made on the device, which has been lost. The next frame is drawn on another.
    fn forget_device(&mut self);
}

/// The texture that the next frame is drawn into.
enum NextFrame {
    NotAsked,
    Unavailable,
    Ready(wgpu::SurfaceTexture),
}

pub struct WindowDevice {
    next_frame: NextFrame,
    swapchain: Swapchain,
    renderer: Renderer,
    pub gpu: Gpu,
}

impl WindowDevice {
    pub async fn open(window: Arc<Window>, display: OwnedDisplayHandle, atlas: Arc<Atlas>) -> Result<Self> {
        // An older instance would still list an adapter that has gone.
        let instance = gpu::instance(wgpu::InstanceDescriptor::new_with_display_handle(Box::new(display)));
        let surface = gpu::create_surface(&instance, Arc::clone(&window))?;
        let (gpu, (renderer, config)) = Gpu::open(&instance, Some(&surface), |gpu| {
            let config = default_config(&surface, gpu)?;
            let renderer = Renderer::new(gpu, config.format, &atlas)?;
            ensure!(!gpu.is_lost(), "it stopped, or has no room for the sprites");
            Ok((renderer, config))
        })
        .await?;
        let swapchain = Swapchain::new(instance, window, surface, config);
        Ok(Self { next_frame: NextFrame::NotAsked, swapchain, renderer, gpu })
    }

    pub fn set_atlas(&mut self, atlas: &Atlas) -> Result<()> {
        self.renderer.set_atlas(&self.gpu, atlas)
    }

    /// Waits until the display can take the next frame, unless that wait is over.
    pub fn wait_for_frame(&mut self, size: UVec2, pacing: Pacing) {
        if let NextFrame::Ready(frame) = &self.next_frame
            && UVec2::new(frame.texture.width(), frame.texture.height()) != size
        {
            self.discard_frame();
        }
        if matches!(self.next_frame, NextFrame::NotAsked) {
            let frame = self.swapchain.acquire(&self.gpu, size, pacing);
            self.next_frame = frame.map_or(NextFrame::Unavailable, NextFrame::Ready);
        }
    }

    /// Draws into the frame that was waited for, and returns whether it could be shown.
    pub fn present(&mut self, list: &DrawList, top_layer: Option<&mut (dyn TopLayer + '_)>) -> bool {
        let NextFrame::Ready(frame) = mem::replace(&mut self.next_frame, NextFrame::NotAsked) else { return false };
        self.renderer.draw(&self.gpu, list, &frame.texture);
        // egui's renderer panics if the device is lost while it draws.
        if let Some(layer) = top_layer
            && !self.gpu.is_lost()
            && let Err(panic) = catch_unwind(AssertUnwindSafe(|| layer.draw(&self.gpu, &frame.texture)))
            && !self.gpu.is_lost()
        {
            resume_unwind(panic);
        }
        self.swapchain.present(&self.gpu, frame)
    }

    pub fn lose_surface(&mut self) {
        self.discard_frame();
        self.swapchain.lose_surface();
    }

    fn discard_frame(&mut self) {
        if let NextFrame::Ready(frame) = mem::replace(&mut self.next_frame, NextFrame::NotAsked) {
            self.swapchain.discard(frame);
        }
    }
}

impl Drop for WindowDevice {
    fn drop(&mut self) {
        self.discard_frame();
    }
}
