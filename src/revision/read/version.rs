//! One version of a text, as sections of sentences.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{
    Block,
    veil::{self, Veiled},
};
use crate::text::{Class, Language, sentences, words};

crate::text::keyed! {
    /// Where in a paper a section stands.
    Part {
        Abstract = "abstract",
        Introduction = "introduction",
        Middle = "middle",
        Conclusion = "conclusion",
    }
}

impl Part {
    fn of(title: &str) -> Self {
        let has = |start: &str| words::lowercase(title).any(|word| word.starts_with(start));
        if words::lowercase(title).eq(["abstract"]) {
            Self::Abstract
        } else if has("introduction") || words::lowercase(title).eq(["intro"]) {
            Self::Introduction
        } else if has("conclu") {
            Self::Conclusion
        } else {
            Self::Middle
        }
    }
}

/// A top-level section. Its title is empty for text that comes before any.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Section {
    pub title: String,
    pub part: Part,
    pub sentences: Range<usize>,
}

/// What is known of a sentence besides its text.
#[derive(Clone, Debug, Default, PartialEq)]
pub(in crate::revision) struct Aside {
    /// It is a heading or a caption, and not running text.
    pub is_title: bool,
    pub veiled: Vec<Veiled>,
}

/// One version of a text.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Version {
    pub sentences: Vec<String>,
    /// They cover the sentences in order.
    pub sections: Vec<Section>,
    /// What could not be read, such as a missing `\input`.
    pub warnings: Vec<String>,
    /// One for each sentence, until the version has been compared.
    #[serde(skip)]
    pub(in crate::revision) asides: Vec<Aside>,
}

impl Version {
    /// One untitled section.
    pub fn from_sentences(sentences: Vec<String>) -> Self {
        let whole = Section {
            title: String::new(),
            part: Part::Middle,
            sentences: 0..sentences.len(),
        };
        Self {
            asides: vec![Aside::default(); sentences.len()],
            sentences,
            sections: vec![whole],
            warnings: Vec::new(),
        }
    }

    /// Each line is a sentence, blank ones too, so that an index is a line's number.
    pub fn from_lines(text: &str) -> Self {
        Self::from_sentences(text.lines().map(|line| line.trim().to_owned()).collect())
    }

    /// The section that holds a sentence.
    pub fn section_of(&self, sentence: usize) -> Option<&Section> {
        self.sections.get(
            self.sections
                .partition_point(|section| section.sentences.end <= sentence),
        )
    }

    /// The given sentences as one text.
    pub fn text(&self, indices: &[usize]) -> String {
        let found: Vec<_> = indices
            .iter()
            .filter_map(|&at| self.sentences.get(at))
            .map(String::as_str)
            .collect();
        found.join(" ")
    }

    /// Keeps the sentences that `keep` accepts, and the sections that then have any.
    pub(in crate::revision) fn retain(&mut self, mut keep: impl FnMut(&str, &Aside) -> bool) {
        let (sentences, asides) = (
            std::mem::take(&mut self.sentences),
            std::mem::take(&mut self.asides),
        );
        let mut all = sentences.into_iter().zip(asides);
        for section in &mut self.sections {
            let start = self.sentences.len();
            for (text, aside) in all.by_ref().take(section.sentences.len()) {
                if keep(&text, &aside) {
                    self.sentences.push(text);
                    self.asides.push(aside);
                }
            }
            section.sentences = start..self.sentences.len();
        }
        self.sections
            .retain(|section| !section.sentences.is_empty());
        self.find_conclusion();
    }

    pub(super) fn from_blocks(blocks: Vec<Block>) -> Self {
        let top = section_depth(&blocks);
        let mut version = Self::from_sentences(Vec::new());
        for block in blocks {
            match block {
                Block::Heading(depth, title) => {
                    if depth <= top {
                        version.open(veil::lift(&title).0);
                    }
                    version.add(&title, true);
                }
                Block::Caption(text) => version.add(&text, true),
                Block::Abstract => version.open("Abstract".to_owned()),
                Block::Paragraph(text) => version.add(&text, false),
            }
        }
        version
    }

    pub(super) fn open(&mut self, title: String) {
        let at = self.sentences.len();
        let unnumbered = title.trim_start_matches(|letter: char| !letter.is_alphabetic());
        self.sections.push(Section {
            part: Part::of(unnumbered),
            title,
            sentences: at..at,
        });
    }

    pub(super) fn push(&mut self, sentence: String, aside: Aside) {
        self.sentences.push(sentence);
        self.asides.push(aside);
        if let Some(section) = self.sections.last_mut() {
            section.sentences.end = self.sentences.len();
        }
    }

    fn add(&mut self, paragraph: &str, is_title: bool) {
        let paragraph = paragraph.split_whitespace().collect::<Vec<_>>().join(" ");
        let (paragraph, veiled) = veil::lift(&paragraph);
        let mut found: Vec<String> = Vec::new();
        for sentence in sentences::split(&paragraph, Language::default()) {
            match found.last_mut() {
                Some(open) if is_numbering(open) || refers_onward(open, &sentence) => {
                    open.extend([" ", &sentence])
                }
                _ => found.push(sentence.into_owned()),
            }
        }
        let (mut veiled, mut first) = (veiled.into_iter().peekable(), 0);
        for sentence in found {
            let end = first + sentence.matches(']').count();
            let own = std::iter::from_fn(|| veiled.next_if(|next| next.bracket < end));
            let veiled = own.map(|own| Veiled {
                bracket: own.bracket - first,
                ..own
            });
            let veiled = veiled.collect();
            if words::spans(&sentence).next().is_some() {
                self.push(sentence, Aside { is_title, veiled });
            }
            first = end;
        }
    }

    /// In a paper with no section called a conclusion, the last discussion or summary is one.
    fn find_conclusion(&mut self) {
        if self
            .sections
            .iter()
            .all(|section| section.part != Part::Conclusion)
        {
            let closes = |section: &&mut Section| {
                section.part == Part::Middle
                    && words::lowercase(&section.title)
                        .any(|word| matches!(word.as_str(), "discussion" | "summary" | "outlook"))
            };
            if let Some(section) = self.sections.iter_mut().skip(1).rfind(closes) {
                section.part = Part::Conclusion;
            }
        }
    }
}

/// Whether the text is only the number of an item, such as "2.".
fn is_numbering(text: &str) -> bool {
    text.len() < 8
        && text
            .bytes()
            .all(|byte| byte.is_ascii_digit() || byte == b'.')
}

/// Whether the cut falls inside a paper's reference, such as "eq. \[REF\]", which news never has.
fn refers_onward(sentence: &str, next: &str) -> bool {
    let last_word = sentence
        .strip_suffix('.')
        .and_then(|rest| rest.rsplit(|letter: char| !letter.is_alphanumeric()).next());
    !next.starts_with(char::is_alphabetic)
        && last_word.is_some_and(|word| Language::default().lexicon().has(word, Class::Reference))
}

/// The depth of the sections: the smallest at which there are several headings, as a lone heading
/// above them is the document's title.
fn section_depth(blocks: &[Block]) -> u8 {
    let mut depths: Vec<u8> = (blocks.iter())
        .filter_map(|block| match block {
            Block::Heading(depth, title) if !title.is_empty() => Some(*depth),
            _ => None,
        })
        .collect();
    depths.sort_unstable();
    depths.get(1).copied().unwrap_or(u8::MAX)
}
