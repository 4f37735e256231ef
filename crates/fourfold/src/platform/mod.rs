//! The only place that knows the system.

mod cpu;
mod memory;

pub(crate) use cpu::Path;
pub(crate) use memory::Buckets;
