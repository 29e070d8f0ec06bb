//! An error in the arguments that shows only after they have been parsed.

use std::fmt;

/// It ends the program with the status 2, as the parser's own errors do.
#[derive(Debug)]
pub struct WrongCall(pub String);

impl fmt::Display for WrongCall {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for WrongCall {}
