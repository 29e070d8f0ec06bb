//! Finds the one box that gains the most, by climbing from several starts.

use std::f32::consts::FRAC_1_SQRT_2;

use glam::Vec2;

use super::candidate::{Candidate, Symmetry};
use super::region::Region;
use super::weights::Weights;

/// How many of the missed pixels each get small boxes that grow from them.
const SEEDS: u64 = 5;
/// How many of the rough results are worked out to the pixel.
const FINALISTS: usize = 3;

pub struct Search {
    pub weights: Weights,
    /// Whether boxes must stay upright, with square corners.
    pub plain: bool,
}

impl Search {
    /// What a candidate gains, in pixels, for each box that it takes.
    pub fn gain(&self, candidate: Candidate) -> f32 {
        let boxes = if candidate.mirror_axis().is_some() { 2.0 } else { 1.0 };
        self.weights.sum(candidate.shape(), candidate.mirror_axis()) / boxes - candidate.price()
    }

    /// The best box for some of the `missed` pixels, of which there must be at least one.
    pub fn best(&self, missed: &Region, symmetries: &[Symmetry]) -> Option<Candidate> {
        let longest_step = missed.bounds().size().max_element() / 4.0;
        let rough_step = self.weights.cell() * 2.0;
        let starts = symmetries.iter().flat_map(|&symmetry| self.starts(missed, symmetry));
        let mut rough: Vec<_> = starts.map(|start| self.climb(start, longest_step, rough_step)).collect();
        rough.sort_by(|a, b| self.gain(*b).total_cmp(&self.gain(*a)));
        rough.dedup();
        let finalists = rough.into_iter().take(FINALISTS).map(|candidate| self.improved(candidate));
        finalists.max_by(|a, b| self.gain(*a).total_cmp(&self.gain(*b)))
    }

    /// The best box near this one, to the pixel. Each form gets its own climb, as a change of form alone seldom gains.
    pub fn improved(&self, start: Candidate) -> Candidate {
        let other_forms = [0.0, 1.0].into_iter().filter(|&roundness| roundness != start.roundness);
        let starts = other_forms.map(|roundness| Candidate { roundness, ..start }).chain([start]);
        let ends = starts.map(|start| self.climb(start, start.size.max_element() / 4.0, 1.0));
        ends.max_by(|a, b| self.gain(*a).total_cmp(&self.gain(*b))).unwrap_or(start)
    }

    /// Boxes about as large as all the missed pixels, and small ones at several angles on a few of them.
    fn starts(&self, missed: &Region, symmetry: Symmetry) -> Vec<Candidate> {
        let bounds = missed.bounds();
        let whole = Candidate { center: bounds.center(), size: bounds.size(), angle: 0.0, roundness: 0.0, symmetry };
        let diamond = Candidate { angle: 45.0, size: whole.size * FRAC_1_SQRT_2, ..whole };
        let mut starts = vec![whole, Candidate { roundness: 1.0, ..whole }, diamond];
        let can_turn = !self.plain && !matches!(symmetry, Symmetry::Centered(_));
        let angles: &[f32] = if can_turn { &[0.0, 30.0, -30.0] } else { &[0.0] };
        let spacing = missed.area().div_ceil(SEEDS) as usize;
        for pixel in missed.pixels().skip(spacing / 2).step_by(spacing) {
            let small =
                Candidate { center: pixel.as_vec2() + 0.5, size: Vec2::splat(self.weights.cell() * 3.0), ..whole };
            starts.extend(angles.iter().map(|&angle| Candidate { angle, ..small }));
        }
        starts
    }

    /// Moves to the best neighbour while that gains, with steps that halve from `longest_step` to `shortest_step`.
    fn climb(&self, start: Candidate, longest_step: f32, shortest_step: f32) -> Candidate {
        let mut best = self.allowed(start);
        let mut best_gain = self.gain(best);
        let mut step = longest_step.round().max(shortest_step);
        loop {
            let before = best;
            for neighbour in best.neighbours(step).into_iter().map(|neighbour| self.allowed(neighbour)) {
                let gain = self.gain(neighbour);
                if gain > best_gain {
                    best = neighbour;
                    best_gain = gain;
                }
            }
            if best == before {
                if step <= shortest_step {
                    return best;
                }
                step = (step / 2.0).floor().max(shortest_step);
            }
        }
    }

    fn allowed(&self, candidate: Candidate) -> Candidate {
        if self.plain { Candidate { angle: 0.0, roundness: 0.0, ..candidate }.tidied() } else { candidate.tidied() }
    }
}
