//! Property tests of the readers.
