//! The tables that name and explain every input of the lexical model. A model file refers to an
//! input by its key, so a key must keep its meaning.

use crate::features::signals;

pub(crate) type SentenceSignals = [f32; SENTENCE_SIGNALS.len()];
pub(crate) type WordSignals = [f32; WORD_SIGNALS.len()];

signals! {
    /// About a sentence.
    OfSentence, SENTENCE_SIGNALS;
    query_in_sentence: "Query words in the sentence", "The share of the best query's terms that the sentence contains.";
    query_in_article: "Query words in the article", "The share of the best query's terms that its article contains.";
    bm25f: "Query match (BM25F)", "How well its article matches the best query.";
    length: "Length", "The logarithm of its number of words.";
    position: "Position", "How far down its article it stands, as a logarithm.";
    capitals: "Capitals", "The share of its words that start with a capital.";
    numbers: "Numbers", "The share of its words that are numbers.";
    time_words: "Time words", "The share of its words that name a date or a time.";
    article_length: "Article length", "The logarithm of its article's number of sentences.";
    headline: "Headline", "Whether it is a title, or a bulletin's headline in capitals.";
    likeness: "Likeness to its article", "Its mean similarity to the other sentences of its article.";
    on_story: "On the story", "How much of the story's coverage has used its content words.";
    peculiar: "Peculiar to the story", "How much more this story uses its content words than news does.";
    corroborated: "Corroborated", "The share of its content words that several differently worded reports have used.";
    summary_words: "Summary words", "How readily its content words reached the summaries of other events.";
    newsworthy_words: "Newsworthy words", "How often assessors found news in sentences with its content words.";
    most_newsworthy: "Most newsworthy word", "The same, for the best of its words.";
    everyday_words: "Everyday words", "How common its content words are in news.";
    casualties: "Casualties", "Whether it counts the dead, injured or missing.";
    quotation: "Quotation", "Whether it quotes someone.";
    copies: "Copies", "How many times the same sentence has come before, as a logarithm.";
    age: "Age of the story", "The time since the first article, as ln(1 + hours).";
    articles: "Articles so far", "The logarithm of the number of articles so far.";
    grammar_words: "Grammar words", "The share of its words that are grammar rather than content.";
}

signals! {
    /// About one word of a sentence.
    OfWord, WORD_SIGNALS;
    reach: "Record in other events", "How often the word reached the summary of an event that used it.";
    lift: "Record for its frequency", "The same, beside other words that were used as often.";
    commonness: "Everyday word", "How common the word is in news.";
    newsworthy: "Newsworthy word", "How often assessors found news in a sentence with the word.";
    wordings: "Wordings", "How many differently worded sentences have used it.";
    articles: "Articles", "How many articles have used it, copies included.";
    near_query: "Use near the query", "Its uses, each weighted by the query match.";
    salient_use: "Use in salient sentences", "Its uses, each weighted by the sentence's salience.";
    coverage_share: "Share of the coverage", "The share of all salience so far that went to sentences with it.";
    stem_use: "Use of its stem", "The uses of all its forms in salient sentences.";
    company: "Company", "The mean salience of the sentences that have used it.";
    burst: "Burst", "How recent its uses are.";
    name: "Name", "How often it has a capital inside a sentence.";
    number: "Number", "Whether it is a number.";
    time_word: "Time word", "Whether it names a date or a time.";
    grammar_word: "Grammar word", "Whether it is grammar rather than content.";
    query_word: "Query word", "Whether it is in a query.";
    letters: "Word length", "The logarithm of its number of letters.";
    past_tense: "Past tense", "Whether it ends in -ed.";
    first_use: "First use", "How early in the coverage it first came up.";
    staying_power: "Staying power", "How many separate quarters of a day have seen it used.";
    salience: "Salience of the sentence", "The predicted salience of the sentence that it stands in.";
}

signals! {
    /// What adds to a sentence's worth besides its new words.
    OfWorth, BONUSES;
    salient_and_new: "Salient and new", "Its salience, times the share of its content words that are new.";
    salience: "Salience", "How likely it is to hold news that a summary will keep.";
    length: "Length", "Its number of words, in tens: longer sentences cost the reader more.";
    long_feed: "New words in a long feed", "Its new words times ln(1 + updates): the bar rises as the feed grows.";
    big_story: "New words in a big story", "Its new words times the logarithm of the articles so far: a bigger story has a longer summary.";
    age: "Age of the story", "The time since the first article, as ln(1 + hours).";
    headline: "Headline", "Whether it is a title, or a bulletin's headline in capitals.";
}

signals! {
    /// How one word fared in the training events.
    Prior, PRIOR_FIGURES;
    reach: "Reach", "The log odds that it reaches the target of a story that uses it, beside an unknown word's.";
    lift: "Lift", "The logarithm of how much more often it reached the target than its frequency foretold.";
    commonness: "Commonness", "The logarithm of how much more common it is in news than an unknown word.";
    salience: "Salience", "The log odds that assessors found news in a sentence with it, beside any sentence's.";
}
