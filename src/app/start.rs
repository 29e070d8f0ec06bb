//! Starts the program with the user's own saves: the editor alone, or the game as a page opens it with no command line.

use anyhow::Result;

use super::game::Game;
use super::state::App;
use crate::formats::Assets;
use crate::platform::default_assets;
use crate::screens::{Launch, ScreenContext, ScreenStack, Title};
use crate::view::Art;

fn game_at_title(is_packed: bool) -> Result<Game> {
    let assets = Assets::load(&default_assets())?;
    let first_stage = assets.content.stages.name(assets.content.rules.stages[0]).to_owned();
    let mut context = ScreenContext::for_this_user(&assets.content.rules.identity);
    context.is_packed = is_packed;
    let (art, atlas) = Art::new(assets, &first_stage)?;
    let screens = ScreenStack::default().with(Title::new(Launch::default()));
    Ok(Game::new(art, atlas, screens, context))
}

impl App {
    pub fn at_title(is_packed: bool) -> Result<Self> {
        Ok(Self::playing(game_at_title(is_packed)?))
    }

    /// Opens only the editor, once the assets have loaded or have failed to.
    #[cfg(feature = "editor")]
    pub fn editing_for_this_user(assets: &std::path::Path, file: Option<&std::path::Path>) -> Self {
        let mut app = Self::editing(Game::not_started(assets), file, crate::editor::Recovery::for_this_user());
        app.game.assets.load_now();
        // A broken game gets its own saves once it loads.
        let identity = app.game.assets.assets().map(|assets| assets.content.rules.identity.clone());
        app.game.context = ScreenContext::for_this_user(&identity.unwrap_or_default());
        app
    }

    /// Opens only the editor: on a file that was left with unsaved edits, or else on one of the game's enemies.
    #[cfg(feature = "editor")]
    pub fn editing_example() -> Self {
        let mut app = Self::editing_for_this_user(&default_assets(), None);
        // The editor lists the errors of a game that does not load, and its unsaved files are still open.
        let Some(assets) = app.game.assets.assets() else { return app };
        let content = &assets.content;
        let sprite = content.example_enemy().map_or(content.ships.items()[0].sprite, |enemy| enemy.sprite);
        let example = assets.file_of(crate::formats::AssetKind::Sprite, content.sprites.name(sprite));
        if let Some(editor) = &mut app.editor
            && !editor.has_file()
        {
            editor.open_offered(&[example]);
        }
        app
    }

    /// Takes over from a build that has no editor, and opens the editor over the game that the replay leads to.
    pub fn taking_over(replay: Option<&[u8]>, practice: Option<f32>) -> Result<Self> {
        let mut game = game_at_title(false)?;
        if let Some(replay) = replay {
            game.go_on_after(&crate::replay::Replay::read(replay)?, practice)?;
        }
        let mut app = Self::playing(game);
        if let Some(editor) = &mut app.editor {
            editor.open(&mut app.game);
        }
        Ok(app)
    }
}
