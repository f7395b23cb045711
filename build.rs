//! Prepares the word lists, to keep the page small. The stop words of each language become a class of
//! its lexicon, as the crate that has them holds some thirty languages. The English lists lose their comments,
//! the classifiers' weights are set out in columns, and the judges' are packed.

#[path = "src/text/abridged.rs"]
mod abridged;
#[path = "src/text/classifier/columns.rs"]
mod columns;
#[path = "src/model/packed.rs"]
mod packed;

use std::{env, error::Error, fs, io, path::Path};

fn source(path: &str) -> io::Result<String> {
    println!("cargo::rerun-if-changed={path}");
    fs::read_to_string(path)
}

/// An English list, less its comments.
fn english(name: &str) -> io::Result<String> {
    let list = source(&format!("src/text/english/{name}"))?;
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
    for name in ["words.txt", "cues.txt", "terms.txt", "findings.txt"] {
        fs::write(Path::new(&folder).join(name), english(name)?)?;
    }
    let judges = packed::of(&source("src/model/shipped/judges.json")?);
    fs::write(Path::new(&folder).join("judges.packed"), judges)?;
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
