//! Following live sources.
