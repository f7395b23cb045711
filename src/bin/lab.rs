//! The thread for training and aligning.

fn main() {
    tidings::web::start_lab();
}
