//! Errors as the user sees them.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use fourfold::{ReadError, Remedy};
use fourfold_report::json::{BadInput, Failure};
use fourfold_report::style::harmless;

use crate::output::say;

/// The flag that might make an input read.
fn advice(remedy: Remedy) -> Option<String> {
    Some(match remedy {
        Remedy::Size(size) => format!("if the board really is {size}, pass --size {size}"),
        Remedy::ZeroBased => "to count columns from 0, pass --zero-based".to_owned(),
        Remedy::Turn => "pass --turn red or --turn blue".to_owned(),
        Remedy::Batch => "if this is a batch of inputs, pass --batch".to_owned(),
        _ => return None,
    })
}

pub fn json(error: &ReadError) -> Failure<BadInput> {
    Failure::of(error, advice)
}

/// Shows the line, with a mark under the fault.
pub fn report_input(error: &ReadError) {
    let ((text, span), advice) = (error.excerpt(), error.remedy().and_then(advice));
    // The renderer makes the other control characters visible. These are as long as their stand-in.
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
            .render(&[Group::with_title(Level::ERROR.primary_title(harmless(&format!("{error:#}"), 500)))])
            + "\n")),
    }
}
