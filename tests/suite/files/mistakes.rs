//! Games that load and yet are broken get a warning, and files that are only spelt differently are found.

use std::fs;

use hitframe::formats::load_pattern;

use crate::support::folder::Folder;

const BEAMS: &str = "format = 1\nbeams.ray = { width = 4, warning = 40 }";

/// The warnings about a folder, with their paths from it.
fn warnings(folder: &Folder) -> Vec<String> {
    let short = |warning: hitframe_core::files::Problem| {
        let file = warning.file.strip_prefix(folder.path("")).unwrap().to_string_lossy().replace('\\', "/");
        warning.with_path(file).to_string()
    };
    folder.load().unwrap().warnings().into_iter().map(short).collect()
}

#[track_caller]
fn assert_only_warning(folder: Folder, start: &str, words: &str) {
    let found = warnings(&folder);
    assert!(matches!(&found[..], [only] if only.starts_with(start) && only.contains(words)), "{found:?}");
}

fn with_states(states: &str) -> Folder {
    Folder::without_warnings().with("beams/all.toml", BEAMS).with_enemy("a", "", states)
}

#[test]
fn a_start_off_the_field() {
    let starting = |at| Folder::without_warnings().edited("game.toml", "[240, 560]", at);
    assert_only_warning(starting("[240, 641]"), "game.toml:16: ", "off the field");
    assert_eq!(warnings(&starting("[0, 640]")), [""; 0]);
}

#[test]
fn a_thing_that_lacks_the_box_by_which_it_works() {
    let cases = [
        ("bullets/all.toml", "animation = \"swell\"", "animation = 'pickup'", 6, "`swell` can never hit"),
        ("ships/ship.toml", "\"blast\"", "'pickup'", 7, "the bomb can never hit"),
    ];
    for (file, from, to, line, words) in cases {
        assert_only_warning(Folder::without_warnings().edited(file, from, to), &format!("{file}:{line}: "), words);
    }
    let ghost = Folder::without_warnings().edited("sprites/ship.toml", "\"hurt\"", "'solid'");
    assert_only_warning(ghost, "ships/ship.toml:4: ", "cannot be hit");
    let found = warnings(&Folder::without_warnings().edited("sprites/small.toml", "\"sensor\"", "'hurt'"));
    assert!(found.len() == 2 && found.iter().all(|warning| warning.contains("can never be collected")), "{found:?}");

    let only_a_trail = "animation = 'pickup', trail = { ticks = 9, width = 4 }";
    let folder = Folder::without_warnings().edited("bullets/all.toml", "animation = \"swell\"", only_a_trail);
    assert_eq!(warnings(&folder), [""; 0]);
}

#[test]
fn a_boss_that_never_attacks_at_first_or_after_regrouping_or_on_one_difficulty() {
    let cases = [
        ("to = \"attack\"", "to = 'fight'", "from the state `wait`: "),
        ("regroup = \"wait\"", "regroup = 'flee'", "from the state `flee`: "),
        ("after = 30,", "on = ['normal', 'hard', 'insane'],", "`wait` on easy: "),
    ];
    for (from, to, words) in cases {
        assert_only_warning(
            Folder::without_warnings().edited("enemies/boss.toml", from, to),
            "enemies/boss.toml:6: ",
            words,
        );
    }
}

#[test]
fn an_enemy_that_multiplies_without_end() {
    let later = "states.first = { animation = 'still', next = [{ after = 9, to = 'then' }] }\nstates.then";
    let spawning =
        |state: &str, keys| with_states(&format!("{state} = {{ animation = 'still', spawns = [{{ {keys} }}] }}"));
    assert_only_warning(spawning("states.only", "enemy = 'a'"), "enemies/a.toml:3: ", "as soon as it appears");
    assert_only_warning(spawning(later, "enemy = 'a', attached = true"), "enemies/a.toml:3: ", "carries its own kind");
    assert_eq!(warnings(&spawning(later, "enemy = 'a'")), [""; 0]);
}

#[test]
fn a_chase_that_faces_down_in_a_state_or_a_wave() {
    let chasing = |facing| {
        with_states(&format!("states.only = {{ animation = 'still', {facing} move = {{ chase = 2, speed = 3 }} }}"))
    };
    assert_only_warning(chasing(""), "enemies/a.toml:3: ", "give it `facing = \"forward\"`");
    assert_eq!(warnings(&chasing("facing = 'forward',")), [""; 0]);
    assert_only_warning(Folder::fixture(), "stages/stage.toml:13: ", "the first state of `shell` faces down");
}

#[test]
fn a_beam_that_never_burns_or_never_ends() {
    let firing = |gun, next| {
        with_states(&format!(
            "states.only = {{ animation = 'still', guns = [{{ beam = 'ray', {gun} }}], next = [{next}] }}"
        ))
    };
    assert_only_warning(firing("after = 5", "{ after = 45, to = 'gone' }"), "enemies/a.toml:3: ", "never burns");
    assert_eq!(warnings(&firing("after = 5", "{ after = 46, to = 'gone' }")), [""; 0]);
    assert_only_warning(firing("every = 9", ""), "enemies/a.toml:3: ", "beams pile up");
}

#[test]
fn sound_of_another_type_or_in_a_misnamed_folder() {
    let with = |file| Folder::without_warnings().with(file, "");
    assert_only_warning(with("music/title.mp3"), "music/title.mp3: ", "convert it to `title.ogg`");
    assert_only_warning(with("sounds/guns/shot.WAV"), "sounds/guns/shot.WAV: ", "only Ogg Vorbis");
    assert_only_warning(with("sound/shot.ogg"), "sound: ", "the game reads `sounds`");
    assert_eq!(warnings(&with("music/title.mp3").with("music/title.ogg", "").with("music/notes.txt", "")), [""; 0]);
    // Where letter case does not matter, the folder is read.
    let capital = with("Music/title.ogg");
    if !capital.path("music").exists() {
        assert_only_warning(capital, "Music: ", "the game reads `music`");
    }

    let named = with("music/title.ogg").with("music/theme.mp3", "").edited(
        "stages/stage.toml",
        "scroll",
        "music = 'theme'\nscroll",
    );
    let problems = named.load().unwrap_err().to_string();
    assert!(problems.contains("unknown music `theme`") && problems.contains("convert it to `theme.ogg`"), "{problems}");
}

#[test]
fn a_data_file_to_which_a_text_editor_has_added_txt() {
    let folder = || Folder::without_warnings().with("enemies/reef/crab.toml.txt", "").with("enemies/notes.txt", "");
    assert_only_warning(folder(), "enemies/reef/crab.toml.txt: ", "rename it `crab.toml`");
    let problems = folder().staging(&[("crab", [9, 9])]).load().unwrap_err().to_string();
    assert!(problems.contains("unknown enemy `crab`") && problems.contains("rename it"), "{problems}");
}

#[test]
fn a_missing_picture_whose_name_differs_in_case_is_suggested() {
    let folder = Folder::fixture();
    fs::rename(folder.path("sprites/sheet.png"), folder.path("sprites/Sheet.PNG")).unwrap();
    if !folder.path("sprites/sheet.png").exists() {
        assert!(folder.load().unwrap_err().iter().all(|problem| problem.cause.ends_with("Sheet.PNG")));
    }
}

#[test]
fn an_accent_may_be_encoded_either_way_in_a_name_or_a_path() {
    const PICKUP: &str = "{ sprite = 'small', animation = 'pickup' }";
    for (on_disk, typed) in [("cle\u{301}", "cl\u{e9}"), ("cl\u{e9}", "cle\u{301}")] {
        let folder = Folder::fixture()
            .with_enemy(on_disk, "", &format!("drops = ['{typed}']\nstates.only.animation = 'still'"))
            .edited("pickups.toml", "[pickups]", &format!("[pickups]\n'{on_disk}' = {PICKUP}"))
            .edited(&format!("sprites/{on_disk}.toml"), "sheet.png", &format!("{typed}/{typed}.png"))
            .staging(&[(typed, [9, 9])]);
        let sheet = fs::read(folder.path("sprites/sheet.png")).unwrap();
        let content = folder.with(format!("sprites/{on_disk}/{on_disk}.png"), sheet).load().unwrap().content;
        assert_eq!(content.enemies.name(content.stages.items()[0].entrances[0].enemy), on_disk);
    }
}

#[test]
fn space_before_an_xml_declaration_is_accepted_and_keeps_the_lines() {
    let compile = |body: &str| {
        let xml =
            format!("\u{feff}\r\n  <?xml version='1.0'?>\n<bulletml><action label='top'>{body}</action></bulletml>");
        load_pattern(&Folder::empty().with("it.xml", xml).path("it.xml"))
    };
    assert_eq!(compile("").unwrap().tops, [0]);
    assert_eq!(compile("<fier/>").unwrap_err().line, Some(3));
}

#[cfg(feature = "play")]
mod check {
    use crate::support::folder::Folder;
    use crate::support::program::{hitframe, outcome};

    #[test]
    fn takes_any_one_file_of_a_game_and_shows_only_its_warnings() {
        let folder = Folder::copy_of("assets").edited("game.toml", "start = [", "start = [99");
        let check = |from: &str, file: &str| outcome(hitframe("check").arg(file).current_dir(folder.path(from)));
        for (from, file) in [("", "pickups.toml"), ("ships", "kestrel.toml"), ("ships", "../stages/coast.toml")] {
            assert_eq!(check(from, file), (0, format!("{file}: no problems\n"), String::new()));
        }
        let (status, _, errors) = check("", "game.toml");
        assert!(status == 0 && errors.contains("off the field"), "{errors}");

        let folder = folder.edited("ships/kestrel.toml", "banks", "bnaks");
        let (status, _, errors) = outcome(hitframe("check").arg(folder.path("ships/kestrel.toml")));
        assert!(status == 1 && errors.contains("unknown key `bnaks`"), "{errors}");
    }

    #[cfg(feature = "sound")]
    #[test]
    fn names_a_sound_that_cannot_be_decoded() {
        let folder = Folder::copy_of("assets").with("music/title.ogg", "junk");
        let sound = std::fs::read(folder.path("sounds/bomb.ogg")).unwrap();
        let folder = folder.with("sounds/bomb.ogg", &sound[..sound.len() / 2]);
        let (status, _, errors) = outcome(hitframe("check").arg(folder.path("")));
        assert_eq!((status, errors.lines().count()), (0, 2), "{errors}");
        assert!(errors.contains("title.ogg: it cannot be played") && errors.contains("bomb.ogg"), "{errors}");
    }

    #[test]
    fn warns_of_frames_that_need_over_a_gigabyte_of_texture() {
        // Each of these frames has a page to itself.
        let frames: Vec<_> = (0..65).map(|x| format!("{{ source = [{x}, 0, 1100, 1100], ticks = 1 }}")).collect();
        let sprite = format!("format = 1\nimage = 'vast.png'\nanimations.a.frames = [{}]", frames.join(","));
        let folder = Folder::copy_of("assets").with("sprites/vast.toml", sprite);
        image::GrayImage::new(1200, 1100).save(folder.path("sprites/vast.png")).unwrap();
        let (status, _, errors) = outcome(hitframe("check").arg(folder.path("stages/coast.toml")));
        assert!(status == 0 && errors.contains("MB of texture"), "{errors}");
    }
}

#[test]
fn a_picture_that_turns_while_its_boxes_stay_upright() {
    let spinning = |rect: &str| {
        let boxes = format!("{{ kind = 'hurt', rect = {rect} }}");
        Folder::without_warnings().with_enemy("a", &boxes, "states.only = { animation = 'still', turn = { rate = 2 } }")
    };
    for rect in ["[-2, -8, 4, 16]", "[0, 0, 8, 8]"] {
        assert_only_warning(spinning(rect), "enemies/a.toml:", "`boxes_turn = true`");
        assert_eq!(warnings(&spinning(rect).turning("a")), [""; 0]);
    }
    assert_eq!(warnings(&spinning("[-4, -5, 8, 10]")), [""; 0]);
}

#[test]
fn the_tags_of_a_piece_decide_its_loop_only_if_the_game_asks_for_that() {
    let loop_with = |keys: &str| {
        let game = Folder::fixture().edited("game.toml", "format = 1", &format!("format = 1\n{keys}"));
        game.with("music/tune.ogg", "").load().unwrap().content.rules.music_loop("tune")
    };
    assert_eq!(loop_with(""), Some(0.0..f64::INFINITY));
    assert_eq!(loop_with("music_loop_tags = true"), None);
    assert_eq!(
        loop_with("music_loop_tags = true\nmusic_loops = [{ music = 'tune', start = 1, end = 2 }]"),
        Some(1.0..2.0)
    );
}

#[test]
fn a_loop_of_music_must_name_a_piece_once_and_end_after_its_start() {
    let load = |loops: &str| {
        let game = Folder::fixture().edited("game.toml", "format = 1", &format!("format = 1\nmusic_loops = [{loops}]"));
        game.with("music/tune.ogg", "").load().map(|assets| assets.content.rules.music_loops.items().to_vec())
    };
    assert_eq!(load("{ music = 'tune', start = 1.5 }").unwrap().first(), Some(&(1.5..f64::INFINITY)));
    let cases = [
        ("{ music = 'tuen', start = 1 }", "`tune`"),
        ("{ music = 'tune', start = 2, end = 2 }", "after its `start`"),
        ("{ music = 'tune', start = 1 }, { music = 'tune', start = 2 }", "already"),
    ];
    for (loops, cause) in cases {
        let message = load(loops).unwrap_err().to_string();
        assert!(message.contains("game.toml:2") && message.contains(cause), "{message}");
    }
}
