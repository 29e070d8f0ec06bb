//! Follows `docs/modding-by-hand.md` in an empty folder, with its commands and files taken from the page itself.

use egui::{Key, Modifiers};
use hitframe::autopilot::Autopilot;
use hitframe::formats::Assets;
use hitframe::sim::{Event, Impact, Outcome, Setup, World};
use image::{Rgba, RgbaImage};

use crate::support::folder::Folder;
use crate::support::program::{hitframe, outcome};
use crate::support::session::Session;

const GUIDE: &str = include_str!("../../../docs/modding-by-hand.md");

fn give_the_crab_boxes(folder: &Folder) {
    let mut session = Session::in_assets(folder, "my-game", Some("my-game/sprites/crab.toml"));
    session.draw(Key::Num2, [-14.0, -12.0], [14.0, 12.0]);
    session.click("Frame details");
    session.type_into("Ticks", "60");
    session.keys(&[Key::D]);
    session.draw(Key::Num1, [-8.0, -8.0], [8.0, 12.0]);
    session.click("Boxes details");
    session.type_into("Damage", "3");
    session.click("Frame details");
    session.type_into("Ticks", "40");
    session.press(Modifiers::COMMAND, Key::S);
}

/// Drags are measured from the middle of the picture, in steps of about six of its pixels.
fn give_the_arm_boxes(folder: &Folder) {
    let mut session = Session::in_assets(folder, "my-game", Some("my-game/sprites/arm.toml"));
    session.keys(&[Key::F, Key::Num3]);
    session.draw(Key::Num8, [0.0, 11.0], [4.0, 11.0]);
    session.keys(&[Key::V, Key::Escape]);
    session.click("Frame details");
    session.click("Add a point");
    session.drag([0.0, 1.0], [0.0, 11.0]);
    session.click("Point name");
    session.press(Modifiers::COMMAND, Key::A);
    session.ui.event(egui::Event::Text("tip".to_owned()));
    session.keys(&[Key::Enter]);
    session.press(Modifiers::COMMAND, Key::S);
}

/// The last part of the text that is in backticks.
fn quoted(text: &str) -> &str {
    text.rsplit('`').nth(1).unwrap()
}

#[test]
fn the_guide_leads_from_a_picture_to_a_crab_with_a_weak_point_and_an_arm_with_a_beam() {
    let mut folder = Folder::empty();
    RgbaImage::from_fn(64, 32, |x, _| Rgba([200, 4 * x as u8, 0, 255])).save(folder.path("crab.png")).unwrap();
    let in_arm =
        |x: u32, y: u32| x.abs_diff(32) < 10 && y < 160 || x.abs_diff(32).pow(2) + y.abs_diff(160).pow(2) < 900;
    let arm = RgbaImage::from_fn(64, 192, |x, y| Rgba([200, 150, 0, 255 * u8::from(in_arm(x, y))]));
    arm.save(folder.path("arm.png")).unwrap();
    for [prose, block] in GUIDE.split("```").collect::<Vec<_>>().as_chunks().0 {
        if let Some(line) = prose.lines().find(|line| line.contains("change the line of stages")) {
            let rules = std::fs::read_to_string(folder.path("my-game/game.toml")).unwrap();
            let stages = rules.lines().find(|line| line.starts_with("stages")).unwrap();
            folder = folder.with("my-game/game.toml", rules.replacen(stages, quoted(line), 1));
        }
        let (language, text) = block.split_once('\n').unwrap();
        if language.trim() != "sh" {
            folder = folder.with(quoted(prose), text);
            continue;
        }
        for arguments in text.lines().map(|line| line.strip_prefix("hitframe ").unwrap()) {
            if arguments.starts_with("edit crab") {
                give_the_crab_boxes(&folder);
            } else if arguments.starts_with("edit arm") {
                give_the_arm_boxes(&folder);
            } else {
                // What would open the game's window is played without one.
                let command = if arguments.starts_with('-') { "simulate" } else { "" };
                let (status, _, errors) =
                    outcome(hitframe(&format!("{command} {arguments}")).current_dir(folder.path("")));
                assert_eq!((status, errors.as_str()), (0, ""), "{arguments}");
            }
        }
    }

    let content = Assets::load(&folder.path("my-game")).unwrap().content;
    let (mut world, mut pilot, mut impacts) =
        (World::new(content, Setup::default()).unwrap(), Autopilot::default(), vec![]);
    let (mut most_bullets, mut has_beam) = (0, false);
    while world.outcome().is_none() {
        world.step(pilot.controls(&world));
        most_bullets = most_bullets.max(world.bullets().len());
        has_beam |= world.events().iter().any(|event| matches!(event, Event::BeamLit { .. }));
        impacts.extend(world.events().iter().filter_map(|event| match event {
            Event::Hit { impact, .. } => Some(*impact),
            _ => None,
        }));
    }
    assert_eq!((world.stage_name(), world.outcome()), ("reef", Some(Outcome::Cleared)));
    assert!(world.tally().kills > 0 && most_bullets >= 12 && has_beam);
    assert!(impacts.contains(&Impact::Armour) && impacts.contains(&Impact::WeakPoint));
}
