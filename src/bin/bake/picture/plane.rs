//! A grid of samples, and the filters that turn outlines into heights.

use std::ops::{Add, Index, IndexMut, Mul, Sub};

use glam::{Vec2, vec2};

#[derive(Clone)]
pub struct Plane<T> {
    pub width: usize,
    pub height: usize,
    pub samples: Vec<T>,
}

impl<T: Copy> Plane<T> {
    pub fn from_fn(width: usize, height: usize, mut sample: impl FnMut(usize, usize) -> T) -> Self {
        let samples = (0..width * height).map(|i| sample(i % width, i / width)).collect();
        Self { width, height, samples }
    }

    pub fn map<U>(&self, change: impl FnMut(T) -> U) -> Plane<U> {
        Plane { width: self.width, height: self.height, samples: self.samples.iter().copied().map(change).collect() }
    }

    /// The sample at a place, or past an edge, the nearest sample on that edge.
    fn clamped(&self, x: isize, y: isize) -> T {
        self[(x.clamp(0, self.width as isize - 1) as usize, y.clamp(0, self.height as isize - 1) as usize)]
    }

    /// Applies `change` to every row, and then to every column.
    fn separably(&self, mut change: impl FnMut(&[T], &mut [T])) -> Self {
        let mut rows_then_turn = |plane: &Self| {
            let mut changed = plane.clone();
            for (row, out) in plane.samples.chunks(plane.width).zip(changed.samples.chunks_mut(plane.width)) {
                change(row, out);
            }
            Self::from_fn(plane.height, plane.width, |x, y| changed[(y, x)])
        };
        let turned = rows_then_turn(self);
        rows_then_turn(&turned)
    }
}

impl<T: Copy + Add<Output = T> + Sub<Output = T> + Mul<f32, Output = T>> Plane<T> {
    /// Applies two box blurs, each of which reaches `radius` samples.
    pub fn blurred(&self, radius: usize) -> Self {
        let reach = radius as isize;
        let box_blur = |row: &[T], out: &mut [T]| {
            let at = |i: isize| row[i.clamp(0, row.len() as isize - 1) as usize];
            let mut sum = (1 - reach..=reach).fold(at(-reach), |sum, i| sum + at(i));
            for (i, sample) in (0..).zip(out) {
                *sample = sum * (1.0 / (2 * radius + 1) as f32);
                sum = sum + at(i + reach + 1) - at(i - reach);
            }
        };
        self.separably(box_blur).separably(box_blur)
    }
}

impl Plane<f32> {
    pub fn highest(&self) -> f32 {
        self.samples.iter().copied().fold(f32::EPSILON, f32::max)
    }

    pub fn slope(&self, x: usize, y: usize) -> Vec2 {
        let at = |dx, dy| self.clamped(x as isize + dx, y as isize + dy);
        vec2(at(1, 0) - at(-1, 0), at(0, 1) - at(0, -1)) / 2.0
    }

    /// Turns coverage from 0 to 1 into the distance of each sample inside the outline.
    pub fn depth(&self) -> Self {
        const FAR: f32 = 1e9;
        let seeds = self.map(|cover| if cover > 0.99 { FAR } else { cover * cover });
        let nearest = |row: &[f32], out: &mut [f32]| {
            for (i, best) in out.iter_mut().enumerate() {
                let mut step = 1;
                while ((step * step) as f32) < *best && step < row.len() {
                    let sides = [i.wrapping_sub(step), i + step].map(|j| row.get(j).copied().unwrap_or(FAR));
                    *best = best.min(sides[0].min(sides[1]) + (step * step) as f32);
                    step += 1;
                }
            }
        };
        seeds.separably(nearest).map(f32::sqrt)
    }

    /// Turns a [`Self::depth`] plane into the height of a membrane that is blown up inside the outline, so that a disc
    /// becomes a hemisphere. It solves Poisson's equation by over-relaxation, which leaves none of the creases that the
    /// depth itself has.
    pub fn inflated(&self) -> Self {
        let deepest = self.highest().min(self.width.max(self.height) as f32);
        let relax = 2.0 / (1.0 + 2.0 / (deepest + 2.0));
        let mut field = self.map(|depth| depth.min(deepest) * (2.0 * deepest - depth.min(deepest)) / 3.0);
        let width = self.width;
        for pass in 0..(deepest as usize * 3 + 8) * 2 {
            for y in 1..self.height - 1 {
                for i in (y * width + 1 + (y + pass) % 2..(y + 1) * width - 1).step_by(2) {
                    if self.samples[i] > 0.5 {
                        let u = &mut field.samples;
                        u[i] += relax * ((u[i - 1] + u[i + 1] + u[i - width] + u[i + width] + 1.0) / 4.0 - u[i]);
                    }
                }
            }
        }
        field.map(|u| 2.0 * u.max(0.0).sqrt())
    }
}

impl<T> Index<(usize, usize)> for Plane<T> {
    type Output = T;
    fn index(&self, (x, y): (usize, usize)) -> &T {
        &self.samples[y * self.width + x]
    }
}

impl<T> IndexMut<(usize, usize)> for Plane<T> {
    fn index_mut(&mut self, (x, y): (usize, usize)) -> &mut T {
        &mut self.samples[y * self.width + x]
    }
}
