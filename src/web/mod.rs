//! The page, as three WebAssembly programs: the interface, the worker that reads and records a
//! stream, and the lab, a second worker that is fetched only for other formats, training and aligning.

mod compare;
mod components;
mod context;
mod demos;
mod dom;
mod engine;
mod experiment;
mod files;
mod format;
mod hooks;
mod import;
mod lab;
mod live;
mod play;
mod record;
mod revisions;
mod same;
mod share;
mod shell;
mod state;
mod thread;
mod view;
mod why;

/// Draws the page.
pub fn start_app() {
    if let Some(root) = gloo::utils::document().get_element_by_id("app") {
        yew::Renderer::<shell::Root>::with_root(root).render();
    }
}

/// Makes this worker answer requests to record and explain runs.
pub fn start_worker() {
    let mut server = engine::Server::for_json_lines();
    let (mut decider, mut is_due) = (engine::Decider::default(), thread::pacer());
    thread::listen(
        async move |message: engine::Message<engine::Order>, files| match message {
            engine::Message::Request(request) => {
                server
                    .serve(*request, files, &mut thread::pacer(), &mut thread::reply)
                    .await;
            }
            engine::Message::Order(order) => decider.obey(order, &mut is_due),
        },
    );
}

/// Makes this worker answer the requests of the Compare, Experiment and Revisions tabs.
pub fn start_lab() {
    let mut engine = engine::Server::for_all_formats();
    thread::listen(async move |request, files| lab::serve(request, files, &mut engine).await);
}
