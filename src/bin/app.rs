//! The page.

fn main() {
    tidings::web::start_app();
}
