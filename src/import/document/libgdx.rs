//! Turns a libGDX atlas into nodes.
//!
//! A line with a colon is a key of what was named last. Any other line names a `page` if it comes first or after a
//! blank line, and otherwise a `region` of that page.

use std::path::Path;
use std::sync::Arc;

use super::node::Node;

pub fn parse(path: &Path, text: &str) -> Node {
    let file: Arc<Path> = path.into();
    let mut root = Node::new("", "", &file, 1);
    let mut is_in_page = false;
    for (number, line) in (1..).zip(text.lines().map(str::trim)) {
        let page = if is_in_page { root.children.last_mut() } else { None };
        match (line.split_once(':'), page) {
            _ if line.is_empty() => is_in_page = false,
            (None, None) => {
                root.children.push(Node::new("page", line, &file, number));
                is_in_page = true;
            }
            (None, Some(page)) => page.children.push(Node::new("region", line, &file, number)),
            (Some((key, value)), page) => {
                let key = Node::new(key.trim(), value.trim(), &file, number);
                match page {
                    None => root.children.push(key),
                    Some(page) => match page.children.last_mut() {
                        Some(region) if region.name == "region" => region.children.push(key),
                        _ => page.children.push(key),
                    },
                }
            }
        }
    }
    root
}
