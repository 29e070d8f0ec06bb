//! Turns JSON into nodes. Keys keep their order and their lines, a repeated key is kept, and `null` is left out.

use std::cell::Cell;
use std::fmt;
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use hitframe_core::files::Problem;
use serde::de::{DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use super::node::Node;

pub fn parse(path: &Path, text: &str) -> Result<Node, Problem> {
    let line = Cell::new(1);
    let reader = LineCounter { rest: text.as_bytes(), line: &line, is_after_newline: false };
    let mut parser = serde_json::Deserializer::from_reader(reader);
    let root = Seed { name: "", file: &path.into(), line: &line }.deserialize(&mut parser);
    match root.and_then(|root| parser.end().map(|()| root)) {
        Ok(Parsed::Other(root)) => Ok(root),
        Ok(_) => Err(Problem::with_file(path, "expected a JSON object")),
        Err(error) => Err(Problem::on_line(path, error.line(), error)),
    }
}

/// Hands out one byte at a time, and keeps the line of the last. The parser itself gives lines only in its errors.
struct LineCounter<'a> {
    rest: &'a [u8],
    line: &'a Cell<usize>,
    is_after_newline: bool,
}

impl Read for LineCounter<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Some(place) = buffer.first_mut() else { return Ok(0) };
        let Some(&byte) = self.rest.split_off_first() else { return Ok(0) };
        self.line.set(self.line.get() + usize::from(self.is_after_newline));
        self.is_after_newline = byte == b'\n';
        *place = byte;
        Ok(1)
    }
}

enum Parsed {
    Null,
    Number(String),
    Other(Node),
}

/// Parses one value, which gets this name.
#[derive(Clone, Copy)]
struct Seed<'a> {
    name: &'a str,
    file: &'a Arc<Path>,
    line: &'a Cell<usize>,
}

impl Seed<'_> {
    fn node(self, value: &str) -> Node {
        Node::new(self.name, value, self.file, self.line.get())
    }
}

impl<'de> DeserializeSeed<'de> for Seed<'_> {
    type Value = Parsed;

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<Parsed, D::Error> {
        parser.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Seed<'_> {
    type Value = Parsed;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("any value")
    }

    fn visit_unit<E>(self) -> Result<Parsed, E> {
        Ok(Parsed::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Parsed, E> {
        Ok(Parsed::Other(self.node(&value.to_string())))
    }

    fn visit_i64<E>(self, value: i64) -> Result<Parsed, E> {
        Ok(Parsed::Number(value.to_string()))
    }

    fn visit_u64<E>(self, value: u64) -> Result<Parsed, E> {
        Ok(Parsed::Number(value.to_string()))
    }

    fn visit_f64<E>(self, value: f64) -> Result<Parsed, E> {
        Ok(Parsed::Number(format!("{value:?}")))
    }

    fn visit_str<E>(self, value: &str) -> Result<Parsed, E> {
        Ok(Parsed::Other(self.node(value)))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut array: A) -> Result<Parsed, A::Error> {
        let mut node = self.node("");
        while let Some(item) = array.next_element_seed(Seed { name: "", ..self })? {
            match item {
                Parsed::Null => {}
                Parsed::Number(number) if node.value.is_empty() => node.value = number,
                Parsed::Number(number) => node.value.extend([",", &number]),
                Parsed::Other(child) => node.children.push(child),
            }
        }
        Ok(Parsed::Other(node))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Parsed, A::Error> {
        let mut node = self.node("");
        while let Some(key) = object.next_key::<String>()? {
            let seed = Seed { name: &key, ..self };
            match object.next_value_seed(seed)? {
                Parsed::Null => {}
                Parsed::Number(number) => node.children.push(seed.node(&number)),
                Parsed::Other(child) => node.children.push(child),
            }
        }
        Ok(Parsed::Other(node))
    }
}
