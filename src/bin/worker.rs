//! The engine thread.

fn main() {}
