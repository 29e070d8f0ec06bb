//! The colours of boxes in a project, which may have kinds and colours of its own.

use hitframe_core::files::Project;
use hitframe_core::sprite::{BoxKind, Hitbox};

use super::BoxColor;

/// A project's kinds that name no colour take these in turn. None is near a built-in kind's.
const SPARE_COLORS: [u32; 6] = [0xff70d8, 0x30e0e0, 0xe8e850, 0xff9070, 0xa0e070, 0xc0a080];

/// The red, green and blue of the kind with this name.
pub fn kind_rgb(project: &Project, name: &str) -> [u8; 3] {
    let declared = project.kinds.named(name).and_then(|kind| kind.color);
    declared.unwrap_or_else(|| match BoxKind::named(name) {
        BoxKind::Custom => {
            let place = project.kinds.find(name).map_or(0, |id| id.index());
            channels(SPARE_COLORS[place % SPARE_COLORS.len()])
        }
        built_in => channels(BoxColor::from(built_in).rgb()),
    })
}

/// The colour of one box, which also tells a weak point and a window.
pub fn box_rgb(project: &Project, hitbox: &Hitbox) -> [u8; 3] {
    let color = BoxColor::of(hitbox);
    if color == hitbox.kind.into() { kind_rgb(project, hitbox.kind_name()) } else { channels(color.rgb()) }
}

fn channels(rgb: u32) -> [u8; 3] {
    let [_, red, green, blue] = rgb.to_be_bytes();
    [red, green, blue]
}
