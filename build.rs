//! Prepares the word lists, to keep the page small. The stop words of each language become a class of
//! its lexicon, as the crate that has them holds some thirty languages. The English lists lose their comments.

use std::{env, error::Error, fs, path::Path};

const WORDS: &str = "src/text/english/words.txt";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    let folder = env::var("OUT_DIR")?;
    for code in stop_words::available_languages() {
        let class = format!("\nStop: {}\n", stop_words::get(code).join(" "));
        fs::write(Path::new(&folder).join(format!("{code}.txt")), class)?;
    }
    println!("cargo::rerun-if-changed={WORDS}");
    let words = fs::read_to_string(WORDS)?;
    let lines = words
        .split_inclusive('\n')
        .filter(|line| !line.starts_with('#'));
    fs::write(
        Path::new(&folder).join("words.txt"),
        String::from_iter(lines),
    )?;
    Ok(())
}
