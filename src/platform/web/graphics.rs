//! The canvas's graphics context.

use super::page::page;

/// A canvas keeps the first kind of context that it gives, so the page has chosen one already.
pub fn graphics_backends() -> wgpu::Backends {
    if page().screen().uses_webgpu() { wgpu::Backends::BROWSER_WEBGPU } else { wgpu::Backends::GL }
}

pub fn graphics_generation() -> Option<u32> {
    page().screen().graphics_generation()
}

pub fn note_graphics(has_device: bool) {
    page().screen().note_graphics(has_device);
}
