//! Journeys through the modes and the records, in the blank game with more rules.

use std::path::Path;

use super::tests::Tester;
use super::{Launch, Play};
use crate::content::{Content, Difficulties, Difficulty, Mode, Ranking, Secret, Stage};
use crate::formats::Assets;
use crate::replay::Label;
use crate::saves::{PracticePart, Scores, TableId};
use crate::view::{Art, Lead};

/// The blank game, made short and with many lives.
pub(super) fn short_game(change: impl FnOnce(&mut Content)) -> &'static Art {
    let mut assets = Assets::load(&Path::new(env!("CARGO_MANIFEST_DIR")).join("blank")).unwrap();
    let content = std::sync::Arc::make_mut(&mut assets.content);
    content.rules.lives = 99;
    content.rules.outro_ticks = 10;
    // The stage keeps only its boss, whose attacks are soon over.
    let stage = &mut content.stages[content.rules.stages[0]];
    let mut boss =
        stage.entrances.iter().find(|entrance| content.enemies[entrance.enemy].boss.is_some()).unwrap().clone();
    boss.tick = 0;
    for attack in &mut content.enemies[boss.enemy].boss.as_mut().unwrap().attacks {
        attack.ticks = 90;
    }
    stage.entrances = vec![boss];
    change(content);
    Box::leak(Box::new(Art::new(assets, "first").unwrap().0))
}

/// A player at that game's title, who has auto-fire.
fn tester_with(saves: &Path, change: impl FnOnce(&mut Content)) -> Tester {
    let mut tester = Tester { art: short_game(change), ..Tester::at_the_title(saves, false) };
    tester.context.change_settings(|settings| settings.auto_fire = true);
    tester
}

fn play_until(tester: &mut Tester, caption: &str) {
    for _ in 0..500 {
        if tester.screens.caption() == caption {
            return tester.wait(60);
        }
        tester.wait(10);
    }
    panic!("it stayed at {}", tester.screens.caption());
}

pub(super) fn add_mode(content: &mut Content, mode: Mode) {
    let stages = vec![content.rules.stages[0]; 2];
    content.rules.modes.add("extra", Mode { name: "Extra".to_owned(), stages, ..mode });
}

#[test]
fn a_mode_of_bosses_runs_through_to_a_time_in_its_own_table_and_then_sets_the_pace() {
    let folder = tempfile::tempdir().unwrap();
    let rush = Mode { bosses_only: true, ranking: Ranking::Time, ..Mode::default() };
    let mut tester = tester_with(folder.path(), |content| add_mode(content, rush));
    tester.press("down ok", "Extra");
    tester.press("ok", "First Flight");
    play_until(&mut tester, "All clear");
    assert_eq!(tester.screens.play().unwrap().run.lead(), None);
    let time = tester.world().timed_ticks();
    tester.press("down ok", "Enter your name");
    tester.press("back", "High scores");
    let scores = tester.context.saves.scores.get();
    let entry = &scores.all()[0];
    assert_eq!((entry.mode.as_deref(), entry.clear_time(), entry.stage), (Some("extra"), Some(time), 2));
    assert_eq!(scores.table(&TableId { mode: None, ..entry.table_id() }).count(), 0);
    assert_eq!(Label::load(&tester.context.saves.replays.list()[0].1).unwrap().mode.as_deref(), Some("Extra"));

    // The best game is made a second slower at every checkpoint.
    let mut slower = entry.clone();
    slower.splits.values_mut().for_each(|ticks| *ticks += 60);
    tester.context.saves.scores.change(|scores| {
        *scores = Scores::default();
        scores.add(slower);
    });
    tester.press("back ok ok", "First Flight");
    play_until(&mut tester, "All clear");
    assert_eq!(tester.screens.play().unwrap().run.lead(), Some(Lead::Ticks(60)));
}

#[test]
fn under_a_time_limit_retry_is_instant_and_only_a_finished_game_enters_the_table() {
    let folder = tempfile::tempdir().unwrap();
    let short = Mode { time_limit: Some(280), ..Mode::default() };
    let mut tester = tester_with(folder.path(), |content| add_mode(content, short));
    tester.press("down ok ok", "First Flight");
    tester.wait(260);
    assert!(tester.world().player().score().points() > 0);
    tester.press("retry", "First Flight");
    assert!(tester.world().ticks() < 2 && tester.context.saves.scores.get().all().is_empty());
    while !tester.world().schedule().is_time_up() {
        tester.wait(1);
    }
    tester.press("retry", "First Flight");
    assert!(tester.world().schedule().is_time_up(), "a game whose time is up is not thrown away");
    play_until(&mut tester, "Time up");
    tester.press("ok", "Enter your name");
    tester.press("ok back", "First Flight");
    play_until(&mut tester, "Time up");
    tester.press("retry", "First Flight");
    let names: Vec<_> = tester.context.saves.scores.get().all().iter().map(|entry| &entry.name).collect();
    assert_eq!(names, ["A", "A"], "a retry asks for a name only while there is none");
}

#[test]
fn a_stage_that_the_game_does_not_list_is_retried_and_leaves_nothing_in_the_saves() {
    let folder = tempfile::tempdir().unwrap();
    let mut tester = tester_with(folder.path(), |content| {
        let stage = Stage { name: "Draft".to_owned(), ..content.stages[content.rules.stages[0]].clone() };
        content.stages.add("draft", stage);
    });
    let unlisted_stage = tester.art.content().stages.find("draft");
    let launch = Launch { unlisted_stage, practice: Some(1.0), ..Launch::default() };
    tester.screens.cut_to(&mut tester.context, Play::new(tester.art, launch).unwrap());
    tester.wait(100);
    tester.press("retry", "Draft");
    assert!(tester.world().ticks() < 2 && tester.context.saves.replays.list().is_empty());
}

#[test]
fn practice_keeps_records_at_full_speed_and_offers_the_secret_stage_once_it_is_met() {
    let folder = tempfile::tempdir().unwrap();
    let mut tester = tester_with(folder.path(), |content| {
        let stage = Stage { name: "Hidden".to_owned(), ..content.stages[content.rules.stages[0]].clone() };
        let stage = content.stages.add("hidden", stage);
        let on = Difficulties::of(&[]);
        content.rules.secret =
            Some(Secret { stage, on, hitframes: 0, hint: None, ending: Vec::new(), ending_music: None });
    });
    let ship = tester.art.content().ships.items()[0].name.clone();
    let best = |tester: &Tester| {
        let part = PracticePart { difficulty: Difficulty::Normal, ship: &ship, stage: "first", attack: None };
        tester.context.saves.progress.get().practice_best(part).map(|best| best.score)
    };
    tester.press("down ok up up left ok", "First Flight");
    play_until(&mut tester, "Stage clear");
    assert_eq!(best(&tester), None);
    tester.press("up ok right ok", "First Flight");
    play_until(&mut tester, "Stage clear");
    assert_eq!(best(&tester), Some(tester.world().player().score().points()));
    assert!(!tester.context.saves.progress.get().has_met_secret);

    tester.press("up ok back up ok ok", "First Flight");
    play_until(&mut tester, "Stage clear");
    tester.press("ok", "Hidden");
    play_until(&mut tester, "Stage clear");
    tester.press("ok", "The end");
    tester.wait(60);
    tester.press("ok back back down ok right ok", "Hidden");
}
