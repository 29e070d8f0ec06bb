//! Reads a sprite file and its project through Bevy's asset sources.

use bevy::asset::io::{AssetReaderError, Reader};
use bevy::asset::{AssetLoader, LoadContext, ReadAssetBytesError};
use bevy::prelude::*;
use hitframe_core::files::{Kinds, PROJECT_FILE, Project, is_project, parse_project, parse_sprite_in, read_text};
use hitframe_core::sprite::Sprite;

/// A sprite file as an asset. Its boxes have their project's defaults.
#[derive(Asset, TypePath, Debug)]
#[non_exhaustive]
pub struct HitframeSprite {
    /// All that the file holds.
    pub sprite: Sprite,
    /// The picture that the frames are cut from.
    #[cfg(feature = "draw")]
    #[dependency]
    pub sheet: Handle<Image>,
}

/// It claims no extension, since other assets are TOML too. Bevy picks it by the type of the handle.
#[derive(TypePath)]
pub(crate) struct SpriteLoader;

impl AssetLoader for SpriteLoader {
    type Asset = HitframeSprite;
    type Settings = ();
    type Error = BevyError;

    async fn load(&self, reader: &mut dyn Reader, _: &(), context: &mut LoadContext<'_>) -> Result<HitframeSprite> {
        let mut bytes = Vec::new();
        reader.read_to_end(&mut bytes).await?;
        let project = nearest_project(context).await?;
        let path = context.path().path();
        let text = read_text(path, &*bytes)?;
        let mut sprite = parse_sprite_in(Kinds::Declared(&project), path, &text, |_| Ok(None))?;
        project.fill_defaults(&mut sprite);
        Ok(HitframeSprite {
            #[cfg(feature = "draw")]
            sheet: context.load(context.path().resolve_embed_str(&sprite.image)?),
            sprite,
        })
    }
}

/// Bevy notes each file that is read through the context, and reloads the sprite when one of them changes.
async fn nearest_project(context: &mut LoadContext<'_>) -> Result<Project> {
    let sprite = context.path().clone();
    for folder in std::iter::successors(sprite.parent(), |folder| folder.parent()) {
        let file = folder.resolve_str(PROJECT_FILE)?;
        let text = match context.read_asset_bytes(&file).await {
            Err(ReadAssetBytesError::AssetReaderError(AssetReaderError::NotFound(_))) => continue,
            bytes => read_text(file.path(), &*bytes?)?,
        };
        if is_project(&text) {
            return Ok(parse_project(file.path(), &text)?);
        }
    }
    Ok(Project::default())
}
