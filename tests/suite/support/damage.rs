//! Damages a file at random.

use rand::RngExt;
use rand_pcg::Pcg32;

/// Gives a copy that is cut short, has a few bytes changed, or has a stretch dropped or repeated.
pub fn damaged(bytes: &[u8], rng: &mut Pcg32) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    let at = rng.random_range(0..bytes.len());
    let other = rng.random_range(0..bytes.len());
    let stretch = at.min(other)..at.max(other);
    match rng.random_range(0..5) {
        0 => bytes.truncate(at),
        1 => bytes[at] ^= 1 << rng.random_range(0..8),
        2 => [at % 32, other].into_iter().for_each(|at| bytes[at] = [0, 255, rng.random()][other % 3]),
        3 => drop(bytes.drain(stretch)),
        _ => drop(bytes.splice(at..at, bytes[stretch].to_vec())),
    }
    bytes
}
