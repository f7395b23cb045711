//! Tokens for reading a sentence closely: words, whole figures, placeholders and punctuation.

use std::{borrow::Cow, ops::Range, sync::OnceLock};

use rust_stemmers::{Algorithm, Stemmer};
use rustc_hash::FxHashSet;

use crate::text::words;

/// A word such as "couldn't", a figure such as "1,130", a placeholder such as "\[MATH\]", or one mark.
#[derive(Clone, Debug)]
pub(crate) struct Token<'a> {
    /// As written.
    pub text: &'a str,
    /// In lower case, with a plain apostrophe.
    pub word: Cow<'a, str>,
    /// Its bytes in the sentence.
    pub span: Range<usize>,
}

impl<'a> Token<'a> {
    fn new(sentence: &'a str, span: Range<usize>) -> Self {
        let text = &sentence[span.clone()];
        let plain = text
            .bytes()
            .all(|byte| byte.is_ascii() && !byte.is_ascii_uppercase());
        let word = if plain {
            Cow::Borrowed(text)
        } else {
            Cow::Owned(text.to_lowercase().replace('’', "'"))
        };
        Self { text, word, span }
    }

    /// Whether it is more than punctuation.
    pub fn is_word(&self) -> bool {
        self.text.chars().any(char::is_alphanumeric)
    }

    pub fn is_capitalised(&self) -> bool {
        self.text.starts_with(char::is_uppercase)
    }

    pub fn has_digit(&self) -> bool {
        self.text.contains(char::is_numeric)
    }

    pub fn stem(&self) -> Cow<'_, str> {
        Stemmer::create(Algorithm::English).stem(&self.word)
    }
}

/// The tokens of `sentence`, in order.
pub(crate) fn tokens(sentence: &str) -> Vec<Token<'_>> {
    let mut found = Vec::with_capacity(sentence.len() / 4);
    let mut done = 0;
    let mut spans = words::spans(sentence).peekable();
    while let Some(mut span) = spans.next() {
        while let Some(next) = spans.next_if(|next| joins(sentence, &span, next)) {
            span.end = next.end;
        }
        if is_placeholder(sentence, &span) {
            span = span.start - 1..span.end + 1;
        }
        found.extend(marks(sentence, done..span.start));
        done = span.end;
        found.push(Token::new(sentence, span));
    }
    found.extend(marks(sentence, done..sentence.len()));
    found
}

/// The lower-case token at `index`, or nothing beyond the end.
pub(crate) fn word_at<'t>(tokens: &'t [Token], index: usize) -> &'t str {
    tokens.get(index).map_or("", |token| &token.word)
}

/// The lower-case token before `index`, or nothing at the start.
pub(crate) fn word_before<'t>(tokens: &'t [Token], index: usize) -> &'t str {
    index
        .checked_sub(1)
        .map_or("", |index| word_at(tokens, index))
}

/// The text that a run of tokens covers.
pub(crate) fn covered<'a>(sentence: &'a str, run: &[Token]) -> &'a str {
    match (run.first(), run.last()) {
        (Some(first), Some(last)) => &sentence[first.span.start..last.span.end],
        _ => "",
    }
}

fn joins(sentence: &str, left: &Range<usize>, right: &Range<usize>) -> bool {
    let digit = |letter: char| letter.is_ascii_digit();
    let after = &sentence[right.clone()];
    let between_digits = sentence[left.clone()].ends_with(digit) && after.starts_with(digit);
    match &sentence[left.end..right.start] {
        "'" | "’" => true,
        "." | ":" => between_digits,
        "," => between_digits && after.bytes().take_while(u8::is_ascii_digit).count() == 3,
        _ => false,
    }
}

fn is_placeholder(sentence: &str, span: &Range<usize>) -> bool {
    sentence[..span.start].ends_with('[')
        && sentence[span.end..].starts_with(']')
        && sentence[span.clone()]
            .bytes()
            .all(|byte| byte.is_ascii_uppercase())
}

fn marks(sentence: &str, gap: Range<usize>) -> impl Iterator<Item = Token<'_>> {
    let start = gap.start;
    sentence[gap]
        .char_indices()
        .filter(|(_, mark)| !mark.is_whitespace())
        .map(move |(at, mark)| Token::new(sentence, start + at..start + at + mark.len_utf8()))
}

/// A fixed set of words, written as one string.
pub(crate) struct WordSet {
    listed: &'static str,
    set: OnceLock<FxHashSet<&'static str>>,
}

impl WordSet {
    pub const fn new(listed: &'static str) -> Self {
        Self {
            listed,
            set: OnceLock::new(),
        }
    }

    pub fn has(&self, word: &str) -> bool {
        self.set
            .get_or_init(|| self.listed.split_whitespace().collect())
            .contains(word)
    }
}

static MONTHS: WordSet = WordSet::new(
    "january february march april may june july august september october november december \
     jan feb mar apr jun jul aug sep sept oct nov dec",
);

pub(crate) static DAYS: WordSet = WordSet::new(
    "monday tuesday wednesday thursday friday saturday sunday today tonight tomorrow yesterday \
     midnight noon",
);

/// Whether the token at `index` names a month, as "May" and "March" often do not.
pub(crate) fn is_month(tokens: &[Token], index: usize) -> bool {
    static LEADS_TO_A_DATE: WordSet =
        WordSet::new("in on of by until since from for last next early late mid");
    let Some(token) = tokens.get(index).filter(|token| MONTHS.has(&token.word)) else {
        return false;
    };
    let before = word_before(tokens, index);
    let ends_a_date =
        before.parse::<u8>().is_ok() && !matches!(word_at(tokens, index + 1), "be" | "have");
    let beside_a_day = ends_a_date || tokens.get(index + 1).is_some_and(Token::has_digit);
    !matches!(&*token.word, "may" | "march" | "mar")
        || token.is_capitalised() && (beside_a_day || LEADS_TO_A_DATE.has(before))
}
