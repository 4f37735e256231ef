//! A program for each release, which uses every item that was public there and in no earlier one.
//!
//! They stand for users' programs: if a change breaks one, mend the change and leave the program alone.

mod f96f7f0;
