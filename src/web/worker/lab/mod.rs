//! The second worker. It holds training and aligning, so that a first visit need not download them.
//! Each task has its own thread; dropping that cancels it.

mod experiment;
mod grid;
mod reading;
mod revisions;

pub(crate) use experiment::{
    AddRuns, LoadModel, Measured, OwnModel, Results, Stage, Tabulate, Train,
};
pub(crate) use grid::{Cell, Grid, MapThresholds};
pub(crate) use reading::{ReadJudgments, ReadProse, ReadTexts};
pub(crate) use revisions::{CompareArticles, CompareVersions, ListVersions, SurveyFolder};

super::thread::program!(
    "lab",
    (),
    [
        MapThresholds,
        Tabulate,
        Train,
        LoadModel,
        AddRuns,
        ReadJudgments,
        ReadProse,
        ReadTexts,
        CompareArticles,
        CompareVersions,
        ListVersions,
        SurveyFolder
    ]
);
