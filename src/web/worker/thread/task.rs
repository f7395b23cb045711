//! What a worker can be asked. A task's type settles which program does it and what comes back.

use std::error::Error;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::stream::{ReadError, Source};

/// The files that come with a task, as a worker sees them.
pub(crate) type Sources = Vec<Box<dyn Source>>;

/// One kind of request.
pub(crate) trait Task: Sized + 'static {
    type Program: Program + From<Self>;
    /// What it may report any number of times while it works.
    type Progress: Serialize + DeserializeOwned;
    type Output: Serialize + DeserializeOwned;

    /// Does the work, inside the worker.
    async fn run(
        self,
        memory: &mut <Self::Program as Program>::Memory,
        files: Sources,
        reporter: &mut Reporter<'_, Self::Progress>,
    ) -> Result<Self::Output, Failure>;
}

/// Any of the tasks of one WebAssembly program. `program!` writes it.
pub(crate) trait Program: Serialize + DeserializeOwned + 'static {
    const NAME: &str;
    /// What the worker keeps from one task to the next.
    type Memory: Default;

    async fn answer(self, memory: &mut Self::Memory, files: Sources);
}

/// What is heard of a task: any amount of progress, and then its end.
pub(crate) enum Reply<T: Task> {
    Progress(T::Progress),
    Done(Result<T::Output, Failure>),
}

/// How a task reports its progress.
pub(crate) struct Reporter<'a, P> {
    pub send: &'a mut dyn FnMut(P),
    /// Whether it is time for another report.
    pub is_due: &'a mut dyn FnMut() -> bool,
}

/// Why a task could not be done.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Failure {
    pub message: String,
    /// The reader's own account, to which the user may have an answer.
    pub cause: Option<Box<ReadError>>,
}

impl Failure {
    pub fn new(message: impl ToString) -> Self {
        Self {
            message: message.to_string(),
            cause: None,
        }
    }
}

impl From<ReadError> for Failure {
    fn from(error: ReadError) -> Self {
        Self {
            message: error.to_string(),
            cause: Some(Box::new(error)),
        }
    }
}

impl From<Box<dyn Error>> for Failure {
    fn from(error: Box<dyn Error>) -> Self {
        Self::new(error)
    }
}
