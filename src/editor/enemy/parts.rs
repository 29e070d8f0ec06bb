//! The page of parts: the enemy close up with its parts attached, which are dragged onto its points.

use egui::{Align2, Color32, Painter, Sense, Stroke, Ui};
use glam::Vec2;
use hitframe_core::geom::{Placement, Rect};
use hitframe_core::sprite::Id;

use super::editor::EnemyEditor;
use super::names::Names;
use crate::content::FIELD;
use crate::editor::shared::context::{GameContext, Link};
use crate::editor::shared::document::AnyDocument;
use crate::editor::shared::enemy_list::{DraggedEnemy, draw_enemy, part_names};
use crate::editor::shared::paint::{draw_label, from_screen, to_egui, to_pos2, to_vec2};
use crate::editor::shared::theme::{ACCENT, DARK, POINT};
use crate::editor::shared::widgets::set_accessible_label;
use crate::formats::written::{EnemyFile, Name, Part};
use crate::sim::{EnemyTrial, Scope};

/// A part that is dropped within this many points of a point, on the screen, goes onto it.
const SNAP_REACH: f32 = 22.0;
/// The units of the field that show around the enemy.
const MARGIN: f32 = 70.0;
/// With more points than this, only the one at the pointer shows its name.
const MAX_NAMED_POINTS: usize = 8;

/// Where the enemy and its parts are in the preview.
struct Body {
    /// The placement of the enemy's own picture.
    placement: Placement,
    /// The pivot, which has no name, and the points that a part can be attached to.
    points: Vec<(Option<String>, Vec2)>,
    /// The name, the pivot and the picture's bounds of each part that is there.
    parts: Vec<(String, Vec2, Rect)>,
    bounds: Rect,
}

impl Body {
    fn of(trial: &EnemyTrial, names: &Names) -> Option<Self> {
        let content = trial.world().content();
        let actor = trial.actor()?;
        let pose = actor.pose(content);
        let named = names
            .attachment_points()
            .into_iter()
            .filter_map(|name| Some((Some(name.to_owned()), pose.placement.point(pose.frame.point(name)?))));
        let mut parts = Vec::new();
        for (name, handle) in content.enemies[actor.kind()].parts.names().iter().zip(actor.parts()) {
            let part = handle.and_then(|handle| trial.world().enemies().get(handle));
            parts.extend(part.map(|part| (name.clone(), part.at(), part.pose(content).picture())));
        }
        let bounds = parts.iter().fold(pose.picture(), |bounds, &(.., picture)| bounds.union(picture));
        Some(Self { placement: pose.placement, points: named.chain([(None, actor.at())]).collect(), parts, bounds })
    }

    /// The point that a part would go onto if it were dropped at this place on the screen.
    fn point_near(&self, view: Placement, pointer: Vec2) -> Option<&(Option<String>, Vec2)> {
        let distance = |&(_, at): &(_, Vec2)| view.point(at).distance(pointer);
        self.points
            .iter()
            .filter(|point| distance(point) < SNAP_REACH)
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// Leaves a point out, and gives its place in the sheet.
    fn take_point(&mut self, name: Option<&str>) -> Option<Vec2> {
        let index = self.points.iter().position(|(point, _)| name.is_some() && point.as_deref() == name)?;
        let (_, place) = self.points.remove(index);
        Some(self.in_sheet(place))
    }

    /// A place on the field, in whole sheet pixels from the enemy's pivot.
    fn in_sheet(&self, place: Vec2) -> Vec2 {
        let unturned = (self.placement.rotation * Vec2::new(1.0, -1.0)).rotate(place - self.placement.at);
        (unturned / self.placement.scale).round()
    }
}

impl EnemyEditor {
    /// The enemies that are parts already come first.
    pub(super) fn list_enemies(&mut self, ui: &mut Ui, enemy: &mut EnemyFile, context: &mut GameContext) {
        let own_name = self.document.name();
        let parts = context.content().map(part_names).unwrap_or_default();
        let is_own = |name: &str| enemy.parts.items().iter().any(|part| part.enemy.value == name);
        let rank = |name: &str| (name != own_name).then(|| u8::from(!is_own(name)) + u8::from(!parts.contains(name)));
        if let Some(name) = self.enemy_list.show(ui, context, rank) {
            self.add_part(enemy, &name);
        }
    }

    pub(super) fn add_part(&mut self, enemy: &mut EnemyFile, name: &str) -> Id<Part> {
        let part = Part { enemy: Name::new(name), ..Part::default() };
        *self.part.insert(enemy.parts.add(enemy.parts.fresh_name(name), part))
    }

    pub(super) fn show_body(&mut self, ui: &mut Ui, enemy: &mut EnemyFile, names: &Names, context: &mut GameContext) {
        let (response, painter, view) = self.panel.show_field(ui, self.body_bounds);
        self.panel.play(ui, context, &response, view, false);
        if response.clicked() {
            self.part = None;
        }
        if let Some(mut body) = self.panel.trial().and_then(|trial| Body::of(trial, names))
            && self.panel.scope() == Some(Scope::Body)
        {
            self.keep_in_view(ui, body.bounds);
            let mut held = self.part_handles(ui, &painter, enemy, &body, view);
            if let Some(dragged) = response.dnd_hover_payload::<DraggedEnemy>() {
                let is_dropped = response.dnd_release_payload::<DraggedEnemy>().is_some();
                let part = is_dropped.then(|| self.add_part(enemy, &dragged.0));
                held = ui.ctx().pointer_latest_pos().map(|pointer| Held {
                    enemy: dragged.0.clone(),
                    at: to_vec2(pointer),
                    part,
                    is_dropped,
                });
            }
            if let Some(held) = &held {
                held.show(&painter, enemy, &mut body, view, names, context);
            }
            draw_points(&painter, &body, view, held.map(|held| held.at).or(response.hover_pos().map(to_vec2)));
        }
        self.panel.draw_notes(
            &painter,
            context,
            "Drag a part onto a point. Dropped elsewhere, it gets a new point in the sprite.",
        );
    }

    /// The view closes in on the enemy at first, and after that only widens, so that moving parts do not shake it.
    fn keep_in_view(&mut self, ui: &Ui, bounds: Rect) {
        let wanted = bounds.inflated(Vec2::splat(MARGIN)).intersection(FIELD);
        if self.body_bounds == FIELD {
            self.body_bounds = wanted;
        } else if !ui.input(|input| input.pointer.any_down()) && self.body_bounds.union(bounds) != self.body_bounds {
            self.body_bounds = self.body_bounds.union(wanted);
        }
    }

    /// Lets each part be clicked and dragged. The smaller ones lie on top. Returns the one that is being dragged.
    fn part_handles(
        &mut self,
        ui: &Ui,
        painter: &Painter,
        enemy: &EnemyFile,
        body: &Body,
        view: Placement,
    ) -> Option<Held> {
        let mut parts: Vec<_> = body
            .parts
            .iter()
            .filter_map(|(name, at, picture)| Some((enemy.parts.find(name)?, *at, *picture)))
            .collect();
        let order = |&(id, _, picture): &(Id<Part>, Vec2, Rect)| {
            if self.part == Some(id) { 0.0 } else { picture.size().element_product() }
        };
        parts.sort_by(|a, b| order(b).total_cmp(&order(a)));
        let mut held = None;
        for (id, at, picture) in parts {
            let name = enemy.parts.name(id);
            let area = to_egui(view.rect(picture));
            let response = ui.interact(area, ui.scope_id().with(("part", name)), Sense::click_and_drag());
            set_accessible_label(&response, format!("Picture of {name}"));
            if response.clicked() || response.drag_started() {
                self.part = Some(id);
            }
            // The part's pivot keeps its distance from the pointer, as it was at the press.
            let grip_key = response.id.with("grip");
            if response.drag_started()
                && let Some(press) = ui.input(|input| input.pointer.press_origin())
            {
                ui.data_mut(|data| data.insert_temp(grip_key, view.point(at) - to_vec2(press)));
            }
            if (response.dragged() || response.drag_stopped())
                && let Some(pointer) = ui.ctx().pointer_latest_pos()
            {
                let at = to_vec2(pointer) + ui.data(|data| data.get_temp::<Vec2>(grip_key)).unwrap_or_default();
                held = Some(Held {
                    enemy: enemy.parts[id].enemy.value.clone(),
                    at,
                    part: Some(id),
                    is_dropped: response.drag_stopped(),
                });
            }
            if self.part == Some(id) || response.hovered() {
                let color = if self.part == Some(id) { ACCENT } else { Color32::WHITE.gamma_multiply(0.6) };
                painter.rect_stroke(area, 3.0, Stroke::new(1.5, color), egui::StrokeKind::Outside);
                draw_label(painter, area.left_top() - egui::vec2(0.0, 3.0), Align2::LEFT_BOTTOM, name, color);
            }
        }
        held
    }
}

/// A part under the pointer, or an enemy that is about to become one.
struct Held {
    enemy: String,
    /// Where its pivot is on the screen.
    at: Vec2,
    /// An enemy from the list becomes a part only as it is dropped.
    part: Option<Id<Part>>,
    is_dropped: bool,
}

impl Held {
    /// Draws it where it would go, and attaches it there if it has been dropped.
    fn show(
        &self,
        painter: &Painter,
        enemy: &mut EnemyFile,
        body: &mut Body,
        view: Placement,
        names: &Names,
        context: &mut GameContext,
    ) {
        // A point that is the part's alone goes with it, so that it can be moved by a little.
        let own_point = self.part.and_then(|part| own_point(enemy, part));
        let from = body.take_point(own_point.as_deref());
        let at = body.point_near(view, self.at).map_or(self.at, |&(_, point)| view.point(point));
        let tint = Color32::WHITE.gamma_multiply(0.8);
        draw_enemy(painter, context, &self.enemy, tint, |sprite, _| Placement::new(at, sprite.scale * view.scale.x));
        if let Some(part) = self.part
            && self.is_dropped
        {
            let point = match body.point_near(view, self.at) {
                Some((point, _)) => point.clone(),
                None => {
                    let name = own_point.unwrap_or_else(|| names.fresh_point(enemy.parts.name(part)));
                    let to = body.in_sheet(from_screen(view, to_pos2(self.at)));
                    let sprite = enemy.sprite.value.clone();
                    context.links.push(Link::PlacePoint { sprite, name: name.clone(), from, to });
                    Some(name)
                }
            };
            enemy.parts[part].at = point.map(Name::new);
        }
    }
}

/// The part's point, if that has the part's own name and no other part is on it.
fn own_point(enemy: &EnemyFile, part: Id<Part>) -> Option<String> {
    let name = enemy.parts.name(part);
    let mut on_it = enemy.parts.iter().filter(|(.., part)| part.at.as_ref().is_some_and(|point| point.value == name));
    (on_it.next()?.0 == part && on_it.next().is_none()).then(|| name.to_owned())
}

fn draw_points(painter: &Painter, body: &Body, view: Placement, pointer: Option<Vec2>) {
    let near = pointer.and_then(|pointer| body.point_near(view, pointer));
    for point @ (name, at) in &body.points {
        let at = to_pos2(view.point(*at));
        let is_near = near == Some(point);
        painter.circle(at, if is_near { 7.0 } else { 4.0 }, POINT, Stroke::new(1.5, DARK));
        if is_near || body.points.len() <= MAX_NAMED_POINTS {
            draw_label(
                painter,
                at + egui::vec2(0.0, 9.0),
                Align2::CENTER_TOP,
                name.as_deref().unwrap_or("pivot"),
                POINT,
            );
        }
    }
}
