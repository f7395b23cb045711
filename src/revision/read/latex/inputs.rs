//! Finds the main file, takes out comments, and puts each `\input` in its place.

use super::cursor::{Cursor, refusal, too_deep};
use crate::revision::{FileError, TextFile};

/// No real paper inputs more files; one that inputs each file twice over could never end.
const MOST_INPUTS: usize = 2000;

struct File<'a> {
    name: &'a str,
    source: String,
}

struct Assembly<'a> {
    files: &'a [File<'a>],
    /// The files being read, outermost first.
    open: Vec<&'a str>,
    used: Vec<&'a str>,
    source: String,
    warnings: Vec<String>,
}

/// The whole source of the document. Of several possible main files, the one that brings in most wins.
pub(super) fn assemble(
    files: &[TextFile],
    warnings: &mut Vec<String>,
) -> Result<String, FileError> {
    let files = files.iter().map(|file| {
        let source = uncommented(&file.text);
        match too_deep(&source).filter(|_| file.is_latex()) {
            None => Ok(File {
                name: &file.name,
                source,
            }),
            Some(_) => {
                let line =
                    too_deep(&file.text).map(|at| file.text[..at].matches('\n').count() as u64 + 1);
                Err(refusal(&file.name, line))
            }
        }
    });
    let files = files.collect::<Result<Vec<_>, _>>()?;
    let is_main = |file: &File| file.source.contains("\\begin{document}");
    let any_main = files.iter().any(is_main);
    let assemblies = files
        .iter()
        .rev()
        .filter(|file| !any_main || is_main(file))
        .map(|main| {
            let mut assembly = Assembly {
                files: &files,
                open: Vec::new(),
                used: Vec::new(),
                source: String::new(),
                warnings: Vec::new(),
            };
            assembly.add(main);
            assembly
        });
    let Some(mut best) = assemblies.max_by_key(|assembly| assembly.source.len()) else {
        return Ok(String::new());
    };
    if !any_main {
        let left_out = files.iter().filter(|file| !best.used.contains(&file.name));
        best.warnings
            .extend(left_out.map(|file| format!("{} was left out: no file inputs it", file.name)));
    }
    warnings.append(&mut best.warnings);
    Ok(best.source)
}

/// The name of each file that `source` asks for.
pub(crate) fn requested(source: &str) -> Vec<String> {
    let source = Some(uncommented(source)).filter(|source| too_deep(source).is_none());
    let source = source.unwrap_or_default();
    let mut cursor = Cursor(&source);
    std::iter::from_fn(|| next_input(&mut cursor).map(|(_, name)| name)).collect()
}

/// Whether a name, asked for by the file `from`, is absolute or climbs above the files given.
pub(crate) fn leads_out(name: &str, from: &str) -> bool {
    let step = |depth: usize, part| match part {
        ".." => depth.checked_sub(1),
        "" | "." => Some(depth),
        _ => Some(depth + 1),
    };
    let depth = from.matches('/').count();
    name.starts_with('/') || name.split('/').try_fold(depth, step).is_none()
}

/// The source before the next input, and the name that it asks for.
fn next_input<'a>(cursor: &mut Cursor<'a>) -> Option<(&'a str, String)> {
    let start = cursor.0;
    let mut ahead = *cursor;
    loop {
        ahead.0 = ahead.0.split_once('\\')?.1;
        let before = &start[..start.len() - ahead.0.len() - 1];
        let name = match ahead.command() {
            "input" | "include" | "subfile" => ahead
                .argument()
                .or_else(|| bare_name(&mut ahead))
                .map(str::to_owned),
            "import" | "subimport" => ahead
                .argument()
                .zip(ahead.argument())
                .map(|(folder, name)| format!("{}/{name}", folder.trim_end_matches('/'))),
            _ => None,
        };
        if let Some(name) = name {
            *cursor = ahead;
            return Some((before, name.trim().trim_start_matches("./").to_owned()));
        }
    }
}

/// The name in `\input intro`.
fn bare_name<'a>(cursor: &mut Cursor<'a>) -> Option<&'a str> {
    let rest = cursor.0.strip_prefix(' ')?;
    let (name, rest) = rest.split_at(rest.find(char::is_whitespace).unwrap_or(rest.len()));
    cursor.0 = rest;
    Some(name)
}

impl<'a> Assembly<'a> {
    fn add(&mut self, file: &'a File<'a>) {
        // A subfile is a document of its own, of which only the body is wanted.
        let body = file
            .source
            .split_once("\\begin{document}")
            .and_then(|(_, rest)| rest.split_once("\\end{document}"));
        let source = body
            .filter(|_| !self.open.is_empty())
            .map_or(file.source.as_str(), |(body, _)| body);
        self.open.push(file.name);
        self.used.push(file.name);
        let mut cursor = Cursor(source);
        while let Some((before, name)) = next_input(&mut cursor) {
            self.source.push_str(before);
            match self.find(&name, file.name) {
                Some(found) if self.open.contains(&found.name) || self.used.len() > MOST_INPUTS => {
                    self.warnings.push(format!(
                        "{name} is input over and over; the repeats were left out"
                    ));
                }
                Some(found) => self.add(found),
                None if leads_out(&name, "") => {
                    self.warnings.push(format!(
                        "\\input{{{name}}} leads outside the paper's folder; its text is left out"
                    ));
                }
                None => self.warnings.push(format!(
                    "\\input{{{name}}} names a file that was not given; its text is left out"
                )),
            }
        }
        self.source.push_str(cursor.0);
        self.open.pop();
    }

    /// By its path from the main file or, as files dropped one by one have no path, by its name.
    fn find(&self, name: &str, from: &str) -> Option<&'a File<'a>> {
        let folder = self
            .open
            .first()
            .and_then(|main| main.rsplit_once('/'))
            .map_or(String::new(), |(folder, _)| format!("{folder}/"));
        let base = name.rsplit('/').next().unwrap_or(name);
        let paths = [format!("{folder}{name}"), name.to_owned(), base.to_owned()];
        // A file outside is not the one of the same name inside.
        let tried = if leads_out(name, from) { 2 } else { 3 };
        paths.iter().take(tried).find_map(|path| {
            self.files
                .iter()
                .find(|file| file.name == path || file.name.strip_suffix(".tex") == Some(path))
        })
    }
}

/// A comment takes its line's end with it, so that it neither parts paragraphs nor words.
fn uncommented(source: &str) -> String {
    let mut kept = String::with_capacity(source.len());
    for line in source.lines().map(str::trim_start) {
        let (code, is_last) = code(line);
        kept.push_str(code);
        match line {
            "" => kept.push_str("\n\n"),
            _ if code.len() == line.len() => kept.push('\n'),
            _ => {}
        }
        if is_last {
            break;
        }
    }
    kept
}

/// What comes before a line's comment, and whether it ends its file.
fn code(line: &str) -> (&str, bool) {
    let (mut cursor, mut is_last) = (Cursor(line), false);
    // An `\endinput` under a condition or in a definition may never be obeyed.
    let mut is_guarded = false;
    while let Some(letter) = cursor.next() {
        let fence = match letter {
            '%' => return (&line[..line.len() - cursor.0.len() - 1], is_last),
            '\\' => match cursor.command() {
                "url" | "href" | "nolinkurl" | "path" => cursor.eat("{").then_some('}'),
                "verb" => cursor.next(),
                name => {
                    is_guarded |=
                        name.starts_with("if") || name.ends_with("command") || name == "def";
                    is_last |= name == "endinput" && !is_guarded;
                    None
                }
            },
            _ => None,
        };
        if let Some(fence) = fence {
            cursor.0 = cursor.0.split_once(fence).map_or("", |(_, rest)| rest);
        }
    }
    (line, is_last)
}
