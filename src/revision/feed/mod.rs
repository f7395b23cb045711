//! Revisions within a feed: which update supersedes which.

mod background;
mod figures;
mod linker;
mod pair;
mod reissues;
mod relation;
mod statement;

pub(crate) use self::{
    figures::FigureChange,
    linker::{Link, Linker, Shift},
    pair::Assessment,
    reissues::{Reissue, Reissues, article_edits},
};
pub(super) use pair::figure_changes;
