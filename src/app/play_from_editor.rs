//! Starts a game of practice at the place in a stage that the editor shows.

use std::sync::Arc;

use super::game::Game;
use crate::content::TICKS_PER_SECOND;
use crate::screens::{Launch, Play};
use crate::sim::{RewindBuffer, Setup, StartAt, World};

const NO_ART: &str = "The game's pictures could not be read.";

fn practice(setup: Setup) -> Launch {
    Launch { setup, practice: Some(1.0), ..Launch::default() }
}

/// Hands a stage's preview to the player, with all that is on the field.
pub fn start_from_preview(game: &mut Game, mut world: World) -> Result<(), String> {
    let art = game.assets.art().ok_or(NO_ART)?;
    let content = art.content();
    world.hot_reload(Arc::clone(&art.assets.content));
    world.end_invulnerability();
    let stage = world.schedule().stage();
    // A retry starts at the same time on the clock, on an empty field.
    let seconds = world.schedule().clock().min(content.stages[stage].length()) / TICKS_PER_SECOND;
    let place = content.place_of_stage(stage);
    let (mode, number) = place.unwrap_or_default();
    let setup = Setup {
        mode: mode.map(|mode| mode.index()),
        stage: number,
        at: StartAt::Seconds(seconds as f32),
        difficulty: world.difficulty(),
        ..Setup::default()
    };
    let launch = Launch { unlisted_stage: place.is_none().then_some(stage), ..practice(setup) };
    let mut play = Play::new(art, launch).map_err(|why| why.to_string())?;
    // The preview has none of a mode's rules, so it cannot stand for a game in one.
    if setup.mode.is_none() {
        play.resume_from(&world, RewindBuffer::default());
    }
    play.run.mark_unranked();
    game.screens.cut_to(&mut game.context, play);
    Ok(())
}

/// Starts the first stage that has this terrain, with the field's bottom edge at that distance along it.
pub fn start_on_terrain(game: &mut Game, terrain: &str, distance: f32) -> Result<(), String> {
    let content = Arc::clone(&game.assets.assets().ok_or("The assets have not loaded.")?.content);
    let terrain = content.terrains.find(terrain);
    let stages = content.stages.iter().filter(|(.., stage)| terrain.is_some() && stage.terrain == terrain);
    let places = stages.filter_map(|(id, ..)| Some((content.place_of_stage(id)?, id)));
    let found = places
        .map(|((mode, number), id)| (mode.map(|mode| mode.index()), number, id))
        .min_by_key(|&(mode, number, _)| (mode, number));
    let (mode, number, id) = found.ok_or("No stage in game.toml has this terrain.")?;
    let ticks = (distance / content.stages[id].scroll).max(0.0).min(content.stages[id].length() as f32);
    let settings = game.context.settings();
    let setup = Setup {
        mode,
        stage: number,
        at: StartAt::Seconds(ticks / TICKS_PER_SECOND as f32),
        ship: settings.ship.min(content.rules.ships.len() - 1),
        difficulty: settings.difficulty,
        ..Setup::default()
    };
    game.assets.show_stage(content.stages.name(id));
    let art = game.assets.art().ok_or(NO_ART)?;
    let play = Play::new(art, practice(setup));
    game.screens.cut_to(&mut game.context, play.map_err(|why| why.to_string())?);
    Ok(())
}
