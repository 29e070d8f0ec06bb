//! Stages and enemies as they are written, and how edits go back into their text.

use std::fs;
use std::path::Path;

use glam::vec2;
use hitframe::formats::written::{EnemyFile, GameFile, Name, Place, StageFile, Wave, WrittenFile};

use crate::support::diff::changed_lines;
use crate::support::folder::{files_in, in_checkout};

fn shipped<T: WrittenFile>(folder: &str) -> Vec<(String, T)> {
    let files = ["assets", "blank"].into_iter().flat_map(|game| files_in(&in_checkout(game).join(folder)));
    let read =
        |path: &Path| (fs::read_to_string(path).unwrap(), T::parse(path, &fs::read_to_string(path).unwrap()).unwrap());
    files.map(|path| read(&path)).collect()
}

fn rewritten<T: WrittenFile + Clone>(text: &str, edit: impl FnOnce(&mut T)) -> String {
    let path = Path::new("file.toml");
    let old = T::parse(path, text).unwrap();
    let mut new = old.clone();
    edit(&mut new);
    new.rewrite(path, text, &old).unwrap()
}

/// An edit and its reverse take the whole way through the rewriter, which saving an unedited file would skip.
#[test]
fn every_shipped_stage_and_enemy_keeps_each_byte_that_an_edit_does_not_touch() {
    let enemies = shipped::<EnemyFile>("enemies");
    assert!(enemies.len() > 150);
    for (text, enemy) in enemies {
        assert_eq!(rewritten::<EnemyFile>(&text, |_| {}), text);
        let edited = rewritten::<EnemyFile>(&text, |enemy| enemy.sprite = Name::new("other"));
        assert_eq!(changed_lines(&text, &edited).map(|lines| lines.len()), [1, 1]);
        assert_eq!(rewritten::<EnemyFile>(&edited, |edited| *edited = enemy.clone()), text);
        assert!(EnemyFile::parse(Path::new("new.toml"), &enemy.text()).unwrap() == enemy, "{text}");
    }
    for (text, stage) in shipped::<StageFile>("stages") {
        assert_eq!(rewritten::<StageFile>(&text, |_| {}), text);
        assert!(StageFile::parse(Path::new("new.toml"), &stage.text()).unwrap() == stage, "{text}");
        for index in (0..stage.waves.len()).step_by(17) {
            let moved = rewritten::<StageFile>(&text, |stage| match &mut stage.waves[index].place {
                Place::Timed { at, from } => {
                    *at += 31.0;
                    *from += 7.0;
                }
                Place::Ground { site } => *site += 900.0,
            });
            assert_eq!(changed_lines(&text, &moved).map(|lines| lines.len()), [1, 1]);
        }
    }
}

const STAGE: &str = r#"format = 1
name = "S"
scenery = "plain"
scroll = 1.0
waves = [
  # The opening.
  { at = 1, enemy = "a", from = [10, -20], count = 1 },  # Alone.
  { at = 2, enemy = "b", from = [20, -20], mirror = false },

  # The middle.
  { at = 3.50, enemy = "c", from = [30, -20], on = ["HARD"] },
]
"#;

#[test]
fn a_heading_stays_when_the_first_wave_under_it_is_deleted() {
    let text = rewritten::<StageFile>(STAGE, |stage| _ = stage.waves.remove(0));
    assert_eq!(
        changed_lines(STAGE, &text),
        [vec![r#"{ at = 1, enemy = "a", from = [10, -20], count = 1 },  # Alone."#], vec![]]
    );
}

#[test]
fn a_wave_that_is_moved_keeps_its_comment_and_its_spelling_while_another_is_added() {
    let text = rewritten::<StageFile>(STAGE, |stage| {
        stage.waves[0].place = Place::Timed { at: 2.0, from: vec2(10.0, -20.0) };
        stage.waves[1].place = Place::Timed { at: 2.5, from: vec2(20.0, -20.0) };
        stage.waves.push(Wave::new("d", Place::Ground { site: vec2(5.0, 900.0) }));
    });
    let added = [
        r#"{ at = 2, enemy = "a", from = [10, -20], count = 1 },  # Alone."#,
        r#"{ at = 2.5, enemy = "b", from = [20, -20], mirror = false },"#,
        r#"{ site = [5, 900], enemy = "d" },"#,
    ];
    assert_eq!(changed_lines(STAGE, &text)[1], added);
}

#[test]
fn waves_under_headers_and_windows_line_endings_keep_their_form() {
    let old = "\u{feff}format = 1\r\nname = 'S'\r\nscenery = 'p'\r\nscroll = 0\r\n\r\n[[waves]]\r\nat = 1 # First.\r\nenemy = 'a'\r\nfrom = [0, 0]\r\n";
    let new = rewritten::<StageFile>(&format!("{old}on = ['hard'] # Only there.\r\n"), |stage| {
        stage.waves[0].on.clear();
        stage.waves[0].count = Some(3);
        stage.waves.push(Wave::new("b", Place::Timed { at: 2.0, from: vec2(1.0, 2.0) }));
    });
    assert_eq!(new, format!("{old}count = 3\r\n\r\n[[waves]]\r\nat = 2\r\nfrom = [1, 2]\r\nenemy = \"b\"\r\n"));
}

#[test]
fn a_large_score_and_any_text_are_written_exactly() {
    let text = fs::read_to_string(in_checkout("blank/enemies/turret.toml")).unwrap();
    let edited = rewritten::<EnemyFile>(&text, |enemy| {
        enemy.score = Some(999_999_999);
        enemy.states.items_mut()[0].radio = Some("\"Forêt\" \\ 夜\n# [x]".to_owned());
    });
    assert!(edited.contains("score = 999999999\n"), "{edited}");
}

#[test]
fn the_games_settings_leave_its_other_keys_and_its_comments_alone() {
    let text = fs::read_to_string(in_checkout("blank/game.toml")).unwrap();
    let edited = rewritten::<GameFile>(&text, |game| {
        game.stages.push("second".to_owned());
        game.tagline = None;
    });
    let [removed, added] = changed_lines(&text, &edited);
    assert_eq!(
        (removed.len(), added),
        (2, vec![r#"stages = ["first", "second"]   # in the order of play"#.to_owned()])
    );
}
