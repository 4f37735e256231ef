//! `GAME show`.

use std::path::{Path, PathBuf};

use crate::console::batch;
use crate::console::output::Out;
use crate::console::status::Status;
use anyhow::{Context, Result};
use fourfold_report::show::Show;

use crate::options::{GameOptions, InputArgs};
use crate::{input, overwriting};

#[derive(clap::Args)]
pub struct Args<G: GameOptions> {
    #[command(flatten)]
    input: InputArgs<G>,
    /// Print the position as one JSON object
    #[arg(long)]
    json: bool,
    /// Also write an SVG image to FILE; if FILE is -, print the image instead of the text
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

pub fn run<G: GameOptions>(args: &Args<G>, out: &Out) -> Result<Status> {
    if let Some(path) = &args.svg {
        overwriting::refuse_inputs(path, args.input.path())?;
    }
    let (notation, source) = args.input.open(false)?;
    let shown = match input::read_whole(source, |reader| notation.show(reader)) {
        Ok(shown) => shown,
        Err(error) => return batch::refuse(&error, batch::Form { json: args.json, batch: false }, 1, out),
    };
    match args.svg.as_deref() {
        Some(path) if path == Path::new("-") => return out.bytes(shown.svg.as_bytes()).map(|()| Status::Answered),
        Some(path) => std::fs::write(path, &shown.svg).with_context(|| format!("cannot write {}", path.display()))?,
        None => {}
    }
    if args.json { out.json(&shown.json) } else { out.line(&shown.text) }.map(|()| Status::Answered)
}
