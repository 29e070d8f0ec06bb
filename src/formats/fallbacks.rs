//! The built-in sprites, effects and sounds that serve a game which has none of their names.
//!
//! Games rely on these names, so none is ever removed. No rule depends on them, so a replay never carries one.

use std::collections::BTreeSet;
use std::path::Path;

use super::kind::AssetKind;
use super::listing::stem;
use super::loader::Listed;
use crate::platform::{BUILT_IN, has_fallback};

/// Each kind and its subfolder in the built-in assets, with the names of the files there.
const FALLBACKS: [(AssetKind, &str, &str); 5] = [
    (AssetKind::Sprite, "interface/", "font font-large hud hud-left hud-right hud-wall marker panel"),
    (
        AssetKind::Sprite,
        "shared/",
        "fx-blast fx-clink fx-crack fx-debris fx-fireball fx-flash fx-glow fx-halo fx-impact fx-inferno fx-muzzle \
         fx-pop fx-ring fx-rubble fx-shard fx-smoke fx-spark fx-twinkle fx-weak-ring",
    ),
    (AssetKind::Sprite, "coast/", "fx-splash"),
    (AssetKind::Effect, "", "common ships"),
    (
        AssetKind::Sound,
        "",
        "armour bat beam blade bomb bonus brick charged double drain enemy-shot explode-boss explode-chain explode-large \
         explode-medium explode-small extend game-over graze hit hitframe menu-back menu-confirm menu-move miss parry \
         parry-tell pause pickup power-up radio ship-lost ship-strike shot shove slash spark splash stage-clear \
         struck tell time-up warning weak-hit wind-up window",
    ),
];

/// The fallbacks for a game that has the files `own`. A file of effects is always listed, as its entries give way one
/// by one.
pub(super) fn list_fallbacks(folder: &Path, own: &[Listed]) -> Vec<Listed> {
    let taken: BTreeSet<_> = own.iter().map(|(kind, file)| (*kind, stem(Path::new(file)))).collect();
    let mut files = Vec::new();
    for (kind, subfolder, names) in FALLBACKS {
        for name in names.split(' ') {
            let file = format!("{}/{BUILT_IN}/{subfolder}{name}.{}", kind.folder(), kind.extension());
            let gives_way = kind != AssetKind::Effect && taken.contains(&(kind, name.to_owned()));
            if !gives_way && has_fallback(&folder.join(&file)) {
                files.push((kind, file));
            }
        }
    }
    files
}
