//! Errors and notes as the user sees them.

use std::io::Read;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use fourfold::{ReadError, Reader, Remedy};
use fourfold_report::json::{BadInput, Failure};
use fourfold_report::style::sanitised;

use super::output::{note, say};

/// Words a remedy as advice about the command line.
fn advice(remedy: Remedy) -> Option<String> {
    Some(match remedy {
        Remedy::Size(size) => format!("if the board really is {size}, pass --size {size}"),
        Remedy::ZeroBased => "to count columns from 0, pass --zero-based".to_owned(),
        Remedy::Turn => "pass --turn red or --turn blue".to_owned(),
        Remedy::Batch => "if this is a batch of inputs, pass --batch".to_owned(),
        Remedy::BoxesSize => "to give the size, pass --dots 6x6 or --boxes 5x5".to_owned(),
        Remedy::BoxesTurn => "pass --turn a or --turn b".to_owned(),
        Remedy::OtherGame => {
            "`fourfold connect4` is for Connect Four, and `fourfold boxes` for Dots and Boxes".to_owned()
        }
        Remedy::Symbols => {
            "to say what the board's symbols mean, pass --symbols EMPTY,FIRST,SECOND, as in --symbols .,X,O".to_owned()
        }
        _ => return None,
    })
}

/// Prints the notes that `reader` has collected, each with its advice.
#[inline]
pub fn pass_on_notes(reader: &mut Reader<impl Read>) {
    for (text, remedy) in reader.take_notes_with_remedies() {
        note(&remedy.and_then(advice).map_or(text.clone(), |advice| format!("{text}; {advice}")));
    }
}

pub fn json(error: &ReadError) -> Failure<BadInput> {
    Failure::of(error, advice)
}

/// Prints the error with its line of input, and underlines the fault.
pub fn report_input(error: &ReadError) {
    let ((text, span), advice) = (error.excerpt(), error.remedy().and_then(advice));
    // The renderer makes control characters visible, except for this range. Its characters take two bytes, as `¿`
    // does, so the span stays valid.
    let text = &text.replace(|c| matches!(c, '\u{80}'..='\u{9F}'), "¿");
    let snippet = Snippet::source(text).line_start(error.line()).annotation(AnnotationKind::Primary.span(span));
    let group = Group::with_title(Level::ERROR.primary_title(error.to_string()))
        .elements((!text.is_empty()).then_some(snippet))
        .elements(advice.map(|advice| Level::HELP.message(advice)));
    say(&(Renderer::styled().render(&[group]) + "\n"));
}

pub fn report(error: &anyhow::Error) {
    match error.downcast_ref() {
        Some(error) => report_input(error),
        None => say(&(Renderer::styled()
            .render(&[Group::with_title(Level::ERROR.primary_title(sanitised(&format!("{error:#}"), 500)))])
            + "\n")),
    }
}
