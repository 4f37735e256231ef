//! The private extension module `fourfold._core`. It takes and returns plain values, and the Python files in
//! `../fourfold` wrap it in the public API.

mod data_sets;
mod errors;
mod estimates;
mod game;
mod grading;
mod labels;
mod reading;
mod searching;
mod threads;

// The module needs no GIL: its classes are frozen, it borrows only immutable bytes, and a solver is `Sync`.
#[pyo3::pymodule(name = "_core", gil_used = false)]
mod module {
    use std::ffi::OsString;

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::data_sets::{benchmark_positions, sample};
    #[pymodule_export]
    use crate::estimates::estimate;
    #[pymodule_export]
    use crate::game::Game;
    #[pymodule_export]
    use crate::grading::grade;
    #[pymodule_export]
    use crate::labels::{label_array, label_games};
    #[pymodule_export]
    use crate::reading::{cheat, read, read_array};
    #[pymodule_export]
    use crate::searching::Solvers;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    #[pymodule_export]
    const NO_SCORE: i16 = fourfold_training::labels::NO_SCORE;
    #[pymodule_export]
    const PHASES: [&str; 3] = fourfold_training::actions::PHASES;

    /// The largest memory limit in MiB, which is the same as the command's.
    #[pyfunction]
    fn most_memory() -> usize {
        fourfold_cli::most_memory()
    }

    #[pyfunction]
    fn run_command(py: Python<'_>, words: Vec<OsString>) -> u8 {
        py.detach(|| fourfold_cli::main(words))
    }
}
