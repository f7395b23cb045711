//! Steps through LaTeX source by its commands and bracketed arguments.

use crate::revision::FileError;

/// TeX's own limit on open braces.
const MOST_OPEN: usize = 255;
/// A `[` that is not closed within so many bytes opens no option.
const LONGEST_OPTION: usize = 400;

/// The byte at which more braces are open than TeX allows.
pub(super) fn too_deep(source: &str) -> Option<usize> {
    let (mut bytes, mut open) = (source.bytes().enumerate(), 0_usize);
    while let Some((at, byte)) = bytes.next() {
        match byte {
            b'\\' => drop(bytes.next()),
            b'{' if open == MOST_OPEN => return Some(at),
            b'{' => open += 1,
            b'}' => open = open.saturating_sub(1),
            _ => {}
        }
    }
    None
}

pub(super) fn refusal(file: &str, line: Option<u64>) -> FileError {
    let file = if file.is_empty() { "the text" } else { file };
    FileError::new(
        file,
        line,
        format!("more than {MOST_OPEN} braces are open at once"),
    )
}

/// The source that is still to be read.
#[derive(Clone, Copy)]
pub(super) struct Cursor<'a>(pub &'a str);

impl<'a> Cursor<'a> {
    pub fn next(&mut self) -> Option<char> {
        let mut letters = self.0.chars();
        let letter = letters.next()?;
        self.0 = letters.as_str();
        Some(letter)
    }

    /// Steps over `text` if it comes next.
    pub fn eat(&mut self, text: &str) -> bool {
        self.0
            .strip_prefix(text)
            .map(|rest| self.0 = rest)
            .is_some()
    }

    /// The name that follows a backslash: letters, less any star, or else one character.
    pub fn command(&mut self) -> &'a str {
        let letters = self.0.bytes().take_while(u8::is_ascii_alphabetic).count();
        let (name, rest) = self.0.split_at(self.0.ceil_char_boundary(letters.max(1)));
        self.0 = rest;
        if letters > 0 {
            self.eat("*");
        }
        name
    }

    /// The content of the `{…}` that comes next.
    pub fn argument(&mut self) -> Option<&'a str> {
        self.bracketed(self.0.trim_start(), '{', '}')
    }

    /// The content of the `[…]` that comes next.
    pub fn option(&mut self) -> Option<&'a str> {
        let mut near = Self(&self.0[..self.0.floor_char_boundary(LONGEST_OPTION)]);
        let length = near.0.len();
        let content = near.bracketed(near.0.trim_start_matches(' '), '[', ']')?;
        self.0 = &self.0[length - near.0.len()..];
        Some(content)
    }

    /// The command or the letter that comes next.
    pub fn token(&mut self) -> Option<&'a str> {
        let start = self.0.trim_start_matches(' ');
        self.0 = start;
        match self.next()? {
            '\\' => drop(self.command()),
            '{' | '}' => return None,
            _ => {}
        }
        Some(&start[..start.len() - self.0.len()])
    }

    /// Steps over `count` arguments, and any options among them.
    pub fn skip_arguments(&mut self, count: usize) {
        for _ in 0..count {
            while self.option().is_some() {}
            self.argument();
        }
    }

    /// Steps past the next `end` that no backslash escapes, and returns what came before it.
    pub fn until(&mut self, end: &str) -> Option<&'a str> {
        let escaped = |at: usize| {
            self.0[..at]
                .bytes()
                .rev()
                .take_while(|byte| *byte == b'\\')
                .count()
                % 2
                == 1
        };
        let (at, _) = self.0.match_indices(end).find(|(at, _)| !escaped(*at))?;
        let before = &self.0[..at];
        self.0 = &self.0[at + end.len()..];
        Some(before)
    }

    fn bracketed(&mut self, from: &'a str, open: char, close: char) -> Option<&'a str> {
        let content = from.strip_prefix(open)?;
        let mut ahead = Self(content);
        let mut depth = 1;
        while depth > 0 {
            match ahead.next()? {
                '\\' => drop(ahead.next()),
                letter if letter == open => depth += 1,
                letter if letter == close => depth -= 1,
                _ => {}
            }
        }
        *self = ahead;
        Some(&content[..content.len() - ahead.0.len() - 1])
    }
}
