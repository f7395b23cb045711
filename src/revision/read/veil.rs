//! What a placeholder such as `[MATH]` stands for. It is kept aside, and shown only where it changed.
//!
//! A reader writes it into the text between two private characters, just before the placeholder's `]`.

const OPEN: char = '\u{f8f0}';
const CLOSE: char = '\u{f8f1}';

pub(super) const MATH: &str = "MATH";

/// The source behind one placeholder.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::revision) struct Veiled {
    /// Which `]` of its text ends the placeholder.
    pub bracket: usize,
    pub source: String,
}

impl Veiled {
    /// The source, however it is spaced.
    pub fn key(&self) -> String {
        self.source.split_whitespace().collect()
    }
}

pub(super) fn placeholder(name: &str, source: &str) -> String {
    let source = source.replace([OPEN, CLOSE], "");
    format!("[{name}{OPEN}{}{CLOSE}]", source.trim())
}

/// The text with bare placeholders, and what they stand for.
pub(super) fn lift(text: &str) -> (String, Vec<Veiled>) {
    let mut parts = text.split(OPEN);
    let mut bare = parts.next().unwrap_or_default().to_owned();
    let (mut bracket, mut veiled) = (bare.matches(']').count(), Vec::new());
    for part in parts {
        let (source, rest) = part.split_once(CLOSE).unwrap_or(("", part));
        if rest.starts_with(']') {
            let source = source.to_owned();
            veiled.push(Veiled { bracket, source });
        }
        bracket += rest.matches(']').count();
        bare.push_str(rest);
    }
    (bare, veiled)
}

/// The reverse of [`lift`].
pub(super) fn restore(text: &str, veiled: &[Veiled]) -> String {
    fill(text, veiled, |source| format!("{OPEN}{source}{CLOSE}"))
}

/// The text as a reader sees it, with placeholders such as `[MATH p<0.2]`.
pub(in crate::revision) fn reveal(text: &str, veiled: &[Veiled]) -> String {
    fill(text, veiled, |source| format!(" {source}"))
}

fn fill(text: &str, veiled: &[Veiled], write: impl Fn(&str) -> String) -> String {
    let mut veiled = veiled.iter().peekable();
    let mut filled = String::new();
    for (bracket, part) in text.split(']').enumerate() {
        filled.extend([if bracket > 0 { "]" } else { "" }, part]);
        filled
            .extend((veiled.next_if(|next| next.bracket == bracket)).map(|own| write(&own.source)));
    }
    filled
}
