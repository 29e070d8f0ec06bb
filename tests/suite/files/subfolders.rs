//! Subfolders of the asset folders: files there serve like any others, and drafts there do no harm.

use std::fs;
use std::path::Path;

use hitframe::formats::{AssetKind, Assets, MAX_SUBFOLDER_DEPTH};
use hitframe::replay::{Playback, Replay};
use hitframe::sim::Setup;
use hitframe_core::files::Problem;

use crate::support::folder::{Folder, files_in, in_checkout};
use crate::support::play::FIRE;
use crate::support::program::{hitframe, outcome};

const KINDS: [&str; 8] = ["sprites", "patterns", "bullets", "enemies", "ships", "stages", "scenery", "effects"];

/// The fixture, with the files of every kind moved into a subfolder `inner`.
fn nested() -> Folder {
    let mut folder = Folder::fixture();
    for kind in KINDS {
        for file in files_in(&folder.path(kind)) {
            folder =
                folder.with(Path::new(kind).join("inner").join(file.file_name().unwrap()), fs::read(&file).unwrap());
            fs::remove_file(file).unwrap();
        }
    }
    folder
}

fn fixture_text(file: &str) -> String {
    fs::read_to_string(in_checkout("tests/fixture").join(file)).unwrap()
}

/// The text of the fixture's one file in a folder.
fn only_text_in(kind: &str) -> String {
    fs::read_to_string(&files_in(&in_checkout("tests/fixture").join(kind))[0]).unwrap()
}

fn sprite_on(image: &str) -> String {
    format!("format = 1\nimage = '{image}'\nanimations.still.frames = [{{ source = [0, 0, 8, 8], ticks = 1 }}]")
}

fn enemy_with(sprite: &str, rest: &str) -> String {
    format!("format = 1\nsprite = '{sprite}'\nstates.only.animation = 'still'\n{rest}")
}

/// The files that have the problems, from the asset folder, in alphabetical order.
fn files_of(folder: &Folder, problems: &[Problem]) -> Vec<String> {
    let short = |problem: &Problem| problem.file.strip_prefix(folder.path("")).unwrap().display().to_string();
    let mut files: Vec<_> = problems.iter().map(|problem| short(problem).replace('\\', "/")).collect();
    files.sort();
    files.dedup();
    files
}

/// Checks that the folder has the very game of the plain fixture, and returns the warnings that it has besides.
fn new_warnings(folder: &Folder) -> Vec<Problem> {
    let plain = Folder::fixture().load().unwrap();
    let assets = folder.load().unwrap();
    assert!(assets.rulebook == plain.rulebook, "{:?}", assets.rulebook.0.keys());
    assert!(assets.rulebook.content(Path::new("")) == plain.rulebook.content(Path::new("")));
    assert_eq!(assets.content.enemies.names(), plain.content.enemies.names());
    assert_eq!(assets.content.bullets.names(), plain.content.bullets.names());
    let known: Vec<_> = plain.warnings().into_iter().map(|warning| warning.cause).collect();
    assets.warnings().into_iter().filter(|warning| !known.contains(&warning.cause)).collect()
}

#[test]
fn files_in_subfolders_give_the_same_game_and_a_replay_that_verifies() {
    let folder = nested();
    let assets = folder.load().unwrap();
    assert_eq!(assets.file_of(AssetKind::Enemy, "boss"), folder.path("enemies/inner/boss.toml"));
    assert_eq!(
        assets.sprite_sheet(assets.content.sprites.find("ship").unwrap()),
        folder.path("sprites/inner/sheet.png")
    );

    let mut flat = Folder::fixture().world();
    let mut world = folder.world();
    let mut replay = Replay::new(assets.rulebook, Setup::default(), &world);
    for _ in 0..600 {
        flat.step(FIRE);
        world.step(FIRE);
        replay.record(FIRE, &world);
        assert_eq!(world.checksum(), flat.checksum());
    }
    assert_eq!(Playback::new(replay, Path::new("test.replay")).unwrap().verify(|_| {}), Ok(()));
}

#[test]
fn the_games_own_assets_are_all_in_use_and_in_order_of_name() {
    let content = Assets::load(&in_checkout("assets")).unwrap().content;
    for (folder, names) in [("enemies", content.enemies.names()), ("patterns", content.patterns.names())] {
        assert!(names.is_sorted());
        assert_eq!(names.len(), files_in(&in_checkout("assets").join(folder)).len());
    }
}

#[test]
fn of_two_files_of_one_name_the_upper_or_else_the_first_wins() {
    let folder = Folder::fixture().with("enemies/a/shell.toml", "[");
    let warnings = new_warnings(&folder);
    assert_eq!(files_of(&folder, &warnings), ["enemies/a/shell.toml"]);
    assert!(warnings[0].cause.contains("enemies/shell.toml"), "{warnings:?}");

    let folder = nested().with("enemies/later/shell.toml", "[").with("enemies/a/deeper/shell.toml", "[");
    let assets = folder.load().unwrap();
    let warnings: Vec<_> = assets.warnings().into_iter().filter(|it| it.cause.contains("inner/shell.toml")).collect();
    assert_eq!(files_of(&folder, &warnings), ["enemies/a/deeper/shell.toml", "enemies/later/shell.toml"]);
}

#[test]
fn a_bullet_or_an_effect_that_a_subfolder_defines_again_gives_way() {
    let effects = "format = 1\neffects.boom = { shake = 1 }";
    let folder = Folder::fixture()
        .with("bullets/old/a.toml", only_text_in("bullets"))
        .with("effects/z.toml", effects)
        .with("effects/old/a.toml", effects.replace("shake = 1", "shake = 2"));
    let warnings = new_warnings(&folder);
    assert_eq!(files_of(&folder, &warnings), ["bullets/old/a.toml", "effects/old/a.toml"]);
    assert!(warnings.iter().all(|warning| warning.line.is_some() && warning.cause.contains("has the same name")));
    assert_eq!(folder.load().unwrap().presentation.effects.named("boom").unwrap().shake, 1.0);

    let folder = folder.with("effects/y.toml", effects);
    assert_eq!(files_of(&folder, &folder.load().unwrap_err()), ["effects/z.toml"]);
}

#[test]
fn a_broken_draft_of_any_kind_is_only_a_warning() {
    for kind in KINDS.into_iter().chain(["terrain"]) {
        let file = format!("{kind}/drafts/idea.{}", if kind == "patterns" { "xml" } else { "toml" });
        for text in ["\n[<", "format = 1\nwhat = 1"] {
            let folder = Folder::fixture().with(&file, text);
            let warnings = new_warnings(&folder);
            assert_eq!(files_of(&folder, &warnings), [file.as_str()]);
            assert!(warnings.iter().all(|warning| warning.line.is_some()), "{warnings:?}");
        }
    }
}

/// Drafts in a chain: `outer` lets out `middle`, which lets out `outer` and `inner`, whose sprite has no picture.
fn with_chain_of_drafts() -> Folder {
    let spawning = |names: &str| enemy_with("fine", &format!("states.only.spawns = [{names}]"));
    Folder::fixture()
        .with("sprites/drafts/fine.toml", sprite_on("../sheet.png"))
        .with("sprites/drafts/lost.toml", sprite_on("lost.png"))
        .with("enemies/drafts/outer.toml", spawning("{ enemy = 'middle' }"))
        .with("enemies/drafts/middle.toml", spawning("{ enemy = 'outer' }, { enemy = 'inner' }"))
        .with("enemies/drafts/inner.toml", enemy_with("lost", ""))
        .with("enemies/drafts/apart.toml", enemy_with("nothing", ""))
}

#[test]
fn drafts_that_only_drafts_refer_to_stay_out_of_the_game() {
    let folder = with_chain_of_drafts()
        .with("stages/drafts/next.toml", fixture_text("stages/stage.toml").replace("\"boss\"", "'outer'"))
        .with("ships/drafts/another.toml", fixture_text("ships/ship.toml"))
        .with("bullets/drafts/new.toml", "format = 1\nbullets.new = { sprite = 'fine', animation = 'still' }");
    assert_eq!(files_of(&folder, &new_warnings(&folder)), ["enemies/drafts/apart.toml", "sprites/drafts/lost.toml"]);
}

#[test]
fn a_broken_file_is_an_error_once_the_game_refers_to_it() {
    let folder = with_chain_of_drafts().staging(&[("outer", [0, 0])]);
    assert_eq!(files_of(&folder, &folder.load().unwrap_err()), ["sprites/drafts/lost.toml"]);

    let folder = nested().with("patterns/inner/spray.xml", "<");
    assert_eq!(files_of(&folder, &folder.load().unwrap_err()), ["patterns/inner/spray.xml"]);

    let folder = nested();
    let bullets = files_in(&folder.path("bullets")).remove(0);
    fs::write(&bullets, "[").unwrap();
    assert_eq!(folder.load().unwrap_err()[0].file, bullets);
}

#[test]
fn a_mistyped_name_is_offered_the_nearest_one_in_a_subfolder() {
    let problems = nested().staging(&[("bosss", [0, 0])]).load().unwrap_err();
    assert!(problems.len() == 1 && problems[0].cause.ends_with("the nearest is `boss`"), "{problems}");
}

#[test]
fn sounds_in_subfolders_are_found_and_do_not_make_other_names_wrong() {
    let folder = Folder::fixture()
        .with("effects/loud.toml", "format = 1\neffects.loud.sound = 'absent'")
        .edited("stages/stage.toml", "format = 1", "format = 1\nmusic = 'absent'")
        .with("sounds/drafts/hum.ogg", "")
        .with("music/drafts/hum.ogg", "");
    let presentation = folder.load().unwrap().presentation;
    assert_eq!(presentation.sounds.named("hum"), Some(&folder.path("sounds/drafts/hum.ogg")));
    assert_eq!(presentation.music.named("hum"), Some(&folder.path("music/drafts/hum.ogg")));

    let folder = folder.with("sounds/real.ogg", "");
    assert_eq!(files_of(&folder, &folder.load().unwrap_err()), ["effects/loud.toml"]);
}

#[test]
fn hidden_folders_are_passed_over_and_those_too_deep_are_reported() {
    let deepest = format!("enemies{}", "/a".repeat(MAX_SUBFOLDER_DEPTH));
    let folder = Folder::fixture()
        .with("enemies/.trash/old.toml", "[")
        .with(format!("{deepest}/read.toml"), "[")
        .with(format!("{deepest}/b/unread.toml"), "[");
    assert_eq!(files_of(&folder, &new_warnings(&folder)), [format!("{deepest}/b"), format!("{deepest}/read.toml")]);
}

#[test]
#[cfg(unix)]
fn links_to_folders_are_followed_but_never_in_a_circle() {
    let folder = Folder::fixture().with("elsewhere/idea.toml", "[");
    for (link, target) in
        [("enemies/here", "."), ("enemies/up", ".."), ("enemies/out", "../elsewhere"), ("elsewhere/back", ".")]
    {
        std::os::unix::fs::symlink(target, folder.path(link)).unwrap();
    }
    let warnings = new_warnings(&folder);
    assert_eq!((files_of(&folder, &warnings), warnings.len()), (vec!["enemies/out/idea.toml".to_owned()], 1));
}

#[test]
fn check_passes_a_draft_with_a_damaged_picture_but_not_a_broken_sprite_of_the_interface() {
    let picture = fs::read(in_checkout("assets/sprites/shared/clam.png")).unwrap();
    let folder = Folder::copy_of("assets")
        .with("sprites/drafts/torn.png", &picture[..picture.len() / 2])
        .with("sprites/drafts/torn.toml", sprite_on("torn.png"));
    let (status, _, errors) = outcome(hitframe("check").arg(folder.path("")));
    assert!(status == 0 && errors.starts_with("warning: ") && errors.contains("torn.png"), "{errors}");
    assert!(hitframe::view::Art::new(folder.load().unwrap(), "coast").is_ok());

    let folder = folder.edited("sprites/interface/hud.toml", "format = 1", "format = 1\nwhat = 1");
    let (status, _, errors) = outcome(hitframe("check").arg(folder.path("")));
    assert!(status == 1 && errors.lines().count() == 1 && errors.contains("unknown key `what`"), "{errors}");
}

#[test]
fn an_import_into_a_subfolder_spares_the_picture_that_terrain_shows() {
    let picture = fs::read(in_checkout("tests/fixture/sprites/sheet.png")).unwrap();
    let frame = r#"{ "frame": { "x": 0, "y": 0, "w": 8, "h": 8 } }"#;
    let atlas = format!(r#"{{ "frames": {{ "a": {frame} }}, "meta": {{ "image": "sprites/sheet.png" }} }}"#);
    for terrain in ["image = '../sprites/cave/rock.png'", "format = 1\nimage = \"..\\sprites\\cave\\rock.png\""] {
        let folder = Folder::fixture()
            .with("sprites/cave/rock.png", &picture)
            .with("terrain/cave.toml", terrain)
            .with("rock.json", &atlas);
        let (status, _, errors) = outcome(hitframe("import rock.json --out sprites/cave").current_dir(folder.path("")));
        assert_eq!(status, 0, "{errors}");
        assert_eq!(fs::read(folder.path("sprites/cave/rock.png")).unwrap(), picture);
        assert!(folder.path("sprites/cave/rock-sheet.png").exists());
    }
}
