//! Every command, with its name and its keys. Menus, buttons, the keyboard and the help all go by this list.

use egui::{Event, Key, KeyboardShortcut, Modifiers, Ui};

use crate::editor::sprite::boxes::Scope;
use crate::editor::sprite::form::Form;
use crate::editor::sprite::options::Tab;
use crate::editor::terrain::brush::{Brush, Layer};
use crate::platform::{ABILITIES, can_pick_folder};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Save,
    SaveAll,
    Close,
    /// Goes on by this many of the open files.
    NextFile(isize),
    /// Shows the open file with this index.
    ShowFile(usize),
    NewSprite,
    NewEnemy,
    NewStage,
    GameSettings,
    Open,
    OpenFolder,
    Export,
    ExportWithPictures,
    ExportAll,
    ProjectSettings,
    Quit,
    Undo,
    Redo,
    Copy,
    Cut,
    Paste,
    Duplicate,
    Delete,
    SelectAll,
    Deselect,
    /// Mirrors left for right.
    MirrorX,
    /// Mirrors top for bottom.
    MirrorY,
    Reorder {
        earlier: bool,
    },
    /// Moves the selected boxes by this many pixels, as they show on the screen.
    Nudge(i8, i8),
    /// Turns the selected boxes clockwise by this many degrees, as they show on the screen.
    Turn(i8),
    Apply(Scope),
    Tween,
    Fit,
    UseSelectTool,
    UseCellsTool,
    /// Draws the kind that has this place among the project's, where the built-in ones come first.
    DrawKind(usize),
    DrawNextKind,
    DrawForm(Form),
    Play,
    StepFrame(isize),
    ExtendRange(isize),
    NextAnimation(isize),
    AddFrame,
    DuplicateFrames,
    DeleteFrames,
    MoveFrames(isize),
    ShowTab(Tab),
    ZoomToFit,
    ToggleOnionSkin,
    ToggleFlip,
    HideKind,
    LockKind,
    SoloKind,
    ShowAllKinds,
    SecondSprite,
    /// Steps the frozen game by this many ticks.
    Rewind(isize),
    PlayOn,
    Help,
    UseBrush(Brush),
    UseLayer(Layer),
    ToggleBothLayers,
    PlayFromHere,
    /// Selects the wave that is this many later, or the state that is this many further down.
    NextItem(isize),
    DrawPath,
    FlyStage,
    Restart,
}

const NONE: Modifiers = Modifiers::NONE;
const CTRL: Modifiers = Modifiers::COMMAND;
const SHIFT: Modifiers = Modifiers::SHIFT;
const ALT: Modifiers = Modifiers::ALT;

/// A command, its name, and its keys.
pub type MenuEntry = (Command, &'static str, Option<(Modifiers, Key)>);

pub const MENUS: [(&str, &[MenuEntry]); 7] = [
    (
        "File",
        &[
            (Command::NewSprite, "New sprite from a PNG", Some((CTRL, Key::N))),
            (Command::NewEnemy, "New enemy or boss", Some((ALT, Key::E))),
            (Command::NewStage, "New stage", Some((ALT, Key::S))),
            (Command::Open, "Open or import", Some((CTRL, Key::O))),
            (Command::OpenFolder, "Open a folder", Some((CTRL.plus(SHIFT), Key::O))),
            (Command::Save, "Save", Some((CTRL, Key::S))),
            (Command::SaveAll, "Save all", Some((CTRL.plus(SHIFT), Key::S))),
            (Command::Close, "Close", Some((ALT, Key::W))),
            (Command::NextFile(-1), "Previous file", Some((NONE, Key::PageUp))),
            (Command::NextFile(1), "Next file", Some((NONE, Key::PageDown))),
            (Command::GameSettings, "Title, credits and stages", Some((NONE, Key::F3))),
            (Command::Export, "Export", Some((CTRL, Key::E))),
            (Command::ExportWithPictures, "Export with animated pictures", None),
            (Command::ExportAll, "Export all", Some((CTRL.plus(SHIFT), Key::E))),
            (Command::ProjectSettings, "Kinds and export", Some((NONE, Key::F4))),
            (Command::PlayOn, "Play on", Some((NONE, Key::F2))),
            (Command::Help, "Shortcuts", Some((NONE, Key::F1))),
            (Command::Quit, "Quit", Some((CTRL, Key::Q))),
        ],
    ),
    (
        "Edit",
        &[
            (Command::Undo, "Undo", Some((CTRL, Key::Z))),
            (Command::Redo, "Redo", Some((CTRL, Key::Y))),
            (Command::Cut, "Cut", Some((CTRL, Key::X))),
            (Command::Copy, "Copy", Some((CTRL, Key::C))),
            (Command::Paste, "Paste", Some((CTRL, Key::V))),
            (Command::Duplicate, "Duplicate", Some((CTRL, Key::D))),
            (Command::Delete, "Delete", Some((NONE, Key::Delete))),
            (Command::SelectAll, "Select all", Some((CTRL, Key::A))),
            (Command::Deselect, "Select none", Some((NONE, Key::Escape))),
            (Command::MirrorX, "Mirror", Some((NONE, Key::M))),
            (Command::MirrorY, "Mirror top for bottom", Some((SHIFT, Key::M))),
            (Command::Turn(-15), "Turn left", Some((NONE, Key::Z))),
            (Command::Turn(15), "Turn right", Some((NONE, Key::X))),
            (Command::Reorder { earlier: true }, "Earlier", Some((CTRL, Key::ArrowUp))),
            (Command::Reorder { earlier: false }, "Later", Some((CTRL, Key::ArrowDown))),
        ],
    ),
    (
        "Boxes",
        &[
            (Command::UseSelectTool, "Select", Some((NONE, Key::V))),
            (Command::DrawKind(0), "Draw hurt", Some((NONE, Key::Num1))),
            (Command::DrawKind(1), "Draw guard", Some((NONE, Key::Num2))),
            (Command::DrawKind(2), "Draw attack", Some((NONE, Key::Num3))),
            (Command::DrawKind(3), "Draw solid", Some((NONE, Key::Num4))),
            (Command::DrawKind(4), "Draw sensor", Some((NONE, Key::Num5))),
            (Command::DrawNextKind, "Draw the next kind", Some((NONE, Key::C))),
            (Command::UseCellsTool, "Paint solid cells", Some((NONE, Key::Num6))),
            (Command::DrawForm(Form::Rectangle), "Draw rectangles", Some((NONE, Key::Num7))),
            (Command::DrawForm(Form::Circle), "Draw circles", Some((NONE, Key::Num8))),
            (Command::DrawForm(Form::Capsule), "Draw capsules", Some((NONE, Key::Num9))),
            (Command::Fit, "Fit this frame", Some((NONE, Key::F))),
            (Command::Apply(Scope::Range), "Apply to range", Some((NONE, Key::R))),
            (Command::Apply(Scope::Animation), "Apply to animation", Some((SHIFT, Key::R))),
            (Command::Apply(Scope::Sprite), "Apply to all", None),
            (Command::Tween, "Tween", Some((NONE, Key::T))),
        ],
    ),
    (
        "Frames",
        &[
            (Command::Play, "Play", Some((NONE, Key::Space))),
            (Command::StepFrame(-1), "Previous", Some((NONE, Key::A))),
            (Command::StepFrame(1), "Next", Some((NONE, Key::D))),
            (Command::ExtendRange(-1), "Extend the range back", Some((SHIFT, Key::A))),
            (Command::ExtendRange(1), "Extend the range on", Some((SHIFT, Key::D))),
            (Command::NextAnimation(-1), "Previous animation", Some((NONE, Key::W))),
            (Command::NextAnimation(1), "Next animation", Some((NONE, Key::S))),
            (Command::AddFrame, "Add frame", Some((NONE, Key::N))),
            (Command::DuplicateFrames, "Copy frames", Some((SHIFT, Key::N))),
            (Command::DeleteFrames, "Remove frames", Some((SHIFT, Key::Backspace))),
            (Command::MoveFrames(-1), "Move frames earlier", Some((ALT, Key::ArrowLeft))),
            (Command::MoveFrames(1), "Move frames later", Some((ALT, Key::ArrowRight))),
            (Command::Rewind(-1), "Tick back", Some((NONE, Key::J))),
            (Command::Rewind(1), "Tick forward", Some((NONE, Key::K))),
        ],
    ),
    (
        "View",
        &[
            (Command::ShowTab(Tab::Canvas), "Canvas", Some((NONE, Key::F5))),
            (Command::ShowTab(Tab::Sheet), "Whole sheet", Some((NONE, Key::F6))),
            (Command::ShowTab(Tab::FiringRange), "Firing range", Some((NONE, Key::F7))),
            (Command::ZoomToFit, "Zoom to fit", Some((NONE, Key::Num0))),
            (Command::ToggleOnionSkin, "Onion skin", Some((NONE, Key::O))),
            (Command::ToggleFlip, "Flip", Some((NONE, Key::H))),
            (Command::SecondSprite, "Second sprite", Some((NONE, Key::P))),
            (Command::HideKind, "Hide this kind", Some((SHIFT, Key::H))),
            (Command::LockKind, "Lock this kind", Some((SHIFT, Key::L))),
            (Command::SoloKind, "Only this kind", Some((SHIFT, Key::S))),
            (Command::ShowAllKinds, "Show and unlock all", Some((SHIFT, Key::U))),
        ],
    ),
    (
        "Terrain",
        &[
            (Command::UseLayer(Layer::Tiles), "Tiles", Some((NONE, Key::Q))),
            (Command::UseLayer(Layer::Cells), "Cells", Some((NONE, Key::E))),
            (Command::ToggleBothLayers, "Show both", Some((NONE, Key::L))),
            (Command::UseBrush(Brush::Pencil), "Pencil", Some((NONE, Key::B))),
            (Command::UseBrush(Brush::Rectangle), "Rectangle", Some((NONE, Key::U))),
            (Command::UseBrush(Brush::Fill), "Fill", Some((NONE, Key::G))),
        ],
    ),
    (
        "Stage",
        &[
            (Command::NextItem(-1), "Previous wave or state", Some((NONE, Key::Comma))),
            (Command::NextItem(1), "Next wave or state", Some((NONE, Key::Period))),
            (Command::DrawPath, "Draw a path", Some((NONE, Key::Y))),
            (Command::Restart, "Back to the start", Some((NONE, Key::Home))),
            (Command::PlayFromHere, "Play from here", Some((NONE, Key::F8))),
            (Command::FlyStage, "Let the autopilot fly it", Some((NONE, Key::F9))),
        ],
    ),
];

/// The keys and gestures that the help lists besides the menus' commands.
pub const GESTURES: [(&str, &str); 9] = [
    ("Nudge by 1 pixel, or 10", "Arrows, Shift+arrows"),
    ("Add to the selection", "Shift+click"),
    ("Reach a box under another", "Click again"),
    ("Zoom", "Wheel"),
    ("Pan", "Right or middle drag"),
    ("Select a range of frames", "Shift+click a frame"),
    ("Reorder frames", "Drag a frame"),
    ("Select a box's frames", "Double-click its bar"),
    ("Menu of a box or a frame", "Right-click"),
];

/// Writes out a shortcut, as in `Ctrl+S`.
pub fn keys_text(keys: Option<(Modifiers, Key)>) -> String {
    let text = |(modifiers, key)| {
        KeyboardShortcut::new(modifiers, key).format(&egui::ModifierNames::NAMES, cfg!(target_os = "macos"))
    };
    keys.map(text).unwrap_or_default()
}

fn entries() -> impl Iterator<Item = &'static MenuEntry> {
    MENUS.iter().flat_map(|(_, entries)| *entries)
}

impl Command {
    /// The command's name and its shortcut, as the menus show them.
    pub fn label(self) -> (&'static str, String) {
        match entries().find(|(command, ..)| *command == self) {
            Some(&(_, name, keys)) => (name, keys_text(keys)),
            None => ("", String::new()),
        }
    }

    /// Whether the command means anything on this platform, with or without a game behind the editor.
    pub fn is_offered(self, has_game: bool) -> bool {
        match self {
            Self::PlayOn | Self::Rewind(_) => has_game,
            Self::OpenFolder => can_pick_folder(),
            Self::Quit => ABILITIES.quits,
            _ => true,
        }
    }

    /// The command's name and its shortcut, as a tooltip.
    pub fn hint(self) -> String {
        let (name, keys) = self.label();
        format!("{name}   {keys}")
    }

    fn for_key(modifiers: Modifiers, key: Key) -> Option<Self> {
        for &(command, _, keys) in entries() {
            if keys.is_some_and(|(own_modifiers, own_key)| own_key == key && modifiers.matches_exact(own_modifiers)) {
                return Some(command);
            }
        }
        let step = if modifiers.shift { 10 } else { 1 };
        match key {
            Key::Z if modifiers.matches_exact(CTRL | SHIFT) => Some(Self::Redo),
            Key::Backspace => Some(Self::Delete),
            Key::ArrowLeft => Some(Self::Nudge(-step, 0)),
            Key::ArrowRight => Some(Self::Nudge(step, 0)),
            Key::ArrowUp => Some(Self::Nudge(0, -step)),
            Key::ArrowDown => Some(Self::Nudge(0, step)),
            _ => None,
        }
    }

    /// The commands that this frame's keys ask for. While text is being typed, only saving and quitting count.
    pub fn from_keys(ui: &Ui, typing: bool) -> Vec<Self> {
        let command = |event: &Event| match *event {
            // On AZERTY the digits' keys give other characters, so there the position counts.
            Event::Key { key, physical_key, pressed: true, modifiers, .. } => {
                let digit = physical_key.filter(|key| (Key::Num0..=Key::Num9).contains(key));
                Self::for_key(modifiers, digit.unwrap_or(key))
            }
            Event::Copy => Some(Self::Copy),
            Event::Cut => Some(Self::Cut),
            Event::Paste(_) => Some(Self::Paste),
            _ => None,
        };
        let commands = ui.input(|input| input.events.iter().filter_map(command).collect::<Vec<_>>());
        commands
            .into_iter()
            .filter(|command| !typing || matches!(command, Self::Save | Self::SaveAll | Self::Quit))
            .collect()
    }
}

#[cfg(test)]
#[cfg(not(target_os = "macos"))]
mod tests {
    use super::*;

    #[test]
    fn the_guide_lists_every_shortcut_and_no_two_share_keys() {
        let guide = include_str!("../../../docs/editor.md");
        let keyed: Vec<_> =
            entries().map(|entry| (entry.1, keys_text(entry.2))).filter(|(_, keys)| !keys.is_empty()).collect();
        for (name, keys) in keyed.iter().map(|(name, keys)| (*name, keys.as_str())).chain(GESTURES) {
            assert!(guide.contains(&format!("| {name} | {keys} |")), "{name}: {keys}");
            assert!(keyed.iter().filter(|other| other.1 == keys).count() <= 1, "{keys}");
        }
    }
}
