//! Reads one version of a text, in plain text, Markdown or LaTeX, as sections of sentences.

mod latex;
mod listing;
mod markdown;
mod plain;
#[cfg(test)]
mod tests;
mod veil;
mod version;

use serde::{Deserialize, Serialize};

pub(crate) use self::{
    latex::{leads_out, requested as requested_inputs},
    version::{Part, Section, Version},
};
pub(super) use self::{veil::reveal, version::Aside};
use super::FileError;
use crate::stream::{Problem, ReadError, Source, html, read_text};

/// The endings of the files that can make up a version.
const EXTENSIONS: [&str; 10] = [
    "tex", "ltx", "latex", "md", "markdown", "txt", "text", "html", "htm", "xhtml",
];

/// A file's path, with forward slashes, and its text. Pasted text has no name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct TextFile {
    pub name: String,
    pub text: String,
}

impl TextFile {
    pub fn read(source: &dyn Source) -> Result<Self, ReadError> {
        let (name, text) = (source.name().to_owned(), read_text(source)?);
        if text.contains('\0') || text.starts_with("%PDF-") {
            let problem = Problem::Broken("this is not plain text, Markdown or LaTeX".to_owned());
            return Err(ReadError {
                file: Some(name),
                spot: None,
                problem,
            });
        }
        Ok(Self { name, text })
    }

    /// Whether a file of this name, found in a folder, may be part of a version.
    pub fn is_prose(name: &str) -> bool {
        EXTENSIONS.contains(&extension(name).as_str())
    }

    pub fn is_latex(&self) -> bool {
        match extension(&self.name).as_str() {
            "tex" | "ltx" | "latex" => true,
            "md" | "markdown" | "html" | "htm" | "xhtml" => false,
            _ => ["\\begin{", "\\section", "\\documentclass"]
                .iter()
                .any(|mark| self.text.contains(mark)),
        }
    }

    fn is_html(&self) -> bool {
        matches!(extension(&self.name).as_str(), "html" | "htm" | "xhtml")
            || self.text.trim_start().starts_with('<')
                && html::has_tags(&self.text)
                && !self.is_markdown()
    }

    fn is_markdown(&self) -> bool {
        let has_heading = || {
            self.text
                .lines()
                .any(|line| line.starts_with('#') && line.trim_start_matches('#').starts_with(' '))
        };
        matches!(extension(&self.name).as_str(), "md" | "markdown") || has_heading()
    }
}

/// What follows the last dot of a file's name, in lower case.
pub(crate) fn extension(name: &str) -> String {
    name.rsplit_once('.')
        .map_or_else(String::new, |(_, ending)| ending.to_lowercase())
}

/// What each format is reduced to.
#[derive(Clone, Debug, PartialEq)]
enum Block {
    /// A title and its depth; the smallest depth is the top.
    Heading(u8, String),
    /// A title that opens no section.
    Caption(String),
    Abstract,
    Paragraph(String),
}

impl Version {
    /// As [`Version::read`], unless `by_line` makes each line of a single file a sentence.
    pub fn of(files: &[TextFile], by_line: bool) -> Result<Self, FileError> {
        match files {
            [file] if by_line && !file.is_listing() => Ok(Self::from_lines(&file.text)),
            _ => Self::read(files),
        }
    }

    /// Reads a LaTeX document from its main file, or else the files one after another.
    pub fn read(files: &[TextFile]) -> Result<Self, FileError> {
        if let [file] = files
            && file.is_listing()
        {
            return Ok(Self::from_listing(&file.text));
        }
        let mut warnings = Vec::new();
        let blocks = if files.iter().any(TextFile::is_latex) {
            latex::blocks(files, &mut warnings)?
        } else {
            let read = |file: &TextFile| {
                if file.is_html() {
                    let title = html::title(&file.text).map(Block::Caption);
                    let body = plain::blocks(&html::to_text(file.text.as_str().into()));
                    title.into_iter().chain(body).collect()
                } else if file.is_markdown() {
                    markdown::blocks(&file.text)
                } else {
                    plain::blocks(&file.text)
                }
            };
            files.iter().flat_map(read).collect()
        };
        Ok(Self {
            warnings,
            ..Self::from_blocks(blocks)
        })
    }
}
