//! Any bytes, opened as a file, give documents in time order or an error, and never a panic.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| tidings::fuzz::file(bytes));
