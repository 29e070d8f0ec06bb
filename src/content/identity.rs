//! What makes a game its maker's own: its title, its credits, its help, and the name under which it saves.

/// The title of a game that gives none.
const DEFAULT_TITLE: &str = "Hitframe";

/// None of this reaches the rules. With none of it, a game shows as Hitframe, and shares Hitframe's saves.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Identity {
    pub title: Option<String>,
    pub tagline: Option<String>,
    /// The name of the sprite that is drawn in place of the title's letters.
    pub logo: Option<String>,
    /// The path of a PNG file, from the asset folder.
    pub icon: Option<String>,
    /// The path of a TrueType or OpenType file, from the asset folder.
    pub font: Option<String>,
    /// It has only lower-case ASCII letters, digits and hyphens, so it can be part of a folder's name.
    pub id: Option<String>,
    pub credits: Vec<Credit>,
    pub help: Vec<HelpPage>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Credit {
    pub role: String,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct HelpPage {
    pub title: String,
    pub tips: Vec<HelpTip>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct HelpTip {
    pub heading: String,
    pub text: String,
}

impl Identity {
    pub fn shown_title(&self) -> &str {
        self.title.as_deref().unwrap_or(DEFAULT_TITLE)
    }
}
