//! Turns XML into nodes. An element's attributes are children of it, as the keys of a JSON object are.

use std::path::Path;
use std::sync::Arc;

use hitframe_core::files::Problem;

use super::node::Node;
use crate::formats::parse_xml;

pub fn parse(path: &Path, text: &str) -> Result<Node, Problem> {
    let line_ends: Vec<_> = text.match_indices('\n').map(|(offset, _)| offset).collect();
    parse_xml(path, text, |root| convert(root, &path.into(), &line_ends))
}

fn convert(element: roxmltree::Node, file: &Arc<Path>, line_ends: &[usize]) -> Node {
    let line_at = |offset: usize| line_ends.partition_point(|&end| end < offset) + 1;
    let text: String = element.children().filter(|child| child.is_text()).filter_map(|child| child.text()).collect();
    let mut node = Node::new(element.tag_name().name(), text.trim(), file, line_at(element.range().start));
    for attribute in element.attributes() {
        let mut child = Node::new(attribute.name(), attribute.value(), file, line_at(attribute.range().start));
        child.is_attribute = true;
        node.children.push(child);
    }
    let elements = element.children().filter(|child| child.is_element());
    node.children.extend(elements.map(|child| convert(child, file, line_ends)));
    node
}
