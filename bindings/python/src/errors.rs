//! Converts the library's errors and notes for Python, and words each remedy in terms of Python arguments.

use fourfold::{ReadError, Remedy};
use pyo3::prelude::*;

pyo3::import_exception!(fourfold._errors, InputError);

/// An `InputError` with this cause.
pub fn refusal(cause: impl ToString) -> PyErr {
    InputError::new_err((cause.to_string(),))
}

/// An `InputError` for the position at `index` in a list of positions.
pub fn refusal_at(index: usize, cause: impl ToString) -> PyErr {
    InputError::new_err((cause.to_string(), index))
}

/// Adds to `text` how a Python user can apply `remedy`.
pub fn with_advice(text: String, remedy: Option<Remedy>) -> String {
    let advice = match remedy {
        Some(Remedy::Size(size)) => &format!("if the board really is {size}, pass size='{size}'"),
        Some(Remedy::ZeroBased) => "a move list counts columns from 1; to count from 0, use Record.from_actions",
        Some(Remedy::Turn | Remedy::BoxesTurn) => {
            "pass turn=0 if the first player is to move, or turn=1 for the second"
        }
        Some(Remedy::Batch) => "to solve many positions, pass a list of them to label()",
        Some(Remedy::BoxesSize) => "to give the size, pass size='6x6 dots' or size='5x5 boxes'",
        Some(Remedy::OtherGame) => "fourfold.connect4 is for Connect Four, and fourfold.boxes for Dots and Boxes",
        Some(Remedy::Symbols) => {
            "put a line such as 'symbols: .,X,O' above the board, naming the empty cell and then each player's disc"
        }
        Some(Remedy::Order(order)) => &format!("it can be read with the line 'order: {order}' above it"),
        Some(Remedy::BoxesZeroBased) => "to count from 0, put the line 'with dots from 0' above the record",
        _ => return text,
    };
    format!("{text} ({advice})")
}

/// The text of `error`, with its advice.
pub fn cause(error: &ReadError) -> String {
    with_advice(error.to_string(), error.remedy())
}
