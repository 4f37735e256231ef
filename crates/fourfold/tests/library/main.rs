//! The library from outside. The tests share one binary, which is far quicker to build than many.

mod accounting;
mod boxes_solver;
mod brute_force;
mod cheap_first;
mod common;
mod connect4_alpha_beta;
mod connect4_solver;
mod damage;
mod decoration;
mod estimates;
mod first_use;
mod forms;
mod laws;
mod notation;
mod programs;
mod released;
mod rules;
#[cfg(feature = "serde")]
mod serialisation;
mod stack;
