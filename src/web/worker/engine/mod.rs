//! The worker that reads a stream, records its runs and explains them.

mod article;
mod followed;
mod journal;
mod recorder;
mod relay;
mod server;

pub(crate) use article::Article;
pub(crate) use journal::{ExportStream, ReadReply, ResumeJournal};
pub(crate) use recorder::Recording;
use relay::Order;
pub(crate) use server::{FetchArticle, Input, RecordRuns, Recorded, Replay, part_from_judgments};

super::thread::program!(
    "worker",
    Memory,
    [
        RecordRuns,
        FetchArticle,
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
