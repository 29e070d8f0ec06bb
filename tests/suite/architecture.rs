//! The direction of imports, and what the rules must keep out.

use std::fs;

use crate::folder::{files_in, in_checkout};

/// A module imports only from those before it here.
const ORDER: [&str; 18] = [
    "geom",
    "collide",
    "pattern",
    "content",
    "sim",
    "formats",
    "autopilot",
    "replay",
    "saves",
    "import",
    "render",
    "audio",
    "input",
    "view",
    "screens",
    "editor",
    "app",
    "cli",
];
/// These know nothing of the rules.
const DEVICES: [&str; 3] = ["render", "audio", "input"];

fn sources(module: &str) -> Vec<(String, String)> {
    let read = |path: std::path::PathBuf| (path.display().to_string(), fs::read_to_string(path).unwrap());
    files_in(&in_checkout("src").join(module)).into_iter().map(read).collect()
}

/// The names after `crate::` that `module` may not use. A braced list or a way round by `super` counts as one.
fn forbidden_imports<'a>(module: &str, source: &'a str) -> Vec<&'a str> {
    let before = &ORDER[..ORDER.iter().position(|&known| known == module).unwrap()];
    let allowed =
        |name: &str| name == module || before.contains(&name) && (name == "geom" || !DEVICES.contains(&module));
    let paths = source.split("crate::").skip(1).chain(source.split("super::super::").skip(1));
    paths
        .map(|rest| rest.split(|c: char| !c.is_alphanumeric() && c != '{').next().unwrap())
        .filter(|name| !allowed(name))
        .collect()
}

#[test]
fn imports_point_one_way() {
    for entry in fs::read_dir(in_checkout("src")).unwrap().map(Result::unwrap).filter(|entry| entry.path().is_dir()) {
        let module = entry.file_name().into_string().unwrap();
        for (path, source) in sources(&module).iter().filter(|_| module != "bin") {
            assert_eq!(forbidden_imports(&module, source), [""; 0], "in {path}");
        }
    }
}

#[test]
fn an_import_the_wrong_way_would_be_caught() {
    assert_eq!(forbidden_imports("sim", "use crate::geom::Rect; use crate::view::Art;"), ["view"]);
    assert_eq!(forbidden_imports("render", "crate::sim::World::new()"), ["sim"]);
    assert_eq!(forbidden_imports("geom", "use crate::{sim, view};"), ["{sim"]);
}

#[test]
fn the_rules_use_no_clock_file_hash_order_or_platform_arithmetic() {
    let banned = [
        "std::time",
        "std::fs",
        "std::thread",
        "HashMap",
        "HashSet",
        "mul_add",
        ".sin(",
        ".cos(",
        ".sin_cos(",
        ".atan2(",
        ".powf(",
        ".powi(",
        ".exp(",
    ];
    for (path, source) in ["geom", "collide", "pattern", "content", "sim", "autopilot"].into_iter().flat_map(sources) {
        assert_eq!(banned.iter().find(|word| source.contains(**word)), None, "in {path}");
    }
}

#[test]
fn no_enemy_or_stage_is_named_in_the_source() {
    let content = hitframe::formats::Assets::load(&in_checkout("assets")).unwrap().content;
    for (path, source) in sources("") {
        let mut names = content.enemies.names().iter().chain(content.stages.names());
        assert_eq!(names.find(|name| source.contains(&format!("\"{name}\""))), None, "in {path}");
    }
}
