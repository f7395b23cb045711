//! Groups that share one casualty word, as in "31 men and eight women died".

use std::ops::Range;

use super::{
    counts::{Count, Counting},
    roster::Roster,
    toll::{Casualty, Scope, Toll},
};
use crate::{claim::numbers::Number, text::Class::*};

/// The most tokens between the counts of two groups.
const LONGEST_PAIRING: usize = 4;
/// How many other groups are looked at to each side.
const LONGEST_LIST: usize = 6;

/// A count and its tokens.
type Found = (Range<usize>, Count);

impl Counting<'_> {
    /// The count whose casualty word this one shares, as both do in "killed six villagers and a guard".
    pub(super) fn partner(&self, number: &Number) -> Option<Toll> {
        let words = self.words;
        let before = |next: &Number| self.numbers.iter().find(|one| self.leads_to(one, next));
        let after = |one: &Number| self.numbers.iter().find(|next| self.leads_to(one, next));
        let onward = || std::iter::successors(after(number), |one| after(one)).take(LONGEST_LIST);
        let back = || std::iter::successors(before(number), |next| before(next)).take(LONGEST_LIST);
        let (first, last) = (
            back().last().unwrap_or(number),
            onward().last().unwrap_or(number),
        );
        let has_no_verb = self
            .group_end(last)
            .is_some_and(|end| words.is(end, EndsAnObject));
        let start = first.tokens.start;
        let opens =
            start == 0 || words.follows(start, OpensASubject) || words.follows(start, Leaving);
        let named = onward().filter(|other| opens && !words.is(other.tokens.end, CasualtyWord));
        let mut partners = back().filter(|_| has_no_verb).chain(named);
        partners.find_map(|other| self.mention(other))
    }

    /// Whether the group that `one` counts is followed in a list by that of `next`.
    fn leads_to(&self, one: &Number, next: &Number) -> bool {
        let (words, start) = (self.words, next.tokens.start);
        // After a comma, "12 children," and "12 children among them" are some of those before.
        let is_listed = |end: usize| !words.is(end, Comma);
        (2..=2 * LONGEST_PAIRING).contains(&start.saturating_sub(one.tokens.end))
            && (words.follows(start, And)
                || (words.follows(start, Comma)
                    && !words.any(next.tokens.end..next.tokens.end + 3, OfThem)
                    && self.group_end(next).is_some_and(is_listed)))
            && self.group_end(one) == Some(start - 1)
    }

    /// The token after the group that a number counts. "Kills three and 40 questioned" names none.
    fn group_end(&self, number: &Number) -> Option<usize> {
        match self.context().group(number)? {
            (Some(last), end)
                if !self.words.is(last, PastTense) && !self.words.is(last, Spared) =>
            {
                Some(end)
            }
            _ => None,
        }
    }

    /// If the counts `found` of one kind make a list, each is a part, and together they are the toll.
    pub(super) fn sum(&self, found: &mut [Found], kind: Casualty) -> Option<Count> {
        let mut groups: Vec<_> = (found.iter_mut())
            .filter(|(_, count)| count.toll.kind == kind)
            .collect();
        let holds_them = |Roster { people, .. }: &&Roster| {
            groups.iter().all(|(tokens, count)| {
                people.tokens.contains(&tokens.start) && f64::from(count.toll.count) < people.value
            })
        };
        let mut surest = groups.first()?.1;
        let total = match self.rosters.iter().find(holds_them) {
            Some(roster) => roster.people.value as u32,
            None => self.total(&groups)?,
        };
        if self.words.has(Amongst) || groups.iter().any(|(_, count)| count.toll.count == 0) {
            return None;
        }
        let mut sum = surest;
        (sum.toll.count, sum.toll.scope, sum.is_of_a_group) = (total, Scope::Plain, false);
        // They share a verb, so the one that is read most surely speaks for all.
        for (_, count) in &mut groups {
            if count.whole + count.part > surest.whole + surest.part {
                surest = *count;
            }
            sum.chance = sum.chance.min(count.chance);
            (count.whole, count.part, count.toll.scope) = (0.0, 0.0, Scope::Part);
        }
        Some(Count {
            whole: surest.whole + surest.part / 2.0,
            part: surest.part / 2.0,
            other: surest.other,
            is_a_sum: true,
            ..sum
        })
    }

    /// "Three were badly hurt and 23 slightly", unlike "23 were hurt, three badly".
    fn are_graded(&self, one: &Range<usize>, next: &Range<usize>) -> bool {
        let words = self.words;
        let mut told = (next.end..next.end + 2 * LONGEST_PAIRING)
            .take_while(|&at| !words.is(at, PartsAClause));
        words.any(one.end..next.start, Severity)
            && words.follows(next.start, And)
            && !words.is(next.end, OfThem)
            && told.any(|at| words.is(at, Severity))
    }

    /// What numbered `groups` come to, if they make a list.
    fn total(&self, groups: &[&mut Found]) -> Option<u32> {
        let words = self.words;
        let are_joined = |[(one, count), (next, _)]: &[&mut Found; 2]| {
            if count.toll.kind == Casualty::Injured && self.are_graded(one, next) {
                return true;
            }
            let between = one.end..next.start;
            let number = |tokens: &Range<usize>| Number {
                value: 1.0,
                tokens: tokens.clone(),
                vague: false,
            };
            let is_naming =
                |at| words.is(at, Word) && !words.is(at, OfCasualties) && !words.is(at, Anyone);
            (2..=LONGEST_PAIRING).contains(&between.len())
                && (one.end..next.start - 1).all(is_naming)
                && (words.follows(next.start, And) || self.leads_to(&number(one), &number(next)))
        };
        // "Six people, two soldiers and four civilians" spells out the first.
        let rest = groups.iter().skip(1).fold(0, |sum: u32, (_, count)| {
            sum.saturating_add(count.toll.count)
        });
        let first = groups[0].1.toll.count;
        (groups.len() >= 2
            && (groups.len() == 2 || first != rest)
            && groups.array_windows().all(are_joined))
        .then(|| first.saturating_add(rest))
    }
}
