//! The null-window search.

pub(super) mod children;
pub(super) mod dispatch;
pub(super) mod huge;
pub(super) mod negamax;
pub(super) mod order;
pub(super) mod packed_children;
pub(super) mod tables;
