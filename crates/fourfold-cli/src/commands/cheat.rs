//! `connect4 cheat`.

use anyhow::Result;
use fourfold::Reader;
use fourfold::connect4::Grid;
use fourfold_tasks::cheat;

use crate::batch;
use crate::input::Flushing;
use crate::options::{Connect4, TaskArgs};
use crate::output::{Out, note};
use crate::status::Status;

pub fn run(args: &TaskArgs<Connect4>, out: &Out) -> Result<Status> {
    let (notation, source) = args.input.open(args.answers.batch)?;
    let notation = &notation;
    let next = |reader: &mut Reader<Flushing<'_>>| {
        let grid = if args.answers.batch { notation.next_grid(reader)? } else { notation.read_grid(reader) };
        Some(grid.and_then(|grid| cheat::admit(grid, reader)))
    };
    let answer = |grid: Grid, reader: &Reader<Flushing<'_>>| {
        let drops = grid.cheat();
        if let Some(text) = cheat::note(drops.as_deref()) {
            note(&format!("line {}: {text}", reader.origin().0));
        }
        let explanation = args.explain.then(|| cheat::explain(&grid, notation));
        if args.answers.json {
            return out.line(&cheat::json(drops.as_deref(), notation, explanation.as_deref()));
        }
        out.with(|bytes| cheat::write_answer(drops.as_deref(), notation, bytes))?;
        explanation.map_or(Ok(()), |explanation| out.line(&format!("\n{explanation}")))
    };
    batch::in_turn(source, &args.answers, 1, out, next, answer)
}
