//! A file that is open for reading.

use std::io::{BufRead, Seek};

pub trait Source: BufRead + Seek {}

impl<T: BufRead + Seek> Source for T {}
