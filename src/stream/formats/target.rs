//! A target summary in plain text or Markdown.

use crate::stream::{
    Problem, ReadError, Spot,
    limits::{self, Limit},
    markdown,
};

/// Whether the name ends in one of these, before any ".gz".
pub(super) fn has_extension(name: &str, extensions: &[&str]) -> bool {
    let name = name.to_lowercase();
    let extension = name
        .trim_end_matches(".gz")
        .rsplit_once('.')
        .map(|(_, extension)| extension);
    extension.is_some_and(|extension| extensions.contains(&extension))
}

pub(super) fn is_markdown(name: &str) -> bool {
    has_extension(name, &["md", "markdown"])
}

/// The text of a file that no other reader recognised.
pub(super) fn read(name: &str, text: &str) -> Result<String, ReadError> {
    if has_extension(name, &["json", "jsonl", "ndjson"]) {
        let blank = text
            .lines()
            .take_while(|line| line.trim().is_empty())
            .count();
        Err(
            Problem::Broken("not valid JSON: an object or a list was expected".to_owned())
                .at(Spot::Line(blank as u64 + 1)),
        )
    } else if !is_markdown(name) && !has_extension(name, &["txt", "text"]) {
        Err(Problem::Unrecognised("text in no known format".to_owned()).into())
    } else if text.len() as u64 > limits::DOCUMENT {
        Err(Limit::Document.into())
    } else {
        Ok(plain(name, text))
    }
}

/// The words of a summary, without the markup if its name says that it is Markdown.
pub(crate) fn plain(name: &str, text: &str) -> String {
    if !is_markdown(name) {
        return text.trim().replace("\r\n", "\n");
    }
    markdown::to_text(text)
}

/// Of the texts among a stream's files, the target and the names of the others.
///
/// The target is the first that is named as one, or else the only one that is no read-me or licence.
pub(in crate::stream) fn choose(
    mut texts: Vec<(String, String)>,
) -> (Option<(String, String)>, Vec<String>) {
    let named = |at: &usize, words: &[&str]| {
        let name = texts[*at]
            .0
            .rsplit(['/', '\\'])
            .next()
            .unwrap_or_default()
            .to_lowercase();
        words.iter().any(|word| name.contains(word))
    };
    let likely: Vec<_> = (0..texts.len())
        .filter(|at| !named(at, &["readme", "licen"]))
        .collect();
    let sole = likely.first().filter(|_| likely.len() == 1);
    let chosen = likely
        .iter()
        .find(|at| named(at, &["target", "summary"]))
        .or(sole)
        .copied();
    let target = chosen.map(|at| texts.remove(at));
    (target, texts.into_iter().map(|(name, _)| name).collect())
}
