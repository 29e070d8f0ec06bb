//! The licence notices that go with the program.

use std::collections::BTreeSet;
use std::fs;
use std::process::Command;

use hitframe::pack::NOTICES;

use crate::support::folder::in_checkout;
use crate::support::program::{hitframe, outcome};

/// The crates that are linked into the program on this platform. `licences/update --check` covers the others.
fn linked_crates() -> BTreeSet<String> {
    let arguments = "tree --frozen --package=hitframe --edges=normal,no-proc-macro --prefix=none";
    let (status, tree, errors) =
        outcome(Command::new(env!("CARGO")).args(arguments.split(' ')).current_dir(in_checkout("")));
    assert_eq!(status, 0, "{errors}");
    let names = tree.lines().filter_map(|line| line.split(' ').next());
    names.filter(|name| !["hitframe", "hitframe-core"].contains(name)).map(str::to_owned).collect()
}

#[test]
fn every_linked_crate_has_a_notice() {
    let lists = NOTICES.lines().filter_map(|line| line.strip_prefix("> "));
    let named: BTreeSet<_> = lists.flat_map(|list| list.split(',')).map(|name| name.trim().to_owned()).collect();
    let linked = linked_crates();
    assert!(linked.contains("wgpu"), "{linked:?}");
    assert_eq!(linked.difference(&named).collect::<Vec<_>>(), [""; 0], "run licences/update");
}

#[test]
fn the_program_prints_its_own_licences_and_those_of_its_fonts_and_icons() {
    let (status, printed, _) = outcome(&mut hitframe("notices"));
    assert_eq!(status, 0);
    let apache = fs::read_to_string(in_checkout("LICENSE-APACHE")).unwrap();
    assert!(apache.lines().all(|line| printed.contains(line.trim())));
    for text in ["The Hitframe developers", "Lucide Icons and Contributors", "UBUNTU FONT LICENCE", "Source Foundry"] {
        assert!(printed.contains(text), "{text}");
    }
}
