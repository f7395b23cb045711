//! The updater and training, through the public interface and the built command line.

#[path = "../common/mod.rs"]
mod common;

mod brief;
mod commands;
mod counts;
mod everyday;
mod facts;
mod feeds;
mod firmness;
mod languages;
mod links;
mod online;
mod phases;
mod quality;
mod snapshots;
mod sourcing;
mod support;
mod tolls;
