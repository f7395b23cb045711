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

/// A native build, as for the tests, checks all of the page but generates no code for what only these programs run.
const IS_IN_A_BROWSER: bool = cfg!(target_arch = "wasm32");

/// Draws the page.
pub fn start_app() {
    if IS_IN_A_BROWSER && let Some(root) = gloo::utils::document().get_element_by_id("app") {
        yew::Renderer::<shell::Root>::with_root(root).render();
    }
}

/// Makes this worker answer requests to record and explain runs.
pub fn start_worker() {
    if IS_IN_A_BROWSER {
        worker::thread::listen::<worker::engine::Request>();
    }
}

/// Makes this worker answer the requests of the Compare, Experiment and Revisions tabs.
pub fn start_lab() {
    if IS_IN_A_BROWSER {
        worker::thread::listen::<worker::lab::Request>();
    }
}
