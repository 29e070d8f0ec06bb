//! The ways in which an enemy can move. Speeds are units a tick; a mirrored enemy mirrors them all.

use glam::Vec2;
use hitframe_core::geom::Rect;

#[derive(Clone, Debug, PartialEq)]
pub enum Motion {
    /// Along a curve, from where it began.
    Follow { path: Path, speed: f32 },
    /// Forward, turning toward the ship by at most `turn` degrees a tick.
    Chase { speed: f32, turn: f32 },
    /// To a place on the field, starting and stopping gently.
    Glide { to: Vec2, ticks: u32 },
    /// Toward a velocity, closing the share `ease` of the gap each tick.
    Drift { velocity: Vec2, ease: f32 },
    /// To and fro about where it began, with a period in ticks for each axis.
    Sway { reach: Vec2, periods: Vec2 },
    /// Round an ellipse in `period` ticks: clockwise, or the other way if that is negative.
    Orbit { radii: Vec2, period: f32 },
    /// Straight through where the ship was as it began.
    Lunge { speed: f32 },
    /// Toward a place measured from the ship.
    Stalk { offset: Vec2, speed: f32, within: Option<Rect> },
}

/// A smooth curve from the origin through some points, and straight on after the last.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Path {
    /// The distance along the curve, and the place. Distances rise.
    samples: Vec<(f32, Vec2)>,
}

impl Path {
    const SAMPLES_A_SPAN: usize = 24;

    /// A Catmull-Rom spline.
    pub fn through(points: &[Vec2]) -> Self {
        let point = |index: usize| index.min(points.len()).checked_sub(1).map_or(Vec2::ZERO, |index| points[index]);
        let mut samples = vec![(0.0, Vec2::ZERO)];
        for span in 0..points.len() {
            let (from, to) = (point(span), point(span + 1));
            let leaving = from + (to - point(span.saturating_sub(1))) / 6.0;
            let arriving = to - (point(span + 2) - from) / 6.0;
            for sample in 1..=Self::SAMPLES_A_SPAN {
                let t = sample as f32 / Self::SAMPLES_A_SPAN as f32;
                let u = 1.0 - t;
                let place = from * (u * u * u) + (leaving * u + arriving * t) * (3.0 * u * t) + to * (t * t * t);
                let (so_far, last) = samples[samples.len() - 1];
                let distance = so_far + last.distance(place);
                if distance > so_far {
                    samples.push((distance, place));
                }
            }
        }
        Self { samples }
    }

    pub fn place_at(&self, distance: f32) -> Vec2 {
        if self.samples.len() < 2 {
            return Vec2::ZERO;
        }
        let next = self.samples.partition_point(|&(along, _)| along < distance).clamp(1, self.samples.len() - 1);
        let ((start, from), (end, to)) = (self.samples[next - 1], self.samples[next]);
        from + (to - from) * ((distance - start) / (end - start))
    }
}

#[cfg(test)]
mod tests {
    use glam::vec2;

    use super::*;

    #[test]
    fn a_path_passes_its_points_at_an_even_pace_and_goes_on() {
        let path = Path::through(&[vec2(0.0, 200.0), vec2(200.0, 200.0)]);
        let places: Vec<_> = (0..300).map(|tick| path.place_at(tick as f32 * 2.0)).collect();
        assert!(places.windows(2).all(|pair| (pair[0].distance(pair[1]) - 2.0).abs() < 0.02));
        assert!(places.iter().any(|place| place.distance(vec2(0.0, 200.0)) < 1.1));
        assert!(places[299].x > 350.0);
    }
}
