//! The clock, memory, threads and processor. All of the library's platform-specific code is here.
//!
//! On WebAssembly the clock is JavaScript's, memory comes from the allocator, and no thread starts.

mod cpu;
mod memory;
pub(crate) mod threads;

#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
pub(crate) use std::time::Instant;

pub(crate) use cpu::{AVX2, AVX512, InstructionSet, SSE2, with_instructions};
pub(crate) use memory::Buckets;
#[cfg(all(target_family = "wasm", target_os = "unknown"))]
pub(crate) use web_time::Instant;
