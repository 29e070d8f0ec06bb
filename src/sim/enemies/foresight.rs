//! The frames that an actor is about to show, read from its states. The game announces windows by this, and tells the
//! player how early a strike was.

use hitframe_core::geom::RoundedRect;
use hitframe_core::sprite::{BoxKind, Hitbox};
use smallvec::SmallVec;

use super::progress::Progress;
use super::transitions::Situation;
use crate::content::Next;
use crate::sim::{Handle, Pose};

/// A window is followed for at most this many ticks, since one may never close.
const MAX_WINDOW_TICKS: usize = 60;

/// A window that is open, or is about to be.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    pub actor: Handle,
    /// The ticks until its first tick. It is 0 for one that is open.
    pub opens_in: u32,
    /// The ticks until the first tick after it.
    pub closes_in: u32,
    /// Its first box, placed as though the actor stayed where it is.
    pub shape: RoundedRect,
}

/// An actor's pose now and on each coming tick, if nothing strikes it, it stays where it is, and the ship does too.
pub struct Foresight<'a> {
    situation: Situation<'a>,
    /// The actor comes last, after its owners. The list is empty once the actor has gone.
    chain: SmallVec<[(Handle, Progress); 4]>,
    ticks: u32,
}

impl<'a> Foresight<'a> {
    pub(super) fn new(situation: Situation<'a>, handle: Handle) -> Self {
        let actors = situation.actors;
        let mut chain: SmallVec<_> = actors.with_owners(handle).map(|link| (link, actors[link].progress())).collect();
        chain.reverse();
        Self { situation, chain, ticks: 0 }
    }

    /// The first window on a box of this kind that opens `within` so many ticks.
    pub fn first_window(self, kind: BoxKind, within: u32) -> Option<Window> {
        let &(actor, _) = self.chain.last()?;
        let window_of =
            |pose: &Pose<'a>| pose.boxes.iter().find(|hitbox: &&Hitbox| hitbox.window && hitbox.kind == kind);
        let mut poses = self;
        let (opens_in, shape) =
            (0..=within).zip(&mut poses).find_map(|(tick, pose)| Some((tick, pose.place(window_of(&pose)?))))?;
        let further_ticks = poses.take(MAX_WINDOW_TICKS).take_while(|pose| window_of(pose).is_some()).count();
        Some(Window { actor, opens_in, closes_in: opens_in + 1 + further_ticks as u32, shape })
    }

    /// Goes on by a tick, as `change_state` will.
    fn advance(&mut self) {
        let Situation { content, actors, .. } = self.situation;
        let mut owner_state = None;
        for index in 0..self.chain.len() {
            let (handle, progress) = &mut self.chain[index];
            let actor = &actors[*handle];
            progress.age += 1;
            let next = match actor.next_state {
                Some(state) if self.ticks == 0 => Some(Next::State(state)),
                _ => self.situation.next(*handle, *progress, owner_state),
            };
            match next {
                Some(Next::State(state)) => *progress = Progress::at_start_of(state),
                Some(Next::Attack) => {
                    if let Some(attack) = actor.coming_attack(content) {
                        *progress = Progress::at_start_of(attack.state);
                    }
                }
                Some(Next::Gone) => return self.chain.clear(),
                None => {}
            }
            owner_state = Some(progress.state);
        }
        self.ticks += 1;
    }
}

impl<'a> Iterator for Foresight<'a> {
    type Item = Pose<'a>;

    fn next(&mut self) -> Option<Pose<'a>> {
        let &(handle, Progress { state, age, .. }) = self.chain.last()?;
        let pose = self.situation.actors[handle].pose_in(self.situation.content, state, age);
        self.advance();
        Some(pose)
    }

    /// Skips ticks without working out their poses.
    fn nth(&mut self, ticks: usize) -> Option<Pose<'a>> {
        for _ in 0..ticks {
            self.advance();
        }
        self.next()
    }
}
