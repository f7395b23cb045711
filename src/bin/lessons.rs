//! Shows `scripts/teach` what the classifiers and the judges see.

fn main() -> std::io::Result<()> {
    tidings::lessons::main()
}
