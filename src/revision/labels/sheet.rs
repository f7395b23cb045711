//! The label file: pairs worth labelling, each with one person's label and comment.

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use super::{ITEM, LABEL, LABELLER, check_version};
use crate::revision::{Comparison, FileError, Kind, Part, Strength, TextFile, records, table};

pub(super) const VERSION: u32 = 1;
/// Tan and Lee label only pairs more alike than this.
const LEAST_SIMILARITY: f32 = 0.5;

/// A rewritten sentence, and what one person made of it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Pair {
    /// The same wherever and by whomever the pair is found.
    #[serde(default)]
    pub id: String,
    pub old: String,
    pub new: String,
    /// The text and section that it comes from.
    #[serde(default)]
    pub source: String,
    #[serde(default)]
    pub label: Option<Strength>,
    #[serde(default)]
    pub comment: String,
}

impl Pair {
    fn new(old: String, new: String, source: String) -> Self {
        let id = format!(
            "p{:012x}",
            xxh3_64_with_seed(new.as_bytes(), xxh3_64(old.as_bytes())) >> 16
        );
        Self {
            id,
            old,
            new,
            source,
            ..Self::default()
        }
    }

    /// The rewrites with similarity above 0.5 in the abstract and introduction, or `anywhere`.
    pub fn worth_labelling(name: &str, comparison: &Comparison, anywhere: bool) -> Vec<Self> {
        let rows = comparison.rows().filter(|row| {
            row.kind == Kind::Rewrite
                && !row.title
                && row.similarity > LEAST_SIMILARITY
                && (anywhere || matches!(row.section, Part::Abstract | Part::Introduction))
        });
        rows.map(|row| {
            Self::new(
                row.old_text,
                row.new_text,
                format!("{name}, {}", row.section.key()),
            )
        })
        .collect()
    }
}

/// One person's pairs and labels.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Sheet {
    pub labeller: String,
    pub pairs: Vec<Pair>,
}

impl Sheet {
    /// Holds each pair once.
    pub fn new(mut pairs: Vec<Pair>) -> Self {
        let mut seen = rustc_hash::FxHashSet::default();
        pairs.retain(|pair| seen.insert(pair.id.clone()));
        Self {
            labeller: String::new(),
            pairs,
        }
    }

    /// Keeps `size` pairs, chosen by `seed` alone, in their order.
    pub fn sample(mut self, size: usize, seed: u64) -> Self {
        let lot = |pair: &Pair| xxh3_64_with_seed(pair.id.as_bytes(), seed);
        let mut lots: Vec<_> = self.pairs.iter().map(lot).collect();
        lots.sort_unstable();
        if let Some(&first_left_out) = lots.get(size) {
            self.pairs.retain(|pair| lot(pair) < first_left_out);
        }
        self
    }

    pub fn labelled(&self) -> usize {
        self.pairs
            .iter()
            .filter(|pair| pair.label.is_some())
            .count()
    }

    /// Whether `other` holds a different person's labels, which must not be mixed with these.
    pub fn is_anothers(&self, other: &Self) -> bool {
        let is_named_otherwise = !other.labeller.is_empty()
            && !other.labeller.eq_ignore_ascii_case(self.labeller.trim());
        is_named_otherwise && self.labelled() > 0 && other.labelled() > 0
    }

    /// Takes up the pairs of `other`. Those already worked on are kept, with their labels.
    pub fn take(&mut self, other: Self) {
        self.pairs
            .retain(|pair| pair.label.is_some() || !pair.comment.is_empty());
        if other.labelled() > 0 && !other.labeller.is_empty() {
            self.labeller = other.labeller;
        }
        let known = self.pairs.len();
        for pair in other.pairs {
            match self.pairs[..known].iter_mut().find(|own| own.id == pair.id) {
                Some(own) => own.label = own.label.or(pair.label),
                None => self.pairs.push(pair),
            }
        }
    }

    /// Reads a label file, or any table or JSON Lines with `old` and `new`.
    pub fn read(file: &TextFile) -> Result<Self, FileError> {
        if file.text.trim_start().starts_with(['{', '[']) {
            let pairs = records::<Pair>(file)?
                .into_iter()
                .map(|pair| Pair::new(pair.old, pair.new, pair.source));
            return Ok(Self::new(pairs.collect()));
        }
        let rows = table::rows(file)?;
        let refuse = |line, problem: String| FileError::new(&file.name, Some(line), problem);
        let (header, body) = (&rows[0], &rows[1..]);
        check_version(file, &rows)?;
        let (old, new) = (header
            .column(&["old", "s1"])
            .zip(header.column(&["new", "s2"])))
        .ok_or_else(|| {
            refuse(
                header.line,
                "pairs to label need columns headed \"old\" and \"new\"".to_owned(),
            )
        })?;
        let cell = |row: &table::Row, names: &[&str]| {
            header
                .column(names)
                .map_or("", |column| row.cell(column))
                .to_owned()
        };
        let labeller = body
            .iter()
            .map(|row| cell(row, LABELLER))
            .find(|name| !name.is_empty())
            .unwrap_or_default();
        if let Some(other) = body
            .iter()
            .find(|row| ![labeller.as_str(), ""].contains(&cell(row, LABELLER).as_str()))
        {
            return Err(refuse(
                other.line,
                "this file holds several people's labels; open it under Agreement".to_owned(),
            ));
        }
        let pairs = body.iter().map(|row| {
            let found = Pair::new(
                row.cell(old).to_owned(),
                row.cell(new).to_owned(),
                cell(row, &["source"]),
            );
            let (id, label) = (cell(row, ITEM), cell(row, LABEL));
            let unknown = || {
                refuse(
                    row.line,
                    format!("\"{label}\" is not stronger, weaker, no-change or cant-tell"),
                )
            };
            let label = (!label.is_empty())
                .then(|| Strength::spelled(&label).ok_or_else(unknown))
                .transpose()?;
            Ok(Pair {
                id: if id.is_empty() { found.id.clone() } else { id },
                label,
                comment: cell(row, &["comment"]),
                ..found
            })
        });
        let pairs = pairs.collect::<Result<_, _>>()?;
        Ok(Self {
            labeller,
            ..Self::new(pairs)
        })
    }

    /// The rows of the label file, the header first.
    pub fn rows(&self) -> Vec<Vec<String>> {
        let version = VERSION.to_string();
        let header = [
            "pair", "labeller", "label", "comment", "old", "new", "source", "version",
        ];
        let rows = self.pairs.iter().map(|pair| {
            [
                pair.id.as_str(),
                &self.labeller,
                pair.label.map_or("", Strength::key),
                &pair.comment,
                &pair.old,
                &pair.new,
                &pair.source,
                &version,
            ]
        });
        std::iter::once(header)
            .chain(rows)
            .map(|row| row.map(str::to_owned).into())
            .collect()
    }
}
