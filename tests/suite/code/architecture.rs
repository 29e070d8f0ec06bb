//! The direction of imports, and what only `platform` may do.

use std::fs;
use std::path::{Path, PathBuf};

use super::import_graph::{Graph, circular_imports, import_graph};
use crate::support::folder::{files_in, in_checkout};

/// A module imports only from those before it here.
const ORDER: [&str; 21] = [
    "platform",
    "fit",
    "pattern",
    "content",
    "sim",
    "formats",
    "autopilot",
    "replay",
    "saves",
    "pack",
    "import",
    "render",
    "audio",
    "input",
    "view",
    "export",
    "screens",
    "editor",
    "app",
    "cli",
    "v0_1",
];
/// These know nothing of the rules, so they import only `platform`.
const DEVICES: [&str; 3] = ["render", "audio", "input"];
/// These are a pure function of their input, so they never import `platform`.
const RULES: [&str; 4] = ["pattern", "content", "sim", "autopilot"];

/// The files of a crate's library, each with its path from `folder`.
fn sources(folder: &str) -> Vec<(PathBuf, String)> {
    let folder = in_checkout(folder);
    let read = |path: PathBuf| (path.strip_prefix(&folder).unwrap().to_owned(), fs::read_to_string(&path).unwrap());
    files_in(&folder).into_iter().map(read).filter(|(path, _)| !path.starts_with("bin")).collect()
}

fn graph_of(folder: &str) -> Graph {
    import_graph(sources(folder).iter().map(|(path, source)| (path.as_path(), source.as_str())))
}

fn forbidden_imports(graph: &Graph) -> Vec<String> {
    let rank = |layer: &str| ORDER.iter().position(|&known| known == layer).unwrap();
    let is_allowed = |from: &str, to: &str| match to {
        _ if from == to => true,
        "platform" => !RULES.contains(&from),
        _ => rank(to) < rank(from) && !DEVICES.contains(&from),
    };
    let imports = graph.iter().flat_map(|(from, imports)| imports.iter().map(move |to| (from, to)));
    let forbidden = imports.filter(|(from, to)| !is_allowed(&from[0], &to[0]));
    forbidden.map(|(from, to)| format!("{} -> {}", from.join("::"), to.join("::"))).collect()
}

#[test]
fn layers_import_one_way() {
    assert_eq!(forbidden_imports(&graph_of("src")), [""; 0]);
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    for folder in ["src", "crates/hitframe-core/src"] {
        assert_eq!(circular_imports(&graph_of(folder)), [""; 0]);
    }
}

#[test]
fn a_wrong_import_would_be_caught_behind_a_re_export() {
    let files = [
        ("lib.rs", ""),
        ("sim/mod.rs", "pub use world::World;"),
        ("sim/world.rs", "pub struct World(crate::view::Art);"),
        ("view/mod.rs", "use crate::{sim::World}; pub struct Art(World);"),
    ];
    let graph = import_graph(files.map(|(path, source)| (Path::new(path), source)));
    assert_eq!(forbidden_imports(&graph), ["sim::world -> view"]);
    assert_eq!(circular_imports(&graph), ["sim::world -> view", "view -> sim::world"]);
}

#[test]
fn only_the_platform_module_touches_files_the_clock_or_threads() {
    let words = [
        "std::fs",
        "std::env",
        "std::thread",
        "time::Instant",
        "Instant}",
        "SystemTime",
        "etcetera::",
        "notify::",
        "rfd::",
        "tempfile::",
        ".canonicalize()",
        ".exists()",
        ".is_dir()",
        ".is_file()",
        "metadata()",
        ".read_dir()",
    ];
    for (path, source) in sources("src") {
        if path.starts_with("platform") || path.to_string_lossy().ends_with("tests.rs") {
            continue;
        }
        let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let lines = code.lines().filter(|line| !line.contains("platform::"));
        let found: Vec<_> = lines.filter(|line| words.iter().any(|word| line.contains(word))).collect();
        assert_eq!(found, [""; 0], "in {}", path.display());
    }
}

#[test]
fn no_enemy_or_stage_is_named_in_the_source() {
    let content = hitframe::formats::Assets::load(&in_checkout("assets")).unwrap().content;
    for (path, source) in sources("src") {
        let mut names = content.enemies.names().iter().chain(content.stages.names());
        assert_eq!(names.find(|name| source.contains(&format!("\"{name}\""))), None, "in {}", path.display());
    }
}
