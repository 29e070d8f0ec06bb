//! Packing a game for its players.

use std::collections::BTreeMap;
use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};
use std::process::Command;

use hitframe::pack::{Build, Destination, NOTICES, Player, Program, STAMP};
use serde_json::Value;

use crate::support::folder::{Folder, files_in, in_checkout};
use crate::support::program::{hitframe, outcome};
use crate::support::window::Game;

/// A blank game in `crab-attack`, and files that pass for builds of the program and are quick to copy.
fn makers_folder() -> Folder {
    let folder = Folder::empty().with("linux", format!("\x7fELF{STAMP}")).with("windows", format!("MZ{STAMP}"));
    assert_eq!(run(&folder, "new --blank crab-attack").0, 0);
    folder
}

fn run(folder: &Folder, arguments: &str) -> (i32, String, String) {
    outcome(hitframe(arguments).current_dir(folder.path("")))
}

fn pack(folder: &Folder, flags: &str) -> (i32, String, String) {
    run(folder, &format!("pack crab-attack --program linux {flags}"))
}

/// Every file below a folder, by its path there.
fn snapshot(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let read = |file: PathBuf| (file.strip_prefix(folder).unwrap().to_owned(), fs::read(&file).unwrap());
    files_in(folder).into_iter().map(read).collect()
}

#[track_caller]
fn assert_refused(folder: &Folder, arguments: &str, cause: &str) {
    let before = snapshot(&folder.path(""));
    let (status, printed, errors) = run(folder, arguments);
    assert!(status == 1 && printed.is_empty() && errors.contains(cause), "{arguments}: {errors}");
    assert!(snapshot(&folder.path("")) == before, "{arguments} changed a file");
}

/// Packs with the real program, and deletes the game.
fn pack_and_delete(folder: &Folder) {
    let (status, _, errors) = run(folder, "pack crab-attack --out out");
    assert_eq!((status, errors.as_str()), (0, ""));
    fs::remove_dir_all(folder.path("crab-attack")).unwrap();
}

#[test]
fn a_packed_game_plays_through_a_link_from_anywhere_and_refuses_what_is_for_makers() {
    let folder = makers_folder();
    let expected = run(&folder, "simulate --ticks 300 --assets crab-attack");
    pack_and_delete(&folder);
    fs::rename(folder.path("out"), folder.path("moved")).unwrap();
    symlink("moved/crab-attack", folder.path("link")).unwrap();
    let packed =
        |arguments: &str| outcome(Command::new(folder.path("link")).args(arguments.split(' ')).current_dir("/"));

    let replay = folder.path("run.replay").display().to_string();
    assert_eq!(packed(&format!("simulate --ticks 300 --record {replay}")), expected);
    assert_eq!(packed(&format!("replay --verify {replay}")), expected);
    assert_eq!(fs::read_to_string(folder.path("moved/NOTICES.txt")).unwrap(), packed("notices").1);
    for arguments in ["edit", "new", "check", "import", "export", "pattern", "pack", "--boxes", "simulate --assets ."] {
        let (status, _, errors) = packed(arguments);
        assert!(status == 2 && errors.contains("this is a packed game"), "{arguments}: {errors}");
    }
    let help = packed("--help").1;
    assert!(help.contains("simulate") && !help.contains("edit") && !help.contains("--assets"), "{help}");
    Program::read(&folder.path("moved/crab-attack")).unwrap();

    let folder = folder.edited("moved/hitframe-pack.json", "\"format\": 1", "\"format\": 2");
    let (status, _, errors) = outcome(Command::new(folder.path("link")).arg("simulate"));
    assert!(status == 1 && errors.contains("hitframe-pack.json: it has format 2"), "{errors}");
}

#[test]
fn a_pack_holds_what_the_game_needs_and_says_what_it_left_out() {
    let folder = makers_folder();
    let mut needed = snapshot(&folder.path("crab-attack"));
    needed.retain(|path, _| path.extension().is_some_and(|extension| extension != "md"));
    let (_, sprite) =
        needed.iter().find(|(path, _)| path.starts_with("sprites") && path.extension().unwrap() == "toml").unwrap();
    let draft = String::from_utf8_lossy(sprite).replace("image = \"", "image = \"../");
    let folder = folder
        .with("crab-attack/source/crab.svg", "")
        .with("crab-attack/.git/HEAD", "")
        .with("crab-attack/sprites/old.png", "")
        .with("crab-attack/sprites/drafts/spare.toml", draft)
        .with("crab-attack/enemies/drafts/broken.toml", "hp = ")
        .with("crab-attack/sprites/LICENSE.txt", "Drawn by Ann.");
    let (status, printed, errors) = pack(&folder, "--out out");
    assert_eq!(status, 0, "{errors}");
    assert!(snapshot(&folder.path("out/assets")) == needed);
    for name in ["source/", ".git/", "sprites/old.png", "sprites/drafts/", "enemies/drafts/"] {
        assert!(printed.split("Left out:").nth(1).unwrap().contains(&format!("  {name}\n")), "{printed}");
    }
    let notices = fs::read_to_string(folder.path("out/NOTICES.txt")).unwrap();
    assert!(notices.contains("Drawn by Ann.") && notices.ends_with(NOTICES));
}

#[test]
fn a_project_above_the_game_moves_into_the_pack() {
    let folder = makers_folder().with("hitframe.toml", "format = 1\n");
    assert_eq!(pack(&folder, "--out out").0, 0);
    assert!(folder.path("out/assets/hitframe.toml").is_file());
}

#[test]
fn a_game_with_errors_or_with_a_picture_outside_its_folder_is_refused() {
    let arguments = "pack crab-attack --program linux --out out";
    assert_refused(
        &makers_folder().edited("crab-attack/game.toml", "format = 1", "format = 1\ntitel = ''"),
        arguments,
        "game.toml:",
    );
    let folder = makers_folder();
    let picture = files_in(&folder.path("crab-attack/sprites"))
        .into_iter()
        .find(|file| file.extension().unwrap() == "png")
        .unwrap();
    let bytes = fs::read(&picture).unwrap();
    let folder = folder.with("icon.png", &bytes).with(&picture, &bytes[..bytes.len() / 2]);
    assert_refused(&folder, arguments, picture.file_name().unwrap().to_str().unwrap());
    let folder = with_key(folder.with(&picture, &bytes), "icon", "icon = '../icon.png'");
    assert_refused(&folder, arguments, "outside the game's folder");
}

/// Puts a line in place of a key at the top of the game file.
fn with_key(folder: Folder, key: &str, line: &str) -> Folder {
    let text = fs::read_to_string(folder.path("crab-attack/game.toml")).unwrap();
    let others: Vec<_> = text.lines().filter(|other| !other.starts_with(&format!("{key} = "))).collect();
    folder.with("crab-attack/game.toml", format!("{line}\n{}", others.join("\n")))
}

#[test]
fn a_game_with_no_title_or_id_is_packed_with_a_warning_for_each() {
    let folder = with_key(with_key(makers_folder(), "id", ""), "title", "");
    let (status, _, errors) = pack(&folder, "--out out");
    assert!(status == 0 && errors.contains("has no `title`") && errors.contains("has no `id`"), "{errors}");
    assert!(folder.path("out/crab-attack").is_file());
}

#[test]
fn packing_harms_neither_the_game_nor_a_folder_that_is_in_use() {
    let folder = makers_folder().with("used/letter.txt", "Dear Ann");
    symlink("crab-attack/sprites", folder.path("link")).unwrap();
    for (out, cause) in [
        ("crab-attack", "overlaps"),
        ("crab-attack/out", "overlaps"),
        ("new/../crab-attack/out", "overlaps"),
        ("link/out", "overlaps"),
        (".", "overlaps"),
        ("used", "neither an empty folder nor an earlier pack"),
        ("used/letter.txt", "letter.txt"),
    ] {
        assert_refused(&folder, &format!("pack crab-attack --program linux --out {out}"), cause);
    }
    assert!(!folder.path("new").exists());
}

#[test]
fn packing_again_replaces_only_what_was_packed_and_is_unchanged() {
    let folder = makers_folder();
    let stage = files_in(&folder.path("crab-attack/stages")).remove(0);
    fs::copy(stage, folder.path("crab-attack/stages/spare.toml")).unwrap();
    assert_eq!(pack(&folder, "--out out").0, 0);
    assert!(folder.path("out/assets/stages/spare.toml").exists());
    fs::remove_file(folder.path("crab-attack/stages/spare.toml")).unwrap();
    let folder =
        with_key(folder, "title", "title = 'Crab War'").with("out/README.txt", "Have fun").with("out/crab-war", "Mine");
    let arguments = "pack crab-attack --program linux --out out";
    assert_refused(&folder, arguments, "crab-war: it is in the way");

    fs::remove_file(folder.path("out/crab-war")).unwrap();
    assert_eq!((pack(&folder, "--out out").0, pack(&folder, "--out fresh").0), (0, 0));
    let folder = folder.with("fresh/README.txt", "Have fun");
    assert!(snapshot(&folder.path("out")) == snapshot(&folder.path("fresh")));

    fs::rename(folder.path("out/assets"), folder.path("elsewhere")).unwrap();
    symlink("../elsewhere", folder.path("out/assets")).unwrap();
    assert_refused(&folder, arguments, "assets: it is a link");
    let folder = folder.edited("fresh/assets/game.toml", "Crab War", "Crab Peace");
    assert_refused(&folder, "pack crab-attack --program linux --out fresh", "game.toml: it has been changed");
    let folder = folder.edited("fresh/hitframe-pack.json", "assets/game.toml", "../linux");
    assert_refused(&folder, "pack crab-attack --program linux --out fresh", "`../linux`, which is not in its folder");
}

#[test]
fn another_platforms_program_gets_the_games_name_its_extension_and_its_executable_bit() {
    let folder = makers_folder().with("old", "\x7fELF and no stamp").with("hitframe.zip", "PK");
    for (program, name) in [("linux", "crab-attack"), ("windows", "crab-attack.exe")] {
        assert_eq!(run(&folder, &format!("pack crab-attack --out out --program {program}")).0, 0);
        let mut executables = files_in(&folder.path("out"));
        executables.retain(|file| file.metadata().unwrap().permissions().mode() & 0o100 != 0);
        assert_eq!(executables, [folder.path("out").join(name)]);
        assert_eq!(fs::read(&executables[0]).unwrap(), fs::read(folder.path(program)).unwrap());
    }
    for (program, cause) in
        [("old", "not a build of Hitframe"), ("hitframe.zip", "unpack it"), ("none", "no such file")]
    {
        assert_refused(&folder, &format!("pack crab-attack --out out --program {program}"), cause);
    }
}

#[test]
fn the_web_player_and_a_game_make_a_site_with_that_games_title_and_no_editor() {
    let folder = with_key(makers_folder(), "title", "title = 'Crab <b> & {{site}}'");
    let player =
        Player::new(&in_checkout("web/page"), Build { script: b"script".into(), wasm: b"code".into() }).unwrap();
    Destination::new(&folder.path("player"), &[]).unwrap().write(&player.into_contents(), |_| Ok(())).unwrap();
    let folder = folder.with("site/.git/HEAD", "");
    let (status, _, errors) = run(&folder, "pack crab-attack --out site --web player");
    assert_eq!((status, errors.as_str()), (0, ""));

    let page = fs::read_to_string(folder.path("site/index.html")).unwrap();
    assert!(page.contains("<h1>Crab &lt;b> &amp; &#123;&#123;site}}</h1>"), "{page}");
    let site = page.split("id=\"site\">").nth(1).unwrap().split("</script>").next().unwrap();
    let site: Value = serde_json::from_str(site).unwrap();
    assert_eq!((site["title"].as_str(), &site["editor"]), (Some("Crab <b> & {{site}}"), &Value::Null));
    assert!(!folder.path("site/editor").exists());
    assert_eq!(fs::read_to_string(folder.path("site/NOTICES.txt")).unwrap(), NOTICES);

    assert_refused(&folder, "pack crab-attack --out player --web player", "overlaps");
    assert_refused(&folder, "pack crab-attack --out other --web site", "not Hitframe's web player");
    let folder = folder.edited("player/hitframe-pack.json", env!("CARGO_PKG_VERSION"), "0.0.1");
    assert_refused(&folder, "pack crab-attack --out site --web player", "the web player of Hitframe 0.0.1");
}

#[test]
#[ignore = "needs an X display with no window manager, xdotool and xwd"]
fn a_packed_game_opens_with_no_flag_and_ignores_the_makers_keys() {
    let folder = makers_folder();
    pack_and_delete(&folder);
    let game = Game::start_in(Folder::empty(), Command::new(folder.path("out/crab-attack")).current_dir("/"));
    game.expect_title("Crab Attack");
    // With the editor open, these keys would lead nowhere.
    game.send("key F2 sleep 0.5 key Up sleep 0.2 key Up sleep 0.2 key Return");
    game.expect_title("Crab Attack - Credits");
}
