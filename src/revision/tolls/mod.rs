//! The tolls that a stream reports, and which of them make its running toll.

mod chart;
mod log;

pub(crate) use self::{
    chart::{Role, roles},
    log::{TollLog, TollReport},
};
