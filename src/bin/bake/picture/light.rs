//! Lights a relief from the top left: shading, cast shadows, highlights, a dark rim and halos.

use glam::{Vec3, Vec4, vec3};
use image::{Rgba, RgbaImage};

use super::plane::Plane;
use super::relief::{BLEED, Relief, Sample};

/// The direction to the main light, and its colour.
const TO_KEY: Vec3 = vec3(-0.48, -0.56, 0.675);
const KEY: Vec3 = vec3(0.94, 0.86, 0.76);
/// The colour of the light that comes from all over the sky.
const SKY: Vec3 = vec3(0.36, 0.40, 0.50);
/// The direction to a dim light on the shaded side, and its colour.
const TO_BOUNCE: Vec3 = vec3(0.68, 0.72, -0.1);
const BOUNCE: Vec3 = vec3(0.10, 0.18, 0.28);
/// The colour of the outline.
const RIM: Vec3 = vec3(0.03, 0.035, 0.07);
/// How far a shadow's ceiling sinks with each diagonal step away from the light.
const SHADOW_FALL: f32 = 1.7;

/// Lights a relief, and gives it a dark outline that is `rim` pixels wide.
pub fn shade(relief: &Relief, rim: f32) -> RgbaImage {
    let Relief { surface, density } = relief;
    let heights = surface.map(|sample| sample.height);
    let shadows = cast_shadows(&heights, *density);
    let surroundings = heights.blurred(3 * density);
    let halos = surface.map(|sample| sample.halo).blurred(3 * density);
    let rims = rim_coverage(surface, rim * *density as f32);
    let lit = Plane::from_fn(surface.width, surface.height, |x, y| {
        let sample = surface[(x, y)];
        let hollow = ((surroundings[(x, y)] - sample.height) / (5.0 * *density as f32)).clamp(0.0, 0.55);
        let body = reflect(sample, 1.0 - shadows[(x, y)], 1.0 - hollow).extend(sample.alpha);
        let rimmed = body + RIM.extend(1.0) * rims[(x, y)] * (1.0 - body.w);
        let halo = (halos[(x, y)] * 0.6).clamp(Vec3::ZERO, Vec3::ONE);
        let halo = halo.extend(halo.max_element());
        rimmed + halo - rimmed * halo
    });
    let [width, height] = [lit.width, lit.height].map(|side| (side / density - 2 * BLEED) as u32);
    RgbaImage::from_fn(width, height, |x, y| {
        let [left, top] = [x, y].map(|pixel| (pixel as usize + BLEED) * density);
        let sum: Vec4 = (0..density * density).map(|i| lit[(left + i % density, top + i / density)]).sum();
        to_pixel(sum / (density * density) as f32)
    })
}

/// The colour of a lit sample. `sunlit` and `open` are the fractions of the key light and of the sky that reach it.
fn reflect(sample: Sample, sunlit: f32, open: f32) -> Vec3 {
    let normal = (-sample.slope).extend(1.0).normalize();
    let key = KEY * normal.dot(TO_KEY).max(0.0) * (0.3 + 0.7 * sunlit);
    let fill = SKY * (0.55 + 0.45 * normal.z) + BOUNCE * normal.dot(TO_BOUNCE).max(0.0);
    let mirror = normal.dot((TO_KEY + Vec3::Z).normalize()).max(0.0);
    let highlight = KEY * mirror.powi(70) * 0.9 + sample.albedo * (mirror.powi(14) - 0.3) * 0.55;
    let colour = sample.albedo * (key + fill) * open + highlight * sample.gloss * sunlit + sample.unlit;
    colour.clamp(Vec3::ZERO, Vec3::splat(sample.alpha.max(0.0)))
}

fn cast_shadows(heights: &Plane<f32>, density: usize) -> Plane<f32> {
    let mut ceiling = heights.clone();
    for y in 1..heights.height {
        for x in 1..heights.width {
            ceiling[(x, y)] = ceiling[(x, y)].max(ceiling[(x - 1, y - 1)] - SHADOW_FALL);
        }
    }
    let shadow = |x, y| ((ceiling[(x, y)] - heights[(x, y)]) / density as f32).min(1.0);
    Plane::from_fn(heights.width, heights.height, shadow).blurred(density / 2)
}

fn rim_coverage(surface: &Plane<Sample>, width: f32) -> Plane<f32> {
    if width <= 0.0 {
        return surface.map(|_| 0.0);
    }
    surface.map(|sample| 1.0 - sample.solid).depth().map(|distance| (width + 1.0 - distance).clamp(0.0, 1.0) * 0.92)
}

fn to_pixel(premultiplied: Vec4) -> Rgba<u8> {
    let alpha = premultiplied.w;
    if alpha < 1.0 / 255.0 {
        return Rgba([0; 4]);
    }
    let colour = premultiplied.truncate() / alpha;
    Rgba(colour.extend(alpha).to_array().map(|channel| (channel * 255.0).round() as u8))
}
