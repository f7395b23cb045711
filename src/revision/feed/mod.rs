//! Revisions within a feed: how an update, or an article, differs from an earlier one.

mod link;
mod pair;
mod reissues;
mod relation;

pub(crate) use self::{
    link::{Link, Shift},
    pair::Assessment,
    reissues::{Reissue, Reissues, article_edits},
};
