//! The mix: music on one track, and effects on another whose limiter keeps them from drowning it.

use std::collections::{HashMap, VecDeque};
use std::io::Cursor;
use std::thread::JoinHandle;
use std::time::Duration;

use kira::backend::{Backend, DefaultBackend};
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle};
use kira::track::{MainTrackBuilder, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Decibels, Tween};

use super::Cue;
use super::limiter::Limiter;

/// Of one sound at once. A further one ends the oldest.
const VOICES: usize = 3;
const EFFECTS_CEILING: f32 = 0.5;
const CEILING: f32 = 0.89;
const MUSIC_FADE: Duration = Duration::from_millis(700);

/// Reads the bytes of a sound, or says why it cannot.
type Bytes = Result<Vec<u8>, String>;
type Decoded = Result<StaticSoundData, String>;

fn decode(name: &str, bytes: Bytes) -> Decoded {
    StaticSoundData::from_cursor(Cursor::new(bytes?))
        .map_err(|error| format!("the sound `{name}` cannot be played: {error}"))
}

fn or_warn(decoded: Decoded) -> Option<StaticSoundData> {
    decoded.map_err(|why| eprintln!("warning: {why}")).ok()
}

pub struct Speaker<B: Backend = DefaultBackend> {
    #[cfg_attr(not(test), expect(dead_code, reason = "the sound stops when it is dropped"))]
    manager: AudioManager<B>,
    effects: TrackHandle,
    music: TrackHandle,
    /// `None` for one that cannot be played.
    sounds: HashMap<String, Option<(StaticSoundData, VecDeque<StaticSoundHandle>)>>,
    /// The music that was last asked for, which is decoded on a thread before it plays.
    wanted: Option<String>,
    decoding: Option<JoinHandle<Decoded>>,
    playing: Option<StaticSoundHandle>,
    volumes: Option<[f32; 2]>,
}

impl<B: Backend<Settings: Default>> Speaker<B> {
    /// `None` with no sound device.
    pub fn open() -> Option<Self> {
        let main_track_builder = MainTrackBuilder::new().with_built_effect(Limiter::boxed(CEILING));
        let mut manager = AudioManager::new(AudioManagerSettings { main_track_builder, ..Default::default() }).ok()?;
        let effects = TrackBuilder::new().sound_capacity(256).with_built_effect(Limiter::boxed(EFFECTS_CEILING));
        Some(Self {
            effects: manager.add_sub_track(effects).ok()?,
            music: manager.add_sub_track(TrackBuilder::new()).ok()?,
            manager,
            sounds: HashMap::new(),
            wanted: None,
            decoding: None,
            playing: None,
            volumes: None,
        })
    }

    #[cfg(test)]
    pub fn backend(&mut self) -> &mut B {
        self.manager.backend_mut()
    }

    /// Of music and of effects, from 0 to 1.
    pub fn set_volumes(&mut self, volumes: [f32; 2]) {
        if self.volumes.replace(volumes) != Some(volumes) {
            for (track, share) in [&mut self.music, &mut self.effects].into_iter().zip(volumes) {
                track.set_volume(Decibels((30.0 * share.log10()).max(Decibels::SILENCE.0)), Tween::default());
            }
        }
    }

    /// For when the files may have changed.
    pub fn forget_sounds(&mut self) {
        self.sounds.clear();
    }

    /// `read` is asked only the first time, and gives nothing for a sound that the game does without.
    pub fn play(&mut self, cue: &Cue, read: impl FnOnce() -> Option<Bytes>) {
        let load = || Some((or_warn(decode(&cue.sound, read()?))?, VecDeque::new()));
        let Some((sound, voices)) = self.sounds.entry(cue.sound.clone()).or_insert_with(load) else { return };
        // It fails only while the mixer is full, or has stalled for want of a device.
        voices.extend(self.effects.play(sound.volume(cue.gain).panning(cue.pan)));
        if voices.len() > VOICES {
            voices.pop_front().iter_mut().for_each(|oldest| oldest.stop(Tween::default()));
        }
    }

    /// Call it every frame. Returns whether the music is still being decoded.
    pub fn play_music(&mut self, name: Option<&str>, read: impl FnOnce() -> Option<Bytes>) -> bool {
        if self.wanted.as_deref() != name {
            self.wanted = name.map(str::to_owned);
            self.playing.take().iter_mut().for_each(|old| old.stop(Tween { duration: MUSIC_FADE, ..Tween::default() }));
            let source = self.wanted.clone().and_then(|name| Some((name, read()?)));
            self.decoding = source.map(|(name, bytes)| std::thread::spawn(move || decode(&name, bytes)));
        }
        if let Some(Ok(decoded)) = self.decoding.take_if(|thread| thread.is_finished()).map(JoinHandle::join) {
            self.playing = or_warn(decoded).and_then(|music| self.music.play(music.loop_region(..)).ok());
        }
        self.decoding.is_some()
    }
}
