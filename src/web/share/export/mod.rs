//! Files that the page saves: updates in other programs' formats, and charts as pictures.

pub(super) mod chart;
#[cfg(test)]
mod tests;
mod updates;

pub(super) use updates::{Export, Format, Row};
