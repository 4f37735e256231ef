//! Errors and notes as the user sees them.

use std::io::Read;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use fourfold::{ReadError, Reader, Remedy};
use fourfold_render::json::{BadInput, Failure};
use fourfold_render::style::sanitised;

use super::output::{note, say};

/// How many characters of an error's message are shown.
const LONGEST_MESSAGE: usize = 500;

/// Words a remedy as advice about the command line.
fn advice(remedy: Remedy) -> Option<String> {
    Some(match remedy {
        Remedy::Size(size) => format!("if the board really is {size}, pass --size {size}"),
        Remedy::ZeroBased => "to count columns from 0, pass --zero-based".to_owned(),
        Remedy::Turn => "pass --turn red or --turn blue, or give the player's symbol, as in --turn O".to_owned(),
        Remedy::Batch => "if this is a batch of inputs, pass --batch".to_owned(),
        Remedy::BoxesSize => "to give the size, pass --dots 6x6 or --boxes 5x5".to_owned(),
        Remedy::BoxesTurn => "pass --turn a or --turn b".to_owned(),
        Remedy::OtherGame => {
            "`fourfold connect4` is for Connect Four, and `fourfold boxes` for Dots and Boxes".to_owned()
        }
        Remedy::Symbols => {
            "to say what the board's symbols mean, pass --symbols EMPTY,FIRST,SECOND, as in --symbols .,X,O".to_owned()
        }
        Remedy::Order(order) => format!("the board can be read in another order, with --order {order}"),
        Remedy::BoxesZeroBased => "to count dots from 0, pass --zero-based".to_owned(),
        _ => return None,
    })
}

/// Prints the notes that `reader` has collected, each with its advice.
pub fn pass_on_notes(reader: &mut Reader<impl Read>) {
    for (text, remedy) in reader.take_notes_with_remedies() {
        match remedy.and_then(advice) {
            Some(advice) => note(&format!("{text}; {advice}")),
            None => note(&text),
        }
    }
}

pub fn json(error: &ReadError) -> Failure<BadInput> {
    Failure::of(error, advice)
}

/// An error and its causes, as text that is safe for a terminal.
pub fn message(error: &anyhow::Error) -> String {
    sanitised(&format!("{error:#}"), LONGEST_MESSAGE)
}

/// Prints the error with its line of input, and underlines the fault.
pub fn report_input(error: &ReadError) {
    let (text, span) = error.excerpt();
    // The renderer makes control characters visible, except for this range. Its characters take two bytes, as `¿`
    // does, so the span stays valid.
    let text = text.replace(|c| matches!(c, '\u{80}'..='\u{9F}'), "¿");

    let mut group = Group::with_title(Level::ERROR.primary_title(error.to_string()));
    if !text.is_empty() {
        let underline = AnnotationKind::Primary.span(span);
        group = group.element(Snippet::source(&text).line_start(error.line()).annotation(underline));
    }
    if let Some(advice) = error.remedy().and_then(advice) {
        group = group.element(Level::HELP.message(advice));
    }
    print(group);
}

pub fn report(error: &anyhow::Error) {
    match error.downcast_ref::<ReadError>() {
        Some(error) => report_input(error),
        None => print(Group::with_title(Level::ERROR.primary_title(message(error)))),
    }
}

fn print(group: Group<'_>) {
    say(&format!("{}\n", Renderer::styled().render(&[group])));
}
