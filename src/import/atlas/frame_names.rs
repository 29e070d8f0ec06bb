//! Groups frames into animations by their names, for an atlas that does not list its animations.

use std::collections::BTreeMap;

/// These may stand between the parts of a name.
pub const SEPARATORS: [char; 6] = ['_', '-', ' ', '/', '.', ':'];

/// A frame's animation, and its number in that if it has one.
pub type Place<'a> = (&'a str, Option<u64>);

/// Makes an animation of the frames that share a name, in the order of their numbers. Each comes with its index.
pub fn group_frames<'a>(frames: impl Iterator<Item = (usize, Place<'a>)>) -> Vec<(String, Vec<usize>)> {
    let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (index, (name, number)) in frames {
        groups.entry(name).or_default().push((number, index));
    }
    let mut animations = Vec::new();
    for (name, mut group) in groups {
        group.sort_unstable();
        animations.push((name.to_owned(), group.into_iter().map(|(_, index)| index).collect()));
    }
    animations
}

/// Splits a name into its stem and its extension, which may be empty.
pub fn split_extension(name: &str) -> (&str, &str) {
    let split = name.rsplit_once('.').filter(|(_, extension)| extension.chars().all(char::is_alphabetic));
    split.unwrap_or((name, ""))
}

/// Splits a frame's name, so that `walk_02.png` and `walk (2).png` are both frame 2 of `walk`.
pub fn split_name(name: &str) -> Place<'_> {
    let (stem, _) = split_extension(name);
    let is_number = |text: &str| !text.is_empty() && text.chars().all(|c| c.is_ascii_digit());
    let in_brackets = [('(', ')'), ('[', ']')]
        .into_iter()
        .find_map(|(open, close)| stem.strip_suffix(close)?.rsplit_once(open).filter(|(_, inside)| is_number(inside)));
    let at_end = stem.split_at(stem.trim_end_matches(|c: char| c.is_ascii_digit()).len());
    let (prefix, number) = in_brackets.unwrap_or(at_end);
    (prefix.trim_end_matches(SEPARATORS), number.parse().ok())
}
