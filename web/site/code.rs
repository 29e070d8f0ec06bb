//! Makes a build of the program ready for a page to load.

use std::fs;
use std::path::Path;

use anyhow::Result;
use serde::Serialize;
use wasm_bindgen_cli_support::Bindgen;

use crate::output::{Download, Output};

#[derive(Serialize)]
pub struct Code {
    /// The script that connects the build to the browser.
    script: String,
    wasm: Download,
}

impl Code {
    /// Adds the build's two files to a folder of the site.
    pub fn bind(build: &Path, folder: &str, output: &mut Output) -> Result<Self> {
        let bound = tempfile::tempdir()?;
        let mut bindgen = Bindgen::new();
        bindgen.input_path(build).out_name("code").web(true)?.remove_name_section(true).generate(bound.path())?;
        let script = output.add(folder, "js", fs::read(bound.path().join("code.js"))?);
        Ok(Self { script, wasm: output.add_compressed(folder, &fs::read(bound.path().join("code_bg.wasm"))?)? })
    }
}
