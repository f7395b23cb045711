//! Prepares the word lists, to keep the page small. The stop words of each language become a class of
//! its lexicon, as the crate that has them holds some thirty languages. The English lists lose their comments,
//! and the classifiers' weights are set out in columns.

#[path = "src/text/abridged.rs"]
mod abridged;
#[path = "src/text/classifier/columns.rs"]
mod columns;

use std::{env, error::Error, fs, io, path::Path};

/// An English list, less its comments.
fn english(name: &str) -> io::Result<String> {
    let path = format!("src/text/english/{name}");
    println!("cargo::rerun-if-changed={path}");
    let list = fs::read_to_string(path)?;
    Ok(list
        .split_inclusive('\n')
        .filter(|line| !line.starts_with('#'))
        .collect())
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    let folder = env::var("OUT_DIR")?;
    for code in stop_words::available_languages() {
        let class = format!("\nStop: {}\n", stop_words::get(code).join(" "));
        fs::write(Path::new(&folder).join(format!("{code}.txt")), class)?;
    }
    fs::write(Path::new(&folder).join("words.txt"), english("words.txt")?)?;
    let confusable = english("confusable.txt")?;
    fs::write(
        Path::new(&folder).join("confusable.txt"),
        abridged::abridge(&Vec::from_iter(confusable.split_whitespace())),
    )?;
    for name in ["gists.txt", "counts.txt"] {
        let columns = columns::of(&english(name)?);
        fs::write(Path::new(&folder).join(format!("{name}.columns")), columns)?;
    }
    Ok(())
}
