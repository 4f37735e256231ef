//! The only place that knows the system.

mod cpu;
mod memory;

pub(crate) use cpu::InstructionSet;
pub(crate) use memory::Buckets;
