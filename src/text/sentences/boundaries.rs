//! Cuts one paragraph into sentences.
//!
//! sentencex judges each full stop, with its abbreviations, initials and sentence openers. Around
//! it are repairs for what it gets wrong in news. None of its regular expressions is used: in its
//! search for quotations, a mark that is never closed can join a whole article into one sentence.

use sentencex::languages::{English, Language as Splitter};

use crate::text::{Class, Language, Lexicon};

const CLOSERS: [char; 9] = ['"', '\'', '”', '’', ')', ']', '»', '」', '』'];
const OPENERS: [char; 7] = ['"', '\'', '“', '‘', '(', '[', '«'];
/// The full stops, question marks and exclamation marks of scripts that have their own.
const OTHER_STOPS: [char; 19] = [
    '։', '؟', '۔', '।', '॥', '။', '።', '፧', '᙮', '។', '៕', '᠃', '᱾', '꯫', '。', '｡', '．', '！',
    '？',
];
/// A quotation or an aside is kept in one piece if it closes within this many bytes of a stop.
const REACH: usize = 200;
/// How many bytes before a stop sentencex is shown.
const CONTEXT: usize = 80;

/// Calls `emit` with each trimmed sentence.
pub(super) fn cut<'a>(paragraph: &'a str, language: Language, mut emit: impl FnMut(&'a str)) {
    let mut emit = |sentence: &'a str| cut_other_scripts(sentence, &mut emit);
    let (mut start, mut from) = (0, 0);
    while let Some(found) = memchr::memchr3(b'.', b'!', b'?', &paragraph.as_bytes()[from..]) {
        let stop = Stop::at(&paragraph[start..], from + found - start, language);
        from = start + stop.end;
        if stop.ends_sentence() {
            emit(&paragraph[start..from]);
            start = from;
        }
    }
    emit(&paragraph[start..]);
}

/// Whether the text ends as a sentence does, and is not cut short.
pub(super) fn is_closed(sentence: &str) -> bool {
    let bare = sentence.trim_end_matches(CLOSERS);
    bare.ends_with(['.', '!', '?', '。', '！', '？', '।', '؟']) && !bare.ends_with("..")
}

/// Cuts again at the stops of Chinese, Hindi, Arabic and so on, which have no other use.
fn cut_other_scripts<'a>(text: &'a str, emit: &mut impl FnMut(&'a str)) {
    let mut emit = |sentence: &'a str| {
        Some(sentence.trim())
            .filter(|sentence| !sentence.is_empty())
            .map(&mut *emit)
    };
    let mut rest = text;
    if !text.is_ascii() {
        while let Some(at) = rest.find(OTHER_STOPS) {
            let is_stop =
                |mark: char| OTHER_STOPS.contains(&mark) || matches!(mark, '.' | '!' | '?');
            let after = rest[at..]
                .trim_start_matches(is_stop)
                .trim_start_matches(CLOSERS);
            emit(&rest[..rest.len() - after.len()]);
            rest = after;
        }
    }
    emit(rest);
}

/// A run of `.`, `!` and `?` in a text that begins with the current sentence.
struct Stop<'a> {
    text: &'a str,
    language: Language,
    lexicon: &'static Lexicon,
    start: usize,
    marks_end: usize,
    /// The end of any closing quotation marks and footnote numbers after it.
    end: usize,
}

impl<'a> Stop<'a> {
    fn at(text: &'a str, start: usize, language: Language) -> Self {
        let after_marks = text[start..].trim_start_matches(['.', '!', '?']);
        let mut rest = after_marks.trim_start_matches(CLOSERS);
        if let Some(after) = rest
            .strip_prefix('“')
            .filter(|after| after.starts_with(' '))
        {
            // It closes a German quotation.
            rest = after;
        } else if let Some(after) = rest.trim_start().strip_prefix('»').filter(|after| {
            !after.starts_with(char::is_alphanumeric) && language != Language::ENGLISH
        }) {
            // French sets a space before it.
            rest = after;
        } else if opens_a_quotation(&text[..start], after_marks) {
            rest = after_marks;
        }
        while let Some(after) = after_footnote(rest) {
            rest = after;
        }
        Self {
            text,
            language,
            lexicon: language.lexicon(),
            start,
            marks_end: text.len() - after_marks.len(),
            end: text.len() - rest.len(),
        }
    }

    fn ends_sentence(&self) -> bool {
        let after = &self.text[self.end..];
        let next = after.trim_start();
        if next.len() == after.len() {
            return self.lacks_only_a_space(next);
        }
        let opening = next.trim_start_matches(OPENERS);
        let continues = opening.starts_with(char::is_lowercase)
            && !self.text.trim_start().starts_with(char::is_lowercase)
            || opening.starts_with([',', ';', ':', '.']);
        if continues {
            return false;
        }
        let before = self.before();
        (self.repaired(before, opening)).unwrap_or_else(|| self.by_sentencex(before))
            && !self.is_enclosed()
    }

    /// The stretch before the stop that is looked at, and the last word in it.
    fn before(&self) -> (usize, &'a str) {
        let from = self
            .text
            .ceil_char_boundary(self.start.saturating_sub(CONTEXT));
        let is_inside = |c: char| c.is_alphanumeric() || c == '.';
        let lead = self.text[from..self.start].trim_end_matches(is_inside);
        (from, &self.text[from + lead.len()..self.start])
    }

    fn by_sentencex(&self, (from, word): (usize, &str)) -> bool {
        let after = &self.text[self.marks_end..];
        let is_closed_off = self.end > self.marks_end && word.len() > 1 && !after.starts_with(')');
        if is_closed_off || after_footnote(after.trim_start()).is_some() {
            return true;
        }
        let splitter = self.language;
        let head = &self.text[from..self.start];
        let next = splitter.get_next_word_approx(self.text, self.marks_end);
        let last_word = splitter.get_last_word(head);
        let goes_on = match &self.text[self.start..self.marks_end] {
            "." => {
                splitter.continue_in_next_word(next)
                    || is_abbreviated(splitter, head, last_word, next)
            }
            "!" | "?" => splitter.continue_in_next_word(next),
            _ => resumes_after_an_ellipsis(next),
        };
        !goes_on && !splitter.is_exclamation_for(last_word)
    }

    /// The verdict, in the cases that sentencex gets wrong.
    fn repaired(&self, (from, word): (usize, &str), next: &str) -> Option<bool> {
        let lexicon = self.lexicon;
        if &self.text[self.start..self.end] != "." {
            return (self.text[self.start..].starts_with(['!', '?'])
                && self.end > self.marks_end
                && is_attribution(next, lexicon))
            .then_some(false);
        }
        let is_list_number = word.len() <= 2
            && word.bytes().all(|byte| byte.is_ascii_digit())
            && self.text[..self.start].trim_start() == word;
        let is_ordinal = word.len() <= 2 && word.parse::<u8>().is_ok() && {
            let mut lead = self.text[..self.start - word.len()].split_whitespace();
            let mut after = next.split(|c: char| !c.is_alphabetic());
            // As in "am 3. Tag" and "Montag, 3. Mai".
            lead.next_back()
                .is_some_and(|lead| lexicon.has(lead, Class::BeforeAnOrdinal))
                || self.language.dots_ordinals()
                    && after
                        .next()
                        .is_some_and(|word| lexicon.has(word, Class::Month))
        };
        if is_list_number || is_ordinal || lexicon.has(word, Class::LeadsOn) {
            Some(false)
        } else if lexicon.has(word, Class::Meridiem) {
            let lead = &self.text[from..self.start - word.len()];
            let opens = English {}.next_word_is_sentence_starter(next)
                || next.starts_with(char::is_uppercase) && !only_sets_the_scene(lead);
            Some(opens && !completes_a_time(next, lexicon))
        } else {
            (lexicon.lists(word, Class::EndsASentence) && next.starts_with(char::is_uppercase))
                .then_some(true)
        }
    }

    /// Scraped pages lose the space between paragraphs: "it fell.The mayor".
    fn lacks_only_a_space(&self, next: &str) -> bool {
        let opening = next.trim_start_matches(['"', '“']);
        opening.starts_with(char::is_uppercase) && {
            let (word, opening) = (
                self.before().1,
                &opening[..opening.floor_char_boundary(CONTEXT)],
            );
            let first = opening.split(' ').next().unwrap_or_default();
            let is_quoted = next.starts_with(['"', '“']) || self.end > self.marks_end;
            word.len() > 2
                && word.bytes().all(|byte| byte.is_ascii_lowercase())
                && (is_quoted
                    || self.lexicon.has(first, Class::Spelled)
                    || self.language.next_word_is_sentence_starter(opening)
                    || (self.language != Language::ENGLISH && self.lexicon.has(first, Class::Stop)))
        }
    }

    /// Whether the stop lies inside a short quotation or pair of brackets.
    fn is_enclosed(&self) -> bool {
        let before =
            &self.text[self.text.ceil_char_boundary(self.end.saturating_sub(REACH))..self.end];
        // Every opening mark of English has one of these bytes.
        if self.language == Language::ENGLISH
            && memchr::memchr3(b'(', b'"', 0xe2, before.as_bytes()).is_none()
        {
            return false;
        }
        let after = &self.text[self.end..self.text.floor_char_boundary(self.end + REACH)];
        let last = |open, close| {
            memchr::memrchr2(open, close, before.as_bytes()).map(|at| before.as_bytes()[at])
        };
        let first = |open, close| {
            memchr::memchr2(open, close, after.as_bytes()).map(|at| after.as_bytes()[at])
        };
        let opens = |text: &str, at: usize| {
            text[..at]
                .chars()
                .next_back()
                .is_none_or(|c| c.is_whitespace() || c == '(')
        };
        last(b'(', b')') == Some(b'(') && first(b'(', b')') == Some(b')')
            || memchr::memrchr(b'"', before.as_bytes()).is_some_and(|at| opens(before, at))
                && after.find('"').is_some_and(|at| !opens(after, at))
            || self.language != Language::ENGLISH
                && [('«', '»'), ('„', '“')].into_iter().any(|(open, close)| {
                    before.rfind(open) > before.rfind(close)
                        && after
                            .find(close)
                            .is_some_and(|at| !after[..at].contains(open))
                })
            || !before.is_ascii()
                && before.rfind('“') > before.rfind('”')
                && after.find('”').is_some_and(|at| !after[..at].contains('“'))
    }
}

/// Whether a straight quotation mark that touches a stop on one side and a capital on the other opens.
fn opens_a_quotation(before: &str, after: &str) -> bool {
    let before = || &before[before.ceil_char_boundary(before.len().saturating_sub(4 * REACH))..];
    after
        .strip_prefix('"')
        .is_some_and(|rest| rest.starts_with(char::is_uppercase))
        && before().matches('"').count().is_multiple_of(2)
}

/// What follows a footnote number such as "[12]".
fn after_footnote(text: &str) -> Option<&str> {
    text.strip_prefix('[')?
        .trim_start_matches(|c: char| c.is_ascii_digit())
        .strip_prefix(']')
}

/// Whether a full stop after `head` belongs to an abbreviation or an initial within a sentence.
fn is_abbreviated(splitter: Language, head: &str, last_word: &str, next: &str) -> bool {
    let is_short = splitter.is_name_initial_for(head, last_word, next)
        || splitter.is_abbreviation_for(last_word, ".");
    is_short && {
        let opens = splitter.next_word_is_sentence_starter(next);
        !splitter.should_override_abbrev_suppression_for(head, last_word, opens)
    }
}

fn resumes_after_an_ellipsis(next: &str) -> bool {
    let word = next.trim_start().split([' ', '\'', '’']).next();
    let word = word.unwrap_or_default();
    word == "I" || word.starts_with(|c: char| c.is_ascii_lowercase() || c.is_ascii_digit())
}

/// Whether the words before an "a.m." cannot be a sentence yet, as in "On Monday at 9".
fn only_sets_the_scene(lead: &str) -> bool {
    let english = English {};
    let mut words = lead.split([' ', ',']).filter(|word| !word.is_empty());
    words.all(|word| {
        word.starts_with(|c: char| c.is_uppercase() || c.is_ascii_digit())
            || english.get_fronting_words().contains(word)
    })
}

/// Whether the text begins with the day or zone that belongs to an "a.m." before it.
fn completes_a_time(next: &str, lexicon: &Lexicon) -> bool {
    let mut words = next.split(|c: char| !c.is_alphanumeric()).take(3);
    let word = words.clone().next().unwrap_or_default();
    let is_zone = (3..=4).contains(&word.len())
        && word.bytes().all(|byte| byte.is_ascii_uppercase())
        && ["ST", "DT", "ET"].iter().any(|end| word.ends_with(end));
    is_zone
        || word.starts_with(|c: char| c.is_ascii_digit())
        || lexicon.has(word, Class::CompletesATime)
        || words.any(|word| lexicon.lists(word, Class::TimeWord))
}

/// Whether the text begins like "Ruiz asked.", and so belongs to the quotation before it.
fn is_attribution(next: &str, lexicon: &Lexicon) -> bool {
    let is_closing_verb = |word: &str| {
        word.strip_suffix(['.', ','])
            .is_some_and(|verb| lexicon.lists(verb, Class::ClosingVerb))
    };
    next[..next.floor_char_boundary(CONTEXT)]
        .split_whitespace()
        .take(4)
        .any(is_closing_verb)
}
