//! The kinds of thing that an asset folder defines, each in a folder of its own.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum AssetKind {
    Sprite,
    Sound,
    Music,
    Scenery,
    Effect,
    Pattern,
    Terrain,
    Bullet,
    Beam,
    Enemy,
    Ship,
    Stage,
}

impl AssetKind {
    pub const ALL: [Self; 12] = [
        Self::Sprite,
        Self::Sound,
        Self::Music,
        Self::Scenery,
        Self::Effect,
        Self::Pattern,
        Self::Terrain,
        Self::Bullet,
        Self::Beam,
        Self::Enemy,
        Self::Ship,
        Self::Stage,
    ];

    /// The kind in whose folder a file lies, given its path from the asset folder. `game.toml` and `pickups.toml` have
    /// none.
    pub(super) fn of_file(file: &str) -> Option<Self> {
        let (folder, _) = file.split_once('/')?;
        Self::ALL.into_iter().find(|kind| kind.folder() == folder)
    }

    /// The name of the kind's folder within the asset folder.
    pub fn folder(self) -> &'static str {
        match self {
            Self::Sprite => "sprites",
            Self::Sound => "sounds",
            Self::Music => "music",
            Self::Scenery => "scenery",
            Self::Effect => "effects",
            Self::Pattern => "patterns",
            Self::Terrain => "terrain",
            Self::Bullet => "bullets",
            Self::Beam => "beams",
            Self::Enemy => "enemies",
            Self::Ship => "ships",
            Self::Stage => "stages",
        }
    }

    /// What a message calls one thing of this kind.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Sprite => "sprite",
            Self::Sound => "sound",
            Self::Music => "music",
            Self::Scenery => "scenery",
            Self::Effect => "effect",
            Self::Pattern => "pattern",
            Self::Terrain => "terrain",
            Self::Bullet => "bullet",
            Self::Beam => "beam",
            Self::Enemy => "enemy",
            Self::Ship => "ship",
            Self::Stage => "stage",
        }
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Sound | Self::Music => "ogg",
            Self::Pattern => "xml",
            _ => "toml",
        }
    }

    /// Whether an asset folder may lack this kind's folder.
    pub(super) fn is_optional(self) -> bool {
        matches!(self, Self::Sound | Self::Music | Self::Terrain | Self::Beam | Self::Effect | Self::Pattern)
    }

    /// Whether the rules depend on this kind, so that a replay carries its files.
    pub(super) fn affects_rules(self) -> bool {
        !matches!(self, Self::Sound | Self::Music | Self::Scenery | Self::Effect)
    }

    /// Whether the program itself asks for things of this kind by name, so that one may be in use although no file
    /// refers to it.
    pub(super) fn is_named_by_program(self) -> bool {
        matches!(self, Self::Sprite | Self::Sound | Self::Music | Self::Effect)
    }
}
