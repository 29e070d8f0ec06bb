//! An open enemy, with the page, the state and the part that are selected, and the commands that act on them.

use hitframe_core::geom::Rect;
use hitframe_core::sprite::Id;

use crate::content::{Content, FIELD};
use crate::editor::shared::commands::Command;
use crate::editor::shared::context::GameContext;
use crate::editor::shared::document::{AnyDocument, Document};
use crate::editor::shared::enemy_list::EnemyList;
use crate::editor::shared::trial::{TrialPanel, stage_for};
use crate::formats::written::{EnemyFile, Part, State};
use crate::sim::{Scope, TrialSetup};

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Page {
    Enemy,
    #[default]
    States,
    Parts,
    Boss,
}

pub struct EnemyEditor {
    pub document: Document<EnemyFile>,
    pub panel: TrialPanel,
    /// The name of the stage on whose ground the enemy is tried, and its scenery.
    stage: Option<(String, String)>,
    pub(super) page: Page,
    pub(super) state: Id<State>,
    pub(super) part: Option<Id<Part>>,
    /// Whether the preview repeats the selected state, and does not go on to others.
    pub(super) repeats_state: bool,
    pub(super) enemy_list: EnemyList,
    /// The part of the field that the page of parts shows.
    pub(super) body_bounds: Rect,
}

impl EnemyEditor {
    pub fn new(document: Document<EnemyFile>) -> Self {
        Self {
            document,
            panel: TrialPanel::default(),
            stage: None,
            page: Page::default(),
            state: Id::new(0),
            part: None,
            repeats_state: false,
            enemy_list: EnemyList::default(),
            body_bounds: FIELD,
        }
    }

    /// The name of the stage whose pictures the preview needs.
    pub fn stage(&self) -> Option<&str> {
        self.stage.as_ref().map(|(name, _)| name.as_str())
    }

    /// Brings the selection back inside the enemy, as an undo or a reload may have taken a state or a part away.
    pub fn check_selection(&mut self) {
        let enemy = self.document.contents();
        self.state = Id::new(self.state.index().min(enemy.states.items().len() - 1));
        self.part = self.part.filter(|&part| enemy.parts.get(part).is_some());
    }

    pub(super) fn update_trial(&mut self, context: &GameContext) {
        let new_content = self.panel.preview.begin_frame(context);
        let Some(content) = context.content() else { return };
        if new_content.is_some() {
            let (name, stage) = stage_for(content, &self.document.name());
            self.stage = Some((name.to_owned(), stage.scenery.clone()));
        }
        if let Some(setup) = self.trial_setup(content) {
            self.panel.set_up(content, setup, new_content.is_some());
        }
    }

    /// There is none while the content lacks the enemy or the state, as it does until a draft has loaded.
    fn trial_setup(&self, content: &Content) -> Option<TrialSetup> {
        let (stage, scenery) = self.stage.as_ref()?;
        let enemy = content.enemies.find(&self.document.name())?;
        Some(TrialSetup {
            enemy,
            state: content.enemies[enemy].states.find(self.document.contents().states.name(self.state))?,
            scope: match self.page {
                Page::Parts => Scope::Body,
                _ if self.repeats_state => Scope::State,
                _ => Scope::Whole,
            },
            difficulty: self.panel.preview.difficulty,
            rank: self.panel.rank(content, content.stages.named(stage)?),
            scenery: scenery.clone(),
        })
    }

    pub fn allows(&self, command: Command) -> bool {
        match (command, self.page) {
            (Command::NextItem(_), _) | (Command::Duplicate | Command::Reorder { .. }, Page::States) => true,
            (Command::Delete, Page::States) => self.document.contents().states.items().len() > 1,
            (Command::Delete | Command::Duplicate | Command::MirrorX | Command::Deselect, Page::Parts) => {
                self.part.is_some()
            }
            _ => TrialPanel::allows(command),
        }
    }

    pub fn run_command(&mut self, command: Command) {
        let mut enemy = self.document.contents().clone();
        let last_state = enemy.states.items().len() - 1;
        let state_at = |by: isize| Id::new(self.state.index().saturating_add_signed(by).min(last_state));
        let part = if self.page == Page::Parts { self.part } else { None };
        match (command, part) {
            (Command::NextItem(by), _) => self.state = state_at(by),
            (Command::Delete, Some(part)) => {
                enemy.remove_part(part);
                self.part = None;
            }
            (Command::Duplicate, Some(part)) => {
                let copy = enemy.parts[part].clone();
                self.part = Some(enemy.parts.add(enemy.parts.fresh_name(&copy.enemy.value), copy));
            }
            (Command::MirrorX, Some(part)) => enemy.parts[part].mirror ^= true,
            (Command::Deselect, _) => self.part = None,
            (Command::Delete, None) => enemy.remove_state(self.state),
            (Command::Duplicate, None) => {
                let name = enemy.states.fresh_name(enemy.states.name(self.state));
                self.state = enemy.states.add(name, enemy.states[self.state].clone());
            }
            (Command::Reorder { earlier }, _) => {
                let other = state_at(if earlier { -1 } else { 1 });
                enemy.states.swap(self.state, other);
                self.state = other;
            }
            _ => self.panel.run_command(command),
        }
        self.document.update(enemy);
        self.check_selection();
    }
}
