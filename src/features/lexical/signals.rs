//! The table that names and explains every input of the lexical model.

/// A label and what it means.
pub(crate) type Signal = (&'static str, &'static str);

pub(crate) type SentenceSignals = [f32; SENTENCE_SIGNALS.len()];
pub(crate) type WordSignals = [f32; WORD_SIGNALS.len()];

/// About a sentence, in the order that the witness gives them.
#[rustfmt::skip]
pub(crate) const SENTENCE_SIGNALS: [Signal; 24] = [
    ("Query words in the sentence", "The share of the best query's terms that the sentence contains."),
    ("Query words in the article", "The share of the best query's terms that its article contains."),
    ("Query match (BM25F)", "How well its article matches the best query."),
    ("Length", "The logarithm of its number of words."),
    ("Position", "How far down its article it stands, as a logarithm."),
    ("Capitals", "The share of its words that start with a capital."),
    ("Numbers", "The share of its words that are numbers."),
    ("Time words", "The share of its words that name a date or a time."),
    ("Article length", "The logarithm of its article's number of sentences."),
    ("Headline", "Whether it is a title, or a bulletin's headline in capitals."),
    ("Likeness to its article", "Its mean similarity to the other sentences of its article."),
    ("On the story", "How much of the story's coverage has used its content words."),
    ("Peculiar to the story", "How much more this story uses its content words than news does."),
    ("Corroborated", "The share of its content words that several differently worded reports have used."),
    ("Summary words", "How readily its content words reached the summaries of other events."),
    ("Newsworthy words", "How often assessors found news in sentences with its content words."),
    ("Most newsworthy word", "The same, for the best of its words."),
    ("Everyday words", "How common its content words are in news."),
    ("Casualties", "Whether it counts the dead, injured or missing."),
    ("Quotation", "Whether it quotes someone."),
    ("Copies", "How many times the same sentence has come before, as a logarithm."),
    ("Age of the story", "The time since the first article, as ln(1 + hours)."),
    ("Articles so far", "The logarithm of the number of articles so far."),
    ("Grammar words", "The share of its words that are grammar rather than content."),
];

/// About one word of a sentence, in the order that the witness gives them.
#[rustfmt::skip]
pub(crate) const WORD_SIGNALS: [Signal; 22] = [
    ("Record in other events", "How often the word reached the summary of an event that used it."),
    ("Record for its frequency", "The same, beside other words that were used as often."),
    ("Everyday word", "How common the word is in news."),
    ("Newsworthy word", "How often assessors found news in a sentence with the word."),
    ("Wordings", "How many differently worded sentences have used it."),
    ("Articles", "How many articles have used it, copies included."),
    ("Use near the query", "Its uses, each weighted by the query match."),
    ("Use in salient sentences", "Its uses, each weighted by the sentence's salience."),
    ("Share of the coverage", "The share of all salience so far that went to sentences with it."),
    ("Use of its stem", "The uses of all its forms in salient sentences."),
    ("Company", "The mean salience of the sentences that have used it."),
    ("Burst", "How recent its uses are."),
    ("Name", "How often it has a capital inside a sentence."),
    ("Number", "Whether it is a number."),
    ("Time word", "Whether it names a date or a time."),
    ("Grammar word", "Whether it is grammar rather than content."),
    ("Query word", "Whether it is in a query."),
    ("Word length", "The logarithm of its number of letters."),
    ("Past tense", "Whether it ends in -ed."),
    ("First use", "How early in the coverage it first came up."),
    ("Staying power", "How many separate quarters of a day have seen it used."),
    ("Salience of the sentence", "The predicted salience of the sentence that it stands in."),
];
