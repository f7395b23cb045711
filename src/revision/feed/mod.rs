//! Revisions within a feed: which update supersedes which.

mod figures;
mod linker;
mod relation;
mod statement;

pub(crate) use self::{
    figures::FigureChange,
    linker::{Link, Linker, Shift},
};
