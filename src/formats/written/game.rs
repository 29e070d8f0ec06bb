//! The keys of `game.toml` that the editor changes. It leaves the others as they are.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct GameFile {
    pub title: Option<String>,
    pub tagline: Option<String>,
    pub id: Option<String>,
    pub logo: Option<String>,
    pub icon: Option<String>,
    pub font: Option<String>,
    pub pixel_art: bool,
    pub ships: Vec<String>,
    pub stages: Vec<String>,
    pub opening: Vec<String>,
    pub ending: Vec<String>,
    pub credits: Vec<Credit>,
    pub help: Vec<HelpPage>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Credit {
    pub role: String,
    pub name: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct HelpPage {
    pub title: String,
    pub tips: Vec<HelpTip>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct HelpTip {
    pub heading: String,
    pub text: String,
}
