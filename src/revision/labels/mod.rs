//! People's labels of strength: the file that holds them, and how far they agree.

mod kappa;
mod sheet;
mod votes;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use self::votes::Vote;
pub(crate) use self::{
    kappa::in_words as kappa_in_words,
    sheet::{Pair, Sheet},
};
use super::{FileError, Strength, TextFile, table::Row};

/// The headings by which columns are known.
const ITEM: &[&str] = &["pair", "item", "subject", "id", "sentence", "case"];
const LABELLER: &[&str] = &[
    "labeller",
    "labeler",
    "rater",
    "annotator",
    "coder",
    "judge",
    "worker",
    "person",
    "user",
    "name",
];
const LABEL: &[&str] = &[
    "label",
    "strength",
    "rating",
    "category",
    "judgment",
    "judgement",
    "answer",
];

/// The last columns of the merged table.
const AFTER_VOTES: [&str; 4] = ["majority", "comment", "old", "new"];

/// Everyone's labels of one item.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Item {
    pub id: String,
    pub old: String,
    pub new: String,
    /// For each of [`Merged::labels`].
    pub votes: Vec<u32>,
    /// Each with its labeller's name, if known.
    pub comments: Vec<String>,
}

impl Item {
    /// The label that more than half chose, as an index into [`Merged::labels`].
    pub fn majority(&self) -> Option<usize> {
        kappa::majority(&self.votes).filter(|_| self.is_shared())
    }

    /// Whether it has two labels or more, so that they can agree.
    pub fn is_shared(&self) -> bool {
        self.votes.iter().copied().map(u64::from).sum::<u64>() > 1
    }
}

/// Several people's labels, item by item.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Merged {
    pub labels: Vec<String>,
    pub labellers: Vec<String>,
    pub items: Vec<Item>,
    /// How many labels gave way to a later one by the same person.
    replaced: usize,
    /// The names of files that hold the same labels and name no one.
    twins: Vec<[String; 2]>,
}

/// Fleiss' kappa, over all items and over those with an absolute majority.
#[derive(Debug, Serialize)]
pub(crate) struct Agreement {
    pub items: usize,
    pub kappa: Option<f64>,
    pub majority_items: usize,
    pub majority_kappa: Option<f64>,
    /// How many items each label won.
    pub majority_labels: BTreeMap<String, usize>,
    /// Items with a single label, which are left out.
    pub labelled_once: usize,
}

impl Merged {
    /// Where one person labelled an item twice, the later label counts.
    pub fn read(files: &[TextFile]) -> Result<Self, FileError> {
        let read: Vec<Vec<Vote>> = files.iter().map(votes::read).collect::<Result<_, _>>()?;
        let is_unnamed = |at: &usize| read[*at].iter().all(|vote| vote.labeller.is_empty());
        let twins = (0..read.len()).filter(is_unnamed).filter_map(|at| {
            let first = read[..at].iter().position(|other| *other == read[at])?;
            Some([first, at].map(|at| files[at].name.clone()))
        });
        let twins = twins.collect();
        let (given, mut seen) = (read.iter().map(Vec::len).sum::<usize>(), BTreeSet::new());
        let mut spellings = BTreeMap::new();
        let mut votes = Vec::new();
        for (file, mut vote) in (read.into_iter().enumerate())
            .flat_map(|(file, votes)| votes.into_iter().map(move |vote| (file, vote)))
            .rev()
        {
            let name = vote.labeller.to_lowercase();
            let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
            vote.labeller = spellings
                .entry(name.clone())
                .or_insert(vote.labeller)
                .clone();
            let person = (name, vote.labeller.is_empty().then_some(file));
            if !vote.is_one_persons || seen.insert((vote.item.clone(), person)) {
                votes.push(vote);
            }
        }
        votes.reverse();

        let distinct = |field: fn(&Vote) -> &String| {
            Vec::from_iter(
                votes
                    .iter()
                    .map(field)
                    .filter(|text| !text.is_empty())
                    .cloned()
                    .collect::<BTreeSet<_>>(),
            )
        };
        let mut merged = Self {
            labels: distinct(|vote| &vote.label),
            labellers: distinct(|vote| &vote.labeller),
            items: Vec::new(),
            replaced: given - votes.len(),
            twins,
        };
        let mut places = BTreeMap::new();
        for vote in votes {
            let place = *places
                .entry(vote.item.clone())
                .or_insert(merged.items.len());
            merged.add(place, vote);
        }
        if !merged.items.iter().any(Item::is_shared) {
            let names: Vec<_> = files.iter().map(|file| file.name.as_str()).collect();
            return Err(FileError::new(
                &names.join(", "),
                None,
                "no item has labels from two people; agreement needs at least two people's labels of the same items",
            ));
        }
        Ok(merged)
    }

    fn add(&mut self, place: usize, vote: Vote) {
        if place == self.items.len() {
            self.items.push(Item {
                id: vote.item,
                old: vote.old,
                new: vote.new,
                votes: vec![0; self.labels.len()],
                comments: Vec::new(),
            });
        }
        let item = &mut self.items[place];
        if let Ok(label) = self.labels.binary_search(&vote.label) {
            item.votes[label] = item.votes[label].saturating_add(vote.count);
        }
        match (vote.labeller.as_str(), vote.comment.as_str()) {
            (_, "") => {}
            ("", comment) => item.comments.push(comment.to_owned()),
            (name, comment) => item.comments.push(format!("{name}: {comment}")),
        }
    }

    /// A sentence on each thing that the kappas leave out, or that may be a slip.
    pub fn notes(&self) -> Vec<String> {
        let (known, strays): (Vec<_>, Vec<_>) = self
            .labels
            .iter()
            .partition(|label| Strength::spelled(label).is_some());
        let strays = strays.into_iter().filter(|_| !known.is_empty());
        let mut notes: Vec<_> = strays
            .map(|label| {
                format!(
                    "\"{label}\" is not one of the four labels, and counts as a label of its own."
                )
            })
            .collect();
        notes.extend(self.twins.iter().map(|[one, other]| {
            format!("{one} and {other} hold the same labels and name no one. They count as two people; if they are one person's, leave one out.")
        }));
        let once = self.items.iter().filter(|item| !item.is_shared()).count();
        let left_out = [
            ("Items with only one label", once),
            (
                "Labels that the same person gave again later",
                self.replaced,
            ),
        ];
        notes.extend(
            left_out
                .iter()
                .filter(|(_, count)| *count > 0)
                .map(|(what, count)| format!("{what} are left out: {count}.")),
        );
        notes
    }

    pub fn agreement(&self) -> Agreement {
        let votes = |keep: fn(&Item) -> bool| -> Vec<&[u32]> {
            self.items
                .iter()
                .filter(|item| keep(item))
                .map(|item| item.votes.as_slice())
                .collect()
        };
        let (shared, decided) = (
            votes(Item::is_shared),
            votes(|item| item.majority().is_some()),
        );
        let won = |label| {
            self.items
                .iter()
                .filter(|item| item.majority() == Some(label))
                .count()
        };
        Agreement {
            items: shared.len(),
            kappa: kappa::fleiss(&shared),
            majority_items: decided.len(),
            majority_kappa: kappa::fleiss(&decided),
            majority_labels: self.labels.iter().cloned().zip((0..).map(won)).collect(),
            labelled_once: self.items.len() - shared.len(),
        }
    }

    /// A row for each item, the header first: its votes, its majority label and the comments.
    pub fn rows(&self) -> Vec<Vec<String>> {
        let row = |id: &str, votes: Vec<String>, rest: [&str; 4]| {
            [vec![id.to_owned()], votes, rest.map(str::to_owned).into()].concat()
        };
        let items = self.items.iter().map(|item| {
            let majority = item.majority().map_or("", |label| &self.labels[label]);
            row(
                &item.id,
                item.votes.iter().map(u32::to_string).collect(),
                [majority, &item.comments.join(" / "), &item.old, &item.new],
            )
        });
        std::iter::once(row(ITEM[0], self.labels.clone(), AFTER_VOTES))
            .chain(items)
            .collect()
    }

    /// Whether CSV is what [`Merged::rows`] gives. A person's labels are not, nor is a merged table
    /// in which someone has added a column or settled a majority.
    pub fn is_export(text: &str) -> bool {
        let mut reader = csv::ReaderBuilder::new();
        let reader = reader.has_headers(false).from_reader(text.as_bytes());
        let Ok(rows) = reader
            .into_deserialize()
            .collect::<Result<Vec<Vec<String>>, _>>()
        else {
            return false;
        };
        let Some((header, items)) = rows.split_first() else {
            return false;
        };
        let majority = header.len().saturating_sub(AFTER_VOTES.len());
        let is_tally = |row: &Vec<String>| {
            let votes = row[1..majority].iter().map(|cell| cell.parse());
            votes.collect::<Result<_, _>>().is_ok_and(|votes| {
                let item = Item {
                    votes,
                    ..Item::default()
                };
                row[majority] == item.majority().map_or("", |label| &header[label + 1])
            })
        };
        majority > 1
            && header[0] == ITEM[0]
            && header[majority..] == AFTER_VOTES
            && items.iter().all(is_tally)
    }
}

/// Refuses a label file from a later Tidings.
fn check_version(file: &TextFile, rows: &[Row]) -> Result<(), FileError> {
    let Some(column) = rows[0].column(&["version"]) else {
        return Ok(());
    };
    match rows.iter().find(|row| {
        row.cell(column)
            .parse::<u32>()
            .is_ok_and(|version| version > sheet::VERSION)
    }) {
        Some(row) => Err(FileError::new(
            &file.name,
            Some(row.line),
            format!(
                "the label file has version {}, which needs a newer Tidings",
                row.cell(column)
            ),
        )),
        None => Ok(()),
    }
}
