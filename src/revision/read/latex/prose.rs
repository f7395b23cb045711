//! Turns the body of a LaTeX document into titles and paragraphs.

use super::{commands::*, cursor::Cursor, formula};
use crate::revision::read::{Block, veil};

/// Titles and footnotes nested deeper than this are left out.
const DEEPEST: usize = 8;
/// Two-character spellings and what they print, longest first.
const LIGATURES: [(&str, &str); 5] = [
    ("---", "—"),
    ("--", "–"),
    ("``", "“"),
    ("''", "”"),
    ("~", " "),
];

struct Reader<'a> {
    cursor: Cursor<'a>,
    depth: usize,
    blocks: Vec<Block>,
    paragraph: String,
    /// Footnotes and captions follow their paragraph, so as not to cut its sentences in two.
    notes: Vec<Block>,
    /// The ends that were sought and never come.
    absent: Vec<String>,
    warnings: Vec<String>,
}

pub(super) fn blocks(body: &str, warnings: &mut Vec<String>) -> Vec<Block> {
    let mut reader = Reader::read(body, 0);
    warnings.append(&mut reader.warnings);
    reader.blocks
}

impl<'a> Reader<'a> {
    fn read(source: &'a str, depth: usize) -> Self {
        let cursor = Cursor(if depth < DEEPEST { source } else { "" });
        let mut reader = Self {
            cursor,
            depth,
            blocks: Vec::new(),
            paragraph: String::new(),
            notes: Vec::new(),
            absent: Vec::new(),
            warnings: Vec::new(),
        };
        while !reader.cursor.0.is_empty() {
            reader.step();
        }
        reader.end_paragraph();
        reader
    }

    fn step(&mut self) {
        if let Some((_, printed)) = LIGATURES
            .iter()
            .find(|(spelling, _)| self.cursor.eat(spelling))
        {
            return self.paragraph.push_str(printed);
        }
        match self.cursor.next() {
            Some('\\') => self.command(),
            Some('$') if self.cursor.eat("$") => self.maths("$$"),
            Some('$') => self.maths("$"),
            Some('\n') if self.cursor.eat("\n") => self.end_paragraph(),
            Some('{' | '}') | None => {}
            Some(letter) => self.paragraph.push(letter),
        }
    }

    fn command(&mut self) {
        let written = self.cursor.command();
        let name = written.to_ascii_lowercase();
        match name.as_str() {
            "(" => self.maths("\\)"),
            "[" => self.maths("\\]"),
            "be" | "beq" | "bea" => self.maths(&format!("\\e{}", &name[1..])),
            "ensuremath" => {
                let source = self.cursor.argument().unwrap_or_default();
                self.paragraph.push_str(&formula(source));
            }
            "url" => self.placeholder("URL"),
            "title" | "caption" => {
                let text = self.text_argument();
                self.notes.push(Block::Caption(text));
            }
            "begin" => self.begin(),
            "end" => self.end(),
            "abstract" => self.abstract_argument(),
            "iffalse" => drop(self.until("\\fi")),
            "verb" => self.verbatim(),
            "texorpdfstring" => {
                let printed = self.text_argument();
                self.paragraph.push_str(&printed);
                self.cursor.skip_arguments(1);
            }
            "footnote" | "footnotetext" => {
                let note = self.text_argument();
                self.notes.push(Block::Paragraph(note));
            }
            "par" => self.end_paragraph(),
            "item" => {
                self.end_paragraph();
                if let Some(label) = self.cursor.option() {
                    self.paragraph = self.text(label) + " ";
                }
            }
            "\\" => {
                self.cursor.option();
                self.paragraph.push(' ');
            }
            name if REFERENCES.has(name) => self.placeholder("REF"),
            name if name.contains("cite") && name != "nocite" => self.placeholder("CITATION"),
            name => self.other_command(written, name),
        }
    }

    fn other_command(&mut self, written: &str, name: &str) {
        if let Some(depth) = heading_depth(name) {
            let title = self.text_argument();
            self.end_paragraph();
            self.blocks.push(Block::Heading(depth, title));
        } else if let Some(text) = symbol(written) {
            self.paragraph.push_str(text);
        } else if let Some(mark) = accent(written) {
            let letter = self
                .cursor
                .argument()
                .and_then(|inner| inner.chars().last())
                .or_else(|| self.cursor.next());
            self.paragraph.extend(letter.into_iter().chain([mark]));
        } else if !name.starts_with("text") && !STYLES.has(name) || name == "textcolor" {
            self.cursor.skip_arguments(hidden_arguments(name));
        }
    }

    fn begin(&mut self) {
        let written = self.cursor.argument().unwrap_or_default();
        let name = written.trim_end_matches('*').to_ascii_lowercase();
        let end = format!("\\end{{{written}}}");
        if MATHS.has(&name) {
            self.maths(&end);
        } else if LEFT_OUT.has(&name) {
            let content = self.close(&end).unwrap_or_default();
            let is_float = name.ends_with("figure") || name.ends_with("table");
            for mut rest in content
                .split("\\caption")
                .skip(1)
                .filter(|_| is_float)
                .map(Cursor)
            {
                rest.option();
                let caption = self.text(rest.argument().unwrap_or_default());
                self.notes.push(Block::Caption(caption));
            }
        } else {
            self.end_paragraph();
            self.blocks
                .extend((name == "abstract").then_some(Block::Abstract));
            self.cursor.option();
            // A width, or a theorem's name; braces after a space are more likely text.
            while self.cursor.0.starts_with('{') && self.cursor.argument().is_some() {}
        }
    }

    fn end(&mut self) {
        self.end_paragraph();
        if self.cursor.argument() == Some("abstract") {
            self.blocks.push(Block::Heading(0, String::new()));
        }
    }

    fn abstract_argument(&mut self) {
        let text = self.text_argument();
        self.end_paragraph();
        self.blocks.extend([
            Block::Abstract,
            Block::Paragraph(text),
            Block::Heading(0, String::new()),
        ]);
    }

    fn verbatim(&mut self) {
        let fence = self.cursor.next().unwrap_or('\n');
        if let Some((text, rest)) = self.cursor.0.split_once([fence, '\n']) {
            self.paragraph.push_str(text);
            self.cursor.0 = rest;
        }
    }

    /// A formula often ends its sentence, so its last mark is kept.
    fn maths(&mut self, end: &str) {
        let Some(source) = self.close(end) else {
            return;
        };
        let printed = formula(source);
        self.paragraph.push_str(&printed);
        if !printed.ends_with(']') {
            return;
        }
        let mut formula = source.trim_end();
        while let Some((before, _)) = formula.rsplit_once('\\').filter(|(_, last)| {
            last.starts_with("end{") || last.starts_with("label{") || *last == "nonumber"
        }) {
            formula = before.trim_end();
        }
        if !formula.ends_with("\\right.") && !formula.ends_with("\\,") {
            self.paragraph.extend(
                formula
                    .chars()
                    .last()
                    .filter(|mark| matches!(mark, '.' | ',')),
            );
        }
    }

    /// What stands before `end`. If it never comes, reading goes on with a warning.
    fn close(&mut self, end: &str) -> Option<&'a str> {
        let known = self.absent.len();
        let content = self.until(end);
        if self.absent.len() > known {
            let near: Vec<_> = self.cursor.0.split_whitespace().take(5).collect();
            self.warnings.push(format!(
                "no {end} closes what opens at \"{}\"",
                near.join(" ")
            ));
        }
        content
    }

    fn until(&mut self, end: &str) -> Option<&'a str> {
        if self.absent.iter().any(|absent| absent == end) {
            return None;
        }
        let content = self.cursor.until(end);
        self.absent
            .extend(content.is_none().then(|| end.to_owned()));
        content
    }

    fn placeholder(&mut self, name: &str) {
        let options: Vec<_> = std::iter::from_fn(|| self.cursor.option()).collect();
        let source = [
            self.cursor.argument().unwrap_or_default(),
            &options.join(" "),
        ]
        .join(" ");
        self.paragraph.push_str(&veil::placeholder(name, &source));
    }

    /// The next argument, as text.
    fn text_argument(&mut self) -> String {
        self.cursor.option();
        let source = self.cursor.argument().unwrap_or_default();
        self.text(source)
    }

    fn text(&self, source: &str) -> String {
        let inner = Reader::read(source, self.depth + 1);
        let words = inner.blocks.iter().flat_map(|block| match block {
            Block::Paragraph(text) => text.split_whitespace(),
            _ => "".split_whitespace(),
        });
        words.collect::<Vec<_>>().join(" ")
    }

    fn end_paragraph(&mut self) {
        self.blocks
            .push(Block::Paragraph(std::mem::take(&mut self.paragraph)));
        self.blocks.append(&mut self.notes);
    }
}
