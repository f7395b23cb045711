//! Revisions within a feed: which update supersedes which.

mod background;
mod linker;
mod pair;
mod reissues;
mod relation;

pub(crate) use self::{
    linker::{Link, Linker, Shift},
    pair::Assessment,
    reissues::{Reissue, Reissues, article_edits},
};
