//! What the targets in `fuzz/` check. It is here because the readers are private.

use crate::{
    revision::{Aligner, Comparison, TextFile, Version},
    stream::{self, Bytes, ReadOptions, Stream},
    text::{Language, sentences},
};

/// Opens the bytes as a file, and splits whatever documents it has.
pub fn file(bytes: &[u8]) {
    let source = Box::new(Bytes::new("fuzzed.txt", bytes.to_vec()));
    let options = ReadOptions {
        skip_broken: bytes.len().is_multiple_of(2),
        ..ReadOptions::default()
    };
    match Stream::open_at_least(1, vec![source], &options).and_then(|stream| stream.documents()) {
        Ok(documents) => {
            assert!(documents.is_sorted_by_key(|document| (document.fetch, document.time)));
            assert!(
                documents
                    .iter()
                    .flat_map(|document| document.sentences())
                    .all(|sentence| !sentence.text.is_empty())
            );
        }
        Err(error) => assert!(!error.to_string().is_empty()),
    }
}

/// Reads the text as a time, as prose, as two versions in each format, and as a bulletin.
pub fn text(text: &str) {
    if let Some(time) = stream::parse_time(text) {
        assert_eq!(time.to_string().parse().ok(), Some(time));
    }
    let bare = |text: &str| text.split_whitespace().collect::<String>();
    for &language in Language::READ {
        assert_eq!(bare(&sentences::split(text, language).concat()), bare(text));
    }
    for name in ["a.tex", "a.md", "a.txt", "a.html", "a.sentences"] {
        let [old, new] =
            [&text[..text.floor_char_boundary(text.len() * 2 / 3)], text].map(|text| {
                Version::read(&[TextFile {
                    name: name.to_owned(),
                    text: text.to_owned(),
                }])
                .unwrap_or_default()
            });
        let comparison = Comparison::new(old, new, Aligner::Default);
        let grouped = comparison.groups.iter().map(|group| group.new.len());
        assert_eq!(grouped.sum::<usize>(), comparison.new.sentences.len());
    }
    let bulletin = format!("{text}\n$$");
    assert!(
        sentences::article(Some(text), &bulletin, Language::ENGLISH)
            .sentences
            .iter()
            .all(|sentence| !sentence.is_empty())
    );
}
