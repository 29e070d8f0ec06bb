//! The mix: music on one track, and effects on another whose limiter keeps them from drowning it.

use std::collections::{HashMap, VecDeque};
use std::io::Cursor;
use std::time::Duration;

use kira::backend::{Backend, DefaultBackend};
use kira::clock::{ClockHandle, ClockSpeed};
use kira::sound::PlaybackPosition;
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle};
use kira::track::{MainTrackBuilder, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Decibels, Tween};

use super::Cue;
use super::limiter::Limiter;
use super::mix::{MIX, decibels_of};
use super::music_loop::{MusicLoop, loop_or_whole};
use crate::platform::{Task, print_warning};

/// This many effects can play at once.
const MAX_EFFECTS: usize = 256;

/// The bytes of a sound's file, or why they could not be read.
type Bytes = Result<Vec<u8>, String>;
type Decoded = Result<StaticSoundData, String>;

fn decode(name: &str, bytes: Bytes) -> Decoded {
    StaticSoundData::from_cursor(Cursor::new(bytes?))
        .map_err(|error| format!("the sound `{name}` cannot be played: {error}"))
}

fn decode_music(name: &str, bytes: Bytes, given: Option<MusicLoop>) -> Decoded {
    let bytes = bytes?;
    let seconds = loop_or_whole(name, &bytes, given);
    let music = decode(name, Ok(bytes))?;
    let [start, end] = [seconds.start, seconds.end]
        .map(|seconds| ((seconds * f64::from(music.sample_rate)).round() as usize).min(music.frames.len()));
    // A damaged file may have fewer samples than it says, and kira would hang on an empty loop.
    if start >= end {
        return Err(format!("the music `{name}` cannot be played: it ends before its loop starts"));
    }
    Ok(music.loop_region(PlaybackPosition::Samples(start)..PlaybackPosition::Samples(end)))
}

fn warn_on_error(decoded: Decoded) -> Option<StaticSoundData> {
    if let Err(why) = &decoded {
        print_warning(why);
    }
    decoded.ok()
}

struct Effect {
    sound: StaticSoundData,
    /// The latest starts of the sound, oldest first.
    voices: VecDeque<StaticSoundHandle>,
}

pub struct Speaker<B: Backend = DefaultBackend> {
    #[cfg_attr(not(test), expect(dead_code, reason = "the sound stops when it is dropped"))]
    manager: AudioManager<B>,
    /// This clock runs while the device asks for samples.
    clock: ClockHandle,
    effects: TrackHandle,
    music: TrackHandle,
    /// The effects that have been asked for, by name. One that cannot be played is `None`.
    sounds: HashMap<String, Option<Effect>>,
    /// The name of the music that was last asked for. It is decoded in the background before it plays.
    wanted_music: Option<String>,
    /// The loop that the game gave for it.
    given_loop: Option<MusicLoop>,
    decoding: Option<Task<Decoded>>,
    playing: Option<StaticSoundHandle>,
    volumes: Option<[f32; 2]>,
}

impl<B: Backend<Settings: Default>> Speaker<B> {
    /// Gives `None` if there is no sound device.
    pub fn open() -> Option<Self> {
        let main_track_builder = MainTrackBuilder::new().with_built_effect(Limiter::boxed(MIX.ceiling));
        let mut manager = AudioManager::new(AudioManagerSettings { main_track_builder, ..Default::default() }).ok()?;
        let effects =
            TrackBuilder::new().sound_capacity(MAX_EFFECTS).with_built_effect(Limiter::boxed(MIX.effects_ceiling));
        let mut clock = manager.add_clock(ClockSpeed::TicksPerSecond(1000.0)).ok()?;
        clock.start();
        Some(Self {
            clock,
            effects: manager.add_sub_track(effects).ok()?,
            music: manager.add_sub_track(TrackBuilder::new()).ok()?,
            manager,
            sounds: HashMap::new(),
            wanted_music: None,
            given_loop: None,
            decoding: None,
            playing: None,
            volumes: None,
        })
    }

    #[cfg(test)]
    pub fn backend(&mut self) -> &mut B {
        self.manager.backend_mut()
    }

    /// How much sound the device has taken.
    pub fn time_played(&self) -> Duration {
        Duration::from_millis(self.clock.time().ticks)
    }

    /// Sets the volumes of the music and of the effects, each from 0 to 1.
    pub fn set_volumes(&mut self, volumes: [f32; 2]) {
        if self.volumes != Some(volumes) {
            self.volumes = Some(volumes);
            for (track, share) in [&mut self.music, &mut self.effects].into_iter().zip(volumes) {
                track.set_volume(Decibels(decibels_of(share).max(Decibels::SILENCE.0)), Tween::default());
            }
        }
    }

    /// Has every effect read again when it is next played, because its file may have changed.
    pub fn forget_sounds(&mut self) {
        self.sounds.clear();
    }

    /// Starts an effect. `read` is called only the first time, and gives `None` for a sound that the game lacks.
    pub fn play(&mut self, cue: &Cue, read: impl FnOnce() -> Option<Bytes>) {
        let load = || Some(Effect { sound: warn_on_error(decode(&cue.sound, read()?))?, voices: VecDeque::new() });
        let Some(effect) = self.sounds.entry(cue.sound.clone()).or_insert_with(load) else { return };
        // Playing fails only while the mixer is full, or has stalled for want of a device.
        if let Ok(voice) = self.effects.play(effect.sound.volume(cue.gain).panning(cue.pan)) {
            effect.voices.push_back(voice);
        }
        if effect.voices.len() > MIX.max_voices
            && let Some(mut oldest) = effect.voices.pop_front()
        {
            oldest.stop(Tween::default());
        }
    }

    /// Sets the loop that the game gives for the music, if it gives one. A change starts the music again.
    pub fn set_music_loop(&mut self, given: Option<MusicLoop>) {
        if self.given_loop != given {
            self.given_loop = given;
            self.play_music(None, || None);
        }
    }

    /// Keeps this music playing, and is called every frame. Returns whether the music is still being decoded.
    pub fn play_music(&mut self, name: Option<&str>, read: impl FnOnce() -> Option<Bytes>) -> bool {
        if self.wanted_music.as_deref() != name {
            self.wanted_music = name.map(str::to_owned);
            if let Some(mut old) = self.playing.take() {
                old.stop(Tween { duration: MIX.music_fade, ..Tween::default() });
            }
            self.decoding = None;
            if let Some(name) = self.wanted_music.clone()
                && let Some(bytes) = read()
            {
                let given_loop = self.given_loop.clone();
                self.decoding = Some(Task::spawn(move || decode_music(&name, bytes, given_loop)));
            }
        }
        if let Some(decoded) = self.decoding.take_if(|task| task.is_finished()).and_then(Task::wait) {
            self.playing = warn_on_error(decoded).and_then(|music| self.music.play(music).ok());
        }
        self.decoding.is_some()
    }
}

#[cfg(test)]
mod tests {
    use kira::backend::Renderer;

    use super::*;
    use crate::audio::vorbis::Stream;

    /// It takes samples at the file's own rate, so none are interpolated.
    struct Recorder(Option<Renderer>);

    impl Backend for Recorder {
        type Settings = ();
        type Error = ();

        fn setup((): (), _: usize) -> Result<(Self, u32), ()> {
            Ok((Self(None), 32_000))
        }

        fn start(&mut self, renderer: Renderer) -> Result<(), ()> {
            self.0 = Some(renderer);
            Ok(())
        }
    }

    #[test]
    fn the_intro_plays_once_and_the_loop_repeats_to_the_sample() {
        let bytes = include_bytes!("../../assets/sounds/extend.ogg").to_vec();
        let file = decode("", Ok(bytes.clone())).unwrap().frames;
        assert_eq!(Stream::read(&bytes).unwrap().samples, file.len() as u64);
        let odd = 5003.0 / 32_000.0..12_004.0 / 32_000.0;
        for (given, start, end) in
            [(None, 0, file.len()), (Some(odd), 5003, 12_004), (Some(0.5..f64::INFINITY), 16_000, file.len())]
        {
            let mut speaker = Speaker::<Recorder>::open().unwrap();
            speaker.set_music_loop(given);
            while speaker.play_music(Some("tune"), || Some(Ok(bytes.clone()))) {
                std::thread::yield_now();
            }
            let mut heard = vec![0.0; 2 * 3 * end];
            let renderer = speaker.backend().0.as_mut().unwrap();
            renderer.on_start_processing();
            renderer.process(&mut heard, 2);
            let expected = file[..start].iter().chain(file[start..end].iter().cycle());
            let errors = heard.iter().step_by(2).zip(expected).map(|(heard, frame)| (heard - frame.left).abs());
            assert!(errors.fold(0.0, f32::max) < 1e-4);
        }
    }
}
