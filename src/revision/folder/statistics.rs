//! Tan and Lee's figures 1 and 2: changes by kind, by section and by metadata, as means over texts.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Metadata, Work};
use crate::revision::{Aligner, Kind, Pair, Part};

/// The changes to one text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Tally {
    pub name: String,
    metadata: Metadata,
    /// For each group: its part, its kind, and how many sentences of the first version it holds.
    groups: Vec<(Part, Kind, usize)>,
}

/// What a folder's texts have shown so far.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Survey {
    pub tallies: Vec<Tally>,
    pub pairs: Vec<Pair>,
    pub warnings: Vec<String>,
}

impl Survey {
    /// `anywhere` takes the pairs to label from every section.
    pub fn add(&mut self, work: &Work, aligner: Aligner, anywhere: bool) {
        let comparison = &match work.compare(aligner) {
            Ok(comparison) => comparison,
            Err(error) => {
                return self
                    .warnings
                    .push(format!("{} was left out: {error}", work.name));
            }
        };
        let running = comparison.groups.iter().filter(|group| !group.title);
        let groups = running.map(|group| {
            (
                comparison.part(group),
                group.difference.kind,
                group.old.len(),
            )
        });
        self.tallies.push(Tally {
            name: work.name.clone(),
            metadata: work.metadata.clone(),
            groups: groups.collect(),
        });
        self.pairs
            .extend(Pair::worth_labelling(&work.name, comparison, anywhere));
        let warnings = comparison
            .old
            .warnings
            .iter()
            .chain(&comparison.new.warnings);
        self.warnings
            .extend(warnings.map(|warning| format!("{}: {warning}", work.name)));
    }
}

/// A mean over texts. One text alone has no standard error.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Mean {
    pub mean: f64,
    pub standard_error: Option<f64>,
}

impl Mean {
    fn of(values: &[f64]) -> Option<Self> {
        let count = values.len() as f64;
        let mean = values.iter().sum::<f64>() / count;
        let squares: f64 = values
            .iter()
            .map(|value| (value - mean) * (value - mean))
            .sum();
        (count > 0.0).then(|| Self {
            mean,
            standard_error: (count > 1.0).then(|| (squares / (count - 1.0) / count).sqrt()),
        })
    }
}

/// One kind of change in one group of texts or sections.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Statistic {
    /// "all", "section", or the name of a field of the metadata.
    pub by: String,
    pub group: String,
    /// A kind of change, or "any".
    pub kind: String,
    pub texts: usize,
    pub total: usize,
    pub changes: Mean,
    /// Over the sentences of the first version, as is the share. A section that is new in every text has neither.
    pub changes_per_sentence: Option<Mean>,
    pub share_changed: Option<Mean>,
}

pub(crate) fn statistics(tallies: &[Tally]) -> Vec<Statistic> {
    let all: Vec<_> = tallies.iter().collect();
    let mut found = by_kind("all", "all", &all, None);
    for part in Part::ALL {
        found.extend(by_kind("section", part.key(), &all, Some(part)));
    }
    for field in tallies
        .iter()
        .flat_map(|tally| tally.metadata.keys())
        .collect::<BTreeSet<_>>()
    {
        let mut values = Vec::from_iter(
            tallies
                .iter()
                .filter_map(|tally| tally.metadata.get(field))
                .collect::<BTreeSet<_>>(),
        );
        let number = |value: &String| value.parse().unwrap_or(f64::INFINITY);
        values.sort_by(|a, b| number(a).total_cmp(&number(b)));
        for value in values {
            let having: Vec<_> = tallies
                .iter()
                .filter(|tally| tally.metadata.get(field) == Some(value))
                .collect();
            found.extend(by_kind(field, value, &having, None));
        }
    }
    found
}

/// A text counts where either version has sentences, and towards a rate only where the first has.
fn by_kind(by: &str, group: &str, tallies: &[&Tally], part: Option<Part>) -> Vec<Statistic> {
    let statistic = |kind: Option<Kind>| {
        let (mut changes, mut rates, mut shares) = (Vec::new(), Vec::new(), Vec::new());
        for tally in tallies {
            let groups = tally
                .groups
                .iter()
                .filter(|group| part.is_none_or(|part| part == group.0));
            let sentences = groups.clone().map(|group| group.2).sum::<usize>() as f64;
            let changed = groups
                .clone()
                .filter(|group| kind.map_or(group.1 != Kind::Unchanged, |kind| kind == group.1));
            let count = changed.clone().count() as f64;
            changes.extend((part.is_none() || groups.count() > 0).then_some(count));
            if sentences > 0.0 {
                rates.push(count / sentences);
                shares.push(changed.map(|group| group.2).sum::<usize>() as f64 / sentences);
            }
        }
        Some(Statistic {
            by: by.to_owned(),
            group: group.to_owned(),
            kind: kind.map_or("any", Kind::key).to_owned(),
            texts: changes.len(),
            total: changes.iter().sum::<f64>() as usize,
            changes: Mean::of(&changes)?,
            changes_per_sentence: Mean::of(&rates),
            share_changed: Mean::of(&shares),
        })
    };
    [None]
        .into_iter()
        .chain(Kind::CHANGES.map(Some))
        .filter_map(statistic)
        .collect()
}
