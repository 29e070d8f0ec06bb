//! The rules that reward timing: the HITFRAME, the parry, the multiplier that they feed, and the steel that drains it.
//! Each is a table of `game.toml`, and a game without the table does not have the rule.

use hitframe_core::sprite::Id;

use super::{BulletKind, Difficulties, PickupKind};

/// How a strike is charged, and what it does when it lands in a window.
#[derive(Clone, Debug, PartialEq)]
pub struct HitframeRules {
    /// The ticks without firing that charge a strike.
    pub charge_ticks: u32,
    /// The ticks after a HITFRAME or a parry for which the ship is charged, though it fires.
    pub stays_charged_ticks: u32,
    /// The ticks before a window for which the game announces it.
    pub tell_ticks: u32,
    /// The ticks after a window during which a strike on a weak point still counts, on each difficulty.
    pub grace_ticks: [u32; 4],
    /// The factor on a strike's damage.
    pub damage: f32,
    pub hit_stop_ticks: u32,
    pub score: u32,
    /// The pick-up that the enemy's bullets become.
    pub medal: Id<PickupKind>,
    /// The most medals from one HITFRAME, so that waiting for more bullets does not pay.
    pub max_medals: u32,
    /// What each HITFRAME on a boss adds to the rank, for the rest of that attack.
    pub fiercer: f32,
    pub grades: Vec<Grade>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Grade {
    pub name: String,
    /// The share of a stage's openings that the player must take, from 0 to 1.
    pub share: f32,
}

impl HitframeRules {
    /// The best grade that so many HITFRAMEs in so many openings earn.
    pub fn grade(&self, hitframes: u32, openings: u32) -> Option<&Grade> {
        let share = hitframes as f32 / openings.max(1) as f32;
        let earned = self.grades.iter().filter(|grade| share >= grade.share);
        earned.max_by(|a, b| a.share.total_cmp(&b.share))
    }
}

/// With these rules the blade parries, and each swing needs a fresh press.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ParryRules {
    /// The ticks before a window for a parry for which the game announces it.
    pub tell_ticks: u32,
    pub hit_stop_ticks: u32,
    pub score: u32,
    /// The points for each bullet that the blade cuts or bats.
    pub cut_score: u32,
}

/// With these rules only HITFRAMEs and parries raise the multiplier, and it counts for pick-ups and bonuses too.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MultiplierRules {
    /// What a HITFRAME adds.
    pub hitframe: u32,
    /// What a parry adds.
    pub parry: u32,
    /// The ticks from a rise to the first step down.
    pub lasts_ticks: u32,
    /// The ticks between further steps down.
    pub decay_ticks: u32,
}

/// What sustained fire on armour costs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SteelRules {
    /// The ticks of such fire that take one from the multiplier.
    pub drain_ticks: u32,
    pub ricochet: Option<SteelRicochet>,
}

/// A bullet that flies back at the ship each time that steel drains the multiplier.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SteelRicochet {
    pub bullet: Id<BulletKind>,
    /// Its speed, in units per tick.
    pub speed: f32,
    pub on: Difficulties,
}
