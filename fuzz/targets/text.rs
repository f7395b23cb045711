//! Any text can be tried as a time and split into sentences, losing only white space.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| tidings::fuzz::text(text));
