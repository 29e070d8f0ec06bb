//! Patterns that use the actions, fires and bullets of other files.

use std::path::Path;

use hitframe::formats::load_pattern;
use hitframe::pattern::{Runaway, StandaloneRun, TracedShot};

use crate::support::folder::Folder;
use crate::support::play::run;

const PARTS: &str = "
<action label='ring'><repeat><times>$1</times><action><fireRef label='shot'><param>360 / $1</param></fireRef></action></repeat></action>
<fire label='shot'><direction type='sequence'>$1</direction><bulletRef label='petal'/></fire>
<bullet label='petal'><speed>2</speed><action><wait>3</wait><fire><bullet label='seed'/></fire><vanish/></action></bullet>
<bullet label='unused'/>";
const USES: &str = "<actionRef label='common:ring'><param>5</param></actionRef><wait>2</wait>
<fireRef label='common:shot'><param>7</param></fireRef><fire><bulletRef label='common:petal'/></fire>";

fn file(body: &str) -> String {
    format!("<bulletml>{body}</bulletml>")
}

fn top(body: &str) -> String {
    file(&format!("<action label='top'>{body}</action>"))
}

/// A game whose one enemy runs `patterns/user.xml`, which uses a file in a subfolder.
fn game(gun_keys: &str) -> Folder {
    let gun =
        format!("states.only = {{ animation = 'still', guns = [{{ pattern = 'user', bullet = 'dot'{gun_keys} }}] }}");
    Folder::without_warnings()
        .with("patterns/shared/common.xml", file(PARTS))
        .with("patterns/user.xml", top(USES))
        .with_enemy("gun", "", &gun)
        .staging(&[("gun", [240, 100])])
}

fn trace(path: &Path) -> Result<Vec<TracedShot>, Runaway> {
    let pattern = load_pattern(path).unwrap();
    let mut run = StandaloneRun::new(&pattern, 0.5);
    (0..12).map(|_| run.tick(&pattern, || 0.5)).collect::<Result<Vec<_>, _>>().map(|ticks| ticks.concat())
}

#[test]
fn what_is_shared_fires_as_if_it_were_written_in_place() {
    let whole = file(&format!("<action label='top'>{}</action>{PARTS}", USES.replace("common:", "")));
    let folder =
        game("").with("patterns/whole.xml", whole).with("loose/a.xml", top(USES)).with("loose/common.xml", file(PARTS));
    let expected = trace(&folder.path("patterns/whole.xml")).unwrap();
    assert_eq!(expected.len(), 14);
    assert_eq!(trace(&folder.path("patterns/user.xml")).unwrap(), expected);
    assert_eq!(trace(&folder.path("loose/a.xml")).unwrap(), expected);
    let loaded = folder.load().unwrap();
    assert_eq!(loaded.content.patterns.named("user"), load_pattern(&folder.path("patterns/user.xml")).ok().as_ref());
}

#[test]
fn labels_belong_to_their_own_file_and_one_with_a_colon_comes_first() {
    let own = "<action label='top'><actionRef label='common:ring'><param>1</param></actionRef><fireRef label='common:shot'/></action>
        <fire label='shot'><speed>9</speed><bullet/></fire><fire label='common:shot'><speed>7</speed><bullet/></fire>";
    let folder = game("").with("patterns/user.xml", file(own));
    let speeds: Vec<_> = trace(&folder.path("patterns/user.xml")).unwrap().iter().map(|shot| shot.speed).collect();
    assert_eq!(speeds, [2.0, 7.0, 1.0]);
}

#[test]
fn files_may_use_each_other_within_the_usual_limits() {
    let pair = |wait: &str| {
        let folder =
            Folder::empty().with("ping.xml", top("<fire><bullet/></fire><actionRef label='pong:back'/>")).with(
                "pong.xml",
                file(&format!("<action label='back'>{wait}<actionRef label='ping:top'/><vanish/></action>")),
            );
        trace(&folder.path("ping.xml")).map(|shots| shots.len())
    };
    assert_eq!([pair("<wait>4</wait>"), pair("")], [Ok(3), Err(Runaway::Nesting)]);
}

#[test]
fn a_gun_labels_the_shared_bullets_that_its_pattern_reaches() {
    let mut world = game(", labels = { petal = 'swell' }").world();
    run(&mut world, 3, Default::default());
    let kinds: Vec<_> = world.bullets().items().iter().map(|item| world.content().bullets.name(item.kind())).collect();
    assert_eq!(kinds, ["swell"; 5]);
    assert!(game(", labels = { unused = 'swell' }").load().unwrap_err().to_string().contains("`unused`"));
}

#[test]
fn a_mistake_is_reported_once_in_the_file_and_on_the_line_that_has_it() {
    let (user, common) = ("patterns/user.xml", "patterns/shared/common.xml");
    let long = format!("<action label='ring'>{}", "<vanish/>".repeat(10_001));
    let cases = [
        (user, "common:shot", "comon:shot", "user.xml:2", "`common`"),
        (user, "common:shot", "common:shoot", "user.xml:2", "`shot`"),
        (user, "common:shot", "common:ring", "user.xml:2", "fire `ring`"),
        (common, "<bulletml>", "<bulletml type='horizontal'>", "user.xml:1", "horizontal"),
        (common, "<speed>2", "<speed>2 +", "common.xml:4", "<speed>"),
        (common, "bulletRef label='petal'", "bulletRef label='aimed:petal'", "common.xml:3", "`aimed`"),
        (common, "<action label='ring'>", &long, "user.xml:1", "limit of 10000"),
    ];
    for (file, from, to, place, cause) in cases {
        let folder = game("").edited(file, from, to);
        let problems = folder.load().unwrap_err();
        assert_eq!(problems.len(), 1, "{problems}");
        for message in [problems.to_string(), load_pattern(&folder.path(user)).unwrap_err().to_string()] {
            assert!(message.contains(place) && message.contains(cause), "{message}");
        }
    }
}

#[test]
fn a_file_with_no_top_action_can_be_used_and_cannot_be_run() {
    let folder = game("");
    let common = folder.path("patterns/shared/common.xml");
    assert_eq!((folder.load().unwrap().warnings(), load_pattern(&common).unwrap().tops), (vec![], vec![]));

    let run_by_gun = game("").edited("enemies/gun.toml", "'user'", "'common'").load().unwrap_err().to_string();
    assert!(run_by_gun.contains("common.xml:1") && run_by_gun.contains("nothing would run"), "{run_by_gun}");

    let unused = game("").with("patterns/spare.xml", file(PARTS));
    let warnings = unused.load().unwrap().warnings();
    assert!(warnings.len() == 1 && warnings[0].to_string().contains("spare.xml"), "{warnings:?}");
    assert!(load_pattern(&unused.path("patterns/spare.xml")).is_err());
}

#[test]
fn a_replays_rules_carry_the_shared_file_and_no_draft() {
    let assets = game("").with("patterns/drafts/next.xml", top("<actionRef label='common:gone'/>")).load().unwrap();
    assert!(assets.warnings().iter().any(|warning| warning.to_string().contains("next.xml:1")));
    let files: Vec<_> = assets.rulebook.0.keys().filter(|file| file.matches('/').count() > 1).collect();
    assert_eq!(files, ["patterns/shared/common.xml"]);
    assert_eq!(assets.rulebook.content(Path::new("replay")).unwrap().patterns, assets.content.patterns);
}

#[test]
fn an_edit_to_the_shared_file_reaches_a_running_game() {
    let folder = game(", frame = 0");
    let mut world = folder.world();
    assert!(
        world.hot_reload(folder.edited("patterns/shared/common.xml", "<speed>2", "<speed>6").load().unwrap().content)
    );
    run(&mut world, 3, Default::default());
    assert!((world.bullets().moves().step(0).length() - 6.0).abs() < 1e-4);
}
