//! Two versions of a text, aligned, with every change classified.

use serde::{Deserialize, Serialize};

use super::{
    Aligner, Difference, Estimate, Kind, Part, Section, Version,
    align::{
        Match,
        similarity::{Bag, Corpus},
    },
    narrowing::Narrowed,
};
use crate::{
    claim::{Claim, FigureChange},
    text::Language,
};

/// A text of more bytes is no one statement, and is not judged for strength or figures.
const LONGEST_STATEMENT: usize = 10_000;

/// Old and new sentences that belong together, and how they differ.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Group {
    pub old: Vec<usize>,
    pub new: Vec<usize>,
    pub moved: bool,
    /// It is a heading or a caption, and not running text.
    pub title: bool,
    /// Tan and Lee's similarity, whichever aligner made the group.
    pub similarity: f32,
    /// Its byte ranges are in [`Version::text`] of each side.
    pub difference: Difference,
    /// Of no change, except in a rewrite.
    pub estimate: Estimate,
    pub figures: Vec<FigureChange>,
}

/// Two versions and their groups, in the order of the new version.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Comparison {
    pub old: Version,
    pub new: Version,
    pub groups: Vec<Group>,
}

impl Comparison {
    pub fn new(old: Version, new: Version, aligner: Aligner) -> Self {
        let mut narrowed = Narrowed::new(old, new, aligner);
        narrowed.reveal();
        let Narrowed {
            old,
            new,
            corpus,
            matches,
        } = narrowed;
        let groups = matches
            .into_iter()
            .map(|found| classify(found, &old, &new, &corpus, aligner))
            .collect();
        Self { old, new, groups }
    }

    /// The section of a group: in the old version, as the paper counts, unless it is an insertion.
    pub fn section(&self, group: &Group) -> Option<&Section> {
        match group.old.first() {
            Some(&at) => self.old.section_of(at),
            None => self.new.section_of(*group.new.first()?),
        }
    }

    pub fn part(&self, group: &Group) -> Part {
        self.section(group)
            .map_or(Part::Middle, |section| section.part)
    }

    /// The group at which each section of the new version starts, with its title.
    pub fn section_starts(&self) -> Vec<(usize, &str)> {
        let mut sections = self.new.sections.iter().peekable();
        let starts = self.groups.iter().enumerate().filter_map(|(at, group)| {
            let section = sections.next_if(|section| {
                group
                    .new
                    .iter()
                    .any(|&sentence| sentence >= section.sentences.start)
            })?;
            // What was deleted before the first sentence is shown under the first title.
            Some((
                if section.sentences.start == 0 { 0 } else { at },
                section.title.as_str(),
            ))
        });
        starts.collect()
    }

    /// The groups as they are printed and exported.
    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        self.groups.iter().map(|group| self.row(group))
    }

    pub fn row<'a>(&'a self, group: &'a Group) -> Row<'a> {
        Row {
            old: &group.old,
            new: &group.new,
            kind: group.difference.kind,
            similarity: group.similarity,
            strength: group.estimate.strength,
            moved: group.moved,
            title: group.title,
            section: self.part(group),
            cues: &group.estimate.cues,
            figures: &group.figures,
            old_text: self.old.text(&group.old),
            new_text: self.new.text(&group.new),
        }
    }
}

/// A group with its text.
#[derive(Serialize)]
pub(crate) struct Row<'a> {
    pub old: &'a [usize],
    pub new: &'a [usize],
    pub kind: Kind,
    pub similarity: f32,
    pub strength: super::Strength,
    pub moved: bool,
    pub title: bool,
    pub section: Part,
    pub cues: &'a [super::Cue],
    pub figures: &'a [FigureChange],
    pub old_text: String,
    pub new_text: String,
}

fn classify(
    Match {
        old: olds,
        new: news,
        moved,
    }: Match,
    old: &Version,
    new: &Version,
    corpus: &Corpus,
    aligner: Aligner,
) -> Group {
    let (before, after) = (old.text(&olds), new.text(&news));
    let mut difference = match (olds.is_empty(), news.is_empty()) {
        (true, _) => Difference::whole(Kind::Insertion),
        (_, true) => Difference::whole(Kind::Deletion),
        _ if aligner == Aligner::Paper => Difference::as_in_the_paper(&before, &after),
        _ => Difference::between(&before, &after),
    };
    let unveils = |version: &Version, own: &[usize]| {
        own.iter().any(|&at| !version.asides[at].veiled.is_empty())
    };
    if difference.kind == Kind::Typo && (unveils(old, &olds) || unveils(new, &news)) {
        difference.kind = Kind::Rewrite;
    }
    let similarity = match difference.kind {
        Kind::Unchanged => 1.0,
        _ => corpus.similarity(
            &Bag::joined(olds.iter().map(|&i| &corpus.old[i])),
            &Bag::joined(news.iter().map(|&j| &corpus.new[j])),
        ),
    };
    let (estimate, figures) = match difference.kind {
        Kind::Rewrite if before.len().max(after.len()) <= LONGEST_STATEMENT => {
            let [old, new] =
                [before, after].map(|text| Claim::new(text, Language::default(), None));
            let figures = old.fact().changed_figures(new.fact()).into_iter();
            (
                Estimate::of_rewrite(&old, &new),
                figures.map(|(_, change)| change).collect(),
            )
        }
        _ => Default::default(),
    };
    let are_titles =
        |version: &Version, own: &[usize]| own.iter().all(|&at| version.asides[at].is_title);
    Group {
        title: are_titles(old, &olds) && are_titles(new, &news),
        old: olds,
        new: news,
        moved,
        similarity,
        difference,
        estimate,
        figures,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(256))]

        #[test]
        fn every_sentence_is_in_one_group_and_the_papers_groups_never_cross(
            old in "([a-f]( [a-f]){0,5}\n|\n){0,12}",
            new in "([a-f]( [a-f]){0,5}\n|\n){0,12}",
        ) {
            for aligner in [Aligner::Default, Aligner::Paper] {
                let found = Comparison::new(Version::from_lines(&old), Version::from_lines(&new), aligner);
                let mut olds: Vec<_> = found.groups.iter().flat_map(|group| group.old.clone()).collect();
                let mut news: Vec<_> = found.groups.iter().flat_map(|group| group.new.clone()).collect();
                if aligner == Aligner::Default {
                    olds.sort_unstable();
                    news.sort_unstable();
                }
                prop_assert!(olds.into_iter().eq(0..found.old.sentences.len()));
                prop_assert!(news.into_iter().eq(0..found.new.sentences.len()));
            }
        }
    }
}
