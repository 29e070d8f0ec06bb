//! The live preview of an enemy or of one of its guns, which can be shot at.

use std::time::Duration;

use egui::{Align2, Painter, PointerButton, Response, Sense, Ui};
use hitframe_core::geom::{Placement, Rect};
use lucide_icons::Icon;

use super::commands::Command;
use super::context::GameContext;
use super::field::small_button;
use super::paint::{draw_label, fit_view, from_screen};
use super::preview::{Preview, draw_banner, draw_state_of_preview};
use super::theme::DIM;
use super::widgets::set_accessible_label;
use crate::content::{Content, Stage};
use crate::pattern::NOT_FINITE;
use crate::platform::Instant;
use crate::sim::{Controls, EnemyTrial, Event, Scope, TrialSetup};

/// After an edit, the new trial is played on to where the old one was, within these limits.
const MAX_CATCH_UP_TICKS: u32 = 600;
const MAX_CATCH_UP: Duration = Duration::from_millis(40);

pub struct TrialPanel {
    pub preview: Preview,
    /// The rank that the slider has been set to. Without one, it is the difficulty's.
    rank: Option<f32>,
    trial: Option<(TrialSetup, EnemyTrial)>,
    /// Why a pattern has been stopped or has lost a bullet, if one has.
    fault: Option<String>,
}

/// The stage on whose ground an enemy is tried: the first that it appears in, or else the game's first.
pub fn stage_for<'a>(content: &'a Content, enemy: &str) -> (&'a str, &'a Stage) {
    let enemy = content.enemies.find(enemy);
    let mut stages = content.rules.stages.iter().copied().chain(content.stages.iter().map(|(id, ..)| id));
    let has_it = |stage: &_| enemy.is_some_and(|enemy| content.enemies_of(&content.stages[*stage]).contains(&enemy));
    let id = stages.find(has_it).unwrap_or(content.rules.stages[0]);
    (content.stages.name(id), &content.stages[id])
}

impl Default for TrialPanel {
    fn default() -> Self {
        let mut preview = Preview::default();
        preview.is_playing = true;
        Self { preview, rank: None, trial: None, fault: None }
    }
}

impl TrialPanel {
    pub fn trial(&self) -> Option<&EnemyTrial> {
        self.trial.as_ref().map(|(_, trial)| trial)
    }

    pub fn scope(&self) -> Option<Scope> {
        self.trial.as_ref().map(|(setup, _)| setup.scope)
    }

    /// The rank that patterns read in the trial.
    pub fn rank(&self, content: &Content, stage: &Stage) -> f32 {
        self.rank.unwrap_or(stage.ranks.unwrap_or(content.rules.ranks)[self.preview.difficulty as usize])
    }

    /// Starts a new trial if the setup or the content has changed.
    pub fn set_up(&mut self, content: &Content, setup: TrialSetup, is_new_content: bool) {
        let old = self.trial.as_ref();
        if !is_new_content && old.is_some_and(|(old, _)| *old == setup) {
            return;
        }
        let mut trial = EnemyTrial::new(content, &setup);
        // The picture stays at the same moment, so that a pattern changes shape under a slider.
        let same_scene = old.filter(|(old, _)| (old.state, old.scope) == (setup.state, setup.scope));
        let ticks = same_scene.map_or(0, |(_, old)| old.world().ticks());
        let start = Instant::now();
        self.fault = None;
        if ticks <= MAX_CATCH_UP_TICKS {
            for _ in (1..ticks).take_while(|_| start.elapsed() < MAX_CATCH_UP) {
                step(&mut trial, Controls::default(), &mut self.fault);
            }
        }
        self.preview.forget_effects();
        self.trial = Some((setup, trial));
    }

    pub fn allows(command: Command) -> bool {
        matches!(command, Command::Play | Command::Restart | Command::StepFrame(1))
    }

    pub fn run_command(&mut self, command: Command) {
        let Some((_, trial)) = &mut self.trial else { return };
        match command {
            Command::Play => self.preview.is_playing ^= true,
            Command::Restart => trial.restart(),
            Command::StepFrame(_) => {
                self.preview.is_playing = false;
                step(trial, Controls::default(), &mut self.fault);
            }
            _ => {}
        }
    }

    pub fn toolbar(&mut self, ui: &mut Ui, context: &mut GameContext) {
        if small_button(ui, Icon::SkipBack, "Back to the start") {
            context.commands.push(Command::Restart);
        }
        self.preview.play_button(ui, context.commands);
        if self.preview.difficulty_list(ui) {
            self.rank = None;
        }
        let mut rank = self.trial.as_ref().map_or(0.0, |(setup, _)| setup.rank);
        let label = ui.weak("Rank").on_hover_text("What patterns read as $rank");
        ui.spacing_mut().slider_width = 80.0;
        let slider = egui::Slider::new(&mut rank, 0.0..=1.0).fixed_decimals(2).clamping(egui::SliderClamping::Edits);
        if ui.add(slider).labelled_by(label.id).changed() {
            self.rank = Some(rank);
        }
        ui.toggle_value(&mut self.preview.options.boxes, "Boxes");
    }

    /// Takes the rest of the panel, and shows that part of the field in it. Gives the view, and what to draw over it with.
    pub fn show_field(&mut self, ui: &mut Ui, shown: Rect) -> (Response, Painter, Placement) {
        let (response, painter) = ui.allocate_painter(ui.available_size(), Sense::click_and_drag());
        set_accessible_label(&response, "Preview");
        ui.set_clip_rect(response.rect);
        let view = fit_view(shown, response.rect.shrink(6.0));
        self.preview.frame_field(&painter, view, false);
        (response, painter, view)
    }

    /// Plays the ticks that are due. With `is_flown`, the ship flies to the pointer and fires while a button is held.
    pub fn play(&mut self, ui: &Ui, context: &GameContext, field: &Response, view: Placement, is_flown: bool) {
        let Some((_, trial)) = &mut self.trial else { return };
        let pointer = if is_flown { field.interact_pointer_pos() } else { None };
        let is_held = |button| pointer.is_some() && ui.input(|input| input.pointer.button_down(button));
        let buttons = Controls {
            shoot: is_held(PointerButton::Primary),
            blade: is_held(PointerButton::Secondary),
            ..Controls::default()
        };
        for _ in 0..self.preview.ticks_due(ui) {
            let way = pointer.map(|pointer| from_screen(view, pointer) - trial.world().player().at());
            step(trial, buttons.dragged(way.unwrap_or_default()), &mut self.fault);
            self.preview.observe(context, trial.world());
        }
    }

    /// Draws a hint at the foot of the preview, and at its head what is wrong, if anything.
    pub fn draw_notes(&self, painter: &Painter, context: &GameContext, hint: &str) {
        draw_label(
            painter,
            painter.clip_rect().center_bottom() - egui::vec2(0.0, 10.0),
            Align2::CENTER_BOTTOM,
            hint,
            DIM,
        );
        if let Some(fault) = &self.fault {
            draw_banner(painter, fault);
        }
        draw_state_of_preview(painter, context, self.trial.is_some());
    }
}

/// Plays one tick, and notes the trial's first fault.
fn step(trial: &mut EnemyTrial, controls: Controls, fault: &mut Option<String>) {
    trial.step(controls);
    if fault.is_none() {
        *fault = fault_in(trial);
    }
}

fn fault_in(trial: &EnemyTrial) -> Option<String> {
    let patterns = &trial.world().content().patterns;
    trial.world().events().iter().find_map(|event| match *event {
        Event::PatternStopped { pattern, why } => Some(format!("{}: {why}", patterns.name(pattern))),
        Event::PatternNotFinite { pattern } => Some(format!("{}: {NOT_FINITE}", patterns.name(pattern))),
        _ => None,
    })
}
