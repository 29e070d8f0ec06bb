//! Whole journeys through the screens, by keys alone and by a simulated pad alone.

use std::path::Path;
use std::sync::LazyLock;

use glam::uvec2;
use winit::keyboard::KeyCode;

use super::name_entry::NameEntry;
use super::run::NewHighScore;
use super::*;
use crate::formats::Assets;
use crate::input::{Action, Button, PadEvent, Source};
use crate::render::DrawList;
use crate::replay::Playback;
use crate::saves::{Entry, Saves};
use crate::sim::World;
use crate::view::{Art, Canvas};

fn shipped_art() -> Art {
    let assets = Assets::load(&Path::new(env!("CARGO_MANIFEST_DIR")).join("assets")).unwrap();
    let first = assets.content.stages.name(assets.content.rules.stages[0]).to_owned();
    Art::new(assets, &first).unwrap().0
}

pub(super) static ART: LazyLock<Art> = LazyLock::new(shipped_art);

/// Drives the screens as a player would, with the keys or with a pad.
pub(super) struct Tester {
    pub art: &'static Art,
    pub screens: ScreenStack,
    pub context: ScreenContext,
    pub on_pad: bool,
}

impl Tester {
    pub fn at_the_title(folder: &Path, on_pad: bool) -> Self {
        let screens = ScreenStack::default().with(Title::new(Launch { keeps_seed: true, ..Launch::default() }));
        Self { art: &ART, screens, context: ScreenContext::new(Saves::in_folders(folder, folder)), on_pad }
    }

    fn draw(&self, lag: f32) -> DrawList {
        let mut list = DrawList::default();
        self.screens.draw(&mut Canvas::new(self.art, &mut list, uvec2(1280, 720)), &self.context, lag);
        list
    }

    pub fn wait(&mut self, ticks: u32) {
        for _ in 0..ticks {
            assert!(self.screens.tick(self.art, &mut self.context));
            self.context.input.end_tick();
        }
    }

    fn hold(&mut self, (key, button): (KeyCode, Button), is_down: bool) {
        match (self.on_pad, is_down) {
            (true, true) => self.context.input.pad(0, PadEvent::Pressed(button)),
            (true, false) => self.context.input.pad(0, PadEvent::Released(button)),
            (false, true) => self.context.input.press_key(key, None),
            (false, false) => self.context.input.release_key(key),
        }
    }

    /// Taps each word's key or button, and then expects a caption.
    pub fn press(&mut self, words: &str, caption: &str) {
        for word in words.split_whitespace() {
            let binding = match word {
                "up" => (KeyCode::ArrowUp, Button::DPadUp),
                "down" => (KeyCode::ArrowDown, Button::DPadDown),
                "left" => (KeyCode::ArrowLeft, Button::DPadLeft),
                "right" => (KeyCode::ArrowRight, Button::DPadRight),
                "ok" => (KeyCode::Enter, Button::South),
                "back" => (KeyCode::Escape, Button::East),
                "pause" => (KeyCode::Escape, Button::Start),
                "why" => (KeyCode::KeyV, Button::North),
                "retry" => (KeyCode::KeyR, Button::Select),
                _ => (KeyCode::KeyQ, Button::LeftBumper),
            };
            self.hold(binding, true);
            self.hold(binding, false);
            self.wait(2);
            self.draw(0.5);
        }
        assert_eq!(self.screens.caption(), caption, "after {words}");
    }

    pub fn world(&mut self) -> &World {
        &self.screens.play().unwrap().run.world
    }
}

#[test]
fn from_rebinding_through_a_game_and_its_name_to_its_replay_after_a_restart() {
    for on_pad in [false, true] {
        let folder = tempfile::tempdir().unwrap();
        let mut tester = Tester::at_the_title(folder.path(), on_pad);
        tester.press("up up up up up ok ok", "Controls");
        tester.press(
            if on_pad { "down down down down left ok other" } else { "down down down down ok other" },
            "Controls",
        );
        tester.press("back down ok back down down down down down ok", "Choose your ship");
        tester.press("right ok right ok", "Lesson");
        tester.press("pause", "Briefing");
        tester.press("ok", "Coast at Dawn");
        while tester.screens.caption() != "Game over" {
            tester.wait(60);
        }
        let score = tester.world().player().score().points();
        let ticks = tester.world().ticks();
        tester.press("why", "What hit me");
        tester.wait(400);
        tester.press("back", "Game over");
        tester.wait(60);
        tester.press("up ok", "Enter your name");
        tester.press("ok right ok left left up ok", "High scores");
        assert!(score > 0, "auto-fire was on");

        let mut tester = Tester::at_the_title(folder.path(), on_pad);
        let rebound = if on_pad { Source::Pad(Button::LeftBumper) } else { Source::Key(KeyCode::KeyQ) };
        assert_eq!(tester.context.input.bindings.action(rebound), Some(Action::Shoot));
        let entry = &tester.context.saves.scores.get().all()[0];
        assert_eq!((&*entry.name, entry.score, &*entry.ship, entry.difficulty.name()), ("AB", score, "Heron", "hard"));
        tester.press("ok ok ok", "Briefing");
        tester.press("ok pause up ok", "");
        tester.press("down down down down ok ok", "Replay");
        tester.press("right right left up ok right left back back down ok ok", "Replay");
        let mut playback = Playback::load(&tester.context.saves.replays.list()[0].1).unwrap();
        assert_eq!((playback.verify(|_| {}), playback.world.ticks()), (Ok(()), ticks));
    }
}

#[test]
fn the_menus_of_a_small_game_have_rows_only_for_what_it_has() {
    static BLANK: LazyLock<Art> = LazyLock::new(|| {
        let assets = Assets::load(&Path::new(env!("CARGO_MANIFEST_DIR")).join("blank")).unwrap();
        Art::new(assets, "first").unwrap().0
    });
    let folder = tempfile::tempdir().unwrap();
    let mut tester = Tester { art: &BLANK, ..Tester::at_the_title(folder.path(), false) };

    // It has one ship, so the first row is the difficulty.
    tester.press("ok right", "Get ready");
    assert_eq!(tester.context.settings().difficulty.name(), "hard");

    // It has no blade, so the seventh row is the bomb.
    tester.press("back down down down down ok ok", "Controls");
    tester.press("down down down down down down ok other", "Controls");
    assert_eq!(tester.context.input.bindings.action(Source::Key(KeyCode::KeyQ)), Some(Action::Bomb));
    tester.press("back back down ok ok ok", "How to play");
    tester.press("ok down ok down down down ok", "Credits");

    // It has one stage, so the first row of practice is the part, and the second is the difficulty.
    tester.press("back back up up up up up ok right down left ok", "First Flight");
    assert_eq!(tester.world().difficulty().name(), "normal");
    tester.wait(2);
    let world = tester.world();
    assert!(world.enemies().boss(world.content()).is_some());
}

#[test]
fn practice_plays_one_attack_slowly_and_retries_at_once_and_the_other_screens_open() {
    let folder = tempfile::tempdir().unwrap();
    let mut tester = Tester::at_the_title(folder.path(), true);
    tester.press("down down down ok down right right down down down down left left ok", "Coast at Dawn");
    tester.wait(599);
    let world = tester.world();
    assert_eq!((world.ticks(), world.enemies().boss(world.content()).unwrap().2.attacks_over()), (300, 1));
    tester.press("retry", "Coast at Dawn");
    assert_eq!(tester.world().ticks(), 0);
    tester.press("pause up ok back down down down down ok", "How to play");
    tester.press("ok ok ok ok down ok", "Lesson");
    tester.press("pause down ok", "Extras");
    tester.press("up up ok up", "Stress test");
    tester.press("back down ok", "Credits");
    tester.press("back back", "");
    tester.wait(20 * 60);
    tester.press("", "Demonstration");
    tester.press("other", "");
    assert!(tester.context.saves.scores.get().all().is_empty());
}

#[test]
fn a_pause_is_not_lost_to_a_rebound_confirm_key_or_to_its_hidden_menu() {
    let folder = tempfile::tempdir().unwrap();
    let mut tester = Tester::at_the_title(folder.path(), false);
    tester.context.change_settings(|settings| settings.has_had_lesson = true);
    tester.press("up up up up up ok ok up up up ok ok back back down down down down down ok ok ok ok", "Coast at Dawn");
    assert_eq!(tester.context.input.bindings.action(Source::Key(KeyCode::Enter)), Some(Action::Retry));
    tester.wait(100);
    tester.press("pause ok pause", "Paused");
    tester.context.boxes = true;
    tester.press("down ok", "Paused");
    assert!(tester.world().ticks() > 100);
}

#[test]
fn in_name_entry_shoot_picks_the_highlighted_letter_unless_the_player_is_typing() {
    let name_after = |keys: &[(KeyCode, Option<char>)]| {
        let folder = tempfile::tempdir().unwrap();
        let mut tester = Tester::at_the_title(folder.path(), false);
        tester.screens =
            ScreenStack::default().with(NameEntry::new(NewHighScore { entry: Entry::default(), place: 0 }, None));
        for &(key, text) in keys.iter().chain(&[(KeyCode::Escape, None)]) {
            tester.context.input.press_key(key, text);
            tester.context.input.release_key(key);
            tester.wait(1);
        }
        tester.context.settings().name.clone()
    };
    let [z, o, right] = [(KeyCode::KeyZ, Some('z')), (KeyCode::KeyO, Some('o')), (KeyCode::ArrowRight, None)];
    assert_eq!([name_after(&[z, right, z]), name_after(&[o, z])], ["AB", "OZ"]);
}

#[test]
fn a_game_that_is_saved_early_leaves_one_score_and_one_replay() {
    let folder = tempfile::tempdir().unwrap();
    let mut tester = Tester::at_the_title(folder.path(), false);
    tester.context.change_settings(|settings| settings.auto_fire = true);
    tester.screens.cut_to(&mut tester.context, Play::new(&ART, Launch::default()).unwrap());
    for _ in 0..2 {
        tester.wait(600);
        tester.screens.play().unwrap().run.save_so_far(&mut tester.context.saves);
        let on_disk = Saves::in_folders(folder.path(), folder.path());
        let scores: Vec<_> = on_disk.scores.get().all().iter().map(|entry| entry.score).collect();
        assert_eq!((scores, on_disk.replays.list().len()), (vec![tester.world().player().score().points()], 1));
    }
    tester.press("pause up ok", "Enter your name");
    assert_eq!((tester.context.saves.scores.get().all().len(), tester.context.saves.replays.list().len()), (1, 1));
}

#[test]
fn draw_calls_do_not_grow_with_sprites() {
    let [few, many] = [1000, 100_000].map(|bullets| {
        let screens = ScreenStack::default().with(StressTest::new(&ART.assets, bullets).unwrap());
        let list = Tester { art: &ART, screens, context: ScreenContext::default(), on_pad: false }.draw(0.0);
        (list.sprite_count(), list.draw_calls(uvec2(1280, 720)).count())
    });
    assert!(many.0 > few.0 + 99_000 && many.1 == few.1 && few.1 <= 8, "{few:?}, {many:?}");
}
