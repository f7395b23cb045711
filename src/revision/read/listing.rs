//! A version as it was read: its sections' titles and its sentences, one a line, and nothing else
//! of its source. Reading it back gives the same sentences.

use super::{TextFile, Version, extension};

const EXTENSION: &str = "sentences";
const TITLE: &str = "# ";
const SENTENCE: &str = "- ";

impl TextFile {
    pub fn is_listing(&self) -> bool {
        extension(&self.name) == EXTENSION
    }
}

impl Version {
    /// The listing, named after the file that the version came from.
    pub fn listing(&self, name: &str) -> TextFile {
        let mut text = String::new();
        for section in &self.sections {
            let sentences = self.sentences[section.sentences.clone()].iter();
            let lines = sentences.map(|sentence| (SENTENCE, sentence));
            for (mark, line) in [(TITLE, &section.title)].into_iter().chain(lines) {
                text.extend([mark, &line.replace('\n', " "), "\n"]);
            }
        }
        let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
        TextFile {
            name: format!("{stem}.{EXTENSION}"),
            text,
        }
    }

    pub(super) fn from_listing(text: &str) -> Self {
        let mut version = Self::from_sentences(Vec::new());
        for line in text.lines() {
            if let Some(title) = line.strip_prefix(TITLE) {
                version.open(title.to_owned());
            } else if let Some(section) = version.sections.last_mut() {
                let sentence = line.strip_prefix(SENTENCE).unwrap_or(line);
                version.sentences.push(sentence.to_owned());
                section.sentences.end += 1;
            }
        }
        version.finished()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_listing_reads_as_its_source_and_holds_nothing_more() {
        let text = "\\newcommand{\\x}{hush}\\begin{document}\nTides rise. % hush\n\\section{Introduction}\n\
                    \\# 1 is wet. See eq. \\ref{hush}.\n\\section{Discussion}\nThey fall.\n\\end{document} hush";
        let name = "main.tex".to_owned();
        let version = Version::read(&[TextFile {
            name,
            text: text.to_owned(),
        }]);
        let listing = version.listing("main.tex");
        assert!(!listing.text.contains("hush"), "{}", listing.text);
        assert_eq!(version.sections.len(), 3);
        assert_eq!(Version::read(&[listing]), version);
    }
}
