//! The row of controls above the timeline, which play the stage and let the autopilot fly it.

use egui::Ui;
use lucide_icons::Icon;

use super::editor::StageEditor;
use super::run::Moment;
use super::waves::seconds_in;
use crate::content::TICKS_PER_SECOND;
use crate::editor::shared::commands::Command;
use crate::editor::shared::context::GameContext;
use crate::editor::shared::document::AnyDocument;
use crate::editor::shared::field::small_button;

impl StageEditor {
    pub(super) fn transport(&mut self, ui: &mut Ui, context: &mut GameContext) {
        if small_button(ui, Icon::SkipBack, "Back to the start") {
            context.commands.push(Command::Restart);
        }
        self.playhead.preview.play_button(ui, context.commands);
        ui.add_sized([54.0, 20.0], egui::Label::new(format!("{:.1} s", seconds_in(self.playhead.moment.clock))));
        if self.playhead.preview.difficulty_list(ui)
            && let Some(content) = context.content()
        {
            self.playhead.start_run(content, &self.document.name(), None);
        }
        ui.separator();
        if ui.button("Autopilot").on_hover_text(Command::FlyStage.hint()).clicked() {
            context.commands.push(Command::FlyStage);
        }
        ui.checkbox(&mut self.flies_perfectly, "Expert")
            .on_hover_text("Otherwise it is as late and imprecise as a person");
        if let Some(flight) = &self.playhead.flight {
            let is_flying = self.playhead.run().is_some_and(|run| run.has_pilot() && !run.is_complete());
            ui.weak(if is_flying { "Flying...".to_owned() } else { flight.summary() });
        }
        self.fight_slider(ui);
    }

    /// The clock stands still in a fight, so that has a slider of its own.
    fn fight_slider(&mut self, ui: &mut Ui) {
        let Some(run) = self.playhead.run() else { return };
        let near = self.playhead.moment.clock.saturating_sub(TICKS_PER_SECOND / 2)
            ..=self.playhead.moment.clock + TICKS_PER_SECOND / 2;
        let held = near.filter_map(|clock| Some((run.ticks_at(clock)?.len() as u32, clock))).max();
        let Some((length @ TICKS_PER_SECOND.., clock)) = held else { return };
        ui.separator();
        let label = ui.weak("In the fight");
        let mut seconds = seconds_in(self.playhead.moment.held);
        ui.spacing_mut().slider_width = 180.0;
        let slider = egui::Slider::new(&mut seconds, 0.0..=seconds_in(length - 1)).fixed_decimals(1).suffix(" s");
        if ui.add(slider.clamping(egui::SliderClamping::Edits)).labelled_by(label.id).changed() {
            self.playhead.moment = Moment { clock, held: (seconds * TICKS_PER_SECOND as f32) as u32 };
        }
    }
}
