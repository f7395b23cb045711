//! What a sentence is to an editor: its worth, its subject, what it does and on whose word.
//!
//! One classifier answers all of it. `training/guide.md` defines each answer.

use super::{
    phase::Phase,
    topic::{Subject, Topic},
};
use crate::text::{Class, Classifier, Note, Tagged, keyed, likeliest, one_of};

const WORTHS: [&str; 6] = ["k", "n", "c", "b", "o", "x"];
const FLAGS: [&str; 6] = ["D", "C", "E", "U", "A", "L"];
const GRADES: [&str; 5] = ["3", "2", "1", "s", "0"];
const RECOUNTS: [&str; 1] = ["R"];
const CLEAR_TOPIC: f32 = 0.3;
/// The most tokens in a sentence that is too short to be texts run together.
const TERSE: usize = 16;
const PLAIN: f32 = 0.7;
const SUBJECTS: usize = Subject::ALL.len();
/// Where the outputs on its phase start.
const PHASE: usize = WORTHS.len() + SUBJECTS + FLAGS.len() + GRADES.len() + RECOUNTS.len();
const OUTPUTS: usize = PHASE + Phase::OUTPUTS;

keyed! {
    /// What a sentence does to an earlier statement.
    How {
        Updated = "updated",
        Corrected = "corrected",
        Denied = "denied",
        Ended = "ended",
    }
}

/// The chances of what it will be to a later brief. They add up to 1.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Grades {
    pub essential: f32,
    pub useful: f32,
    pub minor: f32,
    /// It tells of a moment that passes, as a forecast does.
    pub passing: f32,
    pub unfit: f32,
}

/// Chances, from the sentence's words alone.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Gist {
    /// A fact for the brief. This and the next five add up to 1.
    pub key: f32,
    /// Lesser news.
    pub news: f32,
    pub colour: f32,
    pub background: f32,
    /// News of another event.
    pub other: f32,
    /// Furniture, a caption, or texts run together.
    pub clutter: f32,
    /// For each of [`Subject::ALL`].
    pub subjects: [f32; SUBJECTS],
    pub denies: f32,
    pub corrects: f32,
    pub ends: f32,
    pub unconfirmed: f32,
    pub official: f32,
    /// It makes no sense without the sentence before it.
    pub leans: f32,
    pub grades: Grades,
    /// It tells a newcomer what happened.
    pub recounts: f32,
    pub phase: Phase,
}

impl Gist {
    /// Which of denying, correcting and ending it most likely does, if any is likelier than not.
    pub fn act(&self) -> Option<How> {
        let chances = [0.5, self.corrects, self.denies, self.ends];
        Some(How::ALL[likeliest(&chances)]).filter(|how| *how != How::Updated)
    }

    pub(super) fn new(
        classifier: &Classifier,
        words: &Tagged,
        clues: impl FnOnce(Note<'_>),
    ) -> Self {
        let log_odds: [f32; OUTPUTS] = classifier.log_odds(clues);
        let [key, news, colour, background, other, clutter] = one_of(&log_odds);
        let flag = |at: usize| one_of::<2>(&[log_odds[WORTHS.len() + SUBJECTS + at], 0.0])[0];
        let [denies, corrects, ends, unconfirmed, official, leans] = std::array::from_fn(flag);
        let recounts = flag(FLAGS.len() + GRADES.len());
        // "A quake struck Brenno on Monday" has the shape of a caption, and is news even if it is one.
        let is_terse = words.len() <= TERSE
            && words.opens_with(Class::Indefinite)
            && words.has(Class::Narrating);
        let told = f32::from(is_terse && recounts > 0.5) * clutter * recounts;
        let (key, clutter) = (key + told, clutter - told);
        let [essential, useful, minor, passing, unfit] =
            one_of(&log_odds[PHASE - RECOUNTS.len() - GRADES.len()..]);
        Self {
            grades: Grades {
                essential,
                useful,
                minor,
                passing,
                unfit,
            },
            key,
            news,
            colour,
            background,
            other,
            clutter,
            subjects: one_of(&log_odds[WORTHS.len()..]),
            denies,
            corrects,
            ends,
            unconfirmed,
            official,
            leans,
            recounts,
            phase: Phase::new(&log_odds[PHASE..]).unless_hoped(words),
        }
    }

    /// The same, less the doubt that a gloss leaves the classifier in about a plain denial or ending.
    pub(super) fn of_a_gloss(self, words: &Tagged) -> Self {
        let is_plain = |class| {
            words.places().any(|at| {
                words.is(at, class) && !words.any(at.saturating_sub(2)..at, Class::Negator)
            })
        };
        let least = |class| f32::from(is_plain(class)) * PLAIN;
        Self {
            denies: self.denies.max(least(Class::PlainlyUntrue)),
            ends: self.ends.max(least(Class::PlainlyOver)),
            ..self
        }
    }

    /// Of a sentence in a language that is not read: as likely to be news as any, on nothing known.
    pub(super) fn unread() -> Self {
        Self {
            key: 0.35,
            news: 0.45,
            colour: 0.1,
            background: 0.04,
            other: 0.03,
            clutter: 0.03,
            subjects: Subject::ALL.map(|subject| f32::from(subject == Subject::Other)),
            unconfirmed: 0.01,
            grades: Grades {
                essential: 0.3,
                useful: 0.4,
                minor: 0.15,
                passing: 0.1,
                unfit: 0.05,
            },
            ..Self::default()
        }
    }

    /// Moves its subjects, its grades and `recounts` this `share` of the way to another report's.
    pub fn blend(&mut self, other: &Self, share: f32) {
        let (own, theirs) = (&mut self.grades, other.grades);
        let grades = [
            (&mut own.essential, theirs.essential),
            (&mut own.useful, theirs.useful),
            (&mut own.minor, theirs.minor),
            (&mut own.passing, theirs.passing),
            (&mut own.unfit, theirs.unfit),
            (&mut self.recounts, other.recounts),
        ];
        for (own, theirs) in self.subjects.iter_mut().zip(other.subjects).chain(grades) {
            *own += share * (theirs - *own);
        }
    }

    /// The chance that its subject is one of these.
    pub fn is_about(&self, subjects: &[Subject]) -> f32 {
        (subjects
            .iter()
            .map(|&subject| self.subjects[subject as usize]))
        .sum()
    }

    /// The chance of each of [`Topic::ALL`].
    pub fn topics(&self) -> [f32; Topic::ALL.len()] {
        let mut topics = [0.0; Topic::ALL.len()];
        for (subject, chance) in Subject::ALL.into_iter().zip(self.subjects) {
            topics[subject.topic() as usize] += chance;
        }
        topics
    }

    /// The chance of its likeliest topic. A sentence on nothing in particular is seldom news.
    pub fn clarity(&self) -> f32 {
        self.topics()[..Topic::Other as usize]
            .iter()
            .copied()
            .fold(0.0, f32::max)
    }

    /// Its topic, if that is clear enough to head it with.
    pub fn topic(&self) -> Topic {
        let topics = self.topics();
        let best = likeliest(&topics);
        if topics[best] >= CLEAR_TOPIC {
            Topic::ALL[best]
        } else {
            Topic::Other
        }
    }

    /// The chance that it denies, corrects or ends something.
    pub fn reverses(&self) -> f32 {
        self.denies.max(self.corrects).max(self.ends)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{claim::Situation, text::Language};

    #[test]
    fn the_classifier_gives_its_answers_in_this_order() {
        let phases = ["+", "-"].map(|sign| Situation::ALL.map(|it| format!("{sign}{}", it.key())));
        let phases: Vec<_> = phases.iter().flatten().map(String::as_str).collect();
        let names = [
            &WORTHS[..],
            &Subject::ALL.map(Subject::key),
            &FLAGS,
            &GRADES,
            &RECOUNTS,
            &phases,
            &["neither"],
        ]
        .concat();
        assert_eq!(Language::ENGLISH.gists().unwrap().outputs, names);
    }
}
