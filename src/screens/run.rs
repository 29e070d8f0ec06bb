//! One game from its start to its end: its world, its recording, and what it leaves in the saves.

use std::sync::Arc;

use super::pace::Pace;
use super::{Launch, ScreenContext};
use crate::content::{Ranking, TICKS_PER_SECOND};
use crate::formats::Assets;
use crate::platform::utc_now;
use crate::replay::Replay;
use crate::saves::{Entry, MAX_NAME_LENGTH, PracticeBest, PracticePart, Saves, Scores, TableId};
use crate::sim::{Event, Outcome, RewindBuffer, SetupError, StartAt, TickControls, World};
use crate::view::Lead;

/// A mode that is joined after this tick enters no table, as one player has met it with weaker bosses until then.
const LAST_RANKED_JOIN: u32 = 5 * TICKS_PER_SECOND;

pub struct Run {
    pub world: World,
    /// The last seconds of play, for "what hit me" and the editor.
    pub history: RewindBuffer,
    /// Whether the run can enter the high scores and the record of stages cleared.
    pub is_ranked: bool,
    /// The recording, until it has been saved.
    replay: Option<Replay>,
    /// An edit or a rewind ends the recording.
    is_recording: bool,
    /// The highest score that any one credit has reached.
    best_score: u64,
    pub(super) launch: Launch,
    attack: Option<Attempt>,
    /// What was saved before the run was over. A later save takes its place.
    early_save: Option<Entry>,
    pace: Pace,
    /// Whether a person has played every tick, at full speed.
    is_earned: bool,
    /// How the run compares with the records, once a mode or a practice is over.
    pub(super) standing: Option<Standing>,
}

/// The player's attempt at the boss's current attack.
struct Attempt {
    name: String,
    /// Whether a person has played all of the attack, at full speed.
    is_earned: bool,
    /// Whether no ship has been lost and no bomb used.
    is_clean: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Standing {
    /// The place in a mode's table, counted from 0.
    Place(usize),
    /// In practice, the best score before this try, or 0.
    EarlierBest(u64),
}

/// A score that has just entered the table.
pub struct NewHighScore {
    pub entry: Entry,
    /// The entry's index in its table.
    pub place: usize,
}

impl Run {
    pub fn new(assets: &Assets, launch: Launch) -> Result<Self, SetupError> {
        let world = launch.world(assets)?;
        let setup = launch.setup;
        let is_listed = launch.unlisted_stage.is_none();
        Ok(Self {
            replay: Some(Replay::new(Arc::clone(&assets.rulebook), setup, &world)),
            is_ranked: is_listed && setup.is_whole_game() && !launch.autopilot && launch.practice.is_none(),
            world,
            history: RewindBuffer::default(),
            is_recording: is_listed,
            best_score: 0,
            launch,
            attack: None,
            early_save: None,
            pace: Pace::default(),
            is_earned: true,
            standing: None,
        })
    }

    /// Ends the recording and bars the run from the high scores, because it has been edited or rewound.
    pub fn mark_unranked(&mut self) {
        self.is_ranked = false;
        self.is_recording = false;
    }

    /// The recording so far, if it leads to the present world.
    pub fn recording(&self) -> Option<&Replay> {
        if self.is_recording { self.replay.as_ref() } else { None }
    }

    /// The share of full speed, if this is practice.
    pub fn practice_speed(&self) -> Option<f32> {
        self.launch.practice
    }

    /// Whether the run has been edited or rewound.
    pub fn is_altered(&self) -> bool {
        !self.is_recording
    }

    /// Plays and records one tick. `is_earned` says that a person is playing, at full speed.
    pub fn step(&mut self, controls: TickControls, context: &mut ScreenContext, is_earned: bool) {
        if self.world.outcome().is_some() {
            self.history = RewindBuffer::default();
        } else {
            self.history.record(&self.world, controls);
        }
        context.timings.step(&mut self.world, controls);
        if self.is_recording
            && let Some(replay) = &mut self.replay
        {
            replay.record(controls, &self.world);
        }
        self.best_score = self.best_score.max(self.world.points());
        self.is_earned &= is_earned && self.is_recording;
        let has_joined = self.world.events().iter().any(|event| matches!(event, Event::Joined { .. }));
        if has_joined && self.world.mode().is_some() && self.world.ticks() > LAST_RANKED_JOIN {
            self.is_ranked = false;
        }
        if self.is_ranked {
            self.pace.observe(&self.world, context.saves.scores.get());
        }
        let progress = &mut context.saves.progress;
        if self.is_ranked && self.world.secret_in_play().is_some() && !progress.get().has_met_secret {
            progress.change(|progress| progress.has_met_secret = true);
        }
        if self.world.outcome().is_some() {
            self.compare_with_records(&mut context.saves);
        }
        if self.world.players().len() == 1 {
            self.record_progress(context, is_earned && self.is_recording);
        }
    }

    /// How far the run is ahead of the best one in its table.
    pub(super) fn lead(&self) -> Option<Lead> {
        if self.is_ranked { self.pace.lead() } else { None }
    }

    /// Finds the standing of a run that has just had an outcome, and saves a record of practice.
    fn compare_with_records(&mut self, saves: &mut Saves) {
        let world = &self.world;
        if world.mode().is_some() {
            self.standing = self.place_in(saves.scores.get()).map(Standing::Place);
            return;
        }
        let setup = self.launch.setup;
        let is_whole_part = setup.at == StartAt::Beginning || setup.attack.is_some();
        let is_practice = self.launch.practice.is_some() && is_whole_part && self.is_in_first_stage();
        if !is_practice || !self.is_earned || world.players().len() > 1 || world.outcome() != Some(Outcome::Cleared) {
            return;
        }
        let part = PracticePart {
            difficulty: world.difficulty(),
            ship: &world.content().ships[world.player().ship()].name,
            stage: world.stage_name(),
            attack: self.attack.as_ref().map(|attempt| attempt.name.as_str()),
        };
        let earlier = saves.progress.get().practice_best(part).unwrap_or_default();
        let tally = world.tally();
        let result = PracticeBest { score: self.best_score, hitframes: tally.hitframes, openings: tally.openings };
        saves.progress.change(|progress| progress.practise(part, result));
        self.standing = Some(Standing::EarlierBest(earlier.score));
    }

    /// Saves the result of a boss's attack or a stage that ended in this tick.
    fn record_progress(&mut self, context: &mut ScreenContext, is_earned: bool) {
        let world = &self.world;
        let progress = &mut context.saves.progress;
        let is_beaten = world.events().iter().any(|event| matches!(event, Event::AttackBeaten { .. }));
        let has_ended = is_beaten || world.events().contains(&Event::AttackTimedOut);
        if has_ended
            && let Some(attempt) = self.attack.take()
            && attempt.is_earned
            && is_earned
        {
            let no_miss = is_beaten && attempt.is_clean;
            progress.change(|progress| progress.meet_attack(world.difficulty(), &attempt.name, no_miss));
        }
        if let Some((_, boss, fight)) = world.enemies().boss(world.content())
            && fight.timer().is_some()
        {
            let name = || boss.attacks[fight.attacks_over()].name.clone();
            let attempt = self.attack.get_or_insert_with(|| Attempt { name: name(), is_earned, is_clean: true });
            attempt.is_earned &= is_earned;
            attempt.is_clean = fight.is_clean();
        }
        let is_cleared = world.outcome() == Some(Outcome::Cleared) && world.tally().continues == 0;
        if self.is_ranked && is_cleared && world.mode().is_none() {
            let ship = &world.content().ships[world.player().ship()].name;
            let count = (world.schedule().number() + 1).min(world.content().rules.stages.len());
            progress.change(|progress| progress.clear_stages(world.difficulty(), ship, count));
        }
    }

    /// How to start the same game again, with the second player if one has joined.
    pub(super) fn launch_again(&self) -> Launch {
        let ships = &self.world.content().rules.ships;
        let place = self.world.players().get(1).and_then(|second| ships.iter().position(|&ship| ship == second.ship()));
        let second_ship = place.and_then(|place| place.try_into().ok());
        // A reload may have given the stage another id, and the world has followed that.
        let unlisted_stage = self.launch.unlisted_stage.and(Some(self.world.schedule().stage()));
        Launch { second_ship, unlisted_stage, ..self.launch }
    }

    pub(super) fn is_in_first_stage(&self) -> bool {
        self.world.schedule().number() == self.launch.setup.stage
    }

    pub fn has_won(&self) -> bool {
        self.world.has_won()
    }

    /// Whether the time is up or the last ship is lost, and only the pause before the outcome is left.
    pub(super) fn awaits_outcome(&self) -> bool {
        let is_lost = self.world.players().iter().all(|player| player.lives() == 0);
        self.world.outcome().is_none() && (self.world.schedule().is_time_up() || is_lost)
    }

    /// Whether the ending follows, which it never does in practice or in a mode.
    pub fn earns_ending(&self) -> bool {
        self.has_won() && self.launch.practice.is_none() && self.world.mode().is_none()
    }

    /// Saves the replay, and a high score under the last name used. A second call does nothing.
    pub fn finish(&mut self, context: &mut ScreenContext) -> Option<NewHighScore> {
        let saved = self.save(&mut context.saves);
        self.replay = None;
        let (entry, place) = saved?;
        Some(NewHighScore { entry, place: place? })
    }

    /// Saves as [`Self::finish`] does, in case the program is ended with no warning, and lets the run go on.
    pub fn save_so_far(&mut self, saves: &mut Saves) {
        self.early_save = self.save(saves).map(|(entry, _)| entry);
    }

    pub fn withdraw_early_save(&mut self, saves: &mut Saves) {
        let Some(entry) = self.early_save.take() else { return };
        saves.scores.change(|scores| scores.remove(&entry));
        if let Some(name) = &entry.replay {
            saves.replays.remove(name);
        }
    }

    /// The run as its table would have it, with no name and no replay.
    fn entry(&self) -> Entry {
        let world = &self.world;
        let table = TableId::of(world);
        let is_by_time = world.mode().is_some_and(|mode| mode.ranking == Ranking::Time);
        Entry {
            name: String::new(),
            score: self.best_score,
            difficulty: table.difficulty,
            table: table.name,
            ship: table.ship.unwrap_or_default(),
            stage: world.schedule().number() + 1,
            cleared: self.has_won(),
            continues: world.tally().continues,
            time: utc_now(),
            replay: None,
            mode: table.mode,
            players: table.players,
            ticks: is_by_time.then(|| world.timed_ticks()),
            splits: self.pace.splits_of(self.best_score),
        }
    }

    /// The place that the run would take in its table. A mode counts only if it was played to its end or lost.
    fn place_in(&self, scores: &Scores) -> Option<usize> {
        let is_over = self.has_won() || self.world.outcome() == Some(Outcome::GameOver) || self.awaits_outcome();
        let is_given_up = self.world.mode().is_some() && !is_over;
        if self.is_ranked && !is_given_up { scores.place_of(&self.entry()) } else { None }
    }

    /// Returns the run's entry, and its place in the table if it has one.
    fn save(&mut self, saves: &mut Saves) -> Option<(Entry, Option<usize>)> {
        self.withdraw_early_save(saves);
        let replay = self.replay.as_ref().filter(|replay| !replay.ticks.is_empty())?;
        let has_place = self.place_in(saves.scores.get()).is_some();
        let entry = Entry {
            name: saves.settings.get().name.chars().take(MAX_NAME_LENGTH).collect(),
            stage: replay.label.stage,
            replay: saves.replays.add(replay, has_place),
            ..self.entry()
        };
        if !has_place {
            return Some((entry, None));
        }
        let place = saves.scores.change(|scores| {
            let place = scores.place_of(&entry)?;
            scores.add(entry.clone());
            Some(place)
        });
        Some((entry, place))
    }
}
