//! Tells from the paths in a folder which files are which version of which text.
//!
//! A version is marked by a folder or file whose name ends in `v1`, `v2`… or `old` and `new`:
//! `tides/arxiv_v1/main.tex`, `tides/old.md`, `tides_v2.txt`, `new/tides.txt`.

use std::collections::{BTreeMap, BTreeSet};

use super::{Folder, Work};
use crate::revision::{TextFile, extension, requested_inputs};

/// Where a file belongs.
struct Place {
    work: String,
    rank: u32,
    /// Its path inside the version's folder, if that is what carries the mark.
    inside: Option<String>,
}

/// A file, after its [`Place::inside`].
type Marked = (Option<String>, TextFile);

pub(super) fn works(files: Vec<TextFile>) -> Folder {
    let mut warnings = Vec::new();
    let mut marked: BTreeMap<(String, u32), Vec<Marked>> = BTreeMap::new();
    let mut ranks: BTreeMap<String, BTreeSet<u32>> = BTreeMap::new();
    for place in files.iter().flat_map(|file| places(&file.name)) {
        ranks.entry(place.work).or_default().insert(place.rank);
    }
    for file in files {
        // A name such as "corpus-v2" is no mark unless there is another version beside it.
        let is_alone = |place: &Place| ranks[&place.work].len() < 2;
        match places(&file.name).into_iter().min_by_key(is_alone) {
            Some(Place { work, rank, inside }) => {
                marked.entry((work, rank)).or_default().push((inside, file))
            }
            None => warnings.push(format!(
                "{} was left out: its path names no version",
                file.name
            )),
        }
    }
    let is_one_work = marked
        .keys()
        .all(|key| marked.keys().next().is_some_and(|first| first.0 == key.0));
    let mut versions: BTreeMap<String, BTreeMap<u32, Vec<TextFile>>> = BTreeMap::new();
    for ((work, rank), files) in marked {
        // A marked folder is one paper, or else holds that version of many texts.
        let is_main = |(inside, file): &&Marked| {
            inside.as_ref().is_some_and(|path| !path.contains('/'))
                && file.text.contains("\\begin{document}")
        };
        let (is_alone, is_paper) = (files.len() == 1, files.iter().filter(is_main).count() == 1);
        let inputs: Vec<_> = (files.iter().filter(|_| is_paper))
            .flat_map(|(_, file)| requested_inputs(&file.text))
            .collect();
        for (inside, file) in files {
            let is_part = |path: &String| is_paper && (file.is_latex() || inputs.contains(path));
            let name = match inside.filter(|path| !is_alone && !is_part(path)) {
                Some(_) if is_paper && !is_one_work => {
                    warnings.push(format!(
                        "{} was left out: it is no part of the paper beside it",
                        file.name
                    ));
                    continue;
                }
                Some(path) => format!(
                    "{work}/{}",
                    stem(path.split('/').next().unwrap_or_default())
                ),
                None => work.clone(),
            };
            versions
                .entry(name.trim_matches('/').to_owned())
                .or_default()
                .entry(rank)
                .or_default()
                .push(file);
        }
    }
    let mut works = Vec::new();
    for (name, mut versions) in versions {
        match versions.pop_first().zip(versions.pop_last()) {
            Some(((_, old), (_, new))) => works.push(Work {
                name: if name.is_empty() {
                    main_name(&old)
                } else {
                    name
                },
                old,
                new,
                metadata: BTreeMap::new(),
            }),
            None => warnings.push(format!("{name} was left out: it has only one version")),
        }
    }
    Folder { works, warnings }
}

/// The name of a text that has none from its folder.
fn main_name(files: &[TextFile]) -> String {
    let main = files
        .iter()
        .find(|file| file.text.contains("\\begin{document}"));
    let path = main.or(files.first()).map_or("", |file| &file.name);
    stem(path.rsplit('/').next().unwrap_or_default()).to_owned()
}

/// The innermost folder that holds both.
pub(super) fn shared<'a>(one: &'a str, other: &'a str) -> &'a str {
    let same = one
        .split('/')
        .zip(other.split('/'))
        .take_while(|(a, b)| a == b);
    &one[..same
        .map(|(part, _)| part.len() + 1)
        .sum::<usize>()
        .saturating_sub(1)]
}

/// By each folder with a mark, from the innermost, and then by the file's own name.
fn places(path: &str) -> Vec<Place> {
    let parts: Vec<_> = path.split('/').collect();
    let (file, folders) = (parts[parts.len() - 1], &parts[..parts.len() - 1]);
    let placed = |at: usize, name: &str, inside| {
        let (own, rank) = mark(name)?;
        Some(Place {
            work: format!("{}/{own}", parts[..at].join("/"))
                .trim_matches('/')
                .to_owned(),
            rank,
            inside,
        })
    };
    let by_folder = (0..folders.len())
        .rev()
        .filter_map(|at| placed(at, folders[at], Some(parts[at + 1..].join("/"))));
    by_folder
        .chain(placed(folders.len(), stem(file), None))
        .collect()
}

pub(super) fn stem(name: &str) -> &str {
    if TextFile::is_prose(name) {
        name.get(..name.len().saturating_sub(extension(name).len() + 1))
            .unwrap_or(name)
    } else {
        name
    }
}

/// What comes before the version's mark, and the version's place in order.
fn mark(name: &str) -> Option<(&str, u32)> {
    let is_gap = |letter: char| matches!(letter, '_' | '-' | '.' | ' ');
    let unnumbered = name.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let before_word = unnumbered
        .trim_end_matches(is_gap)
        .trim_end_matches(char::is_alphabetic);
    let word = unnumbered[before_word.len()..]
        .trim_end_matches(is_gap)
        .to_lowercase();
    let rank = match (word.as_str(), name[unnumbered.len()..].parse().ok()) {
        ("v" | "version" | "draft" | "rev", Some(number)) => number,
        ("old" | "before" | "original", None) => 0,
        ("new" | "after" | "revised" | "final", None) => u32::MAX,
        _ => return None,
    };
    let own = before_word.trim_end_matches(is_gap);
    Some((
        if own.eq_ignore_ascii_case("arxiv") {
            ""
        } else {
            own
        },
        rank,
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_and_last_versions_are_paired_in_each_layout() {
        let paths = [
            "a/arxiv_v10/x.txt",
            "a/arxiv_v2/x.txt",
            "a/arxiv_v9/x.txt",
            "b.new.md",
            "b.old.md",
            "new/c.txt",
            "new/d.txt",
            "old/c.txt",
            "old/d.txt",
            "1105.01v1.tex",
            "1105.01v2.tex",
            "e_v1.txt",
            "notes.txt",
        ];
        let folder = works(
            paths
                .map(|name| TextFile {
                    name: name.into(),
                    text: String::new(),
                })
                .into(),
        );
        let found: Vec<_> = folder
            .works
            .iter()
            .map(|work| [&*work.name, &work.old[0].name, &work.new[0].name])
            .collect();
        assert_eq!(
            found,
            [
                ["1105.01", "1105.01v1.tex", "1105.01v2.tex"],
                ["a", "a/arxiv_v2/x.txt", "a/arxiv_v10/x.txt"],
                ["b", "b.old.md", "b.new.md"],
                ["c", "old/c.txt", "new/c.txt"],
                ["d", "old/d.txt", "new/d.txt"]
            ]
        );
        assert_eq!(folder.warnings.len(), 2);
    }
}
