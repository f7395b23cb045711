//! A linear classifier over clues, such as a word or a pair of words, with several outputs.
//!
//! Its file names the outputs on its first line. Each further line has a clue, a tab, and that
//! clue's weights in tenths, as `OUTPUT:WEIGHT` with the output's place.

use std::ops::Range;

use rustc_hash::FxHashMap;
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// Takes each clue of an example: its kind, and then its words.
pub(crate) type Note<'a> = &'a mut dyn FnMut(&[&str]);

#[derive(Default)]
pub(crate) struct Classifier {
    #[cfg_attr(not(test), expect(dead_code, reason = "a test holds them to today's"))]
    pub outputs: Vec<String>,
    /// Each clue's place in `weights`, by its hash.
    rows: FxHashMap<u64, Range<u32>>,
    weights: Vec<(u8, i8)>,
}

impl Classifier {
    pub(super) fn parse(file: &str) -> Self {
        let mut lines = file.lines();
        let outputs = lines.next().unwrap_or_default().split(' ');
        let mut classifier = Self {
            outputs: outputs.map(str::to_owned).collect(),
            ..Self::default()
        };
        let weight = |pair: &str| {
            let (output, weight) = pair.split_once(':')?;
            Some((output.parse::<u8>().ok()?, weight.parse::<i8>().ok()?))
        };
        for (clue, weights) in lines.filter_map(|line| line.split_once('\t')) {
            let start = classifier.weights.len() as u32;
            (classifier.weights).extend(weights.split(' ').filter_map(weight));
            let row = start..classifier.weights.len() as u32;
            classifier.rows.insert(hash(clue.split(' ')), row);
        }
        classifier
    }

    pub(super) fn knows(&self, clue: &[&str]) -> bool {
        self.rows.contains_key(&hash(clue.iter().copied()))
    }

    /// The log odds of each output, given the clues that `example` notes.
    pub fn log_odds<const N: usize>(&self, example: impl FnOnce(Note<'_>)) -> [f32; N] {
        let mut tenths = [0_i32; N];
        example(&mut |clue| {
            let row = self.rows.get(&hash(clue.iter().copied()));
            let row = row.map_or(0..0, |row| row.start as usize..row.end as usize);
            for &(output, weight) in &self.weights[row] {
                if let Some(sum) = tenths.get_mut(usize::from(output)) {
                    *sum += i32::from(weight);
                }
            }
        });
        tenths.map(|sum| sum as f32 / 10.0)
    }
}

fn hash<'a>(parts: impl Iterator<Item = &'a str>) -> u64 {
    parts.fold(0, |seed, part| xxh3_64_with_seed(part.as_bytes(), seed))
}

/// The chances of `N` outputs of which exactly one holds, from the first `N` of `log_odds`.
pub(crate) fn one_of<const N: usize>(log_odds: &[f32]) -> [f32; N] {
    let highest = log_odds[..N].iter().copied().fold(f32::MIN, f32::max);
    let odds: [f32; N] = std::array::from_fn(|at| libm::expf(log_odds[at] - highest));
    let total: f32 = odds.iter().sum();
    odds.map(|odds| odds / total)
}

/// The place of the highest of `chances`; the first, if several tie.
pub(crate) fn likeliest(chances: &[f32]) -> usize {
    (1..chances.len()).fold(0, |best, at| {
        if chances[at] > chances[best] {
            at
        } else {
            best
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_weights_of_the_noted_clues_add_up() {
        let classifier = Classifier::parse("news junk\nw dam\t0:15 1:-5\nb read more\t1:30\n");
        let log_odds = classifier.log_odds(|note| {
            note(&["w", "dam"]);
            note(&["b", "read", "more"]);
            note(&["w", "read", "more"]);
        });
        assert_eq!(log_odds, [1.5, 2.5]);
        assert_eq!(likeliest(&one_of::<2>(&log_odds)), 1);
    }
}
