//! One run: its world, its recording, and what it leaves in the saves.

use std::sync::Arc;

use super::ScreenContext;
use crate::formats::{AssetKind, Assets};
use crate::platform::utc_now;
use crate::replay::Replay;
use crate::saves::Entry;
use crate::sim::{Controls, Event, Outcome, RewindBuffer, Setup, SetupError, StartAt, World};

/// How games start.
#[derive(Clone, Copy, Default)]
pub struct Launch {
    pub setup: Setup,
    /// Otherwise each game draws its own.
    pub keeps_seed: bool,
    pub autopilot: bool,
    pub no_simd: bool,
    /// The share of full speed, for a stage or an attack alone.
    pub practice: Option<f32>,
}

impl Launch {
    pub fn world(&self, assets: &Assets) -> Result<World, SetupError> {
        let world = World::new(Arc::clone(&assets.content), self.setup)?;
        Ok(if self.no_simd { world.without_simd() } else { world })
    }
}

pub struct Run {
    pub world: World,
    pub history: RewindBuffer,
    /// Whether it can enter the high scores and the progress.
    pub is_ranked: bool,
    /// Until it has been saved.
    replay: Option<Replay>,
    /// An edit or a rewind ends the recording.
    is_recording: bool,
    /// The most that any one credit has scored.
    best_score: u64,
    is_one_attack: bool,
    attack: Option<Attempt>,
}

/// At the boss attack that is on.
struct Attempt {
    name: String,
    /// A person has played all of it, at full speed.
    is_earned: bool,
    is_clean: bool,
}

impl Run {
    pub fn new(assets: &Assets, launch: Launch) -> Result<Self, SetupError> {
        let (world, setup) = (launch.world(assets)?, launch.setup);
        let from_the_start = (setup.stage, setup.at, setup.power) == (0, StartAt::Beginning, None);
        Ok(Self {
            replay: Some(Replay::new(Arc::clone(&assets.rulebook), setup, &world)),
            is_ranked: from_the_start && !launch.autopilot && launch.practice.is_none(),
            world,
            history: RewindBuffer::default(),
            is_recording: true,
            best_score: 0,
            is_one_attack: setup.attack.is_some(),
            attack: None,
        })
    }

    /// It has been edited or rewound.
    pub fn mark_unranked(&mut self) {
        (self.is_ranked, self.is_recording) = (false, false);
    }

    pub fn is_altered(&self) -> bool {
        !self.is_recording
    }

    /// `is_earned` says that a person is playing, at full speed.
    pub fn step(&mut self, controls: Controls, context: &mut ScreenContext, is_earned: bool) {
        self.history.record(&self.world, controls);
        context.timings.step(&mut self.world, controls);
        self.replay.iter_mut().filter(|_| self.is_recording).for_each(|replay| replay.record(controls, &self.world));
        self.best_score = self.best_score.max(self.world.player().score().points());
        self.note_progress(context, is_earned && self.is_recording);
    }

    fn note_progress(&mut self, context: &mut ScreenContext, is_earned: bool) {
        let (world, progress) = (&self.world, &mut context.saves.progress);
        let is_beaten = world.events().iter().any(|event| matches!(event, Event::AttackBeaten { .. }));
        let ended = self.attack.take_if(|_| is_beaten || world.events().contains(&Event::AttackTimedOut));
        if let Some(Attempt { name, is_clean, .. }) = ended.filter(|attempt| attempt.is_earned && is_earned) {
            progress.change(|progress| progress.meet_attack(world.difficulty(), &name, is_beaten && is_clean));
        }
        if let Some((_, boss, fight)) =
            world.enemies().boss(world.content()).filter(|(.., fight)| fight.timer().is_some())
        {
            let name = || boss.attacks[fight.attacks_over()].name.clone();
            let attempt = self.attack.get_or_insert_with(|| Attempt { name: name(), is_earned, is_clean: true });
            (attempt.is_earned, attempt.is_clean) = (attempt.is_earned && is_earned, fight.is_clean());
        }
        if self.is_ranked && world.outcome() == Some(Outcome::Cleared) && world.tally().continues == 0 {
            let ship = &world.content().ships[world.player().ship()].name;
            progress.change(|progress| progress.clear_stages(world.difficulty(), ship, world.schedule().number() + 1));
        }
    }

    /// Takes the next stage, or a continue.
    pub fn go_on(&mut self) {
        let _ = self.world.next_stage() || self.world.continue_game();
        self.history = RewindBuffer::default();
    }

    pub fn has_won(&self) -> bool {
        let world = &self.world;
        !self.is_one_attack
            && world.outcome() == Some(Outcome::Cleared)
            && world.schedule().number() + 1 == world.content().rules.stages.len()
    }

    /// Saves the replay, and a high score under the last name used. Returns that entry and its place.
    pub fn finish(&mut self, context: &mut ScreenContext) -> Option<(Entry, usize)> {
        let (replay, saves) = (self.replay.take().filter(|replay| !replay.ticks.is_empty())?, &mut context.saves);
        let mut entry = Entry {
            name: saves.settings.get().name.clone(),
            score: self.best_score,
            difficulty: self.world.difficulty(),
            stage: replay.label.stage,
            cleared: self.has_won(),
            continues: self.world.tally().continues,
            time: utc_now(),
            replay: None,
            ship: replay.label.ship.clone(),
        };
        entry.replay = saves.replays.add(&replay, self.is_ranked && saves.scores.get().place_of(&entry).is_some());
        self.is_ranked.then_some(())?;
        saves.scores.change(|scores| {
            let place = scores.place_of(&entry)?;
            scores.add(entry.clone());
            Some((entry, place))
        })
    }
}

/// Warns of each pattern that ran away in the last tick.
pub fn report_stopped_patterns(assets: &Assets, world: &World) {
    for event in world.events() {
        if let Event::PatternStopped { pattern, why } = *event {
            let file = assets.file_of(AssetKind::Pattern, world.content().patterns.name(pattern));
            eprintln!("warning: {}: {why}", file.display());
        }
    }
}
