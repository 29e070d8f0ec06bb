//! Recognises the animations that the user has renamed, by the places of their pictures on the sheet.

use std::collections::BTreeSet;

use hitframe_core::sprite::{Animation, Id, Table};

/// For each edited animation, the one that it was imported as. One that the user made has none.
pub fn find_origins(base: &Table<Animation>, edited: &Table<Animation>) -> Vec<Option<Id<Animation>>> {
    let [base_pictures, edited_pictures] = [base, edited].map(|table| {
        let pictures = |animation: &Animation| animation.frames.iter().map(|frame| frame.source).collect();
        table.items().iter().map(pictures).collect::<Vec<BTreeSet<_>>>()
    });
    let mut candidates = Vec::new();
    for (edited_id, name, _) in edited.iter() {
        for (base_id, base_name, _) in base.iter() {
            let ours = &edited_pictures[edited_id.index()];
            let theirs = &base_pictures[base_id.index()];
            let shared = ours.intersection(theirs).count();
            let likeness = shared as f32 / ours.len().max(theirs.len()) as f32;
            // A name is the best sign while any picture is left under it, and the last if none is.
            let score = match name == base_name {
                true if shared > 0 => 2.0,
                true => 0.0,
                false if likeness >= 0.5 => likeness,
                false => continue,
            };
            candidates.push((score, edited_id, base_id));
        }
    }
    candidates.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut origins = vec![None; edited.items().len()];
    let mut is_taken = vec![false; base.items().len()];
    for (_, edited_id, base_id) in candidates {
        if origins[edited_id.index()].is_none() && !is_taken[base_id.index()] {
            origins[edited_id.index()] = Some(base_id);
            is_taken[base_id.index()] = true;
        }
    }
    origins
}
