//! Where the windows of an animation lie in time.

use hitframe_core::sprite::{Animation, BoxKind, Hitbox};

/// Words such as `window of 12 ticks at 20`, for an animation's first window.
pub fn describe_first_window(animation: &Animation, character_boxes: &[Hitbox]) -> Option<String> {
    let is_open =
        |index: &usize| animation.frames[*index].boxes_in_force(character_boxes).iter().any(|hitbox| hitbox.window);
    let ticks_of = |index: usize| animation.frames[index].ticks;
    let first = (0..animation.frames.len()).find(is_open)?;
    let length: u32 = (first..animation.frames.len()).take_while(is_open).map(ticks_of).sum();
    Some(format!("window of {length} ticks at {}", (0..first).map(ticks_of).sum::<u32>()))
}

/// The first window for a strike that shows at one of these `ages`, with its place among them.
pub fn next_strike_window<'a>(
    animation: &'a Animation,
    character_boxes: &'a [Hitbox],
    ages: impl Iterator<Item = u32>,
) -> Option<(u32, &'a Hitbox)> {
    (0..).zip(ages).find_map(|(opens_in, age)| {
        let mut boxes = animation.frame_at(age).boxes_in_force(character_boxes).iter();
        Some((opens_in, boxes.find(|hitbox| hitbox.window && hitbox.kind == BoxKind::Hurt)?))
    })
}
