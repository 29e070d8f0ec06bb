//! Rings, fans, spirals and aimed bursts: a few numbers each, from which plain BulletML is written.
//!
//! A comment in the text holds the numbers, so that the sliders can take it up again until it is edited by hand.

/// This many volleys outlast any state.
pub const ENDLESS: u32 = 9999;
/// The ticks between the bullets of a burst.
const BURST_WAIT: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Ring,
    Fan,
    Spiral,
    Burst,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Recipe {
    pub shape: Shape,
    /// The bullets in a volley, or the arms of a spiral.
    pub count: u32,
    pub speed: f32,
    /// The degrees between the bullets of a fan, or by which a ring or a spiral turns between volleys.
    pub angle: f32,
    /// The ticks between two volleys.
    pub wait: u32,
    pub volleys: u32,
    /// The share by which the count and the speed have grown at rank 1.
    pub growth: f32,
}

impl Shape {
    pub const NAMES: [(&str, Self); 4] =
        [("Ring", Self::Ring), ("Fan", Self::Fan), ("Spiral", Self::Spiral), ("Burst", Self::Burst)];

    /// What the count and the angle are called in this shape.
    pub fn labels(self) -> [&'static str; 2] {
        match self {
            Self::Ring => ["Bullets", "Turn"],
            Self::Fan => ["Bullets", "Spread"],
            Self::Spiral => ["Arms", "Turn"],
            Self::Burst => ["Bullets", "Scatter"],
        }
    }
}

impl Recipe {
    pub fn new(shape: Shape) -> Self {
        let (count, speed, angle, wait, volleys) = match shape {
            Shape::Ring => (14, 2.0, 13.0, 60, ENDLESS),
            Shape::Fan => (5, 2.6, 12.0, 70, ENDLESS),
            Shape::Spiral => (3, 2.0, 11.0, 7, ENDLESS),
            Shape::Burst => (5, 3.6, 4.0, 80, ENDLESS),
        };
        Self { shape, count, speed, angle, wait, volleys, growth: 0.5 }
    }

    /// The recipe that writes just this text, if there is one.
    pub fn of(text: &str) -> Option<Self> {
        let (name, numbers) = text.lines().next()?.strip_prefix("<!-- ")?.split_once(": ")?;
        let &(_, shape) = Shape::NAMES.iter().find(|(known, _)| *known == name)?;
        let numbers: Vec<f32> = numbers.split([' ', ',']).filter_map(|word| word.parse().ok()).collect();
        let [count, speed, angle, wait, volleys, growth] = numbers[..] else { return None };
        let recipe =
            Self { shape, count: count as u32, speed, angle, wait: wait as u32, volleys: volleys as u32, growth };
        (recipe.text() == text).then_some(recipe)
    }

    pub fn text(&self) -> String {
        let Self { shape, count, speed, angle, wait, volleys, growth } = *self;
        let (name, _) = Shape::NAMES[shape as usize];
        let grown =
            |number: f32| if growth == 0.0 { number.to_string() } else { format!("{number} * (1 + $rank * {growth})") };
        let count_at_rank = if shape == Shape::Spiral { count.to_string() } else { grown(count as f32) };
        let volley = self.volley().lines().map(|line| format!("    {line}\n")).collect::<String>();
        format!(
            r#"<!-- {name}: count {count}, speed {speed}, angle {angle}, wait {wait}, volleys {volleys}, growth {growth} -->
<bulletml>
  <action label="top">
    <actionRef label="volleys"><param>{count_at_rank}</param><param>{}</param></actionRef>
  </action>
  <!-- $1 is the count, which $1 - $1 % 1 makes whole. $2 is the speed. -->
  <action label="volleys">
    <repeat><times>{volleys}</times><action>
{}      <wait>{wait}</wait>
    </action></repeat>
  </action>
</bulletml>
"#,
            grown(speed),
            volley
        )
    }

    /// The BulletML of one volley.
    fn volley(&self) -> String {
        let angle = self.angle;
        let fire = |kind: &str, direction: &str| {
            format!(r#"<fire><direction type="{kind}">{direction}</direction><speed>$2</speed><bullet/></fire>"#)
        };
        let repeat = |times: &str, commands: &str| {
            format!("  <repeat><times>{times}</times><action>\n    {commands}\n  </action></repeat>\n")
        };
        let gap = "360 / ($1 - $1 % 1)";
        match self.shape {
            // A `<repeat>` runs at least once, so one bullet alone cannot have one after it.
            Shape::Ring | Shape::Spiral if self.count == 1 => format!("  {}\n", fire("sequence", &angle.to_string())),
            Shape::Fan if self.count == 1 => format!("  {}\n", fire("aim", "0")),
            Shape::Ring | Shape::Spiral => {
                format!(
                    "  {}\n{}",
                    fire("sequence", &format!("{angle} + {gap}")),
                    repeat("$1 - 1", &fire("sequence", gap))
                )
            }
            Shape::Fan => {
                let first = fire("aim", &format!("{angle} * (1 - $1 + $1 % 1) / 2"));
                format!("  {first}\n{}", repeat("$1 - 1", &fire("sequence", &angle.to_string())))
            }
            Shape::Burst => repeat(
                "$1",
                &format!("{}\n    <wait>{BURST_WAIT}</wait>", fire("aim", &format!("{angle} * ($rand * 2 - 1)"))),
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;
    use crate::formats::load_pattern;
    use crate::pattern::StandaloneRun;

    /// The directions in which the bullets fly after some ticks, in whole degrees and in order.
    fn directions(recipe: Recipe, rank: f64, ticks: u32) -> Vec<i32> {
        let folder = tempfile::tempdir().unwrap();
        let path: &Path = &folder.path().join("pattern.xml");
        std::fs::write(path, recipe.text()).unwrap();
        assert_eq!(crate::formats::pattern_warnings(path), []);
        let pattern = load_pattern(path).unwrap();
        let mut run = StandaloneRun::new(&pattern, rank);
        run.target = StandaloneRun::EMITTER + glam::Vec2::Y * 300.0;
        for _ in 0..ticks {
            run.tick(&pattern, || 1.0).unwrap();
        }
        let degrees = |(_, step)| hitframe_core::geom::degrees_of(step).rem_euclid(360.0).round() as i32 % 360;
        let mut directions: Vec<_> = run.bullets().map(degrees).collect();
        directions.sort_unstable();
        directions
    }

    #[test]
    fn each_shape_fires_what_its_numbers_say() {
        let ring = Recipe { count: 4, angle: 10.0, wait: 5, ..Recipe::new(Shape::Ring) };
        assert_eq!(directions(ring, 0.0, 3), [0, 90, 180, 270]);
        assert_eq!(directions(ring, 0.0, 8), [0, 10, 90, 100, 180, 190, 270, 280]);
        assert_eq!(directions(ring, 0.7, 3), [36, 108, 180, 252, 324]);
        let fan = Recipe { count: 3, angle: 20.0, ..Recipe::new(Shape::Fan) };
        assert_eq!(directions(fan, 0.0, 3), [160, 180, 200]);
        assert_eq!(directions(fan, 1.0, 3), [150, 170, 190, 210]);
        assert_eq!(directions(Recipe { count: 1, ..fan }, 0.0, 3), [180]);
        let spiral = Recipe { count: 1, angle: -30.0, wait: 2, volleys: 3, ..Recipe::new(Shape::Spiral) };
        assert_eq!(directions(spiral, 1.0, 20), [120, 150, 180]);
        assert_eq!(directions(Recipe { count: 2, ..Recipe::new(Shape::Burst) }, 0.0, 30), [184, 184]);
    }

    #[test]
    fn the_sliders_take_up_their_own_text_and_no_other() {
        for (_, shape) in Shape::NAMES {
            let recipe = Recipe { angle: -7.5, speed: 1.25, ..Recipe::new(shape) };
            assert_eq!(Recipe::of(&recipe.text()), Some(recipe));
            assert_eq!(Recipe::of(&recipe.text().replace("<bullet/>", "<bullet label='big'/>")), None);
        }
    }
}
