//! The engine thread.

fn main() {
    tidings::web::start_worker();
}
