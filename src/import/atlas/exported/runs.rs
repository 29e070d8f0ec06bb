//! Reads the names of exported frames. Aseprite's own form is `TITLE (LAYER) #TAG NUMBER.aseprite`, in which all but
//! the title may be missing. A form of the user's own is understood if it ends with a listed layer or tag.

use std::ops::Range;

use glam::Vec2;

use crate::import::aseprite::Tag;
use crate::import::atlas::frame_names::{SEPARATORS, split_extension, split_name};
use crate::import::atlas::region::Region;

/// Frames that follow one another, and whose names differ only in a rising number.
pub struct Run<'a> {
    pub regions: Range<usize>,
    /// The number of each frame. It is empty if they have none.
    pub numbers: Vec<usize>,
    pub canvas: Vec2,
    /// The name without its number and its extension.
    pub label: &'a str,
    /// The label without its layer and its tag.
    pub title: &'a str,
    pub layer: Option<&'a str>,
    pub tag: Option<&'a str>,
    /// Whether a `#` marks the tag. Otherwise the name may only happen to end as a tag's does.
    pub is_tag_marked: bool,
    /// Whether the name ends in `.ase` or `.aseprite`, which makes its title that of a file.
    pub has_extension: bool,
}

pub fn find_runs<'a>(regions: &'a [Region], tags: &[Tag], layers: &[&str]) -> Vec<Run<'a>> {
    let mut runs: Vec<Run> = Vec::new();
    for (index, region) in regions.iter().enumerate() {
        let (label, number) = split_label(&region.name, tags, layers);
        if let Some(run) = runs.last_mut()
            && (run.label, run.canvas) == (label, region.canvas)
            && run.goes_on_with(number)
        {
            run.regions.end += 1;
            run.numbers.extend(number);
        } else {
            runs.push(Run::new(index, region, label, number, tags));
        }
    }
    // Layers count as split only if there are several.
    let found: Vec<_> = runs.iter().map(|run| split_layer(run, layers)).collect();
    let first = found.iter().flatten().next().map(|&(_, layer)| layer);
    if found.iter().flatten().any(|&(_, layer)| Some(layer) != first) {
        for (run, found) in runs.iter_mut().zip(found) {
            if let Some((title, layer)) = found {
                run.title = title;
                run.layer = Some(layer);
            }
        }
    }
    runs
}

impl<'a> Run<'a> {
    fn new(index: usize, region: &'a Region, label: &'a str, number: Option<usize>, tags: &[Tag]) -> Self {
        let marked = label.split_once(" #");
        let (title, tag) = match marked.or_else(|| split_ending(label, tags.iter().map(|tag| tag.name.as_str()))) {
            Some((title, tag)) => (title, Some(tag)),
            None => (label, None),
        };
        let (_, extension) = split_extension(&region.name);
        let has_extension = ["ase", "aseprite"].iter().any(|known| known.eq_ignore_ascii_case(extension));
        // A file may have the name of one of its tags.
        let is_file_name = has_extension && title.is_empty();
        Self {
            regions: index..index + 1,
            numbers: number.into_iter().collect(),
            canvas: region.canvas,
            label,
            title: if is_file_name { label } else { title },
            layer: None,
            tag,
            is_tag_marked: marked.is_some(),
            has_extension,
        }
    }

    fn goes_on_with(&self, number: Option<usize>) -> bool {
        match (self.numbers.last(), number) {
            (Some(&last), Some(number)) => number > last,
            (None, None) => true,
            _ => false,
        }
    }
}

/// Splits a frame's name into its label and its number. The name of a lone frame has no number, and may yet end in a
/// digit that is part of its tag's or its layer's name.
fn split_label<'a>(name: &'a str, tags: &[Tag], layers: &[&str]) -> (&'a str, Option<usize>) {
    let (stem, _) = split_extension(name);
    let ends_with_tag = stem.split_once(" #").is_some_and(|(_, end)| tags.iter().any(|tag| tag.name == end));
    let in_brackets = stem.strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
    if ends_with_tag || in_brackets.is_some_and(|(_, inside)| layers.contains(&inside)) {
        return (stem, None);
    }
    let (label, number) = split_name(name);
    (label, number.map(|number| number.min(u32::MAX.into()) as usize))
}

/// Splits the longest of the `endings` off a label, if it is a whole part of that.
fn split_ending<'a, 'b>(label: &'a str, endings: impl Iterator<Item = &'b str>) -> Option<(&'a str, &'a str)> {
    let starts = endings.filter(|ending| !ending.is_empty()).filter_map(|ending| label.strip_suffix(ending));
    let start =
        starts.filter(|start| start.is_empty() || start.ends_with(SEPARATORS)).min_by_key(|start| start.len())?;
    Some((start.trim_end_matches(SEPARATORS), &label[start.len()..]))
}

/// Splits a run's title into the sprite's and the layer's. `listed` is empty if the export does not list its layers.
fn split_layer<'a>(run: &Run<'a>, listed: &[&str]) -> Option<(&'a str, &'a str)> {
    let Some(open) = run.title.strip_suffix(')') else {
        return split_ending(run.title, listed.iter().copied())
            .filter(|(title, _)| !(run.has_extension && title.is_empty()));
    };
    let mut splits = open.rmatch_indices(" (").map(|(at, mark)| (&open[..at], &open[at + mark.len()..]));
    splits.find(|(_, layer)| listed.is_empty() || listed.contains(layer))
}
