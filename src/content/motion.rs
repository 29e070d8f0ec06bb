//! The ways in which an enemy can move. Speeds are in units per tick, and a mirrored enemy mirrors every motion.

use glam::Vec2;
use hitframe_core::geom::Rect;

#[derive(Clone, Debug, PartialEq)]
pub enum Motion {
    /// The enemy follows a curve from where it began.
    Follow { path: Path, speed: f32 },
    /// The enemy moves forward, and turns toward the ship by at most `turn` degrees in each tick.
    Chase { speed: f32, turn: f32 },
    /// The enemy moves to a place on the field, starting and stopping gently.
    Glide { to: Vec2, ticks: u32 },
    /// The enemy approaches a velocity, making up the fraction `ease` of the difference in each tick.
    Drift { velocity: Vec2, ease: f32 },
    /// The enemy swings about where it began, with a period in ticks for each axis.
    Sway { reach: Vec2, periods: Vec2 },
    /// The enemy goes clockwise round an ellipse in `period` ticks, or the other way if that is negative.
    Orbit { radii: Vec2, period: f32 },
    /// The enemy flies straight through the place where the ship was when the motion began.
    Lunge { speed: f32 },
    /// The enemy moves toward a place that is measured from the ship.
    Stalk { offset: Vec2, speed: f32, within: Option<Rect> },
}

/// A smooth curve from the origin through some points, which goes straight on after the last.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Path {
    /// Pairs of a distance along the curve and the place there. The distances strictly rise.
    samples: Vec<(f32, Vec2)>,
}

impl Path {
    const SAMPLES_PER_SPAN: usize = 24;

    /// Makes a Catmull-Rom spline through the points.
    pub fn through(points: &[Vec2]) -> Self {
        let mut samples = vec![(0.0, Vec2::ZERO)];
        for span in 0..points.len() {
            for sample in 1..=Self::SAMPLES_PER_SPAN {
                let place = Self::place_on_span(points, span, sample as f32 / Self::SAMPLES_PER_SPAN as f32);
                let (so_far, last) = samples[samples.len() - 1];
                let distance = so_far + last.distance(place);
                if distance > so_far {
                    samples.push((distance, place));
                }
            }
        }
        Self { samples }
    }

    /// The place on the stretch of that spline which ends at the point with the index `span`. `t` is from 0 to 1.
    pub fn place_on_span(points: &[Vec2], span: usize, t: f32) -> Vec2 {
        let point = |index: usize| index.min(points.len()).checked_sub(1).map_or(Vec2::ZERO, |index| points[index]);
        let from = point(span);
        let to = point(span + 1);
        let leaving = from + (to - point(span.saturating_sub(1))) / 6.0;
        let arriving = to - (point(span + 2) - from) / 6.0;
        let u = 1.0 - t;
        from * (u * u * u) + (leaving * u + arriving * t) * (3.0 * u * t) + to * (t * t * t)
    }

    /// The distance along the curve to its last point.
    pub fn length(&self) -> f32 {
        self.samples.last().map_or(0.0, |&(distance, _)| distance)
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
