//! Writes a sheet as a PNG.

use anyhow::Result;
use exoquant::optimizer::{KMeans, Optimizer};
use exoquant::{Color, Histogram, Remapper, SimpleColorSpace, ditherer, generate_palette};
use image::RgbaImage;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};

pub fn in_full_color(sheet: &RgbaImage) -> Result<Vec<u8>> {
    let mut file = Vec::new();
    sheet.write_with_encoder(PngEncoder::new_with_quality(&mut file, CompressionType::Best, FilterType::Adaptive))?;
    Ok(file)
}

/// Encodes with at most `size` colours, from 2 to 256. Index 0 is kept for clear pixels, which must stay wholly clear so
/// that the atlas can trim them.
pub fn with_palette(sheet: &RgbaImage, size: u32) -> Result<Vec<u8>> {
    let pixels: Vec<_> = sheet.pixels().map(|pixel| Color::new(pixel[0], pixel[1], pixel[2], pixel[3])).collect();
    let histogram: Histogram = pixels.iter().copied().filter(|pixel| pixel.a > 0).collect();
    anyhow::ensure!(histogram.iter().next().is_some(), "nothing is drawn");
    let space = SimpleColorSpace::default();
    let rough = generate_palette(&histogram, &space, &KMeans, size as usize - 1);
    let colors = KMeans.optimize_palette(&space, &rough, &histogram, 8);
    let nearest = Remapper::new(&colors, &space, &ditherer::None).remap(&pixels, sheet.width() as usize);
    let indices: Vec<_> =
        pixels.iter().zip(nearest).map(|(pixel, index)| if pixel.a > 0 { index + 1 } else { 0 }).collect();
    let colors = || std::iter::once(Color::new(0, 0, 0, 0)).chain(colors.iter().copied());

    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, sheet.width(), sheet.height());
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_compression(png::Compression::High);
    encoder.set_filter(png::Filter::NoFilter);
    encoder.set_palette(colors().flat_map(|color| [color.r, color.g, color.b]).collect::<Vec<_>>());
    encoder.set_trns(colors().map(|color| color.a).collect::<Vec<_>>());
    encoder.write_header()?.write_image_data(&indices)?;
    Ok(file)
}
