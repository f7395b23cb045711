//! The dynamic programme that both aligners share: the best set of matches that do not cross.
//!
//! Skipping a sentence costs nothing. A table holds a byte for each pair of sentences, so a stretch
//! too large for one is first cut into smaller ones, and memory stays bounded.

use super::Match;

/// The most pairs of sentences in one table: about two 40-page papers with no sections.
const MOST_CELLS: usize = 1_000_000;

/// Sentences of the two versions that may be matched with each other, in order.
#[derive(Clone, Copy)]
pub(super) struct Stretch<'a> {
    pub old: &'a [usize],
    pub new: &'a [usize],
}

impl<'a> Stretch<'a> {
    pub fn is_too_large(self) -> bool {
        self.old.len().saturating_mul(self.new.len()) > MOST_CELLS
    }

    /// The stretches between `anchors`, which are pairs of its sentences in order.
    pub fn between(mut self, anchors: &[(usize, usize)]) -> Vec<Self> {
        let cut = |list: &mut &'a [usize], at: usize| {
            let (before, rest) = list.split_at(list.partition_point(|&index| index < at));
            *list = rest.get(1..).unwrap_or_default();
            before
        };
        let mut parts: Vec<_> = anchors
            .iter()
            .map(|&(i, j)| Self {
                old: cut(&mut self.old, i),
                new: cut(&mut self.new, j),
            })
            .collect();
        parts.push(self);
        parts
    }
}

/// How many old and new sentences a match takes.
pub(super) type Shape = (usize, usize);

/// The matches of the given `shapes` whose gains sum highest. None lies more than `band` sentences
/// outside the two diagonals that run from the corners of the table.
pub(super) fn best_matches(
    stretch: Stretch,
    shapes: &[Shape],
    band: usize,
    gain: &mut impl FnMut(&[usize], &[usize]) -> f32,
) -> Vec<Match> {
    let Stretch { old, new } = stretch;
    if stretch.is_too_large() {
        let ((old_head, old_tail), (new_head, new_tail)) =
            (old.split_at(old.len() / 2), new.split_at(new.len() / 2));
        let mut matches = best_matches(
            Stretch {
                old: old_head,
                new: new_head,
            },
            shapes,
            band,
            gain,
        );
        matches.extend(best_matches(
            Stretch {
                old: old_tail,
                new: new_tail,
            },
            shapes,
            band,
            gain,
        ));
        return matches;
    }
    let steps: Vec<Shape> = [(1, 0), (0, 1)].iter().chain(shapes).copied().collect();
    let depth = 1 + steps.iter().map(|step| step.0).max().unwrap_or(1);
    // totals[i % depth][j] is the best sum for old[i..] and new[j..].
    let mut totals = vec![vec![0.0_f32; new.len() + 1]; depth];
    let mut choices = vec![0_u8; old.len() * new.len()];
    for i in (0..old.len()).rev() {
        let other = (i + new.len()).saturating_sub(old.len());
        let near = i.min(other).saturating_sub(band)..=i.max(other).saturating_add(band);
        for j in (0..new.len()).rev() {
            let mut best = (f32::MIN, 0);
            let steps = &steps[..if near.contains(&j) { steps.len() } else { 2 }];
            for (choice, &(down, across)) in (0..).zip(steps) {
                let (Some(olds), Some(news)) = (old.get(i..i + down), new.get(j..j + across))
                else {
                    continue;
                };
                let is_skip = down == 0 || across == 0;
                let gained = if is_skip { 0.0 } else { gain(olds, news) };
                let total = gained + totals[(i + down) % depth][j + across];
                // On a tie, a match is taken at once rather than later.
                if (is_skip || gained > 0.0)
                    && (total > best.0 || total == best.0 && best.1 < 2 && !is_skip)
                {
                    best = (total, choice);
                }
            }
            (totals[i % depth][j], choices[i * new.len() + j]) = best;
        }
    }
    let (mut i, mut j, mut matches) = (0, 0, Vec::new());
    while i < old.len() && j < new.len() {
        let (down, across) = steps[usize::from(choices[i * new.len() + j])];
        if down > 0 && across > 0 {
            matches.push(Match {
                old: old[i..i + down].to_vec(),
                new: new[j..j + across].to_vec(),
                moved: false,
            });
        }
        (i, j) = (i + down, j + across);
    }
    matches
}

/// Remembers a score for the pairs of the last few rows, which is all that a table looks back on.
pub(super) struct Recent(Vec<Option<(usize, f32)>>);

impl Recent {
    const ROWS: usize = 4;

    pub fn new(new_sentences: usize) -> Self {
        Self(vec![None; Self::ROWS * new_sentences])
    }

    pub fn get(&mut self, old: usize, new: usize, score: impl FnOnce() -> f32) -> f32 {
        let slot = &mut self.0[new * Self::ROWS + old % Self::ROWS];
        match *slot {
            Some((row, known)) if row == old => known,
            _ => slot.insert((old, score())).1,
        }
    }
}
