//! The page, as three WebAssembly programs: the interface, the worker that reads and records a
//! stream, and the lab, a second worker that is fetched only for training and aligning.

mod base;
mod compare;
mod experiment;
mod live;
mod parts;
mod play;
mod revisions;
mod share;
mod shell;
mod state;
mod why;
mod worker;

/// Draws the page.
pub fn start_app() {
    if let Some(root) = gloo::utils::document().get_element_by_id("app") {
        yew::Renderer::<shell::Root>::with_root(root).render();
    }
}

/// Makes this worker answer requests to record and explain runs.
pub fn start_worker() {
    worker::thread::listen::<worker::engine::Request>();
}

/// Makes this worker answer the requests of the Compare, Experiment and Revisions tabs.
pub fn start_lab() {
    worker::thread::listen::<worker::lab::Request>();
}
