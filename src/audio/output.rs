//! Keeps a speaker open while there is a sound device. kira gives up for good once it finds none.

use std::time::Duration;

use kira::backend::{Backend, DefaultBackend};

use super::speaker::Speaker;
use crate::platform::{Instant, Task, print_warning, silence_sound_errors};

/// A device that has taken no sound for this long has gone. With none, one is looked for this often.
const CHECK_INTERVAL: Duration = Duration::from_secs(2);

enum State<B: Backend> {
    Closed,
    /// Opening may take longer than a frame.
    Opening(Task<Option<Speaker<B>>>),
    Open {
        speaker: Box<Speaker<B>>,
        /// The speaker's time played at the last check.
        played: Duration,
    },
}

pub struct Output<B: Backend = DefaultBackend> {
    state: State<B>,
    last_check: Option<Instant>,
    /// Whether the user has been told of the present silence.
    has_warned: bool,
}

impl<B: Backend> Default for Output<B> {
    fn default() -> Self {
        Self { state: State::Closed, last_check: None, has_warned: false }
    }
}

impl<B: Backend<Settings: Default> + Send + 'static> Output<B> {
    /// The speaker, if a device is playing. It is called every frame, and the first call looks for a device.
    pub fn speaker(&mut self, now: Instant) -> Option<&mut Speaker<B>> {
        let is_check_due = self.last_check.is_none_or(|last| now - last >= CHECK_INTERVAL);
        if is_check_due {
            self.last_check = Some(now);
        }
        self.state = match std::mem::replace(&mut self.state, State::Closed) {
            State::Closed if is_check_due => Self::start_opening(),
            State::Opening(task) if task.is_finished() => self.finish_opening(task.wait().flatten(), now),
            State::Open { speaker, played } if is_check_due && speaker.time_played() == played => Self::start_opening(),
            State::Open { speaker, .. } if is_check_due => State::Open { played: speaker.time_played(), speaker },
            unchanged => unchanged,
        };
        match &mut self.state {
            State::Open { speaker, .. } => Some(speaker),
            _ => None,
        }
    }

    fn start_opening() -> State<B> {
        State::Opening(Task::spawn(|| {
            silence_sound_errors();
            Speaker::open()
        }))
    }

    fn finish_opening(&mut self, speaker: Option<Speaker<B>>, now: Instant) -> State<B> {
        if speaker.is_none() && !self.has_warned {
            print_warning("no sound device could be opened, so the game is silent until there is one");
        }
        self.has_warned = speaker.is_none();
        self.last_check = Some(now);
        speaker.map_or(State::Closed, |speaker| State::Open { speaker: Box::new(speaker), played: Duration::ZERO })
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicBool, Ordering};

    use kira::backend::Renderer;

    use super::*;

    static IS_PLUGGED_IN: AtomicBool = AtomicBool::new(false);

    /// Like kira's own backend, it takes no more sound once it has been unplugged.
    struct Headphones(Option<Renderer>);

    impl Backend for Headphones {
        type Settings = ();
        type Error = ();

        fn setup((): (), _: usize) -> Result<(Self, u32), ()> {
            if IS_PLUGGED_IN.load(Ordering::Relaxed) { Ok((Self(None), 48_000)) } else { Err(()) }
        }

        fn start(&mut self, renderer: Renderer) -> Result<(), ()> {
            self.0 = Some(renderer);
            Ok(())
        }
    }

    /// Runs ten frames in each of ten seconds, and says of each whether it was heard.
    fn listen(output: &mut Output<Headphones>, now: &mut Instant, is_plugged_in: bool) -> Vec<bool> {
        IS_PLUGGED_IN.store(is_plugged_in, Ordering::Relaxed);
        let frame = |_| {
            *now += Duration::from_millis(100);
            while matches!(&output.state, State::Opening(task) if !task.is_finished()) {
                std::thread::yield_now();
            }
            let Some(speaker) = output.speaker(*now) else { return false };
            let headphones = speaker.backend();
            if !is_plugged_in {
                headphones.0 = None;
            }
            let Some(renderer) = &mut headphones.0 else { return false };
            renderer.on_start_processing();
            renderer.process(&mut [0.0; 256], 2);
            true
        };
        (0..100).map(frame).collect()
    }

    #[test]
    fn sound_comes_whenever_a_device_is_plugged_in_and_stays() {
        let mut output = Output::default();
        let mut now = Instant::now();
        for _ in 0..2 {
            assert_eq!(listen(&mut output, &mut now, false), [false; 100]);
            assert_eq!(listen(&mut output, &mut now, true)[25..], [true; 75]);
        }
    }
}
