//! The edits of a stage's waves and moves.

use std::ops::RangeInclusive;

use glam::{Vec2, vec2};
use hitframe_core::sprite::Id;

use crate::content::TICKS_PER_SECOND;
use crate::formats::values::SECONDS;
use crate::formats::written::{MAX_WAVES, Move, Name, Place, StageFile, Wave};

pub(super) const WAVE_LIMIT: &str = "A stage can have at most 4,096 waves.";

/// The speed along a path that has just been drawn.
const NEW_PATH_SPEED: f32 = 3.0;

pub fn seconds_in(ticks: u32) -> f32 {
    ticks as f32 / TICKS_PER_SECOND as f32
}

/// A time as an edit leaves it: in range, and in whole tenths of a second.
pub fn tidy_seconds(seconds: f32) -> f32 {
    ((seconds * 10.0).round() / 10.0).clamp(*SECONDS.start(), *SECONDS.end())
}

impl Wave {
    /// The factor that turns an offset as it is written into one on the field, or back.
    pub(super) fn mirroring(&self) -> Vec2 {
        vec2(if self.mirror { -1.0 } else { 1.0 }, 1.0)
    }

    /// Moves its start by a way on the field. The new place is in whole units.
    pub(super) fn move_by(&mut self, way: Vec2) {
        let way = way * self.mirroring();
        match &mut self.place {
            Place::Timed { from, .. } => *from = (*from + way).round(),
            Place::Ground { site } => *site = (*site + way * vec2(1.0, -1.0)).round(),
        }
    }

    /// Makes it enter later. One on the ground moves up the stage.
    pub(super) fn delay(&mut self, seconds: f32, stage_scroll: f32) {
        match &mut self.place {
            Place::Timed { at, .. } => *at = tidy_seconds(*at + seconds),
            Place::Ground { site } => site.y = (site.y + seconds * TICKS_PER_SECOND as f32 * stage_scroll).round(),
        }
    }
}

impl StageFile {
    /// The ticks of the clock from a wave's first entrance to its last.
    pub(super) fn span_of(&self, wave: &Wave) -> RangeInclusive<u32> {
        let [first, last] = [0, wave.size() - 1].map(|index| wave.tick_of(index, self.scroll));
        first.min(last)..=first.max(last)
    }

    pub(super) fn last_entrance(&self) -> u32 {
        self.waves.iter().map(|wave| *self.span_of(wave).end()).max().unwrap_or(0)
    }

    /// The indices of the waves in order of time.
    pub(super) fn waves_by_time(&self) -> Vec<usize> {
        let mut order: Vec<_> = (0..self.waves.len()).collect();
        order.sort_by_cached_key(|&index| *self.span_of(&self.waves[index]).start());
        order
    }

    /// Adds waves after the last one that enters no later than the first of them. Returns their indices.
    pub(super) fn add_waves(&mut self, waves: Vec<Wave>) -> Vec<usize> {
        let start = waves.first().map(|wave| *self.span_of(wave).start());
        let earlier = self.waves.iter().rposition(|wave| Some(*self.span_of(wave).start()) <= start);
        let index = earlier.map_or(0, |index| index + 1);
        let indices = (index..index + waves.len()).collect();
        self.waves.splice(index..index, waves);
        indices
    }

    /// A stage that has only these waves, and the moves that they use.
    pub(super) fn with_only(&self, indices: &[usize]) -> Self {
        let waves = indices.iter().map(|&index| self.waves[index].clone()).collect();
        let mut part = Self { waves, ..self.clone() };
        part.remove_moves_unused_among(self.moves.names());
        part
    }

    pub(super) fn is_full(&self) -> bool {
        self.waves.len() >= MAX_WAVES
    }

    /// Why the waves of another stage cannot be added to this one, if they cannot.
    pub(super) fn refusal_of(&self, copied: &Self) -> Option<&'static str> {
        if self.waves.len() + copied.waves.len() > MAX_WAVES {
            return Some(WAVE_LIMIT);
        }
        let has_sites = copied.waves.iter().any(|wave| matches!(wave.place, Place::Ground { .. }));
        (has_sites && self.scroll == 0.0).then_some("Waves on the ground need a stage that scrolls.")
    }

    /// Adds the waves of another stage, so that the first enters at `clock`, with their moves. Returns their indices.
    pub(super) fn paste(&mut self, mut copied: Self, clock: u32) -> Vec<usize> {
        let mut new_names = Vec::new();
        for (_, name, motion) in copied.moves.iter() {
            let is_here = self.moves.named(name) == Some(motion);
            new_names.push(if is_here { name.to_owned() } else { self.moves.fresh_name(name) });
            if !is_here {
                self.moves.add(&new_names[new_names.len() - 1], motion.clone());
            }
        }
        for index in 0..copied.waves.len() {
            if let Some(id) = copied.move_of(index) {
                copied.waves[index].motion = Some(Name::new(&new_names[id.index()]));
            }
        }
        let first = copied.waves.iter().map(|wave| *self.span_of(wave).start()).min().unwrap_or(0);
        for wave in &mut copied.waves {
            wave.delay(seconds_in(clock) - seconds_in(first), self.scroll);
        }
        self.add_waves(copied.waves)
    }

    /// Removes waves, and the moves that only they used. It refuses to remove them all.
    pub(super) fn remove_waves(&mut self, indices: &[usize]) -> bool {
        if indices.len() >= self.waves.len() {
            return false;
        }
        let their_moves = self.with_only(indices).moves;
        let kept = (0..self.waves.len()).filter(|index| !indices.contains(index));
        self.waves = kept.map(|index| self.waves[index].clone()).collect();
        self.remove_moves_unused_among(their_moves.names());
        true
    }

    pub(super) fn remove_moves_unused_among(&mut self, names: &[String]) {
        for name in names {
            if let Some(id) = self.moves.find(name)
                && self.users_of(id) == 0
            {
                self.moves.remove(id);
            }
        }
    }

    pub(super) fn move_of(&self, wave: usize) -> Option<Id<Move>> {
        self.moves.find(&self.waves[wave].motion.as_ref()?.value)
    }

    /// The number of waves that have this move.
    pub(super) fn users_of(&self, id: Id<Move>) -> usize {
        let name = self.moves.name(id);
        self.waves.iter().filter(|wave| wave.motion.as_ref().is_some_and(|own| own.value == name)).count()
    }

    pub(super) fn rename_move(&mut self, id: Id<Move>, new: &str) {
        let old = self.moves.name(id).to_owned();
        for name in self.waves.iter_mut().filter_map(|wave| wave.motion.as_mut()).filter(|name| name.value == old) {
            new.clone_into(&mut name.value);
        }
        self.moves.rename(id, new);
    }

    /// Gives a wave a move that no other wave has. If its present move is its alone, that is replaced.
    pub(super) fn give_own_move(&mut self, wave: usize, motion: Move) {
        match self.move_of(wave) {
            Some(id) if self.users_of(id) == 1 => self.moves[id] = motion,
            _ => {
                let name = self.moves.fresh_name(&self.waves[wave].enemy.value);
                self.waves[wave].motion = Some(Name::new(&name));
                self.moves.add(name, motion);
            }
        }
    }

    /// Starts a wave's path anew with one point, and keeps its speed if it had a path.
    pub(super) fn begin_path(&mut self, wave: usize, point: Vec2) {
        let speed = match self.move_of(wave).map(|id| &self.moves[id]) {
            Some(&Move::Path { speed, .. }) => speed,
            _ => NEW_PATH_SPEED,
        };
        self.give_own_move(wave, Move::Path { path: vec![point], speed });
    }

    pub(super) fn path_mut(&mut self, wave: usize) -> Option<&mut Vec<Vec2>> {
        let id = self.move_of(wave)?;
        if let Move::Path { path, .. } = &mut self.moves[id] { Some(path) } else { None }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stage_with(moves: &[(&str, f32)]) -> StageFile {
        let wave = |name: &str| Wave {
            motion: Some(Name::new(name)),
            ..Wave::new("a", Place::Timed { at: 1.0, from: Vec2::ZERO })
        };
        StageFile {
            waves: moves.iter().map(|&(name, _)| wave(name)).collect(),
            moves: moves.iter().map(|&(name, lunge)| (name, Move::Lunge { lunge })).collect(),
            ..StageFile::default()
        }
    }

    #[test]
    fn pasted_waves_keep_their_moves_whatever_names_are_taken() {
        let mut stage = stage_with(&[("a", 1.0), ("b", 4.0)]);
        assert_eq!(stage.paste(stage_with(&[("a", 2.0), ("a-2", 3.0), ("b", 4.0)]), 120), [2, 3, 4]);
        let moves: Vec<_> = (0..5).map(|wave| stage.moves[stage.move_of(wave).unwrap()].clone()).collect();
        assert_eq!(moves, [1.0, 4.0, 2.0, 3.0, 4.0].map(|lunge| Move::Lunge { lunge }));
        assert_eq!(stage.moves.items().len(), 4);
    }
}
