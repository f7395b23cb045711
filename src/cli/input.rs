//! Streams named on the command line.
