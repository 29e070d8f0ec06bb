//! An open stage, with its selection and its playhead, and the commands that act on them.

use glam::{Vec2, vec2};

use super::playhead::Playhead;
use super::run::Moment;
use super::waves::{seconds_in, tidy_seconds};
use crate::autopilot::{Autopilot, Style};
use crate::content::{Content, FIELD, TICKS_PER_SECOND};
use crate::editor::shared::commands::Command;
use crate::editor::shared::document::{AnyDocument, Document};
use crate::editor::shared::enemy_list::{EnemyList, first_frame};
use crate::editor::shared::preview::Preview;
use crate::formats::written::{Place, StageFile, Wave, WrittenFile};
use crate::sim::World;

/// The keys for the previous and the next frame move the playhead by this many ticks.
const STEP_TICKS: isize = 6;
/// A boss is shown this many ticks into its fight.
const BOSS_ARRIVAL_TICKS: u32 = 4 * TICKS_PER_SECOND;
/// A wave that is added with no place counts as dropped here.
pub(super) const TOP_OF_FIELD: Vec2 = vec2(FIELD.max.x / 2.0, 1.0);

/// What a click on the map does.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Tool {
    #[default]
    Select,
    /// The next click starts the selected wave's path anew.
    BeginPath,
    ExtendPath,
}

pub struct StageEditor {
    pub document: Document<StageFile>,
    pub(super) playhead: Playhead,
    /// The indices of the selected waves.
    pub(super) selection: Vec<usize>,
    /// The number of waves that the stage had when those indices were last known to be right.
    wave_count: usize,
    /// The index of the selected point of the selected wave's path.
    pub(super) selected_point: Option<usize>,
    pub(super) tool: Tool,
    /// The stage as it was when the drag that is under way began.
    pub(super) before_drag: Option<StageFile>,
    pub(super) enemy_list: EnemyList,
    pub(super) shows_paths: bool,
    /// The map's size, as a share of the one at which the field and its margin fit.
    pub(super) map_zoom: f32,
    /// The timeline's points to a second. It never zooms out further than the whole stage needs, so 0 fits that.
    pub(super) timeline_zoom: f32,
    /// The second at the timeline's left edge.
    pub(super) timeline_start: f32,
    /// The time that the timeline last scrolled to keep in view.
    pub(super) followed_clock: u32,
    /// Whether the autopilot is to fly without a person's lateness and errors.
    pub(super) flies_perfectly: bool,
}

impl StageEditor {
    pub fn new(document: Document<StageFile>) -> Self {
        Self {
            wave_count: document.contents().waves.len(),
            document,
            playhead: Playhead::default(),
            selection: Vec::new(),
            selected_point: None,
            tool: Tool::default(),
            before_drag: None,
            enemy_list: EnemyList::default(),
            shows_paths: true,
            map_zoom: 1.0,
            timeline_zoom: 30.0,
            timeline_start: 0.0,
            followed_clock: 0,
            flies_perfectly: false,
        }
    }

    /// The world that the map shows.
    pub fn world(&self) -> Option<&World> {
        self.playhead.world()
    }

    pub fn preview(&self) -> &Preview {
        &self.playhead.preview
    }

    pub fn end_drag(&mut self) {
        self.before_drag = None;
    }

    /// Takes the stage from the copy that has been worked on.
    pub(super) fn update_document(&mut self, stage: StageFile) {
        self.wave_count = stage.waves.len();
        self.document.update(stage);
    }

    /// Selects nothing if an undo or a reload has added or removed waves, since the indices then name others.
    pub fn check_selection(&mut self) {
        let count = self.document.contents().waves.len();
        if std::mem::replace(&mut self.wave_count, count) != count {
            self.select(Vec::new());
        }
    }

    /// The selected wave, if there is just one.
    pub(super) fn only_selected(&self) -> Option<usize> {
        if let [index] = self.selection[..] { Some(index) } else { None }
    }

    pub(super) fn select(&mut self, waves: Vec<usize>) {
        self.selection = waves;
        self.selected_point = None;
        self.tool = Tool::Select;
    }

    /// Selects a wave that has been clicked. With Shift, it joins or leaves the selection.
    pub(super) fn click_wave(&mut self, ui: &egui::Ui, wave: usize) {
        let mut waves = if ui.input(|input| input.modifiers.shift) { self.selection.clone() } else { Vec::new() };
        match waves.iter().position(|&selected| selected == wave) {
            Some(place) => _ = waves.remove(place),
            None => waves.push(wave),
        }
        waves.sort_unstable();
        self.select(waves);
    }

    /// Whether a wave's enemies are about to enter, or have just done so.
    pub(super) fn is_near_playhead(&self, stage: &StageFile, wave: &Wave) -> bool {
        let span = stage.span_of(wave);
        let clock = self.playhead.moment.clock;
        clock + TICKS_PER_SECOND >= *span.start() && clock <= span.end() + 3 * TICKS_PER_SECOND
    }

    /// Moves the playhead to where a wave can be seen, unless it is there already.
    pub(super) fn show_wave(&mut self, stage: &StageFile, wave: usize) {
        let wave = &stage.waves[wave];
        let start = *stage.span_of(wave).start();
        let enemy = self.world().and_then(|world| world.content().enemies.named(&wave.enemy.value));
        if enemy.is_some_and(|enemy| enemy.boss.is_some()) {
            if self.playhead.moment.clock != start {
                self.playhead.moment = Moment { clock: start, held: BOSS_ARRIVAL_TICKS };
            }
        } else if !self.is_near_playhead(stage, wave) {
            self.playhead.go_to(start + TICKS_PER_SECOND);
        }
    }

    /// How far the ground has scrolled at the playhead.
    pub(super) fn scrolled(&self, stage: &StageFile) -> f32 {
        self.world().map_or(self.playhead.moment.clock as f32 * stage.scroll, |world| world.schedule().scrolled())
    }

    /// Adds and selects a wave of one enemy, which has been dropped at a place on the map and a time on the clock.
    pub(super) fn add_wave(
        &mut self,
        stage: &mut StageFile,
        content: Option<&Content>,
        name: &str,
        at: Vec2,
        clock: u32,
    ) {
        // The inspector says why.
        if stage.is_full() {
            return;
        }
        let enemy = content.and_then(|content| Some((content, content.enemies.named(name)?)));
        let place =
            if stage.scroll > 0.0 && enemy.is_some_and(|(_, enemy)| enemy.layer.scrolls() && enemy.boss.is_none()) {
                let lead = (clock as f32 - self.playhead.moment.clock as f32) * stage.scroll;
                Place::Ground { site: vec2(at.x, FIELD.max.y + self.scrolled(stage) + lead - at.y).round() }
            } else {
                // One that is dropped on the field starts just above it, or it would appear out of nothing.
                let reach = enemy.map(|(content, enemy)| first_frame(content, enemy));
                let reach = reach.map_or(32.0, |(sprite, frame)| frame.picture().max.y * sprite.scale);
                let from = if FIELD.contains(at) { at.with_y(-reach - 4.0) } else { at };
                Place::Timed { at: tidy_seconds(seconds_in(clock)), from: from.round() }
            };
        let added = stage.add_waves(vec![Wave::new(name, place)]);
        self.select(added);
    }

    pub fn allows(&self, command: Command, clipboard: Option<&StageFile>) -> bool {
        use Command::*;
        match command {
            Copy | Cut | Duplicate | Delete | MirrorX | Nudge(..) | Deselect => !self.selection.is_empty(),
            DrawPath => self.only_selected().is_some(),
            Paste => clipboard.is_some(),
            PlayFromHere | FlyStage => self.world().is_some(),
            other => matches!(other, SelectAll | Play | StepFrame(_) | NextItem(_) | Restart | ZoomToFit),
        }
    }

    /// Returns what to say in the status bar, if anything.
    pub fn run_command(
        &mut self,
        command: Command,
        clipboard: &mut Option<StageFile>,
        content: Option<&Content>,
        context: &egui::Context,
    ) -> Option<&'static str> {
        let mut stage = self.document.contents().clone();
        let mut status = None;
        match command {
            Command::Copy | Command::Cut => {
                // The system reports a paste only if its own clipboard has text.
                context.copy_text(clipboard.insert(stage.with_only(&self.selection)).text());
                if command == Command::Cut {
                    status = self.remove_selected(&mut stage);
                }
            }
            Command::Paste => status = self.paste(&mut stage, clipboard.clone()?, self.playhead.moment.clock),
            Command::Duplicate => {
                let copies = stage.with_only(&self.selection);
                let after = copies.last_entrance() + TICKS_PER_SECOND;
                status = self.paste(&mut stage, copies, after);
            }
            Command::Delete => status = self.delete(&mut stage),
            Command::MirrorX => self.selection.iter().for_each(|&index| stage.waves[index].mirror ^= true),
            Command::Nudge(x, y) => {
                self.selection.iter().for_each(|&index| stage.waves[index].move_by(vec2(x.into(), y.into())));
            }
            Command::SelectAll => self.select((0..stage.waves.len()).collect()),
            Command::Deselect | Command::DrawPath if self.tool != Tool::Select => self.tool = Tool::Select,
            Command::Deselect => self.select(Vec::new()),
            Command::DrawPath => self.tool = Tool::BeginPath,
            Command::NextItem(by) => self.select_next(&stage, by),
            Command::Play => self.playhead.preview.is_playing ^= true,
            Command::StepFrame(by) => self.playhead.step(by * STEP_TICKS),
            Command::Restart => self.playhead.go_to(0),
            Command::ZoomToFit => {
                self.map_zoom = 1.0;
                self.timeline_zoom = 0.0;
            }
            Command::FlyStage => {
                let pilot = if self.flies_perfectly { Autopilot::default() } else { Autopilot::human(Style::Timed, 0) };
                self.playhead.start_run(content?, &self.document.name(), Some(pilot));
            }
            _ => {}
        }
        self.update_document(stage);
        status
    }

    fn paste(&mut self, stage: &mut StageFile, copied: StageFile, clock: u32) -> Option<&'static str> {
        let refusal = stage.refusal_of(&copied);
        if refusal.is_none() {
            self.select(stage.paste(copied, clock));
        }
        refusal
    }

    /// Deletes the selected point of a path, or else the selected waves.
    fn delete(&mut self, stage: &mut StageFile) -> Option<&'static str> {
        // An undo, or another kind of move, may have taken the selected point away.
        if let Some(point) = self.selected_point
            && let Some(wave) = self.only_selected()
            && let Some(path) = stage.path_mut(wave)
            && point < path.len()
        {
            self.selected_point = None;
            if path.len() == 1 {
                return Some("A path needs at least one point.");
            }
            path.remove(point);
            return None;
        }
        self.remove_selected(stage)
    }

    fn remove_selected(&mut self, stage: &mut StageFile) -> Option<&'static str> {
        if !stage.remove_waves(&self.selection) {
            return Some("A stage needs at least one wave.");
        }
        self.select(Vec::new());
        None
    }

    fn select_next(&mut self, stage: &StageFile, by: isize) {
        let order = stage.waves_by_time();
        let clock = self.playhead.moment.clock;
        let place = match order.iter().position(|index| self.selection.contains(index)) {
            Some(place) => place.saturating_add_signed(by),
            None => order.partition_point(|&index| *stage.span_of(&stage.waves[index]).start() < clock),
        };
        let wave = order[place.min(order.len() - 1)];
        self.select(vec![wave]);
        self.show_wave(stage, wave);
    }
}
