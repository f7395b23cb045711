//! What one sentence says. The updater and the ledger both ask its [`Claim`].
//!
//! | Question | Owner |
//! |---|---|
//! | Where does it start, after any dateline? | `dateline` |
//! | Which numbers does it give? | `numbers` |
//! | Is it in the past? | `time` |
//! | Whom does it count, and does that replace an earlier toll? | `tolls` |
//! | What is it about, does it matter, and does it deny, correct or end something? | `gist`, `topic` |
//! | Does it tell of a siege, a search or a fire as under way, or as over? | `phase` |
//! | What does its denial or ending bear on? | `hinge` |
//! | Is it a turn that forecasts have already named? | `milestone` |
//! | Does it say that an arrest, a claim or a cause is still to come, or has come? | `awaited` |
//! | Who says so, and how firmly? | `sourcing`, `cues` |
//! | Which fact is it, and is that the same news as another? | `fact`, `figures`, `sameness` |
//! | Can it stand alone? | `fitness` |
//!
//! No rule here has words of its own: each asks the sentence's [`Language`] for a [`Class`], or
//! gives `clues` to one of its classifiers.

mod awaited;
mod clues;
mod cues;
mod dateline;
mod fact;
mod figures;
mod fitness;
mod gist;
mod hinge;
mod milestone;
mod numbers;
mod phase;
mod sameness;
mod sourcing;
mod term;
#[cfg(test)]
mod tests;
mod time;
mod tolls;
mod topic;

use std::sync::{Arc, OnceLock};

pub(crate) use self::{
    awaited::Awaited,
    cues::{Family, Phrase},
    fact::Fact,
    figures::{FigureChange, Magnitude, Measure, Quantity},
    fitness::Objection,
    gist::{Gist, How},
    hinge::Hinge,
    milestone::Milestone,
    numbers::numbers,
    phase::{Situation, Situations},
    sameness::{Overlap, Told},
    term::Term,
    time::{Past, Period},
    tolls::{Casualty, Count, Hedge, Scope, Step, Toll},
    topic::{Subject, Topic},
};
use self::{
    fitness::Standard,
    numbers::Number,
    time::Dates,
    tolls::{Counting, Mention},
};
use crate::text::{
    Class, Language, Note, Tagged,
    vocabulary::{Token, Traits},
    words,
};

/// One sentence, read only as far as it is asked about, and never twice.
pub(crate) struct Claim {
    sentence: Arc<str>,
    /// Where it starts, after any dateline.
    start: OnceLock<usize>,
    language: Language,
    /// The story so far, if the sentence belongs to one.
    period: Option<Period>,
    is_title: bool,
    is_in_bulletin: bool,
    /// What its words may be. Most questions about most sentences end here.
    traits: Traits,
    reading: OnceLock<Box<Reading>>,
}

/// The close reading of a sentence, and the answers found in it so far.
struct Reading {
    words: Tagged,
    numbers: Vec<Number>,
    dates: OnceLock<Dates>,
    mentions: OnceLock<Vec<Mention>>,
    milestone: OnceLock<Option<Milestone>>,
    /// By each [`Standard`].
    objections: [OnceLock<Option<Objection>>; 2],
    cues: OnceLock<Vec<Phrase>>,
    fact: OnceLock<Fact>,
    gist: OnceLock<Gist>,
    counts: OnceLock<Vec<Count>>,
    quantities: OnceLock<Vec<Quantity>>,
}

impl Claim {
    pub fn new(sentence: impl Into<Arc<str>>, language: Language, period: Option<Period>) -> Self {
        Self {
            sentence: sentence.into(),
            start: OnceLock::new(),
            language,
            period,
            is_title: false,
            is_in_bulletin: false,
            traits: Traits::ALL,
            reading: OnceLock::new(),
        }
    }

    /// The same, for a sentence of an article, whose `tokens` spare it needless reading.
    pub fn in_article(self, tokens: &[Token], is_title: bool) -> Self {
        Self {
            // A gloss may make one phrase of words that say nothing apart.
            traits: if self.language == Language::ENGLISH {
                Traits::of_any(tokens)
            } else {
                Traits::ALL
            },
            is_title,
            ..self
        }
    }

    /// The same, in a document whose title is only a label, and whose headlines are in its text.
    pub fn in_bulletin(self, is_in_bulletin: bool) -> Self {
        Self {
            is_in_bulletin,
            ..self
        }
    }

    fn start(&self) -> usize {
        *(self.start).get_or_init(|| dateline::start(&self.sentence, self.language))
    }

    /// The sentence, less any dateline.
    pub fn text(&self) -> &str {
        &self.sentence[self.start()..]
    }

    /// How many words its dateline has.
    pub fn dateline_words(&self) -> usize {
        words::spans(&self.sentence[..self.start()]).count()
    }

    pub fn is_title(&self) -> bool {
        self.is_title
    }

    /// Whether it is a title, or a bulletin's headline in capitals.
    pub fn is_headline(&self) -> bool {
        self.is_title || fitness::is_shouted(self.text())
    }

    pub fn quotes(&self) -> bool {
        self.text().contains(['"', '“'])
    }

    /// How it dates what it tells to before the story, if it does.
    pub fn past(&self) -> Option<Past> {
        self.dates().past
    }

    /// The year of an older disaster whose casualties it tells of.
    fn recalls(&self) -> Option<i16> {
        let tells =
            self.traits.has(Traits::CASUALTY) && self.reading().words.has(Class::CasualtyWord);
        match tells.then(|| self.past())? {
            Some(Past::Year(year)) => Some(year),
            _ => None,
        }
    }

    /// Its counts of the dead, injured and missing, but for those of an event long past.
    pub fn tolls(&self) -> impl Iterator<Item = Toll> {
        self.mentions().iter().map(|mention| mention.toll)
    }

    /// Whether it is about the toll and gives no figure, as "Death toll rises" is.
    pub fn withholds_the_toll(&self) -> bool {
        let Reading { words, numbers, .. } = self.reading();
        (words.has(Class::TollWord) || words.has(Class::MovingToll))
            && numbers.is_empty()
            && self.gist().is_about(&[Subject::Toll]) > 0.5
    }

    /// Whether it says that there is no word of casualties yet.
    pub fn knows_of_no_casualties(&self) -> bool {
        self.reading().words.has(Class::NoneKnown)
    }

    /// What it is to an editor, going by its words alone.
    pub fn gist(&self) -> &Gist {
        let Reading { words, gist, .. } = self.reading();
        let clues = |note: Note<'_>| clues::of_sentence(words, self.is_title, note);
        gist.get_or_init(|| match self.language.gists() {
            Some(gists) if self.language == Language::ENGLISH => Gist::new(gists, words, clues),
            Some(gists) => Gist::new(gists, words, clues).of_a_gloss(words),
            None => Gist::unread(),
        })
    }

    /// Every number that may count casualties, of this event or another, with its chances.
    pub fn counts(&self) -> &[Count] {
        let read = || {
            let may_count = self.reading().words.has(Class::OfCasualties)
                || self.gist().is_about(&[Subject::Toll]) > 0.1
                || self.gist().is_about(&[Subject::Event, Subject::Search]) > 0.3;
            let classifier = self.language.counts().filter(|_| may_count);
            classifier.map_or_else(Vec::new, |classifier| self.counting().counts(classifier))
        };
        self.reading().counts.get_or_init(read)
    }

    /// The values of its numbers.
    pub fn values(&self) -> impl Iterator<Item = f64> {
        self.reading().numbers.iter().map(|number| number.value)
    }

    /// Its numbers that measure something, such as "400 hectares" and "magnitude 6.5".
    pub fn quantities(&self) -> &[Quantity] {
        let reading = self.reading();
        (reading.quantities).get_or_init(|| figures::quantities(&reading.words, &reading.numbers))
    }

    /// Whether it has a word such as "not".
    pub fn is_negated(&self) -> bool {
        self.reading().words.has(Class::Negator)
    }

    pub fn hinge(&self) -> Hinge {
        Hinge::new(&self.reading().words, Magnitude::among(self.quantities()))
    }

    /// Whether a currency or shares are among its first words.
    pub fn opens_on_a_market(&self) -> bool {
        self.reading().words.any(0..4, Class::Traded)
    }

    /// The kind of each disaster that it names, in order.
    pub fn disasters(&self) -> impl Iterator<Item = Term> {
        let words = &self.reading().words;
        let is_named = |&at: &usize| words.language.names_a_disaster(words.word(at));
        words
            .places()
            .filter(is_named)
            .map(|at| Term::at(words, at))
    }

    /// Whether it names a body such as the fire service, whose name is no word of a disaster.
    pub fn names_a_service(&self) -> bool {
        self.reading().words.has(Class::Service)
    }

    /// Whether it says that something has happened once more.
    pub fn recurs(&self) -> bool {
        self.reading().words.has(Class::Anew)
    }

    /// The clues to its gist, and to each number that may be a count, for training.
    #[cfg(feature = "lessons")]
    pub fn clues(&self) -> (Vec<String>, Vec<(f64, Vec<String>)>) {
        let listed = |example: &dyn Fn(Note<'_>)| {
            let mut clues = Vec::new();
            example(&mut |clue| clues.push(clue.join(" ")));
            clues
        };
        let counting = self.counting();
        let of_number =
            |number: &Number| (number.value, listed(&|note| counting.clues(number, note)));
        (
            listed(&|note| clues::of_sentence(counting.words, self.is_title, note)),
            counting.candidates().iter().map(of_number).collect(),
        )
    }

    fn counting(&self) -> Counting<'_> {
        let Reading { words, numbers, .. } = self.reading();
        Counting::new(words, numbers, self.mentions(), self.dates())
    }

    /// What it reports as having happened in this story.
    pub fn milestone(&self) -> Option<Milestone> {
        let reading = self.traits.has(Traits::MILESTONE).then(|| self.reading())?;
        let read = || Milestone::of(&reading.words).filter(|_| self.past().is_none());
        *reading.milestone.get_or_init(read)
    }

    /// The chance that an authority stands behind it. None stands behind both of two rival tolls, or behind a source with no name.
    pub fn authority(&self) -> f32 {
        let tolls = || self.counts().iter().filter(|count| count.whole > 0.5);
        let differ = |one: &Toll, other: &Toll| one.kind == other.kind && one.count != other.count;
        let words = &self.reading().words;
        match tolls().any(|one| tolls().any(|other| differ(&one.toll, &other.toll))) {
            false if !words.has(Class::Unnamed) && !words.has(Class::Unverified) => {
                self.gist().official
            }
            _ => 0.0,
        }
    }

    /// Whether its main point is only what may be so, as "a bomb may have brought down the jet" is, or what one side says.
    pub fn is_a_guess(&self) -> bool {
        sourcing::is_a_guess(&self.reading().words)
    }

    /// Whether it says that what went before could not be checked.
    pub fn is_a_caveat(&self) -> bool {
        self.reading().words.has(Class::Caveat)
    }

    /// Whether it passes on another outlet's report.
    pub fn is_relayed(&self) -> bool {
        self.reading().words.has(Class::Relayed)
    }

    /// Whether it tells of casualties of this kind with no figure, as "several were hurt" does.
    pub fn tells_of_some(&self, kind: Casualty) -> bool {
        let class = match kind {
            Casualty::Dead => Class::SomeDead,
            Casualty::Injured => Class::SomeHurt,
            Casualty::Missing => return false,
        };
        self.reading().words.has(class) && !self.is_negated() && self.past().is_none()
    }

    /// Whether it says outright that it is unconfirmed, or has it from "a source close to" someone, and denies nothing.
    pub fn is_unverified(&self) -> bool {
        self.reading().words.has(Class::Unverified) && self.gist().denies < 0.5
    }

    /// What it says has not happened yet.
    pub fn awaits(&self) -> Option<Awaited> {
        Awaited::denied_by(&self.reading().words)
    }

    /// Whether it says that this has now happened, in this story.
    pub fn brings(&self, awaited: Awaited) -> bool {
        awaited.is_reported_by(&self.reading().words)
            && self.past().is_none()
            && self.gist().is_about(awaited.subjects()) >= 0.5
    }

    /// What a reader would object to, if it were shown alone.
    pub fn objection(&self) -> Option<Objection> {
        self.objection_by(Standard::Usual)
    }

    fn objection_by(&self, standard: Standard) -> Option<Objection> {
        let reading = self.reading();
        *reading.objections[standard as usize].get_or_init(|| {
            // The classifier has learned from news, where a line in capitals is mostly furniture.
            let gist = || match self.is_in_bulletin && fitness::is_shouted(self.text()) {
                true => None,
                false => Some(self.gist()),
            };
            fitness::objection(&reading.words, self.is_title, standard, gist)
        })
    }

    /// The same, but a key fact may be as short as "The captain was arrested."
    pub fn objection_to_a_fact(&self) -> Option<Objection> {
        match self.objection()? {
            Objection::Fragment
                if !self.is_title && fitness::may_be_terse(&self.reading().words, self.gist()) =>
            {
                self.objection_by(Standard::Owed)
            }
            objection => Some(objection),
        }
    }

    /// The same for the first report of an event, which is worth the risk of a caption.
    pub fn objection_to_opening(&self) -> Option<Objection> {
        self.objection().filter(|objection| {
            *objection != Objection::Clutter || !fitness::is_borderline(self.gist())
        })
    }

    /// The same for a new toll or a reversal, which the reader is owed even in poor words.
    pub fn objection_to_owed_news(&self) -> Option<Objection> {
        self.objection()
            .and_then(|_| self.objection_by(Standard::Owed))
    }

    /// The phrases that make it stronger or weaker.
    pub fn cues(&self) -> &[Phrase] {
        let reading = self.reading();
        reading
            .cues
            .get_or_init(|| cues::find(&reading.words, &reading.numbers))
    }

    pub fn fact(&self) -> &Fact {
        let Reading {
            words,
            numbers,
            fact,
            ..
        } = self.reading();
        fact.get_or_init(|| Fact::new(words, numbers, self.cues(), self.mentions(), self.past()))
    }

    fn mentions(&self) -> &[Mention] {
        if !(self.traits.has(Traits::CASUALTY) && self.traits.has(Traits::NUMERAL)) {
            return &[];
        }
        let Reading {
            words,
            numbers,
            mentions,
            ..
        } = self.reading();
        mentions.get_or_init(|| tolls::mentions(words, numbers, self.dates()))
    }

    fn dates(&self) -> &Dates {
        let Reading {
            words,
            numbers,
            dates,
            ..
        } = self.reading();
        dates.get_or_init(|| Dates::new(words, numbers, self.period))
    }

    fn reading(&self) -> &Reading {
        self.reading.get_or_init(|| {
            let words = Tagged::new(self.text(), self.language);
            Box::new(Reading {
                numbers: numbers(&words),
                words,
                dates: OnceLock::new(),
                mentions: OnceLock::new(),
                milestone: OnceLock::new(),
                objections: Default::default(),
                cues: OnceLock::new(),
                fact: OnceLock::new(),
                gist: OnceLock::new(),
                counts: OnceLock::new(),
                quantities: OnceLock::new(),
            })
        })
    }
}
