//! Divides an export's frames and tags among the sprites that they came from.

use anyhow::{Result, bail};

use super::runs::Run;
use crate::import::aseprite::Tag;
use crate::import::atlas::frame_names::SEPARATORS;
use crate::import::report::Report;

/// The frames and the tags of one sprite.
pub struct Group<'a> {
    pub runs: &'a [Run<'a>],
    pub tags: Vec<Tag>,
}

impl Group<'_> {
    /// The sprite's title, or else the whole words that all its frames' names start with, or else the first name.
    pub fn title(&self) -> &str {
        let Run { title, label, .. } = self.runs[0];
        if !title.is_empty() {
            return title;
        }
        let starts = label.rmatch_indices(SEPARATORS).map(|(at, separator)| &label[..at + separator.len()]);
        let mut shared = std::iter::once(label).chain(starts);
        let shared = shared.find(|start| self.runs.iter().all(|run| run.label.starts_with(start)));
        shared.unwrap_or(label).trim_end_matches(SEPARATORS)
    }

    /// How many frames the sprite has at least, on one layer.
    fn frame_count(&self) -> usize {
        let first_layer = self.runs.iter().filter(|run| run.layer == self.runs[0].layer);
        let exported: usize = first_layer.map(|run| run.regions.len()).sum();
        // A file's frames are numbered from 0, and its empty ones may have been left out.
        let numbered = self.runs.iter().filter(|run| run.has_extension).filter_map(|run| run.numbers.last());
        numbered.map(|last| last + 1).fold(exported, usize::max)
    }
}

/// How many frames the tags need.
pub fn tagged_length(tags: &[Tag]) -> usize {
    tags.iter().map(|tag| tag.last + 1).max().unwrap_or(0)
}

pub fn group_into_sprites<'a>(runs: &'a [Run<'a>], tags: &[Tag], report: &mut Report) -> Result<Vec<Group<'a>>> {
    let whole = || vec![Group { runs, tags: tags.to_vec() }];
    let frame_count = runs.last().map_or(0, |run| run.regions.end);
    let has_one_canvas = runs.iter().all(|run| run.canvas == runs[0].canvas);
    let has_file_names = runs.iter().any(|run| run.has_extension || run.is_tag_marked);
    // Tags that reach the last frame of the list are one sprite's, whatever names the user has given the frames.
    if has_one_canvas && !has_file_names && tagged_length(tags) == frame_count {
        return Ok(whole());
    }
    let sprites = runs.chunk_by(|before, after| !starts_a_sprite(before, after, tags));
    let mut groups: Vec<_> = sprites.map(|runs| Group { runs, tags: Vec::new() }).collect();
    if groups.len() == 1 {
        return Ok(whole());
    }
    let others = give_named_tags(&mut groups, tags);
    if give_tags_in_order(&mut groups, &others, report) {
        return Ok(groups);
    }
    if has_one_canvas && !has_file_names && tagged_length(tags) <= frame_count {
        return Ok(whole());
    }
    bail!(
        "it holds {} sprites, and its tags do not show which each belongs to; export with --split-tags, or each sprite alone",
        groups.len()
    )
}

fn starts_a_sprite(before: &Run, after: &Run, tags: &[Tag]) -> bool {
    if before.canvas != after.canvas {
        return true;
    }
    // With no tags to go by, names of the user's own are taken for those of animations.
    if !after.has_extension && !after.is_tag_marked && tags.is_empty() {
        return false;
    }
    if before.title != after.title {
        let counts_on = before.numbers.last().is_some_and(|last| after.numbers.first() == Some(&(last + 1)));
        let is_lone = |run: &Run| run.numbers.is_empty() && run.regions.len() == 1 && !run.has_extension;
        let are_both_lone = is_lone(before) && is_lone(after);
        return !counts_on && !are_both_lone;
    }
    if after.is_tag_marked || before.layer != after.layer {
        return false;
    }
    let is_first_tag =
        |tag: &Tag| Some(tag.name.as_str()) == after.tag && (tag.first, tag.last + 1) == (0, after.regions.len());
    before.label == after.label || (after.title.is_empty() && tags.iter().any(is_first_tag))
}

/// Gives each sprite the tags that its frames are named after, and returns the others.
fn give_named_tags(groups: &mut [Group], tags: &[Tag]) -> Vec<Tag> {
    let mut others = tags.to_vec();
    for group in groups {
        // A name that is all title may be a file's, and then it says nothing of the file's other tags.
        for run in group.runs.iter().filter(|run| run.title != run.label) {
            let is_named = |tag: &Tag| Some(tag.name.as_str()) == run.tag;
            if !group.tags.iter().any(is_named)
                && let Some(index) = others.iter().position(is_named)
            {
                group.tags.push(others.remove(index));
            }
        }
    }
    others
}

/// Gives tags to the sprites that have none, if there is just one way to. An export lists its tags sprite by sprite,
/// and each sprite's by their first frames, with the longer first.
fn give_tags_in_order(groups: &mut [Group], tags: &[Tag], report: &mut Report) -> bool {
    let mut untagged: Vec<_> = groups.iter_mut().filter(|group| group.tags.is_empty()).collect();
    if untagged.is_empty() {
        for tag in tags {
            report.warn(format!("no frame is named after the tag `{}`, so it is dropped", tag.name));
        }
        return true;
    }
    let lengths: Vec<_> = untagged.iter().map(|group| group.frame_count()).collect();
    let finest: Vec<_> = tags.chunk_by(|a, b| b.first > a.first).collect();
    let coarsest: Vec<_> =
        tags.chunk_by(|a, b| b.first > a.first || (b.first == a.first && b.last <= a.last)).collect();
    let ends_with_sprite: fn(&usize, &usize) -> bool = usize::eq;
    for (lists, fits) in
        [(&finest, ends_with_sprite), (&coarsest, ends_with_sprite), (&finest, usize::le), (&coarsest, usize::le)]
    {
        if let Some(owners) = only_way_to_place(lists, &lengths, fits) {
            for (list, owner) in lists.iter().zip(owners) {
                untagged[owner].tags = list.to_vec();
            }
            return true;
        }
    }
    false
}

/// The sprite for each list of tags, if the lists fit sprites of these `lengths` in order, and only in one way.
fn only_way_to_place(lists: &[&[Tag]], lengths: &[usize], fits: fn(&usize, &usize) -> bool) -> Option<Vec<usize>> {
    let mut from_start = lengths.iter();
    let mut from_end = lengths.iter();
    let mut earliest = Vec::new();
    let mut latest = Vec::new();
    for (first, last) in lists.iter().zip(lists.iter().rev()) {
        let first = tagged_length(first);
        let last = tagged_length(last);
        from_start.find(|length| fits(&first, length))?;
        earliest.push(lengths.len() - from_start.len() - 1);
        from_end.rfind(|length| fits(&last, length))?;
        latest.push(from_end.len());
    }
    latest.reverse();
    (earliest == latest).then_some(earliest)
}
