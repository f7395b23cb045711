//! Prepares the word lists, to keep the page small. The stop words of each language become a class of
//! its lexicon, as the crate that has them holds some thirty languages. The English lists lose their comments,
//! the classifiers' weights are set out in columns, and the judges' are abridged.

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

/// The judges, less the names of their inputs, which only a test reads.
fn judges() -> io::Result<String> {
    let path = "src/model/shipped/judges.json";
    println!("cargo::rerun-if-changed={path}");
    let file = fs::read_to_string(path)?;
    let mut parts = file.split(r#""inputs":["#);
    let first = parts.next();
    let rest = parts.filter_map(|part| Some(part.split_once("],")?.1));
    Ok(abridged::abridge_fractions(&String::from_iter(
        first.into_iter().chain(rest),
    )))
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
    fs::write(Path::new(&folder).join("judges.json"), judges()?)?;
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
