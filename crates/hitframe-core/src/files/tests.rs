//! Projects, their kinds, and data.

use std::path::Path;

use super::{Kinds, Problems, Project, is_project, parse_project, parse_sprite_in};
use crate::sprite::{BoxKind, Datum, Sprite};

const PROJECT: &str = r##"format = 1
[kinds.grab]
color = "#c060ff"
fields.hold = { type = "number", default = 20 }
[kinds.attack.fields]
sound = { type = "text" }
"##;

fn project(text: &str) -> Result<Project, Problems> {
    parse_project(Path::new("hitframe.toml"), text)
}

fn sprite_with(kinds: Kinds, hitbox: &str) -> Result<Sprite, Problems> {
    let frame = "[[animations.idle.frames]]\nsource = [0, 0, 8, 8]\nticks = 1";
    let text = format!("format = 1\nimage = 'a.png'\n{frame}\nboxes = [{{ rect = [0, 0, 4, 4], {hitbox} }}]");
    parse_sprite_in(kinds, Path::new("a.toml"), &text, |_| Ok(None))
}

#[test]
fn a_declared_kind_is_read_with_its_data_and_gets_its_defaults_on_request() {
    let project = project(PROJECT).unwrap();
    assert_eq!(project.kinds.named("grab").unwrap().color, Some([0xc0, 0x60, 0xff]));
    let typed = "kind = 'grab', data = { push = [4, -0.1], air = true, say = 'hup' }";
    let mut sprite = sprite_with(Kinds::Declared(&project), typed).unwrap();
    let first = |sprite: &Sprite| sprite.box_lists().flatten().next().unwrap().clone();
    let grab = first(&sprite);
    assert_eq!((grab.kind, grab.kind_name(), grab.stops_shots()), (BoxKind::Custom, "grab", false));
    assert_eq!(grab.data.list("push").unwrap(), [Datum::Number(4.0), Datum::Number(-0.1)]);
    assert_eq!((grab.data.flag("air"), grab.data.text("say"), grab.data.get("hold")), (Some(true), Some("hup"), None));
    project.fill_defaults(&mut sprite);
    assert_eq!(first(&sprite).data.number("hold"), Some(20.0));
}

#[test]
fn a_wrong_kind_or_value_is_refused_at_its_line() {
    let project = project(PROJECT).unwrap();
    for (typed, cause) in [
        ("kind = 'grap'", "unknown kind `grap`; the nearest is `grab`, and a new kind is declared in hitframe.toml"),
        ("kind = 'grab', data.hold = 'long'", "hitframe.toml gives `hold` the type `number`, not `text`"),
        ("kind = 'ATTACK', data.sound = 3", "hitframe.toml gives `sound` the type `text`, not `number`"),
        ("kind = 'hurt', data.a = { b = 1 }", "`a` needs a number, text in quotes, true or false, or a list"),
        ("kind = 'hurt', data.a = [nan]", "`a` needs a number within 9007199254740991 of zero"),
        ("kind = 'hurt', data.a = 9007199254740993", "`a` needs a number within"),
        ("kind = 'hurt', data = 3", "`data` needs a table"),
    ] {
        let message = sprite_with(Kinds::Declared(&project), typed).unwrap_err().to_string();
        assert!(message.starts_with(&format!("a.toml:6: {cause}")), "{message}");
    }
    assert!(sprite_with(Kinds::Any, "kind = 'grap'").is_ok());
}

#[test]
fn a_wrong_project_is_refused_at_its_line() {
    for (typed, cause) in [
        ("kinds.grab.color = 'purple'", "`color` needs `#` and six hex digits"),
        ("kinds.grab.color = '#+12345'", "`color` needs `#` and six hex digits"),
        ("kinds.Hurt = {}", "`Hurt` is the built-in kind `hurt`"),
        ("kinds.grab.fields.a.type = 'nummer'", "unknown type `nummer`; the nearest is `number`"),
        ("kinds.grab.fields.a = { type = 'flag', default = 1 }", "the field's type is `flag`, but its default's is"),
        ("export.folder = 'res://boxes'", "`folder` needs a plain path"),
        ("export.onsave = true", "unknown key `onsave`; the nearest is `on_save`"),
    ] {
        let message = project(&format!("format = 1\n{typed}")).unwrap_err().to_string();
        assert!(message.starts_with(&format!("hitframe.toml:2: {cause}")), "{message}");
    }
}

#[test]
fn a_sprite_that_is_named_hitframe_is_no_project() {
    assert!(is_project(PROJECT));
    assert!(!is_project("format = 1\nimage = 'hitframe.png'"));
}
