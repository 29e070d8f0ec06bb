//! Groups frames into animations by their names, for an atlas that does not list its animations.

use crate::import::artwork::SourceAnimation;

/// Makes a loop of each group of `frames` whose names differ only in their number. `frames` are indices into `names`.
pub fn animations_from_names(names: &[String], mut frames: Vec<usize>) -> Vec<SourceAnimation> {
    let prefix = |frame: usize| split_name(&names[frame]).0;
    frames.sort_by_key(|&frame| split_name(&names[frame]));
    let groups = frames.chunk_by(|&a, &b| prefix(a) == prefix(b));
    groups.map(|group| untimed_animation(prefix(group[0]), group)).collect()
}

/// Makes a loop of frames, which is called `default` if it has no name.
pub fn untimed_animation(name: &str, frames: &[usize]) -> SourceAnimation {
    SourceAnimation::untimed(if name.is_empty() { "default" } else { name }, frames.iter().copied())
}

/// Splits a frame's name into its animation and its number, so `walk_02.png` is frame 2 of `walk`.
fn split_name(name: &str) -> (&str, u64) {
    let stem = match name.rsplit_once('.') {
        Some((stem, extension)) if extension.chars().all(char::is_alphabetic) => stem,
        _ => name,
    };
    let prefix = stem.trim_end_matches(|c: char| c.is_ascii_digit());
    let number = stem[prefix.len()..].parse().unwrap_or(0);
    (prefix.trim_end_matches(['_', '-', ' ', '/', '.']), number)
}
