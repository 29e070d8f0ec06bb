//! Where the windows of an animation lie in time.

use hitframe_core::sprite::{Animation, BoxKind, Hitbox, Play};

use crate::content::TICKS_PER_SECOND;

/// Words such as `window of 12 ticks at 20`, for an animation's first window.
pub fn describe_first_window(animation: &Animation, character_boxes: &[Hitbox]) -> Option<String> {
    let is_open =
        |index: &usize| animation.frames[*index].boxes_in_force(character_boxes).iter().any(|hitbox| hitbox.window);
    let ticks_of = |index: usize| animation.frames[index].ticks;
    let first = (0..animation.frames.len()).find(is_open)?;
    let length: u32 = (first..animation.frames.len()).take_while(is_open).map(ticks_of).sum();
    Some(format!("window of {length} ticks at {}", (0..first).map(ticks_of).sum::<u32>()))
}

/// The ticks after which the editor plays an animation again. One that plays once first rests on its last frame, and
/// rests longer if it has a window, so that a strike can be charged in between.
pub fn cycle_ticks(animation: &Animation) -> u32 {
    let has_window = animation.frames.iter().flat_map(|frame| &frame.boxes).any(|hitbox| hitbox.window);
    let rest = match animation.play {
        Play::Once if has_window => 3 * TICKS_PER_SECOND / 2,
        Play::Once => TICKS_PER_SECOND / 2,
        _ => 0,
    };
    animation.length() + rest
}

/// The first window for a strike `within` so many ticks of an `age`, and the ticks until it. None is open in a rest.
pub fn next_strike_window<'a>(
    animation: &'a Animation,
    character_boxes: &'a [Hitbox],
    age: u32,
    within: u32,
) -> Option<(u32, &'a Hitbox)> {
    let cycle = cycle_ticks(animation);
    let length = animation.length();
    let ages = (0..=within).map(|ticks| (ticks, (age + ticks) % cycle));
    ages.filter(|&(_, age)| age < length).find_map(|(opens_in, age)| {
        let mut boxes = animation.frame_at(age).boxes_in_force(character_boxes).iter();
        Some((opens_in, boxes.find(|hitbox| hitbox.window && hitbox.kind == BoxKind::Hurt)?))
    })
}

#[cfg(test)]
mod tests {
    use hitframe_core::sprite::Frame;

    use super::*;

    #[test]
    fn an_animation_that_is_all_window_shuts_while_it_rests() {
        let frame = Frame::new([0; 4], 12).with_boxes(vec![Hitbox::new(BoxKind::Hurt, [1.0; 4]).with_window(true)]);
        let animation = Animation::new(Play::Once, vec![frame]);
        let opens_in = |age| next_strike_window(&animation, &[], age, 48).map(|(ticks, _)| ticks);
        assert_eq!([11, 12, 54, 101].map(opens_in), [Some(0), None, Some(48), Some(1)]);
    }
}
