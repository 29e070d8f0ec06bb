//! Every text of a game's data that the player reads, so that its letters can be drawn and checked.

use super::{Content, Subject};

#[derive(Clone, Debug)]
pub struct ShownText<'a> {
    pub text: &'a str,
    /// Whether it may be drawn in the large font.
    pub is_heading: bool,
    /// The thing in whose file it is written, and the keys that lead to it there.
    pub subject: Subject,
    pub keys: Vec<String>,
}

const HEADING: bool = true;
const BODY: bool = false;

impl Content {
    pub fn shown_texts<'a>(&'a self) -> Vec<ShownText<'a>> {
        let mut texts = Vec::new();
        let mut add = |subject, keys: &[&dyn ToString], is_heading, text: &'a str| {
            texts.push(ShownText { text, is_heading, subject, keys: keys.iter().map(|key| key.to_string()).collect() });
        };

        let rules = &self.rules;
        let identity = &rules.identity;
        add(Subject::Game, &[&"title"], HEADING, identity.shown_title());
        add(Subject::Game, &[&"tagline"], BODY, identity.tagline.as_deref().unwrap_or_default());
        for (index, credit) in identity.credits.iter().enumerate() {
            add(Subject::Game, &[&"credits", &index, &"role"], BODY, &credit.role);
            add(Subject::Game, &[&"credits", &index, &"name"], BODY, &credit.name);
        }
        for (number, page) in identity.help.iter().enumerate() {
            add(Subject::Game, &[&"help", &number, &"title"], HEADING, &page.title);
            for (index, tip) in page.tips.iter().enumerate() {
                add(Subject::Game, &[&"help", &number, &"tips", &index, &"heading"], HEADING, &tip.heading);
                add(Subject::Game, &[&"help", &number, &"tips", &index, &"text"], BODY, &tip.text);
            }
        }
        for (key, story) in [("opening", &rules.opening), ("ending", &rules.ending)] {
            for (index, line) in story.iter().enumerate() {
                add(Subject::Game, &[&key, &index], BODY, line);
            }
        }
        if let Some(secret) = &rules.secret {
            add(Subject::Game, &[&"secret", &"hint"], BODY, secret.hint.as_deref().unwrap_or_default());
            for (index, line) in secret.ending.iter().enumerate() {
                add(Subject::Game, &[&"secret", &"ending", &index], BODY, line);
            }
        }
        for (_, key, mode) in rules.modes.iter() {
            add(Subject::Game, &[&"modes", &key, &"name"], HEADING, &mode.name);
            add(Subject::Game, &[&"modes", &key, &"about"], BODY, &mode.about);
        }
        for grade in rules.hitframe.iter().flat_map(|hitframe| &hitframe.grades) {
            add(Subject::Game, &[&"hitframe", &"grades", &grade.name], HEADING, &grade.name);
        }

        for (id, _, ship) in self.ships.iter() {
            add(Subject::Ship(id), &[&"name"], HEADING, &ship.name);
            add(Subject::Ship(id), &[&"about"], BODY, &ship.about);
        }
        for (id, _, stage) in self.stages.iter() {
            add(Subject::Stage(id), &[&"name"], BODY, &stage.name);
        }
        for (_, name, _) in self.pickups.iter() {
            add(Subject::Pickups, &[&"pickups", &name], BODY, name);
        }
        for (id, _, enemy) in self.enemies.iter() {
            for (_, name, state) in enemy.states.iter() {
                if let Some(line) = &state.radio {
                    add(Subject::Enemy(id), &[&"states", &name, &"radio"], BODY, line);
                }
            }
            let Some(boss) = &enemy.boss else { continue };
            add(Subject::Enemy(id), &[&"boss", &"name"], HEADING, &boss.name);
            for (index, attack) in boss.attacks.iter().enumerate() {
                add(Subject::Enemy(id), &[&"boss", &"attacks", &index, &"name"], BODY, &attack.name);
            }
        }
        texts
    }

    /// The names by which files refer to things, where "What hit me" shows them.
    pub fn shown_names(&self) -> impl Iterator<Item = &str> {
        [self.enemies.names(), self.bullets.names(), self.beams.names()].into_iter().flatten().map(String::as_str)
    }
}
