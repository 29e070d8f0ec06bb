//! Finds the number that each exported frame had in its sprite.

use anyhow::{Result, bail, ensure};
use hitframe_core::sprite::MAX_FRAMES;

use super::grouping::{Group, tagged_length};
use super::runs::Run;
use super::sprite::{ExportedLayer, ExportedSprite};
use crate::import::aseprite::Tag;
use crate::import::blend::Blend;
use crate::import::report::Report;

pub fn number_frames(group: Group, has_slices: bool, report: &mut Report) -> Result<ExportedSprite> {
    let mut runs_by_layer: Vec<Vec<&Run>> = Vec::new();
    for run in group.runs {
        match runs_by_layer.iter_mut().find(|runs| runs[0].layer == run.layer) {
            Some(runs) => runs.push(run),
            None => runs_by_layer.push(vec![run]),
        }
    }
    let is_layered = runs_by_layer.len() > 1;
    let mut tags = group.tags.clone();
    let mut layers = Vec::new();
    let mut is_by_tags = false;
    for runs in &runs_by_layer {
        let by_tags = numbers_from_tags(runs, &tags);
        is_by_tags |= by_tags.is_some();
        let numbers = by_tags.or_else(|| numbers_from_names(runs, &tags, is_layered)).unwrap_or_else(|| {
            warn_if_order_is_doubtful(runs, &tags, has_slices, report);
            (0..runs.iter().map(|run| run.regions.len()).sum()).collect()
        });
        let mut regions = Vec::new();
        for (number, region) in numbers.into_iter().zip(runs.iter().flat_map(|run| run.regions.clone())) {
            ensure!(number < MAX_FRAMES, "its frame {number} is past the limit of 4,096 in a sprite");
            regions.resize(regions.len().max(number + 1), None);
            // A frame that is in two split tags was exported twice.
            regions[number].get_or_insert(region);
        }
        let name = runs[0].layer.unwrap_or_default().to_owned();
        layers.push(ExportedLayer { name, blend: Blend::Normal, regions });
    }

    if tags.is_empty() {
        tags = tags_from_names(&runs_by_layer[0], layers[0].regions.len());
    }
    let title = group.title().to_owned();
    let mut sprite = ExportedSprite { title, canvas: group.runs[0].canvas, layers, tags, slices: Vec::new() };
    if is_by_tags {
        let is_named = |tag: &Tag| group.runs.iter().any(|run| run.tag == Some(&tag.name));
        let is_whole = |tag: &Tag| (tag.first..=tag.last).all(|frame| sprite.region_on(frame).is_some());
        let (kept, dropped) = sprite.tags.iter().cloned().partition(|tag| is_named(tag) || is_whole(tag));
        sprite.tags = kept;
        warn_about_dropped(dropped, report);
    } else if tagged_length(&sprite.tags) > sprite.frame_count() {
        take_as_one_tag(&mut sprite, report)?;
    }
    Ok(sprite)
}

/// Numbers frames that are named after their tags. It gives `None` if none is, or if a name does not agree with its
/// tag.
fn numbers_from_tags(runs: &[&Run], tags: &[Tag]) -> Option<Vec<usize>> {
    runs.iter().find_map(|run| run.tag)?;
    let counts_through = rising_numbers(runs).is_some() && runs.len() > 1;
    let mut numbers: Vec<usize> = Vec::new();
    for (index, run) in runs.iter().enumerate() {
        let count = run.regions.len();
        if run.tag.is_none() {
            let next = numbers.last().map_or(0, |last| last + 1);
            numbers.extend(if counts_through { run.numbers.clone() } else { (next..next + count).collect() });
            continue;
        }
        // Tags can share a name, and then each has its own run.
        let namesakes: Vec<_> = tags.iter().filter(|tag| Some(tag.name.as_str()) == run.tag).collect();
        let earlier = runs[..index].iter().filter(|earlier| earlier.tag == run.tag).count();
        let tag = namesakes.get(earlier).or(namesakes.last())?;
        if count == tag.frame_count() {
            numbers.extend(tag.first..=tag.last);
        } else if counts_through && run.numbers.iter().all(|&number| tag.contains(number)) {
            numbers.extend(&run.numbers);
        } else if run.is_tag_marked && run.numbers.last().is_some_and(|&last| last < tag.frame_count()) {
            numbers.extend(run.numbers.iter().map(|number| tag.first + number));
        } else {
            return None;
        }
    }
    Some(numbers)
}

/// The numbers in the names, if every frame has one and each is higher than the last.
fn rising_numbers(runs: &[&Run]) -> Option<Vec<usize>> {
    let numbers: Vec<_> = runs.iter().flat_map(|run| run.numbers.clone()).collect();
    (runs.iter().all(|run| !run.numbers.is_empty()) && numbers.is_sorted_by(|a, b| a < b)).then_some(numbers)
}

/// The numbers in the names, if they show that empty frames were left out. Otherwise the order of the list counts.
fn numbers_from_names(runs: &[&Run], tags: &[Tag], is_layered: bool) -> Option<Vec<usize>> {
    let numbers = rising_numbers(runs).filter(|numbers| numbers[numbers.len() - 1] < MAX_FRAMES)?;
    let has_gaps = numbers[numbers.len() - 1] - numbers[0] >= numbers.len();
    let starts_late = numbers[0] > 0 && is_layered;
    let are_too_few = tagged_length(tags) > numbers.len();
    (are_too_few || (runs[0].has_extension && (has_gaps || starts_late))).then_some(numbers)
}

/// Warns if tags or slices are counted along a list whose names suggest that it is not one whole sprite.
fn warn_if_order_is_doubtful(runs: &[&Run], tags: &[Tag], has_slices: bool, report: &mut Report) {
    let count: usize = runs.iter().map(|run| run.regions.len()).sum();
    let numbers = runs.iter().flat_map(|run| &run.numbers);
    let counts_from_zero = numbers.enumerate().all(|(index, &number)| index == number);
    if !counts_from_zero && (has_slices || !tags.is_empty()) && tagged_length(tags) != count {
        report.warn(
            "its frames are not numbered from 0 in one row, so its tags and slices may be on the wrong ones; if it has \
             several sprites or split layers, export it with Aseprite's own names for the frames",
        );
    }
}

/// Makes a tag of each name, for an export that lists no tags. Frames that all have one name, or each its own, get
/// none.
fn tags_from_names(runs: &[&Run], frame_count: usize) -> Vec<Tag> {
    let count: usize = runs.iter().map(|run| run.regions.len()).sum();
    let has_names = runs.iter().any(|run| run.is_tag_marked) || (1 < runs.len() && runs.len() < count);
    if !has_names || count != frame_count {
        return Vec::new();
    }
    let mut tags: Vec<Tag> = Vec::new();
    for run in runs {
        let first = tags.last().map_or(0, |tag| tag.last + 1);
        let name = run.tag.unwrap_or(run.label).to_owned();
        tags.push(Tag { name, first, last: first + run.regions.len() - 1, ..Tag::default() });
    }
    tags
}

/// Aseprite lists all of a sprite's tags even if it exports the frames of only one, and numbers those from 0.
fn take_as_one_tag(sprite: &mut ExportedSprite, report: &mut Report) -> Result<()> {
    let count = sprite.frame_count();
    let matching: Vec<_> = sprite.tags.iter().filter(|tag| tag.frame_count() == count).collect();
    let &[exported] = &matching[..] else {
        bail!(
            "its tags count {} frames, and it has {count}; export the whole sprite with its empty frames, or use --split-tags",
            tagged_length(&sprite.tags)
        );
    };
    let exported = exported.clone();
    ensure!(exported.last < MAX_FRAMES, "its frame {} is past the limit of 4,096 in a sprite", exported.last);
    report.warn(format!("it has only as many frames as the tag `{}`, so they are taken for that tag's", exported.name));
    for layer in &mut sprite.layers {
        layer.regions.splice(0..0, vec![None; exported.first]);
    }
    let is_outside = |tag: &mut Tag| !exported.contains(tag.first) || !exported.contains(tag.last);
    warn_about_dropped(sprite.tags.extract_if(.., is_outside).collect(), report);
    Ok(())
}

fn warn_about_dropped(tags: Vec<Tag>, report: &mut Report) {
    for tag in tags {
        report.warn(format!("the frames of the tag `{}` were not exported, so it is dropped", tag.name));
    }
}
