//! `GAME show`.

use std::path::PathBuf;

use anyhow::Result;

use crate::console::form::Form;
use crate::console::output::Out;
use crate::console::status::Status;
use crate::options::{GameOptions, InputArgs};
use crate::{input, output_file, overwriting};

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

    let notation = args.input.notation();
    let form = Form { json: args.json, batch: false, answer_lines: 1 };
    let shown = match input::read_whole(args.input.open()?, |reader| G::show(&notation, reader)) {
        Ok(shown) => shown,
        Err(error) => return form.refuse(&error, out),
    };

    if let Some(path) = &args.svg {
        output_file::write(path, &shown.svg, out)?;
        if output_file::is_stdout(path) {
            return Ok(Status::Answered);
        }
    }
    if args.json {
        out.json(&shown.json)?;
    } else {
        out.line(&shown.text)?;
    }
    Ok(Status::Answered)
}
