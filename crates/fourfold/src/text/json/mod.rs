//! JSON documents, and the dictionaries that Python prints. `extent` finds where one begins and ends, `python`
//! translates it if necessary, and `parse` makes it a `value`.

mod extent;
mod parse;
mod python;
mod value;

pub(super) use extent::{Braces, Fault, MOST_BYTES, begins, goes_on, may_follow};
pub(crate) use parse::parse;
pub(crate) use value::Value;
