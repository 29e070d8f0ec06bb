//! What the secret stage asks for, and how near a game has come to it.

use glam::{Vec2, vec2};
use hitframe_core::geom::Rect;

use super::menu::capitalised;
use crate::content::{Difficulties, Difficulty};
use crate::sim::World;
use crate::view::{Canvas, TextStyle, palette, with_commas};

const LINE_HEIGHT: f32 = 17.0;

struct Term {
    asked: String,
    done: String,
    is_met: bool,
}

pub struct SecretTerms(Vec<Term>);

impl SecretTerms {
    /// There are terms to show only when a whole game has cleared its last stage, and has not earned the secret one.
    pub fn missed_by(world: &World) -> Option<Self> {
        let secret = world.schedule().secret_ahead(world.content())?;
        if !world.has_won() {
            return None;
        }
        let tally = world.tally();
        let mut terms = Vec::new();
        if secret.hitframes > 0 {
            terms.push(Term {
                asked: format!("{} HITFRAMEs", with_commas(secret.hitframes.into())),
                done: with_commas(tally.hitframes.into()),
                is_met: tally.hitframes >= secret.hitframes,
            });
        }
        if secret.on != Difficulties::of(&[]) {
            let done = capitalised(world.difficulty().name());
            terms.push(Term { asked: describe(secret.on), done, is_met: secret.on.has(world.difficulty()) });
        }
        let done = format!("{} used", tally.continues);
        terms.push(Term { asked: "No continue".to_owned(), done, is_met: tally.continues == 0 });
        Some(Self(terms))
    }

    pub fn height(&self) -> f32 {
        LINE_HEIGHT * (self.0.len() + 1) as f32 + 8.0
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, opacity: f32) {
        let style = TextStyle::small(1.0);
        let mut at = area.min + Vec2::Y * LINE_HEIGHT;
        let heading = style.paint(palette::LABEL.faded(opacity));
        canvas.text("A SECRET STAGE NEEDS", at, heading);
        canvas.text("YOU", vec2(area.max.x, at.y), heading.right_aligned());
        for term in &self.0 {
            at.y += LINE_HEIGHT;
            let paint = if term.is_met { palette::CYAN } else { palette::AMBER };
            let style = style.paint(paint.faded(opacity));
            canvas.text(&term.asked, at, style.max_width(area.size().x * 0.7));
            canvas.text(&term.done, vec2(area.max.x, at.y), style.right_aligned());
        }
    }
}

/// Names some difficulties, as in `Normal, Hard or Insane`.
fn describe(on: Difficulties) -> String {
    let chosen = Difficulty::NAMES.into_iter().filter(|&(_, difficulty)| on.has(difficulty));
    let names: Vec<_> = chosen.map(|(name, _)| capitalised(name)).collect();
    match names.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        _ => names.concat(),
    }
}
