//! Finds what a source says that the baker does not use.

use hitframe_core::files::unknown_name;
use roxmltree::{Document, Node};

use super::source::SHAPES;

const RELIEF: &str = "hitframe:relief";
/// The relief's attributes that any element can have, and those that only the outermost `<svg>` can.
const PIECE_ATTRIBUTES: [&str; 8] = ["form", "bevel", "rise", "z", "gloss", "glow", "ink", "merge"];
const SHEET_ATTRIBUTES: [&str; 5] = ["frames", "columns", "rim", "palette", "colors"];
/// These elements take effect nowhere.
const UNSUPPORTED: [&str; 3] = ["text", "image", "style"];
/// These elements are not meant to show.
const DESCRIPTIONS: [&str; 3] = ["title", "desc", "metadata"];

/// Each warning starts with its line.
pub fn list(document: &Document) -> Vec<String> {
    let root = document.root_element();
    let mut warnings = Vec::new();
    // Drawing programs add elements of their own, in other namespaces.
    for node in root
        .descendants()
        .filter(|node| node.is_element() && node.tag_name().namespace() == root.tag_name().namespace())
    {
        let mut warn =
            |cause: String| warnings.push(format!("line {}: {cause}", document.text_pos_at(node.range().start).row));
        let tag = node.tag_name().name();
        if UNSUPPORTED.contains(&tag) || (node != root && is_passed_over(node, root)) {
            warn(format!("this <{tag}> is ignored"));
        }
        let mut known = PIECE_ATTRIBUTES.to_vec();
        if node == root {
            known.extend(SHEET_ATTRIBUTES);
        }
        for attribute in node.attributes().filter(|attribute| attribute.namespace() == Some(RELIEF)) {
            if !known.contains(&attribute.name()) {
                warn(unknown_name("attribute", attribute.name(), known.iter().copied()));
            }
        }
    }
    warnings
}

/// Whether an element stands where pieces are looked for, and yet makes none.
fn is_passed_over(node: Node, root: Node) -> bool {
    let tag = node.tag_name().name();
    let is_read = SHAPES.contains(&tag) || tag == "g" || tag == "use" || (tag == "defs" && node.parent() == Some(root));
    let is_plain_group = |group: Node| {
        group.has_tag_name("g") && !group.attributes().any(|attribute| matches!(attribute.name(), "filter" | "merge"))
    };
    let is_among_pieces = node.ancestors().skip(1).take_while(|&above| above != root).all(is_plain_group);
    is_among_pieces && !is_read && !DESCRIPTIONS.contains(&tag)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_is_not_used_gets_a_warning() {
        let text = "<svg xmlns:r='hitframe:relief' xmlns:other='other' r:frames='2' r:gloss='1'>
            <title/><other:guide/><defs><linearGradient><stop/></linearGradient><style/></defs>
            <g><circle r:glos='1'/><linearGradient><stop/></linearGradient></g>
            <g r:merge='true'><clipPath/><text/></g>
        </svg>";
        let expected = [
            "line 2: this <style> is ignored",
            "line 3: unknown attribute `glos`; the nearest is `gloss`",
            "line 3: this <linearGradient> is ignored",
            "line 4: this <text> is ignored",
        ];
        assert_eq!(list(&Document::parse(text).unwrap()), expected);
    }
}
