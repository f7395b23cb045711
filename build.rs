//! Prepares the word lists, to keep the page small. The stop words of each language become a class of
//! its lexicon, as the crate that has them holds some thirty languages. The English lists lose their comments,
//! and the classifiers' weights are set out in columns.

#[path = "src/text/classifier/columns.rs"]
mod columns;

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
    for name in ["gists.txt", "counts.txt"] {
        let path = format!("src/text/english/{name}");
        println!("cargo::rerun-if-changed={path}");
        let columns = columns::of(&fs::read_to_string(path)?);
        fs::write(Path::new(&folder).join(format!("{name}.columns")), columns)?;
    }
    Ok(())
}
