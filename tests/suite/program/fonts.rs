//! A font that a game names: what is drawn with it, how text wraps, and what `check` says of letters that it lacks.

use glam::{Vec2, uvec2};
use hitframe::render::DrawList;
use hitframe::view::{Art, Canvas, TextStyle};

use super::own_game::{blank, check, with_keys};
use crate::support::folder::{Folder, files_in};
use crate::support::program::{hitframe, outcome};

fn words(values: &[i32]) -> Vec<u8> {
    values.iter().flat_map(|&value| (value as u16).to_be_bytes()).collect()
}

/// A TrueType font whose em is 1,000 units. Each of its letters is one em wide, and is a square of 600.
fn font_of_squares(letters: &str) -> Vec<u8> {
    let mut codes: Vec<_> = letters.chars().map(|letter| letter as i32).collect();
    codes.sort_unstable();
    let count = codes.len() as i32;
    let mut cmap = words(&[0, 1, 3, 10, 0, 12, 12, 0, 0, 16 + 12 * count, 0, 0, 0, count]);
    cmap.extend(codes.iter().flat_map(|&code| words(&[0, code, 0, code, 0, 1])));
    let square = words(&[1, 0, 0, 600, 600, 3, 0, 0x101, 0x101, 0, 0, 600, 0, 0, 600, 0, -600]);
    let mut head = [0; 27];
    head[0] = 1;
    head[9] = 1000;
    let mut hhea = [0; 18];
    hhea[..4].copy_from_slice(&[1, 0, 800, -200]);
    hhea[17] = 2;
    let loca = words(&[0, 0, square.len() as i32 / 2]);
    let tables = [
        ("cmap", cmap),
        ("glyf", square),
        ("head", words(&head)),
        ("hhea", words(&hhea)),
        ("hmtx", words(&[1000, 0, 1000, 0])),
        ("loca", loca),
        ("maxp", words(&[0, 0x5000, 2])),
    ];
    let mut file = words(&[1, 0, tables.len() as i32, 0, 0, 0]);
    let mut offset = 12 + 16 * tables.len() as i32;
    for (tag, table) in &tables {
        file.extend(tag.bytes().chain(words(&[0, 0, 0, offset, 0, table.len() as i32])));
        offset += table.len() as i32;
    }
    file.extend(tables.into_iter().flat_map(|(_, table)| table));
    file
}

/// The blank game with that name for its stage, and a font of `H` and these letters.
fn game(stage: &str, letters: &str) -> Folder {
    with_keys(blank(), "font = 'own.ttf'").with("own.ttf", font_of_squares(&format!("H{letters}"))).edited(
        "stages/first.toml",
        "First Flight",
        stage,
    )
}

fn art_of(folder: &Folder) -> Art {
    Art::new(folder.load().unwrap(), "first").unwrap().0
}

/// The width of a text in the small font, and the place in the atlas of each picture that it is drawn with.
fn drawn(art: &Art, text: &str) -> (f32, Vec<[u16; 4]>) {
    let mut list = DrawList::default();
    let mut canvas = Canvas::new(art, &mut list, uvec2(480, 640));
    canvas.text(text, Vec2::splat(50.0), TextStyle::small(1.0));
    let width = canvas.text_width(text, TextStyle::small(1.0));
    (width, list.instances.iter().map(|instance| instance.source).collect())
}

#[test]
fn letters_come_from_the_games_font_and_then_from_the_sprite() {
    let folder = game("Forêt 夜の森", "ê夜の森");
    assert_eq!(check(&folder), (0, String::new()));
    let art = art_of(&folder);
    // A capital is 9 units high, so an em is 15. A picture has 2 pixels to the unit, and an outline of 2 on each side.
    let (width, pictures) = drawn(&art, "ê夜の森");
    assert!((width - 60.0).abs() < 0.01, "{width}");
    assert!(pictures.len() == 4 && pictures.iter().all(|source| (22..=23).contains(&source[2])), "{pictures:?}");
    assert_eq!(drawn(&art, "Fore\u{302}t\u{200b}"), drawn(&art, "Forêt"));

    let plain = art_of(&blank());
    assert_eq!(drawn(&art, "Fort").0, drawn(&plain, "Fort").0);
    assert_eq!(drawn(&plain, "Forêt\n夜"), drawn(&plain, "Foret ?"));
}

#[test]
fn text_wraps_between_words_and_between_letters_that_have_no_spaces() {
    let art = art_of(&game("夜の森。ก", "夜の森。ก"));
    let mut list = DrawList::default();
    let canvas = Canvas::new(&art, &mut list, uvec2(480, 640));
    let three_letters = TextStyle::small(1.0).max_width(46.0);
    assert_eq!(canvas.wrap("one  two\nsix", three_letters), ["one", "two", "six"]);
    assert_eq!(canvas.wrap("夜の森夜の森。夜", three_letters), ["夜の森", "夜の", "森。夜"]);
    assert_eq!(canvas.wrap(&"ก".repeat(7), three_letters), ["กกก", "กกก", "ก"]);
    assert_eq!(canvas.wrap_within("夜の森夜の森夜の", three_letters, 2).0, ["夜の森夜", "の森夜の"]);
    assert!(canvas.wrap(" ", three_letters).is_empty());
}

#[test]
fn check_names_the_file_the_line_and_the_letters_of_every_text_that_cannot_be_drawn() {
    let help = "help = [{ title = 'α', tips = [{ heading = 'β', text = 'γ' }] }]\nopening = ['δ']";
    let edits = [
        ("game.toml", "title = \"", "title = \"ε"),
        ("game.toml", "A shooter", "ζ"),
        ("game.toml", "A game by", "η"),
        ("game.toml", "Your name", "θ"),
        ("game.toml", "The way", "ι"),
        ("ships/ship.toml", "Scout", "κ"),
        ("ships/ship.toml", "Fires wide", "λ"),
        ("enemies/boss.toml", "Warden", "μ"),
        ("enemies/boss.toml", "Spiral and", "ν"),
        ("enemies/drone.toml", "facing =", "radio = 'ξ'\nfacing ="),
        ("pickups.toml", "[pickups]", "[pickups]\n'π' = { sprite = 'pickups', animation = 'medal' }"),
    ];
    let folder = game("Forêt 夜の森の", "ê夜").edited("game.toml", "ships =", &format!("{help}\nships ="));
    let folder = edits.iter().fold(folder, |folder, (file, from, to)| folder.edited(file, from, to));
    let warnings = folder.load().unwrap().warnings();
    assert_eq!(warnings.len(), 16);
    for warning in &warnings {
        let letter = warning.cause.split('`').nth(1).unwrap();
        let text = std::fs::read_to_string(&warning.file).unwrap();
        assert!(text.lines().nth(warning.line.unwrap() - 1).unwrap().contains(letter), "{warning}");
    }
    let (status, warnings) = check(&folder);
    assert!(status == 0 && warnings.contains("first.toml:2: the font own.ttf lacks `の` `森`\n"), "{warnings}");

    let warnings = check(&blank().edited("stages/first.toml", "First Flight", "Forêt")).1;
    assert!(warnings.contains("first.toml:2: the game cannot draw `ê`; name a font"), "{warnings}");
    assert!(check(&game("אב", "אב")).1.contains("which is wrong for their script"));
}

#[test]
fn a_font_that_is_missing_or_damaged_is_an_error_and_never_a_panic() {
    let (status, errors) = check(&with_keys(blank(), "font = 'gone.ttf'"));
    assert!(status == 1 && errors.contains("gone.ttf"), "{errors}");
    let folder = game("夜", "夜").with("own.ttf", "wOF2");
    let (status, errors) = check(&folder);
    assert!(status == 1 && errors.contains("own.ttf: it cannot be read as a font"), "{errors}");

    let assets = folder.load().unwrap();
    let font = font_of_squares("H");
    for (index, byte) in (0..font.len()).step_by(11).zip([0, 0x7f, 0xff].into_iter().cycle()) {
        let mut damaged = font.clone();
        damaged[index] = byte;
        std::fs::write(folder.path("own.ttf"), damaged).unwrap();
        if let Err(problems) = Art::new(assets.clone(), "first") {
            assert_eq!(problems[0].file, folder.path("own.ttf"));
        }
    }
}

#[test]
fn a_packed_game_has_its_font() {
    let (folder, out) = (game("夜", "夜"), Folder::empty());
    let (status, _, errors) = outcome(hitframe("pack").arg(folder.path("")).arg("--out").arg(out.path("")));
    assert_eq!(status, 0, "{errors}");
    assert!(files_in(&out.path("")).iter().any(|file| file.ends_with("own.ttf")));
}

#[test]
fn a_reload_makes_the_letters_again_only_when_they_or_the_font_have_changed() {
    let folder = game("夜", "夜森");
    let art = art_of(&folder);
    let folder = folder.edited("stages/first.toml", "夜", "夜 2");
    assert!(art.reused_for(&folder.load().unwrap()).is_some());
    let folder = folder.edited("stages/first.toml", "夜 2", "森");
    assert!(art.reused_for(&folder.load().unwrap()).is_none());
    let folder = folder.edited("stages/first.toml", "森", "夜").with("own.ttf", font_of_squares("H夜"));
    assert!(art.reused_for(&folder.load().unwrap()).is_none());
}

#[test]
#[cfg(feature = "editor")]
fn the_editor_takes_the_letters_that_it_lacks_from_the_games_font_even_if_the_game_does_not_load() {
    for folder in [game("夜", "夜"), game("夜", "夜").with("enemies/drone.toml", "[")] {
        let mut session = crate::support::session::Session::on(&folder, None);
        let mut wait_for = |letter| {
            crate::support::window::eventually("a letter", || {
                session.ui.step();
                session.ui.ctx.fonts_mut(|fonts| fonts.has_glyph(&egui::FontId::default(), letter)).then_some(())
            })
        };
        wait_for('夜');
        std::fs::write(folder.path("own.ttf"), font_of_squares("H夜森")).unwrap();
        wait_for('森');
    }
}
