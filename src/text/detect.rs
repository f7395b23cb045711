//! Which language a text is in. whatlang decides, but a headline is too short for it alone, so the
//! words that each language knows have a say.

use std::collections::BTreeSet;

use whatlang::{Detector, Script};

use super::{Class, Language, english, words};

/// How much of a document is looked at.
const MOST_WORDS: usize = 60;
/// So many words of English grammar among the first few settle it, at a hundredth of whatlang's cost.
const PLAINLY_ENGLISH: [(usize, usize); 2] = [(3, 24), (5, MOST_WORDS)];
/// A language that is read must know this share of the words, and more if whatlang names another.
const FAMILIAR: (f32, f32) = (0.25, 0.55);
/// Fewer words than this say too little of a language that is not read.
const FEWEST_WORDS: usize = 5;

impl Language {
    /// That of a document with these texts, unless they say too little.
    pub fn detect<'a>(texts: impl Iterator<Item = &'a str> + Clone) -> Option<Self> {
        let words = || {
            texts
                .clone()
                .flat_map(|text| words::spans(text).map(|span| &text[span]))
        };
        let is_plain = |(enough, first): (usize, usize)| {
            let mut grammar = words().take(first).filter(|word| is_english_grammar(word));
            grammar.nth(enough - 1).is_some()
        };
        if PLAINLY_ENGLISH.into_iter().any(is_plain) {
            return Some(Self::ENGLISH);
        }
        let words = words()
            .take(MOST_WORDS)
            .filter(|word| word.starts_with(char::is_alphabetic));
        by_letters(&Vec::from_iter(words.map(str::to_lowercase)))
    }

    /// That of one sentence, or else English.
    pub fn of(text: &str) -> Self {
        Self::detect([text].into_iter()).unwrap_or_default()
    }

    fn has(self, word: &str) -> bool {
        match self.dictionary() {
            Some(dictionary) => dictionary.has(word) || self.lexicon().lists(word, Class::Stop),
            None => english::LEXICON.knows(word) || english::GISTS.knows(&["w", word]),
        }
    }

    /// How many different ones of these words it has and English has not. Some must be grammar or have an accent.
    fn owns(self, words: &BTreeSet<&str>) -> usize {
        let is_grammar = |word: &str| self.lexicon().lists(word, Class::Stop);
        let is_english = |word: &str| {
            english::LEXICON.knows(word) || (!is_grammar(word) && Self::ENGLISH.has(word))
        };
        let own = words
            .iter()
            .filter(|word| word.len() > 1 && self.has(word) && !is_english(word));
        let is_telling = own.clone().any(|word| is_grammar(word) || !word.is_ascii());
        own.count() * usize::from(is_telling)
    }
}

fn is_english_grammar(word: &str) -> bool {
    english::LEXICON.lists(word, Class::OnlyEnglish)
}

fn by_letters(words: &[String]) -> Option<Language> {
    let (different, glossed) = (
        BTreeSet::from_iter(words.iter().map(String::as_str)),
        &Language::READ[1..],
    );
    let is_english =
        |word: &&&str| Language::ENGLISH.has(word) && !glossed.iter().any(|other| other.has(word));
    let english = different.iter().filter(is_english).count();
    let known = glossed
        .iter()
        .map(|&language| (language.owns(&different), language));
    let known: Vec<_> = known.collect();
    let most = known.iter().map(|(count, _)| *count).max()?;
    let share = |count: usize| count as f32 / different.len() as f32;
    if english > most && share(english) >= FAMILIAR.0 {
        return Some(Language::ENGLISH);
    }
    let text = words.join(" ");
    let guess = whatlang::detect(&text)?;
    let guessed = Language(guess.lang());
    if guess.script() != Script::Latin {
        return Some(guessed);
    }
    let is_doubted = !guessed.is_read() && guess.is_reliable();
    if most > english.max(1) && share(most) >= if is_doubted { FAMILIAR.1 } else { FAMILIAR.0 } {
        let leaders = known.iter().filter(|(count, _)| *count == most);
        let leaders = Detector::with_allowlist(leaders.map(|(_, language)| language.0).collect());
        return leaders.detect_lang(&text).map(Language);
    }
    let is_foreign = !guessed.is_read() && 8 * english < words.len();
    (guess.is_reliable()
        && words.len() >= FEWEST_WORDS
        && (is_foreign || guessed == Language::ENGLISH))
        .then_some(guessed)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_headline_is_enough_and_foreign_names_leave_it_english() {
        for (code, text) in [
            ("en", "Rio de Janeiro mudslide kills 12"),
            ("en", "Los Angeles police arrest man near La Brea"),
            ("es", "Cortada la autopista A7 tras la explosión"),
            ("fr", "Trois morts dans l'incendie d'un immeuble"),
            ("pt", "Chuvas deixam três mortos em Minas"),
            ("de", "Drei Tote bei Busunglück in Tirol"),
            (
                "ita",
                "Una forte scossa di terremoto ha colpito questa notte la provincia, e secondo i vigili del fuoco ci sono almeno tre morti.",
            ),
            (
                "nld",
                "Bij een explosie in het centrum van de stad zijn vannacht zeker drie mensen om het leven gekomen.",
            ),
            ("jpn", "大雨で川があふれ、三人が死亡しました"),
        ] {
            assert_eq!(Language::of(text).code(), code, "{text}");
        }
    }
}
