//! English: its word lists and classifiers, and the endings that the lists may leave out.

use std::sync::LazyLock;

use super::{Classifier, abridged, glossary::Glossary, learned, lexicon::Lexicon};

/// A list as `build.rs` has left it.
macro_rules! prepared {
    ($name:literal) => {
        include_str!(concat!(env!("OUT_DIR"), "/", $name))
    };
}

macro_rules! classifier {
    ($name:literal) => {
        Classifier::parse(&learned!(
            $name,
            concat!(env!("OUT_DIR"), "/", $name, ".columns"),
            super::classifier::columns::of
        ))
    };
}

pub(super) static LEXICON: LazyLock<Lexicon> = LazyLock::new(|| Lexicon::parse(WORDS));
pub(super) static CUES: LazyLock<Glossary> = LazyLock::new(|| glossary(prepared!("cues.txt")));
pub(super) static TERMS: LazyLock<Glossary> = LazyLock::new(|| glossary(prepared!("terms.txt")));
pub(super) static FINDINGS: LazyLock<Glossary> =
    LazyLock::new(|| glossary(prepared!("findings.txt")));
pub(super) static GISTS: LazyLock<Classifier> = LazyLock::new(|| classifier!("gists.txt"));
pub(super) static COUNTS: LazyLock<Classifier> = LazyLock::new(|| classifier!("counts.txt"));
pub(super) static CONFUSABLE: LazyLock<Vec<String>> =
    LazyLock::new(|| abridged::restore(prepared!("confusable.txt")).collect());

const WORDS: &str = prepared!("words.txt");

fn glossary(file: &'static str) -> Glossary {
    Glossary::parse(file, inflections)
}

/// A word with each of its regular endings.
fn inflections(word: &str) -> Vec<String> {
    let consonant_y = word
        .strip_suffix('y')
        .filter(|root| !root.ends_with(['a', 'e', 'o']));
    let (root, endings) = match (word.strip_suffix('e'), consonant_y) {
        (Some(root), _) => (root, ["e", "es", "ed", "ing"]),
        (_, Some(root)) => (root, ["y", "ies", "ied", "ying"]),
        _ if word.ends_with("sh") || word.ends_with("ss") => (word, ["", "es", "ed", "ing"]),
        _ => (word, ["", "s", "ed", "ing"]),
    };
    endings.map(|ending| format!("{root}{ending}")).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_word_lists_fill_every_class_and_name_no_unknown_one() {
        assert_eq!(LEXICON.faults(WORDS), [""; 0]);
    }
}
