//! A program for each release, which uses the documented items that the release added.
//!
//! They stand for users' programs, so they rely only on what the documentation says. If a change breaks one, mend the
//! change and leave the program alone.

use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

fn has_the_common_traits<T: Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {}

/// Compiles only if each type has these traits, and those that all public types have.
macro_rules! have {
    ([$($bounds:tt)+]: $($type:ty),+) => {{
        fn has_these<T: $($bounds)+>() {}
        $(has_these::<$type>(); crate::released::has_the_common_traits::<$type>();)+
    }};
}

mod afe0b28;
mod e393237;
mod f96f7f0;
