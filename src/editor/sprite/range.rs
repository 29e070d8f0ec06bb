//! The firing range: the game's weapons against the sprite that is being edited, through the game's own pass.
//!
//! Places are field units, with the sprite's pivot at the origin.

use std::sync::Arc;

use glam::Vec2;
use hitframe_core::collide::{Bullets, Collider, Hit, Targets, Victims};
use hitframe_core::geom::{Placement, heading};
use hitframe_core::sprite::{BoxKind, Hitbox, Id};

use crate::content::{Barrel, BulletKind, Clip, Content, TICKS_PER_SECOND};

/// A shot that is further from the sprite than this has missed.
const FARTHEST: f32 = 4000.0;
/// Of a lone bullet kind, which has no barrel to say.
const PLAIN_SPEED: f32 = 8.0;
const PLAIN_RELOAD: u32 = 10;
/// Ticks for which a hit is marked.
pub const MARK_TICKS: u32 = 36;
/// Hits on one box within this many ticks share a mark, so that the numbers can be read.
const MERGE_TICKS: u32 = 12;

pub struct Weapon {
    pub name: String,
    /// What fires it, if that is a ship.
    pub ship: Option<Clip>,
    /// Each with its muzzle's offset.
    barrels: Vec<(Vec2, Barrel)>,
}

/// Every ship's weapon at every power, and then every kind of bullet alone.
fn weapons(content: &Content) -> Vec<Weapon> {
    let mut weapons = Vec::new();
    for ship in content.ships.items() {
        let clip = ship.level_flight();
        let muzzle = |name| {
            content.animation(clip).frames[0].point(name).unwrap_or_default() * content.sprites[ship.sprite].scale
        };
        for (level, weapon) in (1..).zip(&ship.weapons) {
            weapons.extend([("spread", &weapon.spread), ("focus", &weapon.focus)].map(|(mode, barrels)| Weapon {
                name: format!("{} {mode}, power {level}", ship.name),
                ship: Some(clip),
                barrels: barrels.iter().map(|barrel| (muzzle(&barrel.from), barrel.clone())).collect(),
            }));
        }
    }
    weapons.extend(content.bullets.iter().map(|(bullet, name, _)| {
        let barrel = Barrel { bullet, from: String::new(), direction: 0.0, speed: PLAIN_SPEED, every: PLAIN_RELOAD };
        Weapon { name: format!("Bullet: {name}"), ship: None, barrels: vec![(Vec2::ZERO, barrel)] }
    }));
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
pub struct Count {
    pub label: String,
    pub kind: BoxKind,
    pub hits: u32,
    pub damage: f32,
}

pub struct Range {
    pub content: Arc<Content>,
    pub weapons: Vec<Weapon>,
    pub weapon: usize,
    pub full_hp: f32,
    pub hp: f32,
    /// Ticks that are due, and whether the trigger has been pulled since the last one.
    pub owed: f32,
    pub trigger: bool,
    pub marks: Vec<Mark>,
    pub counts: Vec<Count>,
    pub moves: Bullets,
    /// The kind and the age of each shot.
    pub shots: Vec<(Id<BulletKind>, u32)>,
    spent: Vec<usize>,
    /// Ticks for which the trigger has been held, and for which the target has been dead.
    held: u32,
    dead: u32,
    collider: Collider,
    targets: Targets,
}

/// How lists and logs call a box.
pub fn box_label(index: usize, hitbox: &Hitbox) -> String {
    let name = hitbox.name.as_ref().map_or(String::new(), |name| format!(" \"{name}\""));
    format!("{index} {}{name}", hitbox.kind.name())
}

impl Range {
    pub fn new(content: Arc<Content>, full_hp: f32) -> Self {
        Self {
            weapons: weapons(&content),
            content,
            weapon: 0,
            full_hp,
            hp: full_hp,
            owed: 0.0,
            trigger: false,
            marks: Vec::new(),
            counts: Vec::new(),
            moves: Bullets::default(),
            shots: Vec::new(),
            spent: Vec::new(),
            held: 0,
            dead: 0,
            collider: Collider::default(),
            targets: Targets::default(),
        }
    }

    pub fn reset(&mut self) {
        *self = self.with_content(Arc::clone(&self.content));
    }

    /// A fresh start with the same choices.
    pub fn with_content(&self, content: Arc<Content>) -> Self {
        Self { weapon: self.weapon, ..Self::new(content, self.full_hp) }
    }

    /// `boxes` are those in force. While the trigger is held, `gun` is where it fires from and toward how many degrees.
    pub fn tick(&mut self, boxes: &[Hitbox], scale: f32, gun: Option<(Vec2, f32)>) {
        self.marks.retain_mut(|mark| {
            mark.age += 1;
            mark.age < MARK_TICKS
        });
        self.dead = if self.hp > 0.0 { 0 } else { self.dead + 1 };
        if self.dead > TICKS_PER_SECOND {
            self.hp = self.full_hp;
        }
        self.moves.advance();
        self.shots.iter_mut().for_each(|(_, age)| *age += 1);
        if let Some((at, direction)) = gun {
            self.fire(at, direction);
        }
        self.held = if gun.is_some() { self.held + 1 } else { 0 };

        let content = Arc::clone(&self.content);
        for (index, &(kind, age)) in self.shots.iter().enumerate() {
            let shaped_clip = &content.bullets[kind].shaped_clip;
            self.moves.set_shape(index, shaped_clip.shape_at(age, || content.animation(shaped_clip.clip)));
        }
        let placement = Placement::new(Vec2::ZERO, scale);
        self.targets.clear();
        self.targets.push(
            boxes
                .iter()
                .enumerate()
                .filter(|(_, hitbox)| hitbox.stops_shots())
                .map(|(index, hitbox)| (index, hitbox.placed(placement))),
        );
        let (mut collider, moves, targets) =
            (std::mem::take(&mut self.collider), self.moves.clone(), self.targets.clone());
        collider.apply(&moves, &content.shapes, &targets, &mut Target { range: self, boxes, placement });
        self.collider = collider;

        for index in (0..self.shots.len()).rev() {
            if self.spent.contains(&index)
                || self.moves.end(index).length() > FARTHEST
                || self.shots[index].1 > 10 * TICKS_PER_SECOND
            {
                self.moves.swap_remove(index);
                self.shots.swap_remove(index);
            }
        }
        self.spent.clear();
    }

    fn fire(&mut self, at: Vec2, direction: f32) {
        let barrels = self.weapons.get(self.weapon).into_iter().flat_map(|weapon| &weapon.barrels);
        for (muzzle, barrel) in barrels.filter(|(_, barrel)| self.held.is_multiple_of(barrel.every)) {
            let start = at + heading(direction).perp().rotate(*muzzle);
            self.moves.push(start, heading(direction + barrel.direction) * barrel.speed, Default::default());
            self.shots.push((barrel.bullet, 0));
        }
    }
}

struct Target<'a> {
    range: &'a mut Range,
    boxes: &'a [Hitbox],
    placement: Placement,
}

impl Victims for Target<'_> {
    fn is_alive(&self, _: usize) -> bool {
        self.range.hp > 0.0
    }

    fn take(&mut self, hit: Hit) {
        let (range, hitbox) = (&mut *self.range, &self.boxes[hit.box_index]);
        let damage = hitbox.damage_from(range.content.bullets[range.shots[hit.bullet].0].damage).min(range.hp);
        let at = hit.place(&range.moves, hitbox.placed(self.placement));
        range.hp -= damage;
        range.spent.push(hit.bullet);
        match range.marks.iter_mut().find(|mark| mark.box_index == hit.box_index && mark.age < MERGE_TICKS) {
            Some(mark) => mark.damage += damage,
            None => range.marks.push(Mark { at, box_index: hit.box_index, damage, age: 0 }),
        }
        let label = box_label(hit.box_index, hitbox);
        match range.counts.iter_mut().find(|count| count.label == label) {
            Some(count) => (count.hits, count.damage) = (count.hits + 1, count.damage + damage),
            None => range.counts.push(Count { label, kind: hitbox.kind, hits: 1, damage }),
        }
    }
}
