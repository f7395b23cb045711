//! Whom each number of a sentence counts, and whether as the whole toll, by a classifier.
//!
//! It sees the words around the number and what the grammar of `reading` made of it.

use std::ops::Range;

use super::{
    context::Context,
    reading::{MOST_NUMBERS, Mention},
    toll::{Casualty, Scope, Toll},
};
use crate::{
    claim::{
        clues::{band, class_of, form, names_show},
        numbers::Number,
        time::{Dates, Past},
    },
    text::{Class::*, Classifier, Note, Tagged, likeliest, one_of},
};

const KINDS: [&str; 4] = ["d", "i", "m", "-"];
const ROLES: [&str; 5] = ["T", "P", "O", "F", "N"];
/// How many tokens to each side of a number are its neighbours, and how many are seen at all.
const NEAR: usize = 7;
const FAR: usize = 40;
/// How far from "a", "no" or "third" a casualty word must be for it to count someone.
const IMPLIED_REACH: usize = 6;
/// A number less likely than this to count casualties is passed over.
const LEAST_CHANCE: f32 = 0.45;
/// One that the grammar does not read as a count must be this likely.
const LEAST_UNREAD: f32 = 0.54;
/// One that is called the toll, shares its casualty word with a count, is a lone victim or is plainly implied, is at least this likely.
const VOUCHED: f32 = 0.9;
/// The most tokens between the two counts of "31 men and eight women".
const LONGEST_PAIRING: usize = 4;

/// A number of people, with the chance of each thing that it may be.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Count {
    pub toll: Toll,
    /// That it counts casualties of this kind at all.
    pub chance: f32,
    /// The whole toll. This and the next four add up to 1.
    pub whole: f32,
    pub part: f32,
    /// Another event's.
    pub other: f32,
    pub forecast: f32,
    /// Named only as denied or withdrawn.
    pub withdrawn: f32,
    /// It is said to have risen to this.
    pub rises: bool,
    /// Its sentence tells of a revision upward, and so corrects no higher figure.
    pub is_raised: bool,
    /// The grammar reads it, and no word dates it, denies it or sets it apart.
    pub is_bare: bool,
    /// It counts one country's people.
    pub is_national: bool,
    /// A word denies it outright.
    pub is_denied: bool,
    /// It counts the missing, and says that they have all been found.
    pub are_found: bool,
}

/// A sentence whose numbers are to be read.
pub(in crate::claim) struct Counting<'a> {
    pub words: &'a Tagged,
    pub numbers: &'a [Number],
    pub mentions: &'a [Mention],
    pub dates: &'a Dates,
}

impl Counting<'_> {
    pub fn counts(&self, classifier: &Classifier) -> Vec<Count> {
        let count = |number: Number| {
            let log_odds: [f32; KINDS.len() + ROLES.len()] =
                classifier.log_odds(|note| self.clues(&number, note));
            let mut kinds: [f32; KINDS.len()] = one_of(&log_odds);
            let vouched = match self.mention(&number) {
                Some(toll) => (toll.scope == Scope::Overall).then_some(toll),
                None => self.partner(&number),
            };
            let lone = self.context().lone_victim(&number);
            let implied =
                || (self.mention(&number).is_none()).then(|| self.context().implied(&number))?;
            if let Some(kind) = vouched.map(|toll| toll.kind).or(lone).or_else(implied) {
                kinds[kind as usize] = kinds[kind as usize].max(VOUCHED);
            }
            let kind = likeliest(&kinds[..Casualty::ALL.len()]);
            let [whole, part, other, forecast, withdrawn] = match self.framing(&number) {
                Some(role) => ROLES.map(|own| f32::from(own == role)),
                None => one_of(&log_odds[KINDS.len()..]),
            };
            let (read, start) = (self.mention(&number), number.tokens.start);
            let toll = Toll {
                kind: Casualty::ALL[kind],
                count: number.value as u32,
                hedge: read.map_or_else(|| self.context().own_hedge(&number), |toll| toll.hedge),
                scope: match read {
                    _ if part > whole => Scope::Part,
                    Some(toll) if toll.scope == Scope::Overall => Scope::Overall,
                    _ => Scope::Plain,
                },
                lowered: read.is_some_and(|toll| toll.lowered)
                    || self.context().was_higher(&number),
            };
            let least = if read.is_none() {
                LEAST_UNREAD
            } else {
                LEAST_CHANCE
            };
            let is_possible = match self.words.is(start, Everyone) {
                true => {
                    toll.kind == Casualty::Missing
                        && self.words.has(Sought)
                        && self.words.has(Found)
                }
                false if toll.count == 0 => {
                    toll.kind != Casualty::Missing || !self.context().misses_only_a_thing()
                }
                false => {
                    read.is_some()
                        || !(self.context().is_spared(&number)
                            || self.only_counts_those_aboard(&number))
                }
            };
            let is_possible = is_possible && !self.context().is_lumped(&number);
            let count = (is_possible && kinds[kind] >= least).then(|| Count {
                toll,
                chance: kinds[kind],
                whole,
                part,
                other,
                forecast,
                withdrawn,
                rises: self.words.any(start.saturating_sub(NEAR)..start, Rising),
                is_raised: self.words.has(Upward) && !self.words.has(Lowering),
                is_bare: (read.is_some() || lone.is_some())
                    && self.dates.past.is_none()
                    && self.framing(&number).is_none(),
                is_denied: self.framing(&number) == Some("N"),
                are_found: toll.kind == Casualty::Missing && self.context().are_found(&number),
                is_national: self.context().is_national(&number),
            })?;
            Some((number.tokens, count))
        };
        let mut found: Vec<_> = self.candidates().into_iter().filter_map(count).collect();
        found.sort_by_key(|(tokens, _)| tokens.start);
        let sums: Vec<_> = (1..found.len())
            .filter_map(|at| self.sum(&mut found, at))
            .collect();
        found
            .into_iter()
            .map(|(_, count)| count)
            .chain(sums)
            .collect()
    }

    /// The 231 of "of 231 on board, 44 are dead".
    fn only_counts_those_aboard(&self, number: &Number) -> bool {
        !self.mentions.is_empty() && self.context().counts_those_aboard(number)
    }

    /// In "31 men and eight women died" each count is a part, and together they are the toll. `second`
    /// is the place in `found` of the later one.
    fn sum(&self, found: &mut [(Range<usize>, Count)], second: usize) -> Option<Count> {
        let ((before, one), (after, other)) = (found[second - 1].clone(), found[second].clone());
        let (words, between) = (self.words, before.end..after.start);
        let alike = found
            .iter()
            .filter(|(_, count)| count.toll.kind == one.toll.kind);
        let are_groups = (2..=LONGEST_PAIRING).contains(&between.len())
            && words.follows(after.start, And)
            && between.clone().all(|at| {
                words.is(at, Word) && !words.is(at, OfCasualties) && !words.is(at, Anyone)
            })
            && !words.any(0..before.start, Including);
        if !are_groups
            || one.toll.kind != other.toll.kind
            || alike.count() > 2
            || one.toll.count.min(other.toll.count) == 0
        {
            return None;
        }
        for (_, count) in &mut found[second - 1..=second] {
            (count.whole, count.part, count.toll.scope) = (0.0, 0.0, Scope::Part);
        }
        // They share a verb, so the one that is read more surely speaks for both.
        let surer = if other.whole + other.part > one.whole + one.part {
            other
        } else {
            one
        };
        Some(Count {
            toll: Toll {
                count: one.toll.count + other.toll.count,
                scope: Scope::Plain,
                ..one.toll
            },
            chance: one.chance.min(other.chance),
            whole: surer.whole + surer.part / 2.0,
            part: surer.part / 2.0,
            other: surer.other,
            ..one
        })
    }

    /// The role that a denial or a word such as "separate" gives a count, whatever its other words.
    fn framing(&self, number: &Number) -> Option<&'static str> {
        let (words, start, end) = (self.words, number.tokens.start, number.tokens.end);
        let mut before = (0..start).rev().take_while(|&at| !words.is(at, Turn));
        let mut after = (end..words.len())
            .take_while(|&at| !words.is(at, Comma) && !self.context().starts_a_number(at));
        let is_feared = self.mention(number).is_some_and(Toll::is_feared);
        let is_denied = before.any(|at| words.is(at, Denying))
            || after.any(|at| words.is(at, Verdict))
            || (is_feared && self.context().turn_up(end));
        let is_apart = words.any(start.saturating_sub(2 * NEAR)..end + NEAR - 2, Apart);
        match () {
            () if number.value == 0.0 => None,
            () if is_denied => Some("N"),
            () => is_apart.then_some("O"),
        }
    }

    /// Whole numbers, and the words that imply one: "no one", "a man", "a third victim".
    pub fn candidates(&self) -> Vec<Number> {
        let (words, context) = (self.words, self.context());
        let implied = |at: usize| {
            let near = at.saturating_sub(IMPLIED_REACH)..at + IMPLIED_REACH + 1;
            let is_free = |number: &Number| !number.tokens.contains(&at);
            let ordinal = words
                .word(at)
                .trim_end_matches(char::is_alphabetic)
                .parse()
                .ok()
                .filter(|_| words.is(at, Day) && words.is(at, OrdinalEnding));
            let number = ((words.is(at, ImpliesACount) || ordinal.is_some())
                && !words.is(at, NoWord)
                && self.numbers.iter().all(is_free))
            .then(|| Number {
                value: f64::from(ordinal.unwrap_or(words.value(at))),
                tokens: at..at + 1,
                vague: false,
            })?;
            (words.any(near, OfCasualties) || context.lone_victim(&number).is_some())
                .then_some(number)
        };
        let written = (self.numbers.iter()).filter(|number| {
            !number.vague && (number.value == 0.0 || context.could_count_people(number))
        });
        let all = written.cloned().chain(words.places().filter_map(implied));
        all.take(MOST_NUMBERS).collect()
    }

    /// Notes the clues to what one number counts. A change here calls for training again.
    pub fn clues(&self, number: &Number, note: Note<'_>) {
        let (words, start, end) = (self.words, number.tokens.start, number.tokens.end);
        let names_show = names_show(words);
        let class = |at: usize| match words.is(at, Murdered) {
            true => "killed",
            false => class_of(words, at, names_show),
        };
        let before = |steps: usize| class(start.wrapping_sub(steps));
        let is_implied = !self.context().starts_a_number(start);
        let own = match is_implied {
            true if number.value > 2.0 => "third",
            true => form(words, start),
            false => band(number.value as usize, &[2, 10, 100, 1000, 10_000, 100_000]),
        };
        let sort = if is_implied { own } else { "0" };
        note(&["all"]);
        note(&["is", own]);
        note(&["l1", sort, before(1)]);
        note(&["l2", before(2), before(1)]);
        note(&["l3", before(3), before(2)]);
        note(&["r1", sort, class(end)]);
        note(&["r2", class(end), class(end + 1)]);
        note(&["r3", class(end + 1), class(end + 2)]);
        note(&["lr", before(1), class(end)]);
        // Words past another number mostly bear on that one.
        let is_a_number = |at: &usize| self.numbers.iter().any(|other| other.tokens.contains(at));
        let from = (0..start).rfind(is_a_number).map_or(0, |at| at + 1);
        let to = (end..words.len()).find(is_a_number).unwrap_or(words.len());
        for at in (start.saturating_sub(FAR)..words.len().min(end + FAR))
            .filter(|at| !number.tokens.contains(at))
        {
            let (side, steps) = if at < start {
                ("l", start - at)
            } else {
                ("r", at + 1 - end)
            };
            let is_own = (from..to).contains(&at);
            note(&["f", class(at)]);
            if steps <= NEAR && is_own {
                note(&[side, band(steps, &[4]), class(at)]);
            }
            if is_own && words.is(at, OfCasualties) {
                note(&["own", side, sort, class(at)]);
            } else if at < start && words.is(at, OfCasualties) {
                note(&["past", class(at), before(1)]);
            }
        }
        let left = self.nearest((0..start).rev(), "l", sort, note);
        let right = self.nearest(end..words.len(), "r", sort, note);
        note(&["both", left[0], left[1], right[0], right[1]]);
        if self.mention(number).is_none() {
            let others = band(self.mentions.len(), &[1]);
            note(&["loose", sort, left[2], right[2], others]);
        }
        if let Some(partner) = self.partner(number) {
            note(&["paired", partner.kind.key()]);
        }
        self.grammar_clues(number, note);
        if self.context().is_national(number) {
            note(&["national"]);
        }
        // Who is counted, and what is said of them: "200 residents lost their *homes*".
        if let Some((group, end)) = self.context().group(number) {
            let told = (end..words.len()).find(|&at| !words.is(at, Linking));
            note(&["who", sort, group.map_or("-", class)]);
            note(&["told", sort, told.map_or("-", class)]);
        }
    }

    /// Notes the nearest casualty word in one direction. Returns its kind, how far off it is, and
    /// whether it is in the number's own clause.
    fn nearest(
        &self,
        places: impl Iterator<Item = usize>,
        side: &str,
        sort: &str,
        note: Note<'_>,
    ) -> [&'static str; 3] {
        let (words, mut between, mut turn) = (self.words, "-", "-");
        for (steps, at) in places.enumerate() {
            if words.is(at, OfCasualties) {
                let far = if between == "-" {
                    band(steps, &[1, 3, 6, 12])
                } else {
                    between
                };
                let kind = match |class| words.is(at, class) {
                    is if is(Injured) || is(Injures) => "i",
                    is if is(Missing) => "m",
                    is if is(CasualtyWord) => "d",
                    _ => "?",
                };
                note(&["near", side, form(words, at), far]);
                note(&["kind", side, sort, kind, far]);
                note(&["across", side, sort, turn]);
                note(&["led", side, form(words, at.wrapping_sub(1))]);
                let is_own = between == "-" && matches!(turn, "-" | "," | "and");
                return [kind, far, if is_own { "own" } else { "-" }];
            } else if words.is(at, PartsAClause) && matches!(turn, "-" | "," | "and") {
                turn = form(words, at);
            } else if self.context().starts_a_number(at) {
                between = "#";
            }
        }
        ["-"; 3]
    }

    fn grammar_clues(&self, number: &Number, note: Note<'_>) {
        let past = match self.dates.past {
            _ if self.dates.is_history(self.words, number.tokens.clone()) => "history",
            Some(Past::Year(_)) => "year",
            Some(Past::Distant) => "distant",
            Some(Past::Recent) => "recent",
            None => "-",
        };
        note(&["dated", past]);
        note(&["framed", self.framing(number).unwrap_or("-")]);
        let Some(toll) = self.mention(number) else {
            let others = band(self.mentions.len(), &[1]);
            return note(&["unread", others, if past == "history" { past } else { "-" }]);
        };
        let alike = || (self.mentions.iter()).filter(|other| other.toll.kind == toll.kind);
        let larger = alike().filter(|other| other.toll.count > toll.count);
        note(&["read", toll.kind.key()]);
        note(&[
            "scope",
            &format!("{:?}", toll.scope),
            band(larger.count(), &[1]),
            band(alike().count(), &[2]),
        ]);
        note(&[
            "hedge",
            &format!("{:?}", toll.hedge),
            band(toll.lowered.into(), &[1]),
        ]);
    }

    /// The count whose casualty word this one shares, as both do in "killed six villagers and a guard".
    fn partner(&self, number: &Number) -> Option<Toll> {
        let (words, context) = (self.words, self.context());
        // "Kills three and 40 questioned" names no groups.
        let end = |number: &Number| match context.group(number)? {
            (Some(last), end) if !words.is(last, PastTense) && !words.is(last, Spared) => Some(end),
            _ => None,
        };
        let joins = |one: &Number, other: &Number| {
            end(one).is_some_and(|end| words.is(end, And) && end + 1 == other.tokens.start)
        };
        let has_no_verb = end(number).is_some_and(|end| words.is(end, EndsAnObject));
        let opens = number.tokens.start == 0 || words.follows(number.tokens.start, OpensASubject);
        let is_partner = |other: &&Number| {
            (has_no_verb && joins(other, number))
                || (opens && joins(number, other) && !words.is(other.tokens.end, CasualtyWord))
        };
        let mut partners = self.numbers.iter().filter(is_partner);
        partners.find_map(|other| self.mention(other))
    }

    fn mention(&self, number: &Number) -> Option<Toll> {
        let found = (self.mentions.iter()).find(|mention| mention.start == number.tokens.start);
        found.map(|mention| mention.toll)
    }

    fn context(&self) -> Context<'_> {
        Context {
            words: self.words,
            numbers: self.numbers,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language;

    #[test]
    fn the_classifier_gives_its_answers_in_this_order() {
        assert_eq!(
            Language::ENGLISH.counts().unwrap().outputs,
            [&KINDS[..], &ROLES].concat()
        );
    }
}
