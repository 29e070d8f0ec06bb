//! Goes through the set bits of a mask.

/// The places of the set bits.
#[inline(always)]
pub fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    (0..bits.count_ones()).map(move |_| {
        let place = (bits.trailing_zeros() % u64::BITS) as usize;
        bits &= bits.wrapping_sub(1);
        place
    })
}
