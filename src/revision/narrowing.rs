//! Two versions, aligned, with no more of them than a comparison shows: a title, or what a
//! placeholder stands for, is kept only if it changed.

use rustc_hash::FxHashMap;

use super::{
    Aligner, Version,
    align::{Match, align, similarity::Corpus},
    read::{Aside, reveal},
};

pub(super) struct Narrowed {
    pub old: Version,
    pub new: Version,
    pub corpus: Corpus,
    pub matches: Vec<Match>,
}

impl Narrowed {
    pub fn new(mut old: Version, mut new: Version, aligner: Aligner) -> Self {
        let (mut old_titles, mut new_titles) = (titles(&old), titles(&new));
        old.retain(|text, aside| !aside.is_title || !new_titles.take(key(text, aside)));
        new.retain(|text, aside| !aside.is_title || !old_titles.take(key(text, aside)));
        let corpus = Corpus::of_words(&old, &new);
        let matches = align(&old, &new, &corpus, aligner);
        for found in &matches {
            let is_paired = !found.old.is_empty() && !found.new.is_empty();
            let (before, after) = (sources(&old, &found.old), sources(&new, &found.new));
            // Two formulas that swap places are a change too.
            let are_swapped = before != after && Tally::of(&before) == Tally::of(&after);
            for (version, own, others) in [
                (&mut old, &found.old, after),
                (&mut new, &found.new, before),
            ] {
                let mut others = Tally::of(&others);
                for &at in own {
                    (version.asides[at].veiled)
                        .retain(|veiled| is_paired && (are_swapped || !others.take(veiled.key())));
                }
            }
        }
        Self {
            old,
            new,
            corpus,
            matches,
        }
    }

    /// Writes what changed behind the placeholders into the sentences.
    pub fn reveal(&mut self) {
        for version in [&mut self.old, &mut self.new] {
            for (text, aside) in version.sentences.iter_mut().zip(&version.asides) {
                if !aside.veiled.is_empty() {
                    *text = reveal(text, &aside.veiled);
                }
            }
        }
    }
}

/// Two texts that compare as the versions do, and hold nothing that the comparison does not show.
pub(crate) fn listings([old, new]: [Version; 2], aligner: Aligner) -> [String; 2] {
    let Narrowed { old, new, .. } = Narrowed::new(old, new, aligner);
    [old.listing(), new.listing()]
}

/// How many times each text occurs.
#[derive(PartialEq)]
struct Tally(FxHashMap<String, usize>);

impl Tally {
    fn of(texts: &[String]) -> Self {
        let mut counts = FxHashMap::default();
        for text in texts {
            *counts.entry(text.clone()).or_default() += 1;
        }
        Self(counts)
    }

    /// Whether there was one left to take.
    fn take(&mut self, text: String) -> bool {
        let left = self.0.get_mut(&text).filter(|left| **left > 0);
        left.map(|left| *left -= 1).is_some()
    }
}

fn key(text: &str, aside: &Aside) -> String {
    reveal(text, &aside.veiled).split_whitespace().collect()
}

fn titles(version: &Version) -> Tally {
    let all = version.sentences.iter().zip(&version.asides);
    let titles = all.filter(|(_, aside)| aside.is_title);
    Tally::of(
        &titles
            .map(|(text, aside)| key(text, aside))
            .collect::<Vec<_>>(),
    )
}

fn sources(version: &Version, sentences: &[usize]) -> Vec<String> {
    let veiled = sentences.iter().flat_map(|&at| &version.asides[at].veiled);
    veiled.map(|veiled| veiled.key()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::revision::{Comparison, TextFile};

    #[test]
    fn listings_compare_as_their_sources_and_hold_nothing_that_is_not_shown() {
        let text = "\\newcommand{\\x}{hush}\\begin{document}\nTides rise by $p<1$. % hush\n\\section{Introduction}\n\
                    \\subsection{Hush}\\# 1 is wet. See eq. \\ref{hush}.\n\\section{Discussion of 5}\nThey fall.\n\\end{document} hush";
        let read = |file: TextFile| Version::read(&[file]).unwrap();
        let changed = text.replace("p<1", "p<2").replace('5', "9");
        let versions = [text, &changed].map(|text| {
            read(TextFile {
                name: "main.tex".to_owned(),
                text: text.to_owned(),
            })
        });
        let listed = listings(versions.clone(), Aligner::Default)
            .map(|text| TextFile::listing("a.tex", text));
        assert!(
            !listed[1].text.to_lowercase().contains("hush"),
            "{}",
            listed[1].text
        );
        let compare = |[old, new]: [Version; 2]| Comparison::new(old, new, Aligner::Default);
        let comparison = compare(versions);
        assert_eq!(comparison.new.sentences[0], "Tides rise by [MATH p<2].");
        assert_eq!(comparison.new.sentences[3], "Discussion of 9");
        assert_eq!(compare(listed.map(read)), comparison);
    }
}
