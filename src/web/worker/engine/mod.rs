//! The worker that reads a stream, records its runs and explains them.

mod article;
pub(crate) mod brought;
mod followed;
mod fresh;
mod journal;
mod recorder;
mod relay;
mod search;
mod server;

pub(crate) use article::{Article, Reported};
pub(crate) use journal::{ExportStream, ReadReply, ResumeJournal};
pub(crate) use recorder::{Plan, Recording};
use relay::Order;
pub(crate) use search::{Found, Hit, Search};
pub(crate) use server::{
    FetchArticle, FetchReports, Input, RecordRuns, Recorded, Replay, part_from_judgments,
};

super::thread::program!(
    "worker",
    Memory,
    [
        RecordRuns,
        FetchArticle,
        FetchReports,
        Search,
        Replay,
        Order,
        ReadReply,
        ResumeJournal,
        ExportStream
    ]
);

/// One stream stays open, so that any article can be fetched by its offset.
#[derive(Default)]
pub(crate) struct Memory {
    stream: Option<crate::stream::Stream>,
    followed: followed::Followed,
    /// The record that this worker is making for another, which reads the stream.
    relayed: Option<recorder::Recorder>,
}
