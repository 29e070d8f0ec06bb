//! The firing range: the choice of weapon, and a record of its hits on the sprite that is being edited.
//!
//! The shots fly in a real world, [`FiringRange`]. Places here are those of its field.

use std::sync::Arc;

use glam::Vec2;
use hitframe_core::geom::rotation_of;
use hitframe_core::sprite::{BoxKind, Hitbox, Id};

use super::boxes::{box_label, shifted};
use super::form::center_of;
use crate::content::{Ammunition, Barrel, Content, Ship, Strike};
use crate::sim::{Event, FiringRange, Gunner, Miss};

/// A kind of bullet that is fired alone has no barrel of its own, so it gets this speed and this many ticks to reload.
const LONE_SPEED: f32 = 8.0;
const LONE_RELOAD: u32 = 10;
/// The ticks for which a hit is marked.
pub const MARK_TICKS: u32 = 36;
/// Hits on one box within this many ticks share a mark, so that the numbers can be read.
const MERGE_TICKS: u32 = 12;

pub struct Weapon {
    pub name: String,
    /// The ship that carries it. A kind of bullet that is fired alone has none.
    pub ship: Option<Id<Ship>>,
    barrels: Vec<Barrel>,
    /// A strike is practised by itself, with no barrels.
    pub strike: Option<Strike>,
}

/// Every ship's weapons and strike at every power, and then every kind of bullet and beam alone.
fn weapons(content: &Content) -> Vec<Weapon> {
    let mut weapons = Vec::new();
    for (id, _, ship) in content.ships.iter() {
        for (level, weapon) in (1..).zip(&ship.weapons) {
            for (mode, barrels) in [("spread", &weapon.spread), ("focus", &weapon.focus)] {
                let name = format!("{} {mode}, power {level}", ship.name);
                weapons.push(Weapon { name, ship: Some(id), barrels: barrels.clone(), strike: None });
            }
            if let Some(strike) = &ship.strike
                && content.rules.hitframe.is_some()
            {
                let name = format!("{} strike, power {level}", ship.name);
                let strike = Some(Strike { damage: vec![strike.damage[level - 1]], ..strike.clone() });
                weapons.push(Weapon { name, ship: Some(id), barrels: Vec::new(), strike });
            }
        }
    }
    let alone = |name, fires| {
        let barrel = Barrel { fires, from: String::new(), direction: 0.0, every: LONE_RELOAD };
        Weapon { name, ship: None, barrels: vec![barrel], strike: None }
    };
    for (kind, name, _) in content.bullets.iter() {
        weapons.push(alone(format!("Bullet: {name}"), Ammunition::Bullet { kind, speed: LONE_SPEED }));
    }
    for (kind, name, _) in content.beams.iter() {
        weapons.push(alone(format!("Beam: {name}"), Ammunition::Beam(kind)));
    }
    weapons
}

/// A recent hit.
pub struct Mark {
    pub at: Vec2,
    pub box_index: usize,
    pub damage: f32,
    pub age: u32,
}

/// What one box has taken in all.
pub struct BoxTotal {
    pub label: String,
    pub kind: BoxKind,
    pub hits: u32,
    pub damage: f32,
}

/// How the strikes have gone.
#[derive(Default)]
pub struct StrikeRecord {
    pub strikes: u32,
    pub hitframes: u32,
    /// What became of the latest strike, once it has met the sprite near a window.
    pub latest: Option<Result<(), Miss>>,
}

impl StrikeRecord {
    /// `opens_in` is the ticks until the sprite's next window. The range's world cannot foresee that, as it is given the
    /// boxes a tick at a time.
    fn observe(&mut self, event: Event, opens_in: Option<u32>) {
        let miss = match event {
            Event::StrikeLoosed { .. } => {
                self.strikes += 1;
                self.latest = None;
                return;
            }
            Event::Hitframe { .. } => {
                self.hitframes += 1;
                self.latest = Some(Ok(()));
                return;
            }
            Event::Missed { miss, .. } => miss,
            Event::Hit { .. } if let Some(ticks @ 1..) = opens_in => Miss::Early(ticks),
            _ => return,
        };
        if self.latest.is_none_or(|latest| latest.is_err_and(|known| miss.ticks() < known.ticks())) {
            self.latest = Some(Err(miss));
        }
    }
}

/// What the user has chosen. It outlasts a reset.
#[derive(Clone, Copy, PartialEq)]
pub struct RangeSetup {
    /// An index into [`FiringRangeState::weapons`].
    pub weapon: usize,
    pub full_hp: f32,
    /// Where the sprite's pivot is on the field.
    pub pivot: Vec2,
}

pub struct FiringRangeState {
    /// The game's content, from which the range was made.
    pub content: Arc<Content>,
    pub weapons: Vec<Weapon>,
    pub setup: RangeSetup,
    pub field: FiringRange,
    pub marks: Vec<Mark>,
    pub totals: Vec<BoxTotal>,
    pub record: StrikeRecord,
    /// The ticks until the sprite's next window for a strike, if one is announced.
    pub opens_in: Option<u32>,
    /// The ticks that are due and not yet played.
    pub ticks_due: f32,
    /// Whether the trigger has been pulled since the last tick.
    pub is_triggered: bool,
}

/// The boxes of a sprite that stands turned by `degrees` about its pivot, for a target that does not turn.
pub fn turned_boxes(boxes: &[Hitbox], degrees: f32) -> Vec<Hitbox> {
    let turned = |hitbox: &Hitbox| {
        if hitbox.kind == BoxKind::Solid {
            return hitbox.clone();
        }
        let center = center_of(hitbox);
        let rect = shifted(hitbox.rect, rotation_of(degrees).rotate(center) - center);
        hitbox.clone().with_rect(rect).with_angle(hitbox.angle + degrees)
    };
    boxes.iter().map(turned).collect()
}

impl FiringRangeState {
    pub fn new(content: Arc<Content>, mut setup: RangeSetup) -> Self {
        let weapons = weapons(&content);
        setup.weapon = setup.weapon.min(weapons.len() - 1);
        let weapon = &weapons[setup.weapon];
        let ship = weapon.ship.unwrap_or(content.rules.ships[0]);
        Self {
            field: FiringRange::new(&content, ship, &weapon.barrels, weapon.strike.clone(), setup.full_hp, setup.pivot),
            content,
            weapons,
            setup,
            marks: Vec::new(),
            totals: Vec::new(),
            record: StrikeRecord::default(),
            opens_in: None,
            ticks_due: 0.0,
            is_triggered: false,
        }
    }

    pub fn weapon(&self) -> &Weapon {
        &self.weapons[self.setup.weapon]
    }

    /// How many ticks before a window its ring begins to close.
    pub fn tell_ticks(&self) -> u32 {
        self.content.rules.hitframe.as_ref().map_or(0, |rules| rules.tell_ticks)
    }

    /// Plays one tick, in which the sprite has these `boxes` in force.
    pub fn tick(&mut self, boxes: &[Hitbox], scale: f32, gunner: Option<Gunner>) {
        self.marks.retain_mut(|mark| {
            mark.age += 1;
            mark.age < MARK_TICKS
        });
        self.field.step(boxes, scale, gunner);
        for &event in self.field.world().events() {
            self.record.observe(event, self.opens_in);
            let Event::Hit { at, box_index, damage, .. } = event else { continue };
            match self.marks.iter_mut().find(|mark| mark.box_index == box_index && mark.age < MERGE_TICKS) {
                Some(mark) => mark.damage += damage,
                None => self.marks.push(Mark { at, box_index, damage, age: 0 }),
            }
            let label = box_label(box_index, &boxes[box_index]);
            match self.totals.iter_mut().find(|total| total.label == label) {
                Some(total) => {
                    total.hits += 1;
                    total.damage += damage;
                }
                None => self.totals.push(BoxTotal { label, kind: boxes[box_index].kind, hits: 1, damage }),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use glam::vec2;

    use super::*;
    use crate::formats::Assets;

    const PIVOT: Vec2 = vec2(240.0, 200.0);

    /// A range with the fixture's first weapon, whose shots have been changed.
    fn range(change: impl Fn(&mut crate::content::BulletKind)) -> FiringRangeState {
        let assets = Assets::load(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixture")).unwrap();
        let mut content = Arc::unwrap_or_clone(assets.content);
        content.bullets.items_mut().iter_mut().for_each(change);
        FiringRangeState::new(Arc::new(content), RangeSetup { weapon: 0, full_hp: 10.0, pivot: PIVOT })
    }

    /// Fires once from `x`, and waits for `ticks`.
    fn fire(range: &mut FiringRangeState, boxes: &[Hitbox], x: f32, ticks: u32) {
        range.tick(boxes, 2.0, Some(Gunner { at: PIVOT + vec2(x, 100.0), direction: 0.0, is_firing: true }));
        (0..ticks).for_each(|_| range.tick(boxes, 2.0, None));
    }

    fn totals(range: &FiringRangeState) -> Vec<(&str, u32, f32)> {
        range.totals.iter().map(|total| (total.label.as_str(), total.hits, total.damage)).collect()
    }

    #[test]
    fn it_says_which_box_took_each_hit_and_the_target_dies_and_comes_back() {
        let boxes = [
            Hitbox::new(BoxKind::Sensor, [-50.0, 20.0, 99.0, 9.0]),
            Hitbox::new(BoxKind::Guard, [-20.0, 0.0, 10.0, 10.0]),
            Hitbox::new(BoxKind::Hurt, [0.0, 0.0, 10.0, 10.0]).with_damage(3.0),
        ];
        let mut range = range(|_| {});
        for x in [10.0, -30.0, 10.0, 10.0] {
            fire(&mut range, &boxes, x, 15);
        }
        assert_eq!((totals(&range), range.field.hp()), (vec![("2 hurt", 2, 10.0), ("1 guard", 1, 0.0)], 0.0));
        (0..60).for_each(|_| range.tick(&boxes, 2.0, None));
        assert_eq!(range.field.hp(), 10.0);
    }

    #[test]
    fn shots_pass_the_corner_of_a_circle_and_find_a_box_where_the_dial_has_turned_it() {
        let square = [Hitbox::new(BoxKind::Hurt, [10.0, -20.0, 40.0, 40.0])];
        let diagonal = |boxes: &[Hitbox]| {
            let mut range = range(|_| {});
            let gunner = Gunner { at: PIVOT + vec2(-10.0, 2.0), direction: 135.0, is_firing: true };
            range.tick(boxes, 2.0, Some(gunner));
            (0..15).for_each(|_| range.tick(boxes, 2.0, None));
            range.totals.len()
        };
        let circle = [square[0].clone().with_round(20.0)];
        assert_eq!([&square[..], &circle, &turned_boxes(&circle, 45.0)].map(diagonal), [1, 0, 1]);
    }

    #[test]
    fn a_strike_is_judged_against_the_window() {
        let content = Assets::load(&Path::new(env!("CARGO_MANIFEST_DIR")).join("assets")).unwrap().content;
        let weapon = weapons(&content).iter().position(|weapon| weapon.strike.is_some()).unwrap();
        let mut range = FiringRangeState::new(content, RangeSetup { weapon, full_hp: 1e5, pivot: PIVOT });
        let bare = [Hitbox::new(BoxKind::Hurt, [-10.0, 0.0, 20.0, 20.0])];
        let open = [bare[0].clone().with_window(true)];
        let mut strike = |before: &[Hitbox], boxes: &[Hitbox], opens_in| {
            (0..30).for_each(|_| range.tick(before, 2.0, None));
            range.opens_in = opens_in;
            fire(&mut range, boxes, 0.0, 4);
            range.record.latest
        };
        assert_eq!(strike(&bare, &bare, Some(7)), Some(Err(Miss::Early(7))));
        assert_eq!(strike(&bare, &open, Some(0)), Some(Ok(())));
        strike(&bare, &bare, None);
        assert_eq!(strike(&open, &bare, None), Some(Err(Miss::Late(1))));
        assert_eq!((range.record.hitframes, range.record.strikes), (1, 4));
    }

    #[test]
    fn a_piercing_shot_goes_on_to_the_armour_behind() {
        let boxes =
            [Hitbox::new(BoxKind::Hurt, [0.0, 0.0, 10.0, 10.0]), Hitbox::new(BoxKind::Guard, [0.0, -20.0, 10.0, 5.0])];
        let mut range = range(|shot| shot.pierces = true);
        fire(&mut range, &boxes, 10.0, 15);
        assert_eq!(totals(&range), [("0 hurt", 1, 2.0), ("1 guard", 1, 0.0)]);
    }

    #[test]
    fn a_bouncing_shot_comes_back_off_armour() {
        let boxes =
            [Hitbox::new(BoxKind::Guard, [0.0, 0.0, 10.0, 10.0]), Hitbox::new(BoxKind::Hurt, [0.0, 70.0, 10.0, 5.0])];
        let mut range = range(|shot| shot.bounces = 1);
        fire(&mut range, &boxes, 10.0, 30);
        assert_eq!(totals(&range), [("0 guard", 1, 0.0), ("1 hurt", 1, 2.0)]);
    }
}
