//! Files as users have them, read through `tidings inspect`.

#![allow(clippy::unwrap_used)]

#[path = "../common/mod.rs"]
mod common;

mod bad_input;
mod collections;
mod exports;
mod kinds;
mod merging;
mod support;
mod tables;
