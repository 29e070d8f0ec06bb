//! Arithmetic that is written once, and runs either on one number or on a vector with one in each lane.
//!
//! It only adds, multiplies, divides, compares and takes square roots, which give the same bits on every machine and at
//! every width.

use std::ops::{Add, BitAnd, Div, Mul, Neg, Sub};

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, mask32x16};
use glam::Vec2;

/// An `f32`, or a vector of them.
pub trait Real:
    Copy + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> + Div<Output = Self> + Neg<Output = Self>
{
    /// The outcome of a comparison in each lane.
    type Mask: Copy + BitAnd<Output = Self::Mask>;

    /// `value` in as many lanes as `self` has.
    fn constant(self, value: f32) -> Self;
    fn is_below(self, other: Self) -> Self::Mask;
    fn is_at_most(self, other: Self) -> Self::Mask;
    fn choose(mask: Self::Mask, yes: Self, no: Self) -> Self;
    fn any(mask: Self::Mask) -> bool;
    fn magnitude(self) -> Self;
    fn square_root(self) -> Self;
    /// Negated where `other` has its sign bit set.
    fn times_sign_of(self, other: Self) -> Self;

    /// The greater of the two. It is `self` if `other` is NaN.
    #[inline(always)]
    fn at_least(self, other: Self) -> Self {
        Self::choose(self.is_below(other), other, self)
    }

    /// The lesser of the two. It is `self` if `other` is NaN.
    #[inline(always)]
    fn at_most(self, other: Self) -> Self {
        Self::choose(other.is_below(self), other, self)
    }
}

impl Real for f32 {
    type Mask = bool;

    #[inline(always)]
    fn constant(self, value: f32) -> Self {
        value
    }

    #[inline(always)]
    fn is_below(self, other: Self) -> bool {
        self < other
    }

    #[inline(always)]
    fn is_at_most(self, other: Self) -> bool {
        self <= other
    }

    #[inline(always)]
    fn choose(mask: bool, yes: Self, no: Self) -> Self {
        if mask { yes } else { no }
    }

    #[inline(always)]
    fn any(mask: bool) -> bool {
        mask
    }

    #[inline(always)]
    fn magnitude(self) -> Self {
        self.abs()
    }

    #[inline(always)]
    fn square_root(self) -> Self {
        self.sqrt()
    }

    #[inline(always)]
    fn times_sign_of(self, other: Self) -> Self {
        self * 1.0_f32.copysign(other)
    }
}

impl<S: Simd> Real for f32x16<S> {
    type Mask = mask32x16<S>;

    #[inline(always)]
    fn constant(self, value: f32) -> Self {
        Self::splat(self.simd, value)
    }

    #[inline(always)]
    fn is_below(self, other: Self) -> mask32x16<S> {
        self.simd_lt(other)
    }

    #[inline(always)]
    fn is_at_most(self, other: Self) -> mask32x16<S> {
        self.simd_le(other)
    }

    #[inline(always)]
    fn choose(mask: mask32x16<S>, yes: Self, no: Self) -> Self {
        mask.select(yes, no)
    }

    #[inline(always)]
    fn any(mask: mask32x16<S>) -> bool {
        mask.any_true()
    }

    #[inline(always)]
    fn magnitude(self) -> Self {
        self.abs()
    }

    #[inline(always)]
    fn square_root(self) -> Self {
        self.sqrt()
    }

    #[inline(always)]
    fn times_sign_of(self, other: Self) -> Self {
        self * self.constant(1.0).copysign(other)
    }
}

/// A `Vec2` of any [`Real`].
#[derive(Clone, Copy)]
pub struct Real2<T> {
    pub x: T,
    pub y: T,
}

impl<T: Real> Real2<T> {
    #[inline(always)]
    pub fn new(x: T, y: T) -> Self {
        Self { x, y }
    }

    #[inline(always)]
    pub fn choose(mask: T::Mask, yes: Self, no: Self) -> Self {
        Self::new(T::choose(mask, yes.x, no.x), T::choose(mask, yes.y, no.y))
    }

    #[inline(always)]
    pub fn dot(self, other: Self) -> T {
        self.x * other.x + self.y * other.y
    }

    #[inline(always)]
    pub fn perp_dot(self, other: Self) -> T {
        self.x * other.y - self.y * other.x
    }

    /// The same vector, after a quarter turn clockwise.
    #[inline(always)]
    pub fn perp(self) -> Self {
        Self::new(-self.y, self.x)
    }

    #[inline(always)]
    pub fn times_sign_of(self, other: T) -> Self {
        Self::new(self.x.times_sign_of(other), self.y.times_sign_of(other))
    }
}

impl<T: Real> Add for Real2<T> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl<T: Real> Sub for Real2<T> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl<T: Real> Mul<T> for Real2<T> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: T) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl From<Vec2> for Real2<f32> {
    #[inline(always)]
    fn from(vector: Vec2) -> Self {
        Self::new(vector.x, vector.y)
    }
}

impl From<Real2<f32>> for Vec2 {
    #[inline(always)]
    fn from(vector: Real2<f32>) -> Self {
        Self::new(vector.x, vector.y)
    }
}
