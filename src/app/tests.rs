//! The game at several refresh rates, and its mix rendered offline.

use std::path::Path;
use std::time::Duration;

use glam::{uvec2, vec2};
use winit::keyboard::KeyCode;

use super::clock::Clock;
use super::game::Game;
use super::state::App;
use crate::formats::Assets;
use crate::input::{Pointer, PointerEvent};
use crate::render::{Atlas, DrawList};
use crate::saves::Rotation;
use crate::screens::{Launch, Play, ScreenContext, ScreenStack, Title};
use crate::view::{Art, Canvas};

fn shipped_art() -> Art {
    let assets = Assets::load(&Path::new(env!("CARGO_MANIFEST_DIR")).join("assets")).unwrap();
    let first = assets.content.stages.name(assets.content.rules.stages[0]).to_owned();
    Art::new(assets, &first).unwrap().0
}

#[test]
fn the_same_controls_give_the_same_game_at_any_refresh_rate_and_motion_is_interpolated() {
    let art = shipped_art();
    let play = |hertz: u32| {
        let mut screens = ScreenStack::default().with(Play::new(&art, Launch::default()).unwrap());
        let mut context = ScreenContext::default();
        let mut clock = Clock::default();
        let mut list = DrawList::default();
        let mut ship_xs = Vec::new();
        context.change_settings(|settings| settings.hurt_box = true);
        while context.ticks < 900 {
            let (ticks, lag) = clock.advance(Duration::from_secs(1) / hertz);
            for _ in 0..ticks.min(900 - context.ticks) {
                context.input.release_all();
                context
                    .input
                    .press_key([KeyCode::ArrowLeft, KeyCode::ArrowRight][(context.ticks as usize + 20) / 60 % 2], None);
                if context.ticks > 40 {
                    context.input.press_key(KeyCode::KeyZ, None);
                }
                screens.tick(&art, &mut context);
            }
            screens.draw(&mut Canvas::new(&art, &mut list, uvec2(480, 640)), &context, lag);
            // With nothing else about, the hurt box's mark is the last sprite below the HUD.
            if (10..30).contains(&context.ticks) {
                ship_xs.extend(list.instances.iter().rfind(|sprite| sprite.corner.y > 320.0).map(|mark| mark.corner.x));
            }
        }
        (screens.play().unwrap().run.world.checksum(), ship_xs)
    };
    let at_60 = play(60).0;
    for hertz in [30, 144, 240] {
        let (checksum, ship_xs) = play(hertz);
        assert_eq!(checksum, at_60, "at {hertz} Hz");
        let even = -4.5 * 60.0 / hertz as f32;
        assert!(
            ship_xs.len() > 5 && ship_xs.windows(2).all(|pair| (pair[1] - pair[0] - even).abs() < 0.02),
            "{ship_xs:?}"
        );
    }
}

#[test]
fn a_click_lands_on_its_row_however_the_picture_is_turned() {
    // "Options" is the seventh row. It lies at (240, 495) on the field, which fills each window at twice its size.
    let cases = [
        (Rotation::None, uvec2(960, 1280), vec2(480.0, 990.0)),
        (Rotation::Left, uvec2(1280, 960), vec2(990.0, 480.0)),
        (Rotation::Right, uvec2(1280, 960), vec2(290.0, 480.0)),
    ];
    for (rotation, size, pixel) in cases {
        let screens = ScreenStack::default().with(Title::new(Launch::default()));
        let mut game = Game::new(shipped_art(), Atlas::blank(), screens, ScreenContext::default());
        game.context.change_settings(|settings| settings.rotation = rotation);
        game.draw(&mut DrawList::default(), size, 0.0);
        game.point(Pointer::Mouse, PointerEvent::Down, pixel);
        game.point(Pointer::Mouse, PointerEvent::Up, pixel);
        game.tick();
        assert_eq!(game.caption(), "Options", "{rotation:?}");
    }
}

#[cfg(feature = "sound")]
mod mix {
    use kira::backend::{Backend, Renderer};

    use crate::app::sound::read_named;
    use crate::audio::{Cue, Speaker};
    use crate::autopilot::Autopilot;
    use crate::sim::{Event, Impact, Setup, StartAt, World};
    use crate::view::{Art, GameView, music_of};

    const RATE: usize = 48_000;
    /// A tick has this many samples, counting both channels.
    const TICK: usize = RATE / 60 * 2;

    struct Offline(Option<Renderer>);

    impl Backend for Offline {
        type Settings = ();
        type Error = ();

        fn setup((): (), _: usize) -> Result<(Self, u32), ()> {
            Ok((Self(None), RATE as u32))
        }

        fn start(&mut self, renderer: Renderer) -> Result<(), ()> {
            self.0 = Some(renderer);
            Ok(())
        }
    }

    /// Mixes each tick's music and cues, at these volumes of music and effects.
    fn render(art: &Art, volumes: [f32; 2], ticks: &[(Option<&str>, Vec<Cue>)]) -> Vec<f32> {
        let mut speaker = Speaker::<Offline>::open().unwrap();
        let presentation = &art.assets.presentation;
        speaker.set_volumes(volumes);
        let mut samples = vec![0.0; ticks.len() * TICK];
        for ((music, cues), out) in ticks.iter().zip(samples.chunks_mut(TICK)) {
            while speaker.play_music(*music, || Some(read_named(&presentation.music, music.as_ref()?).unwrap())) {
                std::thread::yield_now();
            }
            for cue in cues {
                speaker.play(cue, || Some(read_named(&presentation.sounds, &cue.sound).expect(&cue.sound)));
            }
            let renderer = speaker.backend().0.as_mut().unwrap();
            renderer.on_start_processing();
            renderer.process(out, 2);
        }
        samples
    }

    fn decibels(samples: &[f32]) -> f32 {
        10.0 * (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).log10()
    }

    fn peak(samples: &[f32]) -> f32 {
        samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    #[test]
    fn a_busy_minute_has_sound_throughout_and_never_clips() {
        let art = super::shipped_art();
        let setup = Setup {
            at: StartAt::Seconds(50.0),
            power: Some(3),
            difficulty: crate::content::Difficulty::Insane,
            ..Setup::default()
        };
        let mut world = World::new(art.assets.content.clone(), setup).unwrap();
        let mut view = GameView::default();
        let mut autopilot = Autopilot::default();
        let step = |_| {
            world.step(crate::sim::Controls { bomb: world.ticks() % 900 == 899, ..autopilot.controls(&world) });
            view.observe(&art, &world);
            let music = music_of(&world).and_then(|name| art.assets.presentation.music.find(name));
            (music.map(|music| art.assets.presentation.music.name(music)), view.cues.clone())
        };
        let ticks: Vec<_> = (0..3600).map(step).collect();
        assert!(ticks.iter().map(|tick| tick.1.len()).sum::<usize>() > 1500);
        let [mix, music, effects] = [[1.0, 1.0], [1.0, 0.0], [0.0, 1.0]].map(|volumes| render(&art, volumes, &ticks));
        println!("peak {}, music {} dB, effects {} dB", peak(&mix), decibels(&music), decibels(&effects));
        assert!(peak(&mix) < 0.9 && mix.chunks(TICK * 30).all(|stretch| decibels(stretch) > -40.0));
        assert!((decibels(&effects) - decibels(&music)).abs() < 9.0, "neither drowns the other");
    }

    #[test]
    fn every_effect_starts_on_its_tick() {
        let art = super::shipped_art();
        for name in art.assets.presentation.sounds.names() {
            let ticks: Vec<_> =
                (0..8).map(|tick| (None, Vec::from_iter((tick == 5).then(|| Cue::new(name))))).collect();
            let samples = render(&art, [1.0; 2], &ticks);
            assert!(peak(&samples[..5 * TICK]) == 0.0 && peak(&samples[5 * TICK..6 * TICK]) > 1e-4, "{name}");
        }
    }

    #[test]
    fn a_hundred_hits_in_a_tick_are_at_most_3_db_louder_than_one() {
        let art = super::shipped_art();
        let [one, hundred] = [1, 100].map(|count| {
            let world = World::new(art.assets.content.clone(), Setup::default()).unwrap();
            let (at, enemy) = (world.player().at(), Default::default());
            let hits = vec![Event::Hit { at, enemy, box_index: 0, impact: Impact::WeakPoint, damage: 1.0 }; count];
            let cues = crate::view::Sounds::default().cues(&art, &world, &hits, &[]);
            decibels(&render(&art, [1.0; 2], &[(None, cues), (None, Vec::new())]))
        });
        assert!(hundred > one && hundred <= one + 3.01, "{one} and {hundred}");
    }
}

#[test]
fn a_packed_game_ignores_the_makers_keys_and_changes_to_its_files() {
    for is_packed in [false, true] {
        let art = shipped_art();
        let screens = ScreenStack::default().with(Play::new(&art, Launch::default()).unwrap());
        let mut context = ScreenContext::default();
        context.is_packed = is_packed;
        let mut app = App::playing(Game::new(art, Atlas::blank(), screens, context));
        app.game.assets.check_disk();
        app.hot_reload();
        assert_eq!(app.game.assets.is_busy(), !is_packed);
        for key in [KeyCode::F1, KeyCode::F3] {
            app.game.context.input.press_key(key, None);
            app.tick();
        }
        assert_eq!([app.game.context.boxes, app.game.context.timings.shown], [!is_packed; 2]);
        if is_packed {
            app.game.context.input.press_key(KeyCode::F2, None);
            app.tick();
            assert!(!app.is_editing());
            assert_eq!(app.game.screens.play().unwrap().run.world.ticks(), 3);
        }
    }
}

#[test]
#[cfg(feature = "editor")]
fn the_editor_starts_on_a_game_with_one_load() {
    let state = tempfile::tempdir().unwrap();
    let game = Path::new(env!("CARGO_MANIFEST_DIR")).join("blank");
    let mut app = App::editing(Game::not_started(&game), Some(&game), crate::editor::Recovery::in_folder(state.path()));
    app.game.assets.load_now();
    let frame = |ui: &mut egui::Ui, app: &mut App| {
        app.hot_reload();
        app.show_editor(ui);
    };
    let mut ui = egui_kittest::Harness::new_ui_state(frame, app);
    ui.state_mut().game.assets.check_disk();
    while ui.state().is_loading() {
        ui.step();
    }
    assert_eq!(ui.state().caption(), "Editor - first");
    assert_eq!(ui.state().game.assets.loads(), 1);
}
