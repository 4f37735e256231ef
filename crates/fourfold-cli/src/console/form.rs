//! The form of a command's answers, and what stands in for the answer to a bad input.

use anyhow::Result;
use fourfold::ReadError;

use super::fault;
use super::output::Out;
use super::status::Status;

#[derive(Clone, Copy)]
pub struct Form {
    pub json: bool,
    pub batch: bool,
    /// How many lines each answer takes in a batch, if it is not JSON.
    pub answer_lines: usize,
}

impl Form {
    /// Reports a bad input. In JSON or in a batch, it also writes a placeholder for the answer, so that later answers
    /// still match their inputs.
    pub fn refuse(self, error: &ReadError, out: &Out) -> Result<Status> {
        if self.json {
            out.json(&fault::json(error))?;
        } else if self.batch {
            out.bytes("error\n".repeat(self.answer_lines).as_bytes())?;
        }
        out.flush()?;
        fault::report_input(error);
        Ok(Status::BadInput)
    }
}
