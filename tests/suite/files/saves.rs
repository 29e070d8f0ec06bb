//! Settings, scores and progress: nothing that is wrong with a file stops the game or loses the file.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::Barrier;

use hitframe::content::Difficulty;
use hitframe::replay::Replay;
use hitframe::saves::{
    Entry, PracticeBest, PracticePart, Progress, Rotation, Saved, Saves, Scores, Settings, Store, TableId, read_saved,
};
use hitframe::sim::Setup;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use tempfile::TempDir;

use crate::support::damage::damaged;
use crate::support::folder::Folder;

fn entry(score: u64) -> Entry {
    Entry { name: "A\"\\é".into(), score, ..Entry::default() }
}

fn played_in(folder: &Path) -> Saves {
    let mut saves = Saves::in_folders(folder, folder);
    saves.settings.change(|settings| {
        settings.auto_fire = true;
        settings.name = "ACE".into();
    });
    saves.scores.change(|scores| (1..=12).for_each(|score| scores.add(entry(score * 100))));
    saves.progress.change(|progress| progress.meet_attack(Difficulty::Hard, "Whorl", true));
    saves
}

#[test]
fn what_is_saved_comes_back_and_two_games_at_once_keep_each_other_s_scores() {
    let folder = TempDir::new().unwrap();
    let mut first = played_in(folder.path());
    let mut second = Saves::in_folders(folder.path(), folder.path());
    assert_eq!((first.settings.get(), first.progress.get()), (second.settings.get(), second.progress.get()));
    first.scores.change(|scores| scores.add(entry(5000)));
    second.scores.change(|scores| scores.add(entry(4000)));
    let table: Vec<_> = second.scores.get().table(&TableId::default()).map(|entry| entry.score).collect();
    assert_eq!((table, second.take_notice()), (vec![5000, 4000, 1200, 1100, 1000, 900, 800, 700, 600, 500], None));
}

#[test]
fn scores_under_other_rules_neither_beat_the_old_ones_nor_push_them_out() {
    let folder = TempDir::new().unwrap();
    let mut saves = played_in(folder.path());
    assert!(!fs::read_to_string(folder.path().join("scores.json")).unwrap().contains("table"));
    let new = |score| Entry { table: Some("hitframe".into()), ..entry(score) };
    saves.scores.change(|scores| (1..=12).for_each(|score| scores.add(new(score * 1_000_000))));
    let scores = Saves::in_folders(folder.path(), folder.path()).scores;
    let [old, new] = [entry(0), new(0)]
        .map(|entry| (scores.get().best(&entry.table_id()), scores.get().table(&entry.table_id()).count()));
    assert_eq!((old, new), ((1200, 10), (12_000_000, 10)));
}

/// The files were written by the first release, after a game of one short stage.
#[test]
fn the_first_release_s_saves_open_whole_and_outlast_new_records() {
    let folder = crate::support::folder::Folder::copy_of("tests/released_saves");
    let open = || Saves::in_folders(&folder.path(""), &folder.path(""));
    let mut saves = open();
    assert_eq!(saves.take_notice(), None);
    saves.scores.change(|scores| scores.add(Entry { mode: Some("short".into()), ..entry(999_999) }));
    saves.progress.change(|progress| progress.has_met_secret = true);

    let saves = open();
    let table = TableId { ship: Some("Kestrel".into()), ..TableId::default() };
    let old: Vec<_> =
        saves.scores.get().table(&table).map(|entry| (&*entry.name, entry.score, entry.cleared)).collect();
    assert_eq!(old, [("AB", 120_110, true)]);
    assert_eq!(saves.progress.get().stages_cleared(Difficulty::Normal, "Kestrel"), 1);
    assert_eq!(saves.settings.get().name, "AB");
}

#[test]
fn each_mode_ship_and_number_of_players_has_ten_places_of_its_own() {
    let kinds = [
        entry(0),
        Entry { ship: "Other".into(), ..entry(0) },
        Entry { mode: Some("short".into()), ..entry(0) },
        Entry { players: Some(2), ..entry(0) },
    ];
    let mut scores = Scores::default();
    for (base, kind) in (1..).zip(&kinds) {
        (1..=12).for_each(|score| scores.add(Entry { score: base * 100 + score, ..kind.clone() }));
    }
    let tables = kinds.map(|kind| (scores.best(&kind.table_id()), scores.table(&kind.table_id()).count()));
    assert_eq!(tables, [(112, 10), (212, 10), (312, 10), (412, 10)]);
    assert_eq!(scores.table(&TableId::default()).count(), 20);
}

#[test]
fn against_the_clock_the_fastest_clear_leads_and_lost_games_follow_by_how_far_they_came() {
    let game = |score, cleared, stage, ticks| Entry { cleared, stage, ticks: Some(ticks), ..entry(score) };
    let ranked = [game(1, true, 12, 900), game(2, true, 12, 950), game(3, false, 12, 800), game(4, false, 2, 100)];
    let mut scores = Scores::default();
    for index in [2, 0, 3, 1] {
        scores.add(ranked[index].clone());
    }
    assert_eq!(scores.all(), ranked);
    assert_eq!(scores.best_time(&TableId::default()), Some(900));
    assert_eq!(scores.place_of(&game(9, true, 12, 920)), Some(1));
}

#[test]
fn practice_keeps_the_best_score_and_the_best_grade_of_any_try() {
    let part = PracticePart { difficulty: Difficulty::Hard, ship: "Ship", stage: "stage", attack: Some("Whorl") };
    let mut progress = Progress::default();
    progress.practise(part, PracticeBest { score: 900, hitframes: 5, openings: 10 });
    progress.practise(part, PracticeBest { score: 100, hitframes: 3, openings: 4 });
    assert_eq!(progress.practice_best(part), Some(PracticeBest { score: 900, hitframes: 3, openings: 4 }));
    assert_eq!(progress.practice_best(PracticePart { attack: None, ..part }), None);
}

/// Damages a file in thousands of ways, and returns the copies that read as something other than `original`.
fn misreadings<T: Saved>(path: &Path, original: &T) -> Vec<Vec<u8>> {
    let bytes = fs::read(path).unwrap();
    let rng = &mut Pcg32::seed_from_u64(2);
    let is_misread = |bytes: &Vec<u8>| {
        str::from_utf8(bytes).is_ok_and(|text| read_saved::<T>(path, text).is_ok_and(|read| read != *original))
    };
    assert!(!(0..bytes.len()).any(|length| is_misread(&bytes[..length].to_vec())), "a cut went unnoticed");
    (0..3000).map(|_| damaged(&bytes, rng)).filter(is_misread).collect()
}

#[test]
fn damaged_files_are_refused_or_read_correctly() {
    let folder = TempDir::new().unwrap();
    let saves = played_in(folder.path());
    assert!(misreadings(&folder.path().join("scores.json"), saves.scores.get()).is_empty());
    assert!(misreadings(&folder.path().join("progress.json"), saves.progress.get()).is_empty());
    // Settings may be edited, so damage that leaves valid settings must read as just what the file now says.
    for bytes in misreadings(&folder.path().join("settings.json"), saves.settings.get()) {
        let said: serde_json::Value = serde_json::from_slice(&bytes).unwrap();
        let read = read_saved::<Settings>(folder.path(), str::from_utf8(&bytes).unwrap()).unwrap();
        let read = serde_json::to_value(read).unwrap();
        assert!(said["saved"].as_object().unwrap().iter().all(|(key, value)| read[key] == *value));
    }
}

#[test]
fn a_damaged_file_is_set_aside_each_time_and_a_newer_one_left_alone() {
    let folder = TempDir::new().unwrap();
    let [scores, settings] = ["scores.json", "settings.json"].map(|name| folder.path().join(name));
    let newer = r#"{ "format": 2, "saved": 5 }"#;
    fs::write(&settings, newer).unwrap();
    for (number, text) in [(1, &b"{\n oops"[..]), (2, b"\xff")] {
        fs::write(&scores, text).unwrap();
        let mut saves = played_in(folder.path());
        assert!(saves.take_notice().unwrap().contains("format 2 is newer") && saves.settings.get().auto_fire);
        assert!(saves.take_notice().unwrap().ends_with(&format!("set aside as scores.damaged-{number}.json.")));
        assert_eq!(fs::read(folder.path().join(format!("scores.damaged-{number}.json"))).unwrap(), text);
    }
    assert_eq!(fs::read_to_string(&settings).unwrap(), newer);
}

#[test]
fn an_unwritable_folder_warns_once_and_the_game_keeps_its_scores() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut saves = played_in(&file.path().join("below a file"));
    assert_eq!(
        std::iter::from_fn(|| saves.take_notice()).filter(|notice| notice.contains("could not be saved")).count(),
        3
    );
    saves.scores.change(|scores| scores.add(entry(9000)));
    assert_eq!((saves.take_notice(), saves.scores.get().all().len()), (None, 10));
}

/// The test starts itself again as the process that saves without end.
#[test]
fn killing_the_process_while_it_saves_leaves_the_old_file_or_the_new() {
    if let Some(path) = std::env::var_os("HITFRAME_TEST_SAVE_FOREVER") {
        let mut store = Store::<Scores>::open(path.into());
        loop {
            store.change(|scores| {
                scores.add(Entry { time: "x".repeat(20_000), ..entry(scores.best(&TableId::default()) + 1) })
            });
        }
    }
    let folder = TempDir::new().unwrap();
    let rng = &mut Pcg32::seed_from_u64(3);
    let path = folder.path().join("scores.json");
    let mut best = 0;
    for _ in 0..20 {
        let mut child = Command::new(std::env::current_exe().unwrap());
        child.arg("killing_the_process_while").env("HITFRAME_TEST_SAVE_FOREVER", &path).stdout(Stdio::null());
        let mut child = child.spawn().unwrap();
        let on_disk = || {
            fs::read_to_string(&path)
                .map_or(0, |text| read_saved::<Scores>(&path, &text).unwrap().best(&TableId::default()))
        };
        while on_disk() == best && child.try_wait().unwrap().is_none() {}
        std::thread::sleep(std::time::Duration::from_micros(rng.random_range(0..9000)));
        child.kill().and_then(|()| child.wait()).unwrap();
        assert!(on_disk() > best);
        best = on_disk();
    }
}

#[test]
fn games_that_end_at_the_same_moment_keep_every_score_and_replay() {
    let folder = TempDir::new().unwrap();
    let game = Folder::fixture();
    let replay = Replay::new(game.load().unwrap().rulebook, Setup::default(), &game.world());
    let all_ready = Barrier::new(8);
    std::thread::scope(|scope| {
        for score in 1..=8 {
            let mut saves = Saves::in_folders(folder.path(), folder.path());
            let all_ready = &all_ready;
            let replay = &replay;
            scope.spawn(move || {
                all_ready.wait();
                saves.replays.add(replay, true);
                all_ready.wait();
                saves.scores.change(|scores| scores.add(entry(score)));
            });
        }
    });
    let saves = Saves::in_folders(folder.path(), folder.path());
    assert_eq!((saves.scores.get().all().len(), saves.replays.list().len()), (8, 8));
}

fn settings_from(folder: &Path, saved: &str) -> Store<Settings> {
    fs::write(folder.join("settings.json"), format!(r#"{{ "format": 1, "saved": {{ {saved} }} }}"#)).unwrap();
    Store::open(folder.join("settings.json"))
}

#[test]
fn a_word_in_the_settings_may_have_any_letter_case() {
    let folder = TempDir::new().unwrap();
    let store = settings_from(folder.path(), r#""rotation": "Left", "difficulty": "HARD", "name": "Ace""#);
    let expected =
        Settings { rotation: Rotation::Left, difficulty: Difficulty::Hard, name: "Ace".into(), ..Settings::default() };
    assert_eq!((store.get(), &store.notice), (&expected, &None));
}

#[test]
fn a_bad_setting_is_named_and_costs_no_other() {
    let folder = TempDir::new().unwrap();
    let bindings = r#""bindings": { "shoot": ["KeyQ", null, null], "bomb": "KeyW" }"#;
    let store = settings_from(folder.path(), &format!(r#""music": 11, "vsinc": true, "auto_fire": true, {bindings}"#));
    let bindings = [("shoot".to_owned(), [Some("KeyQ".to_owned()), None, None])].into();
    let expected = Settings { auto_fire: true, bindings, ..Settings::default() };
    let notice = store.notice.as_deref().unwrap();
    assert!(["`music` (a level is", "`vsinc`", "`bindings.bomb`"].iter().all(|key| notice.contains(key)), "{notice}");
    assert!(fs::read_to_string(folder.path().join("settings.damaged-1.json")).unwrap().contains("vsinc"));
    let next_run = Store::<Settings>::open(folder.path().join("settings.json"));
    assert_eq!((store.get(), next_run.get(), &next_run.notice), (&expected, &expected, &None));
}
