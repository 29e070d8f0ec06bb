//! What a program can do on one platform and not on another.

pub struct Abilities {
    /// The program can end itself. A page is closed by its user.
    pub quits: bool,
    /// The program is told before it is ended. A page that has lost the focus may be left or discarded with no word.
    pub hears_of_its_end: bool,
    /// The program can wait for vsync, or turn it off. In a page, the browser paces the frames.
    pub paces_frames: bool,
    /// A `Task` runs beside the frames. Otherwise they wait for it.
    pub has_threads: bool,
    /// The user cannot reach the program's folders, so files come in through a dialog and go out as downloads.
    pub exchanges_files: bool,
    /// A build without the editor can fetch one with it.
    pub fetches_editor: bool,
}
