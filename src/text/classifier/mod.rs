//! A linear classifier over clues, such as a word or a pair of words, with several outputs.

#[cfg(any(test, feature = "lessons"))]
pub(super) mod columns;

use rustc_hash::FxHashMap;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::abridged;

/// An example with this many clues counts them at face value, and every one is taken to have so many more.
const USUAL_CLUES: f32 = 100.0;
const SPARE_CLUES: f32 = 20.0;

/// Takes each clue of an example: its kind, and then its words.
pub(crate) type Note<'a> = &'a mut dyn FnMut(&[&str]);

#[derive(Default)]
pub(crate) struct Classifier {
    #[cfg_attr(not(test), expect(dead_code, reason = "a test holds them to today's"))]
    pub outputs: Vec<String>,
    /// Each clue's row, by its hash, and where each row starts in `weights`.
    rows: FxHashMap<u64, u32>,
    starts: Vec<u32>,
    weights: Vec<(u8, i8)>,
}

impl Classifier {
    /// From the columns that `columns.rs` makes of its file.
    pub(super) fn parse(columns: &[u8]) -> Self {
        let mut parts = columns.split(|&byte| byte == 0);
        let text = parts.next().unwrap_or_default();
        let mut lines = abridged::restore(str::from_utf8(text).unwrap_or_default());
        let outputs = lines.next().unwrap_or_default();
        let mut classifier = Self {
            outputs: outputs.split(' ').map(str::to_owned).collect(),
            starts: vec![0],
            ..Self::default()
        };
        for ((row, clue), outputs) in (0..).zip(lines).zip(parts) {
            classifier.rows.insert(hash(clue.split(' ')), row);
            (classifier.weights).extend(outputs.iter().map(|output| (output - 1, 0)));
            classifier.starts.push(classifier.weights.len() as u32);
        }
        for ((_, weight), byte) in (classifier.weights.iter_mut().rev()).zip(columns.iter().rev()) {
            *weight = byte.cast_signed();
        }
        classifier
    }

    pub(super) fn knows(&self, clue: &[&str]) -> bool {
        self.rows.contains_key(&hash(clue.iter().copied()))
    }

    /// The log odds of each output, given the clues that `example` notes. A clue counts once, and
    /// for less the more there are.
    pub fn log_odds<const N: usize>(&self, example: impl FnOnce(Note<'_>)) -> [f32; N] {
        let (mut tenths, mut clues) = ([0_i32; N], SPARE_CLUES);
        let mut seen = vec![0_u64; self.starts.len().div_ceil(64)];
        example(&mut |clue| {
            clues += 1.0;
            let Some(&row) = self.rows.get(&hash(clue.iter().copied())) else {
                return;
            };
            let (row, bit) = (row as usize, 1 << (row % 64));
            if seen[row / 64] & bit == 0 {
                seen[row / 64] |= bit;
                let weights = self.starts[row] as usize..self.starts[row + 1] as usize;
                for &(output, weight) in &self.weights[weights] {
                    if let Some(sum) = tenths.get_mut(usize::from(output)) {
                        *sum += i32::from(weight);
                    }
                }
            }
        });
        let share = ((USUAL_CLUES + SPARE_CLUES) / clues).sqrt() / 10.0;
        tenths.map(|sum| sum as f32 * share)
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
    fn the_weights_of_the_noted_clues_add_up_once_each() {
        let classifier = Classifier::parse(&columns::of(
            "news junk\nw dam\t0:15 1:-5\nb read on\t0:9\nb read more\t1:30\n",
        ));
        let log_odds = classifier.log_odds(|note| {
            note(&["w", "dam"]);
            note(&["b", "read", "more"]);
            note(&["w", "dam"]);
            (3..10).for_each(|_| note(&["w", "read", "more"]));
        });
        // Ten clues count double.
        assert_eq!(log_odds, [3.0, 5.0]);
        assert_eq!(likeliest(&one_of::<2>(&log_odds)), 1);
    }
}
