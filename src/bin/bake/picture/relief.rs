//! Stacks flat pieces into a surface that has colour, height and slope, ready to be lit.

use anyhow::{Context, Result};
use glam::{Vec2, Vec3, Vec4};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

use super::plane::Plane;

/// The pixels that are drawn past each side of a frame and then cut off, so that the frame's edge gets no outline.
pub const BLEED: usize = 16;

/// The shape to which a flat piece is raised.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// The piece has a flat top with a chamfer.
    Plate,
    /// The piece is inflated, so that a circle becomes a ball.
    Dome,
    /// The piece has facets that meet along its middle.
    Ridge,
    /// The piece colours the surface below it, and nothing beside that surface.
    Paint,
    /// The piece raises the surface below it by its own brightness, without colouring it.
    Bump,
    /// The piece is not lit.
    Flat,
}

/// How a piece is raised and lit. Lengths are in sheet pixels.
#[derive(Clone, Copy)]
pub struct Finish {
    pub form: Form,
    /// The height of the piece's base. Without one, the base follows the surface below.
    pub z: Option<f32>,
    /// The height of the piece's top above its base. A negative height engraves.
    pub rise: Option<f32>,
    pub bevel: f32,
    pub gloss: f32,
    pub glow: f32,
    /// The darkness of the line that the piece leaves around itself on the surface below.
    pub ink: f32,
}

impl Default for Finish {
    fn default() -> Self {
        Self { form: Form::Plate, z: None, rise: None, bevel: 1.5, gloss: 0.5, glow: 0.0, ink: 0.5 }
    }
}

/// One shape of a frame, which is raised and lit as a whole.
pub struct Piece {
    pub svg: String,
    pub finish: Finish,
    /// The line of the source file on which the shape starts.
    pub line: u32,
}

/// One point of the surface. Its colours are premultiplied, and its height is measured in samples.
#[derive(Clone, Copy, Default)]
pub struct Sample {
    pub albedo: Vec3,
    pub unlit: Vec3,
    pub halo: Vec3,
    pub alpha: f32,
    /// The fraction of the sample that is covered by pieces that take light.
    pub solid: f32,
    pub gloss: f32,
    pub height: f32,
    pub slope: Vec2,
}

pub struct Relief {
    pub surface: Plane<Sample>,
    /// The number of samples along one side of a pixel.
    pub density: usize,
}

impl Relief {
    pub fn new([width, height]: [u32; 2]) -> Self {
        let density = if width * height <= 200 * 200 { 3 } else { 2 };
        let [width, height] = [width, height].map(|side| (side as usize + 2 * BLEED) * density);
        Self { surface: Plane::from_fn(width, height, |_, _| Sample::default()), density }
    }

    pub fn add(&mut self, piece: &Piece) -> Result<()> {
        let Some((colours, [left, top])) = self.rasterise(&piece.svg)? else { return Ok(()) };
        let finish = piece.finish;
        let heights = self.raise(&colours, finish);
        let inked = matches!(finish.form, Form::Plate | Form::Dome | Form::Ridge) && finish.ink > 0.0;
        let ink = inked.then(|| colours.map(|colour| colour.w).blurred(self.density.div_ceil(2)));
        let base = finish.z.map(|z| z * self.density as f32);
        for y in 0..colours.height {
            for x in 0..colours.width {
                let below = &mut self.surface[(left + x, top + y)];
                if let Some(ink) = &ink {
                    below.albedo *= 1.0 - (ink[(x, y)] * 3.0).min(1.0) * finish.ink * (1.0 - colours[(x, y)].w);
                }
                below.cover(colours[(x, y)], finish);
                let share = if finish.form == Form::Bump { 1.0 } else { colours[(x, y)].w };
                if let Some(heights) = &heights {
                    below.raise(base, heights[(x, y)], heights.slope(x, y), share);
                }
            }
        }
        Ok(())
    }

    /// The piece's premultiplied colours, and where their corner lies on the surface.
    fn rasterise(&self, svg: &str) -> Result<Option<(Plane<Vec4>, [usize; 2])>> {
        let tree = Tree::from_str(svg, &Options::default(), &Resolvers::default())?;
        let Some(bounds) = tree.root().abs_layer_bounding_box() else { return Ok(None) };
        let density = self.density as f32;
        let place = |pixel: f32, max: usize| (((pixel + BLEED as f32) * density) as usize).min(max);
        let [left, right] = [bounds.left() - 4.0, bounds.right() + 4.0].map(|x| place(x, self.surface.width));
        let [top, bottom] = [bounds.top() - 4.0, bounds.bottom() + 4.0].map(|y| place(y, self.surface.height));
        let (width, height) = (right - left, bottom - top);
        if width < 3 || height < 3 {
            return Ok(None);
        }
        let mut pixmap = Pixmap::new(width as u32, height as u32).context("the piece is too large")?;
        let shift = |corner: usize| BLEED as f32 * density - corner as f32;
        let transform = Transform::from_row(density, 0.0, 0.0, density, shift(left), shift(top));
        resvg::render(&tree, transform, &mut pixmap.as_mut());
        let (pixels, _) = pixmap.data().as_chunks::<4>();
        let colours = Plane::from_fn(width, height, |x, y| Vec4::from(pixels[y * width + x].map(f32::from)) / 255.0);
        Ok(Some((colours, [left, top])))
    }

    fn raise(&self, colours: &Plane<Vec4>, finish: Finish) -> Option<Plane<f32>> {
        let density = self.density as f32;
        let rise = finish.rise.map(|rise| rise * density);
        let depth = || {
            let alpha = colours.map(|colour| colour.w);
            let max = alpha.highest();
            alpha.map(|alpha| alpha / max).depth()
        };
        let scaled = |heights: Plane<f32>, natural: f32| {
            let scale = rise.map_or(natural, |rise| rise / heights.highest());
            heights.map(|height| height * scale)
        };
        let heights = match finish.form {
            Form::Paint | Form::Flat => return None,
            Form::Bump => return Some(colours.map(|c| c.truncate().element_sum() / 3.0 * rise.unwrap_or(density))),
            Form::Dome => scaled(depth().inflated(), 0.7),
            Form::Ridge => scaled(depth(), 0.6),
            Form::Plate => {
                let bevel = (finish.bevel * density).max(0.1);
                depth().map(|depth| (depth / bevel).min(1.0) * rise.unwrap_or(bevel))
            }
        };
        Some(heights.blurred(1))
    }
}

impl Sample {
    fn cover(&mut self, colour: Vec4, finish: Finish) {
        let (colour, lit) = match finish.form {
            Form::Bump => return,
            Form::Paint => (colour * self.solid, 1.0),
            Form::Flat => (colour, 0.0),
            Form::Plate | Form::Dome | Form::Ridge => (colour, 1.0),
        };
        let (rgb, kept) = (colour.truncate(), 1.0 - colour.w);
        let shaded = lit * (1.0 - 0.7 * finish.glow.min(1.0));
        self.albedo = self.albedo * kept + rgb * shaded;
        self.unlit = self.unlit * kept + rgb * (1.0 - shaded);
        self.halo = self.halo * kept + rgb * finish.glow;
        if finish.form != Form::Paint {
            self.alpha = self.alpha * kept + colour.w;
            self.gloss = self.gloss * kept + finish.gloss * colour.w * lit;
            self.solid = self.solid * (1.0 - colour.w * lit) + colour.w * lit;
        }
    }

    fn raise(&mut self, base: Option<f32>, height: f32, slope: Vec2, share: f32) {
        let (floor, tilt) = base.map_or((self.height, self.slope), |z| (z, Vec2::ZERO));
        self.height += (floor + height - self.height) * share;
        self.slope = self.slope.lerp(tilt + slope, share);
    }
}
