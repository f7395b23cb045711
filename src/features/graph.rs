//! The similarity graph over the input buffer, kept up to date as documents come and go.
//!
//! Each pair of sentences is compared once, when the later one arrives. Sentences leave in the
//! order they came, so each remembers what every earlier document added to its totals and takes
//! that back when the document leaves. Totals are integers, so they never drift.

use std::collections::VecDeque;

use super::{lexrank, maths::dissimilarity};
use crate::text::vector::{Block, Entry, LANES};

/// Sentences more similar than this are linked.
pub(super) const LINK_THRESHOLD: f32 = 0.15;
/// Logarithms are kept in units of one over this.
const LOG_SCALE: f32 = 65_536.0;

/// What some sentences add to another's novelty and degree.
#[derive(Clone, Copy, Default)]
struct Tally {
    log_dissimilarity: i32,
    links: u32,
}

impl Tally {
    fn new(dissimilarity: f32, links: u32) -> Self {
        let log = if dissimilarity < 1.0 {
            libm::logf(dissimilarity)
        } else {
            0.0
        };
        Self {
            log_dissimilarity: (log * LOG_SCALE) as i32,
            links,
        }
    }

    fn add(&mut self, other: Self) {
        self.log_dissimilarity += other.log_dissimilarity;
        self.links += other.links;
    }
}

/// One document's sentences.
struct Group {
    /// The serial number of its first sentence.
    first: u64,
    totals: Vec<Tally>,
    /// What each earlier document added to `totals`, oldest first.
    from_earlier: VecDeque<[Tally; LANES]>,
    /// Links from earlier sentences and its own, as (serial number, lane), in rising order.
    links: Vec<(u64, u8)>,
}

#[derive(Default)]
pub(super) struct Graph {
    groups: VecDeque<Group>,
    /// The serial numbers of the sentences held.
    serials: std::ops::Range<u64>,
    block: Block,
    /// Scratch space: the arriving sentences' similarities to those held.
    similarities: Vec<[f32; LANES]>,
}

impl Graph {
    pub fn len(&self) -> usize {
        (self.serials.end - self.serials.start) as usize
    }

    /// Adds a document's sentences; `earlier` gives those of each document already held.
    pub fn push<'a, Vectors>(&mut self, own: Vectors, earlier: impl Iterator<Item = Vectors>)
    where
        Vectors: ExactSizeIterator<Item = &'a [Entry]> + Clone,
    {
        let (first, count) = (self.serials.end, own.len());
        self.block.load(own.clone());
        let mut links = Vec::new();
        let mut from_earlier = VecDeque::with_capacity(self.groups.len());
        // With these found first, the long chains of products below can run side by side.
        self.similarities.clear();
        for vectors in earlier {
            (self.similarities).extend(vectors.map(|vector| self.block.similarities(vector)));
        }
        let mut similarities = self.similarities.iter();
        for group in &mut self.groups {
            let mut columns = Columns::default();
            let totals = (group.first..).zip(&mut group.totals);
            for ((serial, total), &similarities) in totals.zip(&mut similarities) {
                total.add(columns.add(serial, similarities, &mut links));
            }
            from_earlier.push_back(columns.tallies());
        }
        let mut totals = Vec::with_capacity(count);
        let mut columns = Columns::default();
        for (lane, vector) in own.enumerate() {
            let mut to_later = self.block.similarities(vector);
            to_later[..=lane].fill(0.0);
            totals.push(columns.add(first + lane as u64, to_later, &mut links));
        }
        for tallies in from_earlier.iter().chain([&columns.tallies()]) {
            totals
                .iter_mut()
                .zip(tallies)
                .for_each(|(total, &tally)| total.add(tally));
        }
        self.groups.push_back(Group {
            first,
            totals,
            from_earlier,
            links,
        });
        self.serials.end += count as u64;
    }

    /// Removes the oldest document's sentences.
    pub fn pop(&mut self) {
        let Some(oldest) = self.groups.pop_front() else {
            return;
        };
        self.serials.start += oldest.totals.len() as u64;
        for group in &mut self.groups {
            let tallies = group.from_earlier.pop_front().unwrap_or_default();
            for (total, tally) in group.totals.iter_mut().zip(tallies) {
                total.log_dissimilarity -= tally.log_dissimilarity;
                total.links -= tally.links;
            }
        }
    }

    /// Each sentence's AGK novelty and its degree, counting itself, oldest first.
    pub fn nodes(&self) -> impl Iterator<Item = (f32, u32)> {
        let scale = 1.0 / (LOG_SCALE * self.len().saturating_sub(1).max(1) as f32);
        let totals = self.groups.iter().flat_map(|group| &group.totals);
        totals.map(move |total| {
            (
                libm::expf(total.log_dissimilarity as f32 * scale),
                total.links + 1,
            )
        })
    }

    /// Each sentence's LexRank, oldest first.
    pub fn ranks(&self) -> Vec<f32> {
        let start = self.serials.start;
        let (mut degrees, mut edges) = (Vec::with_capacity(self.len()), Vec::new());
        for group in &self.groups {
            degrees.extend(group.totals.iter().map(|total| total.links + 1));
            let held = &group.links[group.links.partition_point(|&(serial, _)| serial < start)..];
            let first = (group.first - start) as u32;
            edges.extend(
                held.iter()
                    .map(|&(serial, lane)| ((serial - start) as u32, first + u32::from(lane))),
            );
        }
        lexrank::ranks(&degrees, &edges)
    }
}

/// What one document's sentences add to each sentence of the arriving document.
struct Columns {
    dissimilarity: [f32; LANES],
    links: [u32; LANES],
}

impl Default for Columns {
    fn default() -> Self {
        Self {
            dissimilarity: [1.0; LANES],
            links: [0; LANES],
        }
    }
}

impl Columns {
    /// Counts one sentence's similarities to the arriving ones, and returns what they add to it.
    #[inline]
    fn add(
        &mut self,
        serial: u64,
        similarities: [f32; LANES],
        links: &mut Vec<(u64, u8)>,
    ) -> Tally {
        let (mut product, mut linked) = (1.0, 0_u32);
        for (lane, similarity) in similarities.into_iter().enumerate() {
            let link = u32::from(similarity > LINK_THRESHOLD);
            product *= dissimilarity(similarity);
            linked |= link << lane;
            self.dissimilarity[lane] *= dissimilarity(similarity);
            self.links[lane] += link;
        }
        let tally = Tally::new(product, linked.count_ones());
        while linked != 0 {
            links.push((serial, linked.trailing_zeros() as u8));
            linked &= linked - 1;
        }
        tally
    }

    fn tallies(&self) -> [Tally; LANES] {
        std::array::from_fn(|lane| Tally::new(self.dissimilarity[lane], self.links[lane]))
    }
}
