//! Two players in the rules: joining, continuing, aim, the DOUBLE, replays, and rolling back.

use std::collections::VecDeque;
use std::path::Path;

use glam::vec2;
use hitframe::autopilot::{Autopilot, Crew, Style};
use hitframe::content::Difficulty;
use hitframe::formats::Assets;
use hitframe::replay::{Divergence, Label, Playback, Replay};
use hitframe::sim::{Controls, Event, Outcome, Request, Setup, TickControls, World};

use crate::support::folder::{Folder, in_checkout};
use crate::support::play::{FIRE, REST, hp, random_controls};

const JOIN: Controls = Controls { request: Some(Request::Join { ship: 0 }), ..REST };
const CONTINUE: Controls = Controls { request: Some(Request::Continue), ..REST };

impl Folder {
    fn for_two(self, keys: &str) -> Self {
        self.edited("game.toml", "[scoring]", &format!("[two_players]\n{keys}\n[scoring]"))
    }

    /// A game that has had its first tick, in which the second player joined.
    fn world_of_two(&self) -> World {
        let mut world = self.world();
        run(&mut world, 1, [REST, JOIN]);
        world
    }
}

/// Steps the world, and returns the events of all those ticks.
fn run(world: &mut World, ticks: u32, controls: [Controls; 2]) -> Vec<Event> {
    let step = |_| {
        world.step(TickControls(controls));
        world.events().to_vec()
    };
    (0..ticks).flat_map(step).collect()
}

#[test]
fn the_second_player_starts_beside_the_first_or_joins_later_in_safety() {
    let folder = Folder::fixture().for_two("apart = 100");
    let places = |world: &World| Vec::from_iter(world.players().iter().map(|player| player.at()));
    assert_eq!(places(&folder.world_of_two()), [vec2(190.0, 560.0), vec2(290.0, 560.0)]);

    let mut world = folder.world();
    run(&mut world, 30, [FIRE, FIRE]);
    assert_eq!(world.players().len(), 1);
    run(&mut world, 2, [REST, JOIN]);
    assert_eq!(places(&world), [vec2(240.0, 560.0), vec2(290.0, 560.0)]);
    assert_eq!((world.players()[1].lives(), world.players()[1].invulnerable_ticks()), (3, 178));
}

#[test]
fn a_request_that_is_out_of_place_changes_nothing() {
    let asking = |request| Controls { request: Some(request), ..REST };
    let [for_one, for_two] = [Folder::fixture(), Folder::fixture().for_two("")];
    let cases = [
        (&for_one, [REST, JOIN]),
        (&for_two, [JOIN, REST]),
        (&for_two, [REST, asking(Request::Join { ship: 1 })]),
        (&for_two, [CONTINUE, CONTINUE]),
        (&for_two, [asking(Request::NextStage); 2]),
    ];
    for (folder, controls) in cases {
        let [mut asked, mut plain] = [folder.world(), folder.world()];
        run(&mut asked, 5, controls);
        run(&mut plain, 5, [REST; 2]);
        assert_eq!(asked.checksum(), plain.checksum(), "{controls:?}");
    }
}

#[test]
fn the_rules_for_two_leave_a_lone_players_game_as_it_was() {
    let keys = "aim = 'turns'\nturn = 9\nboss_toughness = 3\nshare_power = true\ndouble = { grace = 60 }";
    for folder in [Folder::fixture, Folder::timed] {
        let [mut without, mut with] = [folder().world(), folder().for_two(keys).world()];
        for controls in random_controls(3).take(1200) {
            without.step(controls);
            with.step(controls);
            assert_eq!(with.checksum(), without.checksum());
        }
    }
}

/// A wall of blades that stands on the second player's start.
fn deadly_on_the_right() -> Folder {
    Folder::fixture()
        .for_two("")
        .with_enemy("saw", "{ kind = 'attack', rect = [-10, -10, 20, 20] }", "states.on = { animation = 'still' }")
        .staging(&[("saw", [280, 560])])
}

#[test]
fn one_who_is_out_continues_while_the_other_plays_on() {
    let mut world = deadly_on_the_right().world_of_two();
    run(&mut world, 1000, [REST; 2]);
    let lives = |world: &World| [0, 1].map(|player| world.players()[player].lives());
    assert_eq!((world.outcome(), lives(&world), world.players()[1].is_out()), (None, [3, 0], true));
    run(&mut world, 1, [CONTINUE, REST]);
    assert_eq!((lives(&world), world.tally().continues), ([3, 0], 0));
    run(&mut world, 2, [REST, CONTINUE]);
    assert_eq!((lives(&world), world.tally().continues), ([3, 3], 1));
}

#[test]
fn enemies_go_for_the_nearest_ship_or_for_each_in_turn() {
    let sides = |keys: &str| {
        let hunter = "states.on = { animation = 'still', move = { chase = 180, speed = 0.1 } }";
        let folder = Folder::fixture().for_two(keys).with_enemy("hunter", "", hunter);
        let mut world = folder.staging(&[("hunter", [230, 300]), ("hunter", [230, 320])]).world_of_two();
        [20, 50].map(|ticks| {
            run(&mut world, ticks, [REST; 2]);
            Vec::from_iter(world.enemies().iter().map(|(_, actor)| actor.step().x.signum()))
        })
    };
    assert_eq!(sides(""), [[-1.0, -1.0], [-1.0, -1.0]]);
    assert_eq!(sides("aim = 'turns'\nturn = 50"), [[-1.0, 1.0], [1.0, -1.0]]);
}

#[test]
fn only_a_boss_is_tougher_and_only_with_two_players() {
    let damage = |enemy: &str, keys: &str, second: Controls| {
        let folder = Folder::fixture().for_two(&format!("apart = 0\n{keys}"));
        let mut world = folder.staging(&[(enemy, [240, 400])]).world();
        run(&mut world, 1, [REST, second]);
        let mut hits = run(&mut world, 200, [FIRE, REST]).into_iter();
        hits.find_map(|event| match event {
            Event::Hit { damage, .. } if damage > 0.0 => Some(damage),
            _ => None,
        })
    };
    let tough = "boss_toughness = 4";
    let full = damage("boss", "", JOIN).unwrap();
    assert_eq!([damage("boss", tough, JOIN), damage("boss", tough, REST)], [Some(full / 4.0), Some(full)]);
    assert_eq!(damage("shell", tough, JOIN).unwrap(), damage("shell", "", JOIN).unwrap());
}

#[test]
fn two_strikes_in_one_window_are_a_double_that_pays_both() {
    // The window is open on the ticks 61 to 72. The first strike lands on tick 65, and freezes the game for 5 more.
    let second_strikes_after = |ticks| {
        let keys = "apart = 0\ndouble = { grace = 4, hit_stop = 9, score = 1000, multiplier = 3 }";
        let mut world = Folder::timed().for_two(keys).world_of_two();
        run(&mut world, 63, [REST; 2]);
        run(&mut world, ticks, [FIRE, REST]);
        run(&mut world, 1, [FIRE; 2]);
        world
    };
    for ticks in [0, 8, 16] {
        let world = second_strikes_after(ticks);
        assert_eq!((world.tally().hitframes, world.tally().doubles, world.hit_stop_ticks()), (1, 1, 9), "{ticks}");
        assert_eq!(hp(&world), [840.0]);
        for player in world.players() {
            assert!(player.score().multiplier() == 6 && player.score().points() > 3000);
        }
    }
    assert_eq!(second_strikes_after(17).tally().doubles, 0);
}

/// Both fly at random. The second joins late, and each asks to continue now and then.
fn random_game(ticks: usize) -> Vec<TickControls> {
    let pairs = random_controls(7).zip(random_controls(8)).take(ticks).enumerate();
    let with_requests = |(tick, (first, second)): (usize, _)| match TickControls([first, second]) {
        _ if tick == 40 => TickControls([first, JOIN]),
        controls if tick % 50 == 0 => controls.asking(Request::Continue),
        controls => controls,
    };
    pairs.map(with_requests).collect()
}

/// The fixture, with strikes, a window, and so little safety that ships are lost.
fn eventful() -> Folder {
    Folder::timed()
        .for_two("apart = 0\naim = 'turns'\nturn = 30\nboss_toughness = 2\ndouble = { grace = 9, hit_stop = 9 }")
        .edited("game.toml", "lives = 3", "lives = 1")
        .edited("game.toml", "safety = 180", "safety = 5")
        .edited("game.toml", "\nbombs = 3", "\nbombs = 0")
        .with_enemy("saw", "{ kind = 'attack', rect = [-60, -10, 120, 20] }", "states.on = { animation = 'still' }")
        .staging(&[("clam", [240, 300]), ("boss", [240, 100]), ("saw", [240, 610])])
}

/// Plays as a rollback library does. Each tick is first played on a guess of the second player's controls. Then the game
/// goes back some ticks, and is played again with the true ones. Gives the first tick after which its whole state
/// is not that of a game that never went back.
fn first_desync(restore: impl Fn(&World) -> World) -> Option<usize> {
    const ROLLBACK_TICKS: usize = 8;
    let controls = random_game(900);
    let mut straight = eventful().world();
    let mut world = straight.clone();
    let mut saved = VecDeque::from([world.clone()]);
    for tick in 0..controls.len() {
        straight.step(controls[tick]);
        world.step(TickControls([controls[tick][0], controls[tick.saturating_sub(20)][1]]));
        world = restore(&saved[0]);
        let first = tick + 1 - saved.len();
        saved.truncate(1);
        for &controls in &controls[first..=tick] {
            world.step(controls);
            saved.push_back(world.clone());
        }
        if saved.len() > ROLLBACK_TICKS {
            saved.pop_front();
        }
        if whole_state(&world) != whole_state(&straight) {
            return Some(tick);
        }
    }
    let tally = straight.tally();
    assert!(straight.players().len() == 2 && tally.continues > 0 && tally.strikes > 0, "{tally:?}");
    None
}

fn whole_state(world: &World) -> String {
    format!("{world:?}")
}

#[test]
fn a_game_that_is_rolled_back_on_every_tick_has_the_same_whole_state() {
    assert_eq!(first_desync(World::clone), None);
}

#[test]
fn a_rollback_that_leaks_state_is_caught_even_where_the_checksum_is_blind() {
    assert_eq!(first_desync(|world| world.fork_for_lookahead(0)), Some(0));

    let [mut one, mut other] = [(); 2].map(|()| eventful().world_of_two());
    run(&mut one, 1, [REST; 2]);
    run(&mut other, 1, [REST, Controls { focus: true, ..REST }]);
    assert_eq!(one.checksum(), other.checksum());
    assert_ne!(whole_state(&one), whole_state(&other));
}

#[test]
fn a_replay_keeps_both_players_controls_and_requests() {
    let folder = eventful();
    let mut world = folder.world();
    let mut replay = Replay::new(folder.load().unwrap().rulebook, Setup::default(), &world);
    for controls in random_game(900) {
        world.step(controls);
        replay.record(controls, &world);
    }
    let verify = |replay| Playback::new(replay, Path::new("two.replay")).unwrap().verify(|_| {});
    assert_eq!(Replay::read(&replay.to_bytes().unwrap()[..]).unwrap(), replay);
    assert_eq!(verify(replay.clone()), Ok(()));

    let alone = Label { second_ship: None, ..replay.label.clone() };
    assert_eq!(verify(Replay { label: alone, ..replay.clone() }), Err(Divergence::Label("ship")));
    replay.ticks[40].controls[1].request = None;
    assert_eq!(verify(replay), Err(Divergence::Tick(41)));
}

#[cfg(feature = "play")]
#[test]
fn simulate_flies_both_and_refuses_a_game_for_one() {
    use crate::support::program::{hitframe, outcome};
    let simulate = |folder: Folder| outcome(hitframe("simulate --players 2 --ticks 400 --assets").arg(folder.path("")));
    let result: serde_json::Value = serde_json::from_str(&simulate(Folder::fixture().for_two("")).1).unwrap();
    let scores = [0, 1].map(|player| result["players"][player]["score"].as_u64().unwrap());
    assert!(!scores.contains(&0) && result["score"] == scores[0] + scores[1], "{result}");
    let (status, _, errors) = simulate(Folder::fixture());
    assert!(status == 2 && errors.contains("has no [two_players]"), "{errors}");
}

#[test]
fn a_ship_that_collects_power_shares_it_only_if_the_game_says_so() {
    let powers = |keys| {
        let prize = "hp = 1\ndrops = ['power']\nstates.on = { animation = 'still' }";
        let folder =
            Folder::fixture().for_two(keys).with_enemy("prize", "{ kind = 'hurt', rect = [-9, -9, 18, 18] }", prize);
        let mut world = folder.staging(&[("prize", [140, 500])]).world_of_two();
        run(&mut world, 150, [FIRE, REST]);
        [0, 1].map(|player| world.players()[player].power())
    };
    assert_eq!([powers("apart = 200"), powers("apart = 200\nshare_power = true")], [[1, 0], [1, 1]]);
}

/// It is played on Easy, which has the fewest bullets and so takes the least time.
#[test]
fn two_autopilots_clear_every_stage_with_doubles_and_their_replay_verifies() {
    let assets = Assets::load(&in_checkout("assets")).unwrap();
    let setup = Setup { difficulty: Difficulty::Easy, seed: 1, ..Setup::default() };
    let mut world = World::new(assets.content.clone(), setup).unwrap();
    let mut replay = Replay::new(assets.rulebook, setup, &world);
    let mut crew = Crew::new(Autopilot::new, Style::Timed, 1, Some(1));
    for stage in 0..assets.content.rules.stages.len() {
        let before = *world.tally();
        let mut controls =
            if stage == 0 { crew.controls(&world) } else { TickControls::default().asking(Request::NextStage) };
        for _ in 0..5 * 3600 {
            world.step(controls);
            replay.record(controls, &world);
            if world.outcome().is_some() {
                break;
            }
            controls = crew.controls(&world);
        }
        assert_eq!((world.schedule().number(), world.outcome()), (stage, Some(Outcome::Cleared)));
        assert!(world.tally().doubles > before.doubles && world.tally().bosses_killed == before.bosses_killed + 2);
    }
    assert!(world.players().iter().all(|player| player.score().points() > world.points() / 4));
    let read = Replay::read(&replay.to_bytes().unwrap()[..]).unwrap();
    let mut playback = Playback::with_content(read, assets.content).unwrap();
    assert_eq!(playback.verify(|_| {}), Ok(()));
    assert_eq!(whole_state(&playback.world), whole_state(&world));
}
