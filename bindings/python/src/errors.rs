//! The library's errors and notes, with each remedy as a Python caller would make it.

use fourfold::{ReadError, Remedy};
use pyo3::prelude::*;

pyo3::import_exception!(fourfold._errors, InputError);

pub fn refusal(cause: impl ToString) -> PyErr {
    InputError::new_err((cause.to_string(),))
}

/// A refusal of the position at `index` among many.
pub fn refusal_at(index: usize, cause: impl ToString) -> PyErr {
    InputError::new_err((cause.to_string(), index))
}

pub fn with_advice(text: String, remedy: Option<Remedy>) -> String {
    let advice = match remedy {
        Some(Remedy::Size(size)) => &format!("if the board really is {size}, pass size='{size}'"),
        Some(Remedy::ZeroBased) => "text counts columns from 1; for actions, use Record.from_actions",
        Some(Remedy::Turn | Remedy::BoxesTurn) => "pass turn=0 for the first player, or turn=1",
        Some(Remedy::Batch) => "for many positions, give label a list of them",
        Some(Remedy::BoxesSize) => "to give the size, pass size='6x6 dots' or size='5x5 boxes'",
        Some(Remedy::OtherGame) => "fourfold.connect4 is for Connect Four, and fourfold.boxes for Dots and Boxes",
        _ => return text,
    };
    format!("{text} ({advice})")
}

pub fn cause(error: &ReadError) -> String {
    with_advice(error.to_string(), error.remedy())
}
