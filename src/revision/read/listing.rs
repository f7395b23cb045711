//! A version as it was read: its sections' titles and its sentences, one a line, and nothing else
//! of its source. Reading it back gives the same sentences.

use super::{Aside, TextFile, Version, extension, veil};

const EXTENSION: &str = "sentences";
const TITLE: &str = "# ";
const SENTENCE: &str = "- ";
/// A heading or a caption that is compared.
const CAPTION: &str = "= ";

impl TextFile {
    /// A listing, named after the file that its version came from.
    pub fn listing(name: &str, text: String) -> Self {
        let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
        let name = format!("{stem}.{EXTENSION}");
        Self { name, text }
    }

    pub fn is_listing(&self) -> bool {
        extension(&self.name) == EXTENSION
    }
}

impl Version {
    pub(in crate::revision) fn listing(&self) -> String {
        let mut text = String::new();
        for section in &self.sections {
            let lines = section.sentences.clone().map(|at| {
                let Aside { is_title, veiled } = &self.asides[at];
                let mark = if *is_title { CAPTION } else { SENTENCE };
                (mark, veil::restore(&self.sentences[at], veiled))
            });
            for (mark, line) in [(TITLE, section.title.clone())].into_iter().chain(lines) {
                text.extend([mark, &line.replace('\n', " "), "\n"]);
            }
        }
        text
    }

    pub(super) fn from_listing(text: &str) -> Self {
        let mut version = Self::from_sentences(Vec::new());
        for line in text.lines() {
            if let Some(title) = line.strip_prefix(TITLE) {
                version.open(title.to_owned());
            } else {
                let sentence = line.strip_prefix(SENTENCE).or(line.strip_prefix(CAPTION));
                let (sentence, veiled) = veil::lift(sentence.unwrap_or(line));
                let is_title = line.starts_with(CAPTION);
                version.push(sentence, Aside { is_title, veiled });
            }
        }
        version
    }
}
