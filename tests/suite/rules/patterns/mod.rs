//! Runs BulletML on its own. The emitter is at (240, 160), the target at (300, 560), `$rank` is 0.5 and `$rand` 0.25.

mod shared;

use hitframe::formats::{load_pattern, pattern_warnings};
use hitframe::pattern::{Pattern, Runaway, StandaloneRun, TracedShot};
use hitframe_core::files::Problem;

use crate::support::folder::Folder;

/// The direction from the emitter to the target, in degrees.
const AIM: f64 = 171.469;

fn compile(xml: &str) -> Result<Pattern, Problem> {
    load_pattern(&Folder::fixture().with("it.xml", xml).path("it.xml"))
}

/// Runs a top action for 500 ticks, and returns each shot with its tick.
fn trace(top: &str, definitions: &str) -> Result<Vec<(u32, TracedShot)>, Runaway> {
    let pattern = compile(&format!("<bulletml><action label='top'>{top}</action>{definitions}</bulletml>")).unwrap();
    let mut run = StandaloneRun::new(&pattern, 0.5);
    let mut shots = Vec::new();
    for tick in 0..500 {
        shots.extend(run.tick(&pattern, || 0.25)?.into_iter().map(|shot| (tick, shot)));
    }
    Ok(shots)
}

/// The tick, the direction and the speed of each shot, to three decimals.
fn shots(top: &str, definitions: &str) -> Vec<(u32, f64, f64)> {
    let rounded = |number: f64| (number * 1000.0).round() / 1000.0;
    trace(top, definitions)
        .unwrap()
        .into_iter()
        .map(|(tick, shot)| (tick, rounded(shot.direction), rounded(shot.speed)))
        .collect()
}

fn fire(kind: &str, direction: &str, speed: &str) -> String {
    format!(
        "<fire><direction type='{kind}'>{direction}</direction><speed type='{kind}'>{speed}</speed><bullet/></fire>"
    )
}

#[test]
fn arithmetic_has_precedence_variables_and_modulo() {
    let cases = [
        ("2 + 3 * 4", 14.0),
        ("-(-(1 - 4)) * -2", 6.0),
        ("64 / 4 / 2 - 1 - 1", 6.0),
        ("17 % 5 + .5", 2.5),
        ("$rank + $rand + $7", 1.75),
    ];
    for (expression, value) in cases {
        assert_eq!(shots(&fire("absolute", "0", expression), ""), [(0, 0.0, value)], "{expression}");
    }
}

#[test]
fn rand_is_drawn_in_the_order_that_old_replays_pin() {
    let direction = "<direction type='absolute'>$rand * 10 + $rand</direction>";
    let top = format!(
        "<fire>{direction}<speed>$rand</speed><bullet>{direction}<speed>$rand</speed></bullet></fire>
        <changeSpeed><speed>$rand</speed><term>$rand</term></changeSpeed><wait>7</wait>{}",
        fire("relative", "0", "0")
    );
    let pattern = compile(&format!("<bulletml><action label='top'>{top}</action></bulletml>")).unwrap();
    let mut run = StandaloneRun::new(&pattern, 0.5);
    let mut draws = (1..).map(f64::from);
    let shots = (0..8).flat_map(|_| run.tick(&pattern, || draws.next().unwrap()).unwrap());
    // The fire takes draws 1 to 3, the bullet's speed 4 and its direction 5 and 6, the term 7 and the new speed 8.
    assert_eq!(shots.map(|shot| (shot.direction, shot.speed)).collect::<Vec<_>>(), [(56.0, 4.0), (180.0, 8.0)]);
}

#[test]
fn a_bare_shot_is_aimed_and_a_first_sequence_discards_its_number() {
    assert_eq!(shots("<fire><bullet/></fire>", ""), [(0, AIM, 1.0)]);
    assert_eq!(shots(&fire("sequence", "20", "2").repeat(2), ""), [(0, AIM, 1.0), (0, 191.469, 3.0)]);
}

#[test]
fn counts_are_truncated_and_a_repeat_runs_at_least_once() {
    let repeat = |times| {
        format!(
            "<repeat><times>{times}</times><action>{}<wait>2.9</wait></action></repeat>",
            fire("relative", "0", "1")
        )
    };
    assert_eq!(shots(&(repeat("2.9") + &repeat("0")), ""), [0, 2, 4].map(|tick| (tick, 180.0, 1.0)));
}

#[test]
fn a_command_after_the_action_of_a_repeat_runs_in_each_round_and_one_before_it_does_not() {
    let action = format!("<action>{}<wait>2</wait></action>", fire("absolute", "0", "1"));
    let ticks = |body: String| -> Vec<_> {
        shots(&format!("<repeat><times>3</times>{body}</repeat>"), "").iter().map(|shot| shot.0).collect()
    };
    assert_eq!(ticks(format!("{action}<wait>9</wait>")), [0, 11, 22]);
    assert_eq!(ticks(format!("<wait>9</wait>{action}")), [0, 2, 4]);
}

#[test]
fn a_reference_replaces_parameters_and_a_bullet_keeps_them() {
    let definitions = format!(
        "<bullet label='b'><speed>$1</speed><action><wait>3</wait>{}</action></bullet>",
        fire("absolute", "$2", "$1 * 2")
    );
    let top = "<fire><speed>9</speed><bulletRef label='b'><param>4</param><param>45</param></bulletRef></fire>";
    assert_eq!(shots(top, &definitions), [(0, AIM, 4.0), (4, 45.0, 8.0)]);
}

#[test]
fn changes_are_linear_take_the_shorter_way_and_land_on_their_term() {
    let top = "<changeDirection><direction type='absolute'>100</direction><term>4</term></changeDirection>
        <changeSpeed><speed type='sequence'>0.5</speed><term>2</term></changeSpeed>";
    let probes =
        format!("<repeat><times>4</times><action>{}<wait>2</wait></action></repeat>", fire("relative", "0", "0"));
    assert_eq!(
        shots(&(top.to_owned() + &probes), ""),
        [(0, 180.0, 0.0), (2, 140.0, 1.0), (4, 100.0, 1.0), (6, 100.0, 1.0)]
    );
}

#[test]
fn accel_sets_a_velocity_that_stays() {
    let top = "<accel><horizontal>2</horizontal><term>2</term></accel><wait>5</wait><fire><bullet/></fire>";
    assert_eq!(trace(top, "").unwrap()[0].1.at.to_array(), [240.0 + 1.0 + 2.0 * 3.0, 160.0]);
}

#[test]
fn tops_run_side_by_side_and_a_vanished_object_finishes_its_tick() {
    let other =
        format!("<action label='top2'>{0}<wait>1</wait>{0}<wait>1</wait>{0}</action>", fire("absolute", "7", "1"));
    assert_eq!(shots("<wait>1</wait><vanish/>", &other), [(0, 7.0, 1.0), (1, 7.0, 1.0)]);
}

#[test]
fn an_action_may_end_by_calling_itself_but_runaways_are_stopped() {
    assert_eq!(shots("<fire><bullet/></fire><wait>1</wait><actionRef label='top'/>", "").len(), 500);
    assert_eq!(trace("<actionRef label='top'/>", ""), Err(Runaway::Steps));
    assert_eq!(trace("<repeat><times>99999999999</times><action/></repeat>", ""), Err(Runaway::Steps));
    assert_eq!(trace("<actionRef label='top'/><vanish/>", ""), Err(Runaway::Nesting));
}

#[test]
fn a_doctype_a_byte_order_mark_and_a_namespace_are_accepted() {
    let head = "\u{feff}<?xml version='1.0'?>\r\n<!DOCTYPE bulletml SYSTEM 'bulletml.dtd'>\r\n";
    assert_eq!(
        compile(&format!("{head}<bulletml xmlns='urn:bulletml'><action label='top'/></bulletml>")).unwrap().tops,
        [0]
    );
}

#[test]
fn each_mistake_gets_its_line_and_cause() {
    let mistakes = [
        ("<fier/>", "unknown element `fier`; the nearest is `fire`"),
        ("<fire/>", "<fire> needs a <bullet>"),
        ("<fire><bullet/><bullet/></fire>", "only one <bullet>"),
        ("<actionRef label='tpo'/>", "unknown action `tpo`; the nearest is `top`"),
        ("<wait>1 +</wait>", "expected a number"),
        ("<wait>1,5</wait>", "expected an operator at `,5`"),
        ("<wait>$rnak</wait>", "`$rank`"),
        ("<fire><speed type='aim'>1</speed><bullet/></fire>", "unknown type `aim`"),
        ("<wait></fire>", "expected 'wait'"),
        (&"<action>".repeat(100_000), "limit of 200"),
        (&format!("<wait>{}</wait>", "(".repeat(100_000)), "limit of 200"),
    ];
    for (body, cause) in mistakes {
        let problem = compile(&format!("<bulletml>\n<action label='top'>\n{body}\n</action></bulletml>")).unwrap_err();
        assert!(problem.line == Some(3) && problem.cause.contains(cause), "{body:.40}: {problem}");
    }
}

#[test]
fn what_has_no_effect_or_is_out_of_place_is_a_warning_with_its_line() {
    let shot = "<action><fire><bullet/></fire><wait>2</wait></action>";
    let cases = [
        (format!("<repeat><times>2</times><wait>9</wait>{shot}</repeat>"), "in <repeat>: <wait>"),
        (format!("<repeat><times>1</times>{shot}{shot}</repeat>"), "<action> is outside"),
        (format!("{shot}<action lable='a'>{shot}</action>"), "`lable`; the nearest is `label`"),
        (format!("{shot}<action>20{shot}</action>"), "the text `20`"),
        (format!("{shot}<actionRef label='a'>{}</actionRef>", "<param>1</param>".repeat(10)), "after the ninth"),
    ];
    for (body, cause) in cases {
        let definition = format!("<action label='a'>{shot}</action>");
        assert_eq!(shots(&body, &definition), [(0, AIM, 1.0), (2, AIM, 1.0)]);
        let xml = format!("<bulletml>\n<action label='top'>\n{body}\n</action>{definition}</bulletml>");
        let folder = Folder::fixture().with("patterns/it.xml", xml);
        let warnings = pattern_warnings(&folder.path("patterns/it.xml"));
        assert!(matches!(&warnings[..], [one] if one.line == Some(3) && one.cause.contains(cause)), "{warnings:?}");
        assert!(folder.load().unwrap().warnings().contains(&warnings[0]));
    }
}

#[test]
fn a_division_by_zero_is_a_warning_if_it_is_certain_or_comes_with_a_rank_of_the_game() {
    let game = |wait: &str| {
        let xml =
            format!("\n<?xml version='1.0'?><bulletml><action label='top'><wait>{wait}</wait></action></bulletml>");
        let folder = Folder::without_warnings().with("patterns/it.xml", xml);
        let warnings = [pattern_warnings(&folder.path("patterns/it.xml")), folder.load().unwrap().warnings()];
        warnings.map(|list| list.iter().map(|it| format!("{}: {}", it.line.unwrap(), it.cause)).collect::<String>())
    };
    let certain = "2: in <wait>: the expression divides by zero";
    assert_eq!(game("$rand / ($1 - $1)"), [certain; 2]);
    assert_eq!(game("9 / (1 - $rank)"), ["".to_owned(), format!("{certain} on insane, where `$rank` is 1")]);
    assert_eq!(game("9 / ($1 - 1) + 9 / $rand"), [""; 2]);
}

#[test]
fn a_long_list_of_warnings_says_that_it_is_cut_short() {
    let xml = format!("<bulletml><action label='top'>{}</action></bulletml>", "<vanish a='1'/>".repeat(500));
    let warnings = pattern_warnings(&Folder::empty().with("it.xml", xml).path("it.xml"));
    assert_eq!((warnings.len(), &*warnings[100].cause), (101, "more warnings follow these 100"));
}
