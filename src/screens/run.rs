//! One run: its world, its recording, and what it leaves in the saves.

use std::sync::Arc;

use super::Shared;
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
    pub tape: RewindBuffer,
    /// Whether it can enter the high scores and the progress.
    pub counts: bool,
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
            counts: from_the_start && !launch.autopilot && launch.practice.is_none(),
            world,
            tape: RewindBuffer::default(),
            is_recording: true,
            best_score: 0,
            is_one_attack: setup.attack.is_some(),
            attack: None,
        })
    }

    /// It has been edited or rewound.
    pub fn spoil(&mut self) {
        (self.counts, self.is_recording) = (false, false);
    }

    pub fn is_spoilt(&self) -> bool {
        !self.is_recording
    }

    /// `is_earned` says that a person is playing, at full speed.
    pub fn step(&mut self, controls: Controls, shared: &mut Shared, is_earned: bool) {
        self.tape.record(&self.world, controls);
        shared.timings.step(&mut self.world, controls);
        self.replay.iter_mut().filter(|_| self.is_recording).for_each(|replay| replay.record(controls, &self.world));
        self.best_score = self.best_score.max(self.world.player().score().points());
        self.note_progress(shared, is_earned && self.is_recording);
    }

    fn note_progress(&mut self, shared: &mut Shared, is_earned: bool) {
        let (world, progress) = (&self.world, &mut shared.saves.progress);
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
        if self.counts && world.outcome() == Some(Outcome::Cleared) && world.tally().continues == 0 {
            let ship = &world.content().ships[world.player().ship()].name;
            progress.change(|progress| progress.clear_stages(world.difficulty(), ship, world.schedule().number() + 1));
        }
    }

    /// Takes the next stage, or a continue.
    pub fn go_on(&mut self) {
        let _ = self.world.next_stage() || self.world.continue_game();
        self.tape = RewindBuffer::default();
    }

    pub fn has_won(&self) -> bool {
        let world = &self.world;
        !self.is_one_attack
            && world.outcome() == Some(Outcome::Cleared)
            && world.schedule().number() + 1 == world.content().rules.stages.len()
    }

    /// Saves the replay, and a high score under the last name used. Returns that entry and its place.
    pub fn finish(&mut self, shared: &mut Shared) -> Option<(Entry, usize)> {
        let (replay, saves) = (self.replay.take().filter(|replay| !replay.ticks.is_empty())?, &mut shared.saves);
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
        entry.replay = saves.replays.add(&replay, self.counts && saves.scores.get().place_of(&entry).is_some());
        self.counts.then_some(())?;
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
