//! Does the work of the `wasm-bindgen` command, which would have to be installed apart, at exactly
//! the version in `Cargo.lock`.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [module, folder] = &arguments[..] else { bail!("usage: MODULE FOLDER") };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name("fourfold").web(true)?;
    // The package compiles the module itself, once for all its workers.
    bindgen.omit_default_module_path(true).remove_name_section(true).generate(folder)
}
