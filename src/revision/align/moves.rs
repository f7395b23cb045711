//! The default aligner. It differs from the paper's in four ways:
//!
//! - it compares stems in any order, so a reordered sentence still matches;
//! - it joins sentences only when each brings words of its own to the match;
//! - it matches a lone pair between two matches on less evidence;
//! - it finds sentences that moved, within a section or to another.

use super::{
    Match, Texts,
    similarity::{Bag, Corpus, ratio},
    sure,
    table::{Recent, Shape, Stretch, best_matches},
};

const SHAPES: [Shape; 5] = [(1, 1), (1, 2), (2, 1), (1, 3), (3, 1)];
/// How far a match may stray from the diagonal of its stretch, beyond the difference in length.
const BAND: usize = 40;
/// The least similarity of a lone pair between two matches.
const ALIKE_IN_A_GAP: f32 = 0.2;
/// Joined sentences this much like their partner are a plain split, which costs little.
const PLAIN_SPLIT: f32 = 0.9;
const PLAIN_SPLIT_PENALTY: f32 = 0.03;
/// How much of each joined sentence must match words that the others do not.
const OWN_SHARE: f32 = 0.35;

/// The settings that were chosen on labelled essays.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Tuning {
    /// The least similarity of a match.
    pub alike: f32,
    /// The least for a pair left over, wherever the two stand.
    pub alike_anywhere: f32,
    /// What each further sentence in a match costs.
    pub joining_penalty: f32,
}

pub(super) const TUNED: Tuning = Tuning {
    alike: 0.33,
    alike_anywhere: 0.65,
    joining_penalty: 0.13,
};

pub(super) fn align(
    texts: Texts,
    corpus: &Corpus,
    sections: &[Stretch],
    tuning: Tuning,
) -> Vec<Match> {
    let everything = Unmatched::after(texts, &[]);
    let sure = sure::pairs(texts, corpus, everything.stretch(), sure::SURE);
    let chains: Vec<_> = sections
        .iter()
        .map(|section| chain_within(*section, &sure))
        .collect();
    let mut in_place: Vec<_> = chains.iter().flatten().collect();
    in_place.sort_unstable();
    let moved = sure
        .iter()
        .filter(|pair| in_place.binary_search(pair).is_err());
    let mut matches: Vec<_> = moved.map(|&(i, j)| Match::pair(i, j, true)).collect();

    let staying = Unmatched::after(texts, &matches);
    let mut scorer = Scorer {
        texts,
        corpus,
        tuning,
        recent: Recent::new(corpus.new.len()),
    };
    for (section, mut anchors) in sections.iter().zip(chains) {
        let section = staying.within(*section);
        if !section.is_too_large() {
            // A sentence that changed may yet be half of a larger match.
            anchors.retain(|&(i, j)| texts.are_equal(i, j));
        }
        matches.extend(anchors.iter().map(|&(i, j)| Match::pair(i, j, false)));
        for stretch in section.between(&anchors) {
            let stretch = without_equal_ends(stretch, texts, &mut matches);
            let found = best_matches(stretch, &SHAPES, BAND, &mut |olds, news| {
                scorer.gain(olds, news)
            });
            matches.extend(lone_pairs(stretch, &found, corpus));
            matches.extend(found);
        }
    }

    let left = Unmatched::after(texts, &matches);
    let far = sure::pairs(texts, corpus, left.stretch(), tuning.alike_anywhere);
    matches.extend(far.into_iter().map(|(i, j)| Match::pair(i, j, true)));
    matches
}

/// Matches the sentences with which both sides open and close, and returns what lies between.
fn without_equal_ends<'a>(
    mut stretch: Stretch<'a>,
    texts: Texts,
    matches: &mut Vec<Match>,
) -> Stretch<'a> {
    while let ([i, old @ ..], [j, new @ ..]) = (stretch.old, stretch.new)
        && texts.are_equal(*i, *j)
    {
        matches.push(Match::pair(*i, *j, false));
        stretch = Stretch { old, new };
    }
    while let ([old @ .., i], [new @ .., j]) = (stretch.old, stretch.new)
        && texts.are_equal(*i, *j)
    {
        matches.push(Match::pair(*i, *j, false));
        stretch = Stretch { old, new };
    }
    stretch
}

/// The sure pairs that keep their order inside a section.
fn chain_within(section: Stretch, sure: &[(usize, usize)]) -> Vec<(usize, usize)> {
    let (first, last) = (section.old.first(), section.old.last());
    let own = &sure[..sure.partition_point(|(i, _)| Some(i) <= last)];
    let own = &own[own.partition_point(|(i, _)| Some(i) < first)..];
    let inside = |(_, j): &(usize, usize)| section.new.binary_search(j).is_ok();
    sure::in_order(&own.iter().copied().filter(inside).collect::<Vec<_>>())
}

/// The pairs that stand alone between two of the matches `found`, and are somewhat alike.
fn lone_pairs(stretch: Stretch, found: &[Match], corpus: &Corpus) -> Vec<Match> {
    let ends = |found: &Match| {
        [
            found.old.first().zip(found.new.first()),
            found.old.last().zip(found.new.last()),
        ]
        .map(|pair| pair.map(|(i, j)| (*i, *j)))
    };
    let mut anchors: Vec<_> = found.iter().flat_map(ends).flatten().collect();
    anchors.dedup();
    let lone = stretch
        .between(&anchors)
        .into_iter()
        .filter_map(|gap| match (gap.old, gap.new) {
            (&[i], &[j]) if corpus.dice(&corpus.old[i], &corpus.new[j]) > ALIKE_IN_A_GAP => {
                Some(Match::pair(i, j, false))
            }
            _ => None,
        });
    lone.collect()
}

struct Scorer<'a> {
    texts: Texts<'a>,
    corpus: &'a Corpus,
    tuning: Tuning,
    recent: Recent,
}

impl Scorer<'_> {
    fn gain(&mut self, olds: &[usize], news: &[usize]) -> f32 {
        let corpus = self.corpus;
        let mut least_share = 1.0_f32;
        for (&i, &j) in olds.iter().flat_map(|i| news.iter().map(move |j| (i, j))) {
            let (old, new) = (&corpus.old[i], &corpus.new[j]);
            let shared = self.recent.get(i, j, || corpus.shared(old, new));
            if olds.len() == news.len() {
                let dice = if self.texts.are_equal(i, j) {
                    1.0
                } else {
                    ratio(2.0 * shared, old.weight + new.weight)
                };
                return dice - self.tuning.alike;
            }
            least_share = least_share.min(ratio(shared, old.weight.min(new.weight)));
        }
        match (olds, news) {
            _ if least_share < OWN_SHARE => 0.0,
            (&[i], _) => self.joined_gain(
                &corpus.old[i],
                news.iter().map(|&j| &corpus.new[j]).collect(),
            ),
            _ => self.joined_gain(
                &corpus.new[news[0]],
                olds.iter().map(|&i| &corpus.old[i]).collect(),
            ),
        }
    }

    fn joined_gain(&self, one: &Bag, parts: Vec<&Bag>) -> f32 {
        let whole = Bag::joined(parts.iter().copied());
        let shared = self.corpus.shared(one, &whole);
        let earns_its_place = |at: usize| {
            let others = Bag::joined(parts[..at].iter().chain(&parts[at + 1..]).copied());
            ratio(
                shared - self.corpus.shared(one, &others),
                parts[at].weight.min(one.weight),
            ) >= OWN_SHARE
        };
        if !(0..parts.len()).all(earns_its_place) {
            return 0.0;
        }
        let dice = self.corpus.dice(one, &whole);
        let penalty = if dice >= PLAIN_SPLIT {
            PLAIN_SPLIT_PENALTY
        } else {
            self.tuning.joining_penalty
        };
        dice - self.tuning.alike - penalty * (parts.len() - 1) as f32
    }
}

/// The sentences that are in no match yet.
struct Unmatched {
    old: Vec<usize>,
    new: Vec<usize>,
}

impl Unmatched {
    fn after(texts: Texts, matches: &[Match]) -> Self {
        let left = |count: usize, side: fn(&Match) -> &Vec<usize>| {
            let mut free = vec![true; count];
            matches
                .iter()
                .flat_map(side)
                .for_each(|&at| free[at] = false);
            (0..count).filter(|&at| free[at]).collect()
        };
        Self {
            old: left(texts.old.len(), |found| &found.old),
            new: left(texts.new.len(), |found| &found.new),
        }
    }

    fn stretch(&self) -> Stretch<'_> {
        Stretch {
            old: &self.old,
            new: &self.new,
        }
    }

    /// Those inside a section, whose sentences are consecutive.
    fn within(&self, section: Stretch) -> Stretch<'_> {
        fn clip<'a>(free: &'a [usize], span: &[usize]) -> &'a [usize] {
            let Some((first, last)) = span.first().zip(span.last()) else {
                return &[];
            };
            &free[free.partition_point(|at| at < first)..free.partition_point(|at| at <= last)]
        }
        Stretch {
            old: clip(&self.old, section.old),
            new: clip(&self.new, section.new),
        }
    }
}
