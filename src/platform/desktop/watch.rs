//! Notices changes to files through the system's notifications, so that nothing has to poll the disk.
//!
//! A notification is only a hint that something may have changed. Its receiver compares file stamps to learn what.

use std::io::ErrorKind;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::{Duration, Instant};

use notify::{EventKindMask, RecommendedWatcher, Watcher as _};

use super::watch_places::Places;
use crate::platform::{Waker, WatchEvent, Watched, is_built_in};

/// A burst of changes has ended once the disk has been quiet for this long.
const QUIET: Duration = Duration::from_millis(50);
/// A burst that lasts longer than this is reported in parts, so that a steady writer cannot hold up the news.
const MAX_BURST: Duration = Duration::from_millis(500);

enum Message {
    Watch(Vec<Watched>),
    SetWaker(Waker),
    Notified,
    Stop,
}

pub struct Watcher {
    messages: Sender<Message>,
    events: Receiver<WatchEvent>,
    list: Vec<Watched>,
}

impl Default for Watcher {
    fn default() -> Self {
        Self::using(subscribe)
    }
}

impl Watcher {
    fn using(subscribe: Subscribe) -> Self {
        let (messages, inbox) = channel();
        let (outbox, events) = channel();
        let notifications = messages.clone();
        std::thread::spawn(move || run(subscribe, &inbox, &notifications, &outbox));
        Self { messages, events, list: Vec::new() }
    }

    /// Replaces what is watched. A new list brings one `Changed`, for whatever happened before its watch began.
    pub fn watch(&mut self, mut list: Vec<Watched>) {
        list.retain(|watched| !is_built_in(watched.path()));
        list.sort();
        list.dedup();
        if list != self.list {
            self.list.clone_from(&list);
            self.send(Message::Watch(list));
        }
    }

    /// Has `waker` called whenever there is an event to take.
    pub fn set_waker(&self, waker: Waker) {
        self.send(Message::SetWaker(waker));
    }

    pub fn next_event(&self) -> Option<WatchEvent> {
        self.events.try_recv().ok()
    }

    fn send(&self, message: Message) {
        // The thread listens for as long as the watcher lives.
        let _ = self.messages.send(message);
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        self.send(Message::Stop);
    }
}

/// Asks the system for notifications, and keeps the subscription in the slot. It may be of use even after an error.
type Subscribe = fn(&[Watched], Sender<Message>, &mut Option<RecommendedWatcher>) -> notify::Result<()>;

/// The watcher's thread. It sleeps until it gets a message.
fn run(subscribe: Subscribe, inbox: &Receiver<Message>, notifications: &Sender<Message>, outbox: &Sender<WatchEvent>) {
    let mut list = Vec::new();
    let mut waker: Waker = Box::new(|| {});
    let mut subscription = None;
    let mut has_failed = false;
    while let Ok(mut message) = inbox.recv() {
        let deadline = Instant::now() + MAX_BURST;
        loop {
            match message {
                Message::Watch(new) => list = new,
                Message::SetWaker(new) => waker = new,
                Message::Notified => {}
                Message::Stop => return,
            }
            if Instant::now() >= deadline {
                break;
            }
            match inbox.recv_timeout(QUIET) {
                Ok(next) => message = next,
                Err(RecvTimeoutError::Timeout) => break,
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
        // The system watches the folders that the paths led to, so a replaced folder or a new link needs a new
        // subscription. It is made before the receiver hears of the change, which leaves no gap.
        if let Err(error) = subscribe(&list, notifications.clone(), &mut subscription)
            && !has_failed
        {
            has_failed = true;
            let _ = outbox.send(WatchEvent::Failed(error.to_string()));
        }
        let _ = outbox.send(WatchEvent::Changed);
        waker();
    }
}

fn subscribe(list: &[Watched], sender: Sender<Message>, slot: &mut Option<RecommendedWatcher>) -> notify::Result<()> {
    *slot = None;
    if list.is_empty() {
        return Ok(());
    }
    let places = Places::of(list);
    let watches = places.watches();
    let handler = move |event: notify::Result<notify::Event>| {
        // An error here is about a new folder. Its own event brings a new subscription, which reports the error.
        let Ok(event) = event else { return };
        if event.need_rescan() || event.paths.iter().any(|path| places.include(path)) {
            let _ = sender.send(Message::Notified);
        }
    };
    // `CORE` leaves out reads. Only some systems can follow links, so `Places` does that for all.
    let config = notify::Config::default().with_event_kinds(EventKindMask::CORE).with_follow_symlinks(false);
    let watcher = slot.insert(RecommendedWatcher::new(handler, config)?);
    let mut result = Ok(());
    for (folder, mode) in watches {
        if let Err(error) = watcher.watch(&folder, mode)
            && !is_unreachable(&error)
        {
            result = Err(error);
        }
    }
    result
}

/// Whether a folder has just gone or may not be read. The watch on its parent tells when that changes.
fn is_unreachable(error: &notify::Error) -> bool {
    match &error.kind {
        notify::ErrorKind::PathNotFound => true,
        notify::ErrorKind::Io(error) => matches!(error.kind(), ErrorKind::NotFound | ErrorKind::PermissionDenied),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use tempfile::TempDir;

    use super::*;

    /// Waits for one event, and returns it with all that follow it closely.
    fn next_events(watcher: &Watcher) -> Vec<WatchEvent> {
        let mut events = vec![watcher.events.recv_timeout(Duration::from_secs(20)).unwrap()];
        events.extend(std::iter::from_fn(|| watcher.events.recv_timeout(6 * QUIET).ok()));
        events
    }

    fn watching(list: Vec<Watched>) -> Watcher {
        let mut watcher = Watcher::default();
        watcher.watch(list);
        assert_eq!(next_events(&watcher), [WatchEvent::Changed]);
        watcher
    }

    #[test]
    fn a_burst_of_writes_is_one_event() {
        let folder = TempDir::new().unwrap();
        let watcher = watching(vec![Watched::Tree(folder.path().to_owned())]);
        let start = Instant::now();
        for index in 0..100 {
            fs::write(folder.path().join(format!("{index}.toml")), "").unwrap();
        }
        // A busy machine can stall the writer, and each stall ends a burst.
        let stalls = start.elapsed().div_duration_f32(QUIET) as usize;
        assert!(next_events(&watcher).len() <= 2 + stalls);
    }

    #[test]
    fn reads_and_the_neighbours_of_a_watched_path_bring_no_event() {
        let folder = TempDir::new().unwrap();
        let tree = folder.path().join("tree");
        let file = folder.path().join("file");
        fs::create_dir(&tree).unwrap();
        fs::write(tree.join("a"), "a").unwrap();
        fs::write(&file, "a").unwrap();
        let watcher = watching(vec![Watched::Tree(tree.clone()), Watched::File(file.clone())]);
        assert_eq!(fs::read(tree.join("a")).unwrap(), fs::read(&file).unwrap());
        assert_eq!(tree.read_dir().unwrap().count(), 1);
        fs::write(folder.path().join("neighbour"), "").unwrap();
        assert!(watcher.events.recv_timeout(6 * QUIET).is_err());
    }

    #[test]
    fn a_file_is_seen_to_appear_with_its_folders() {
        let folder = TempDir::new().unwrap();
        let file = folder.path().join("a/b/c");
        let watcher = watching(vec![Watched::File(file.clone())]);
        fs::create_dir_all(folder.path().join("a/b")).unwrap();
        assert!(next_events(&watcher).contains(&WatchEvent::Changed));
        fs::write(file, "").unwrap();
        assert!(next_events(&watcher).contains(&WatchEvent::Changed));
    }

    #[test]
    fn the_built_in_assets_are_not_watched() {
        let mut watcher = Watcher::default();
        watcher.watch(vec![Watched::Tree(crate::platform::BUILT_IN.into())]);
        assert!(watcher.events.recv_timeout(6 * QUIET).is_err());
    }

    #[test]
    fn a_failure_is_reported_once_with_its_cause() {
        let mut watcher = Watcher::using(|_, _, _| Err(notify::Error::generic("no watches are left")));
        watcher.watch(vec![Watched::File("a".into())]);
        assert_eq!(next_events(&watcher), [WatchEvent::Failed("no watches are left".to_owned()), WatchEvent::Changed]);
        watcher.watch(vec![Watched::File("b".into())]);
        assert_eq!(next_events(&watcher), [WatchEvent::Changed]);
    }
}
