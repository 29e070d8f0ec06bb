//! Watches a stage being played, for the rules of pace and fairness in `docs/balance.md`.

use std::collections::BTreeMap;
use std::sync::Arc;

use hitframe::content::{Content, Enemy, FIELD, TICKS_PER_SECOND};
use hitframe::sim::{Actor, Controls, Event, Handle, Setup, StartAt, World};
use hitframe_core::sprite::{BoxKind, Hitbox};

const MIN_TELL_TICKS: u32 = 45;
const MIN_PARRY_TELL_TICKS: u32 = 20;
const MAX_TICKS_WITHOUT_WINDOW: u32 = 10 * TICKS_PER_SECOND;
const MAX_LULL_TICKS: u32 = 3 * TICKS_PER_SECOND;

/// The longest run of ticks for which something has been so.
#[derive(Clone, Copy, Default)]
struct Streak {
    ticks: u32,
    longest: u32,
    /// The stage's clock and the game's tick, at the end of the longest run.
    ended_at: (u32, u32),
}

impl Streak {
    fn count(&mut self, is_so: bool, world: &World) {
        self.ticks = if is_so { self.ticks + 1 } else { 0 };
        if self.ticks > self.longest {
            self.longest = self.ticks;
            self.ended_at = (world.schedule().clock(), world.ticks());
        }
    }

    fn fault(self, what: &str, limit: u32) -> Option<String> {
        let (clock, tick) = self.ended_at;
        let seconds = clock / TICKS_PER_SECOND;
        (self.longest > limit)
            .then(|| format!("{} ticks {what}, until {seconds} s on the clock (tick {tick})", self.longest))
    }
}

#[derive(Default)]
pub struct Pace {
    without_window: Streak,
    lull: Streak,
    boss_away: Streak,
    /// The ticks for which each coming window has been announced on the field, by its actor and the name of its kind of
    /// box. It is `None` once the window has opened.
    tells: BTreeMap<(Handle, &'static str), Option<u32>>,
    /// The shortest tell of each kind of enemy that has had too short a one.
    short_tells: BTreeMap<String, u32>,
    /// Whether each enemy that has come has a window for a strike. Parts count with their owners.
    enemies: BTreeMap<Handle, bool>,
    was_frozen: bool,
}

impl Pace {
    /// Call it after each step of the world.
    pub fn observe(&mut self, world: &World) {
        let is_frozen = std::mem::replace(&mut self.was_frozen, world.hit_stop_ticks() > 0);
        if is_frozen || world.schedule().outro() > 0 {
            return;
        }
        let content = world.content();
        let enemies = world.enemies();
        let shows = |actor: &Actor| actor.is_alive() && actor.pose(content).picture().overlaps(FIELD);
        for (handle, actor) in enemies.iter().filter(|(_, actor)| actor.owner().is_none() && shows(actor)) {
            self.enemies.entry(handle).or_insert_with(|| opens(content, &content.enemies[actor.kind()]));
        }
        let is_busy = enemies.iter().any(|(_, actor)| actor.fight().is_some() || shows(actor));
        self.lull.count(!is_busy, world);

        let is_attacking = enemies.boss(content).is_some_and(|(.., fight)| fight.timer().is_some());
        let can_be_shot = |(handle, actor): (Handle, &Actor)| {
            enemies[enemies.root_of(handle)].fight().is_some()
                && actor.exposed_boxes(content, Hitbox::stops_shots).next().is_some()
        };
        self.boss_away.count(is_attacking && !enemies.iter().any(can_be_shot), world);

        let has_window = world.events().iter().any(|event| matches!(event, Event::WindowOpened { .. }));
        let is_dying = enemies.boss(content).is_some_and(|(actor, ..)| !actor.is_alive());
        if !is_dying {
            self.without_window.count(!has_window, world);
        }
        self.watch_tells(world);
    }

    fn watch_tells(&mut self, world: &World) {
        let before = std::mem::take(&mut self.tells);
        for (kind, least) in [(BoxKind::Hurt, MIN_TELL_TICKS), (BoxKind::Attack, MIN_PARRY_TELL_TICKS)] {
            for window in world.windows(kind).filter(|window| window.shape.overlaps(FIELD.into())) {
                let key = (window.actor, kind.name());
                let announced = before.get(&key).copied();
                if window.opens_in > 0 {
                    self.tells.insert(key, Some(announced.flatten().unwrap_or(0) + 1));
                    continue;
                }
                self.tells.insert(key, None);
                if let Some(ticks) = announced.unwrap_or(Some(0)).filter(|&ticks| ticks < least) {
                    let name = world.content().enemies.name(world.enemies()[window.actor].kind());
                    let shortest =
                        self.short_tells.entry(format!("the {} window of `{name}`", kind.name())).or_insert(ticks);
                    *shortest = ticks.min(*shortest);
                }
            }
        }
    }

    /// How many enemies have come, and how many of those have a window for a strike.
    pub fn enemies(&self) -> (usize, usize) {
        (self.enemies.len(), self.enemies.values().filter(|&&opens| opens).count())
    }

    /// A sentence for each rule that has been broken.
    pub fn faults(&self) -> Vec<String> {
        let (all, with_window) = self.enemies();
        let streaks = [
            self.without_window.fault("without a window", MAX_TICKS_WITHOUT_WINDOW),
            self.lull.fault("with no enemy", MAX_LULL_TICKS),
            self.boss_away.fault("with the boss out of reach", MAX_LULL_TICKS),
            (with_window * 4 < all).then(|| format!("only {with_window} of {all} enemies have a window")),
        ];
        let tells = self.short_tells.iter().map(|(window, ticks)| format!("{window} had a tell of {ticks} ticks"));
        streaks.into_iter().flatten().chain(tells).collect()
    }
}

/// Whether an enemy, or one of its parts, has a state that shows a window for a strike.
fn opens(content: &Content, enemy: &Enemy) -> bool {
    let sprite = &content.sprites[enemy.sprite];
    let mut boxes = enemy.states.items().iter().flat_map(|state| {
        let frames = sprite.animations[state.animation].frames.iter();
        frames.flat_map(|frame| frame.boxes_in_force(sprite.character_boxes(state.boxes)))
    });
    boxes.any(|hitbox| hitbox.window && hitbox.kind == BoxKind::Hurt)
        || enemy.parts.items().iter().any(|part| opens(content, &content.enemies[part.enemy]))
}

/// The attacks of a stage's bosses that never hit a ship which stands at the start and holds fire.
pub fn harmless_attacks(content: &Arc<Content>, stage: Setup) -> Vec<String> {
    let mut found = Vec::new();
    for (at, boss) in [(StartAt::Midboss, "mid-boss"), (StartAt::Boss, "boss")] {
        let worlds =
            (0..).map_while(|attack| World::new(Arc::clone(content), Setup { at, attack: Some(attack), ..stage }).ok());
        let harmless = (1..).zip(worlds).filter_map(|(number, world)| (!hits_a_still_ship(world)).then_some(number));
        found.extend(harmless.map(|number| format!("attack {number} of the {boss}")));
    }
    found
}

fn hits_a_still_ship(mut world: World) -> bool {
    while world.outcome().is_none() {
        world.step(Controls { shoot: true, ..Controls::default() });
        if world.events().iter().any(|event| matches!(event, Event::Struck { .. })) {
            return true;
        }
    }
    false
}
