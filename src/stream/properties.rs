//! Properties that hold for every reader, and for both ways of playing a file.

use std::io::Write;

use flate2::{Compression, write::GzEncoder};
use proptest::{prelude::*, sample::Index};

use super::{load::Loader, *};

macro_rules! samples {
    ($($name:literal),*) => {
        [$(($name, include_bytes!(concat!("../../tests/readers/formats/", $name)).as_slice())),*]
    };
}

const SAMPLES: [(&str, &[u8]); 10] = samples![
    "clippings.xlsx",
    "expected.jsonl",
    "feed.atom",
    "feed.json",
    "gdelt.csv",
    "month-first.rss",
    "news-please.jsonl",
    "newsapi.json",
    "spreadsheet.csv",
    "unicode-text.txt"
];

fn open(bytes: &[u8], name: &str, options: &ReadOptions, hold: u64) -> Result<Stream, ReadError> {
    let source = Box::new(Bytes::new(name, bytes.to_vec()));
    Loader::new(options, hold)?.load(0, vec![source])
}

/// Reads and splits everything, with a result either way.
fn survives(bytes: &[u8], name: &str) -> bool {
    match open(bytes, name, &ReadOptions::default(), u64::MAX / 2)
        .and_then(|stream| stream.documents())
    {
        Ok(documents) => {
            documents
                .iter()
                .flat_map(Document::sentences)
                .all(|sentence| !sentence.text.is_empty())
                && documents.is_sorted_by_key(|document| document.time)
        }
        Err(error) => !error.to_string().is_empty(),
    }
}

fn gzipped(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// Lines with few distinct times and texts, so that ties and repeats are common.
fn lines() -> impl Strategy<Value = Vec<String>> {
    let row = (0..6_u64, "(flood|fire) [ab]", "[xy]?").prop_map(|(minute, text, id)| {
        serde_json::json!({"time": 1_926_126_300 + minute * 60, "text": text, "id": id}).to_string()
    });
    let other = prop_oneof![
        Just(String::new()),
        Just(r#"{"text": "undated"}"#.to_owned())
    ];
    let rest = prop::collection::vec(prop_oneof![9 => row.clone(), 1 => other], 0..30);
    (row, rest).prop_map(|(first, rest)| [vec![first], rest].concat())
}

proptest! {
    #![proptest_config(crate::testing::seeded(256))]

    #[test]
    fn no_bytes_panic_a_reader(bytes in prop::collection::vec(any::<u8>(), 0..200), start in r#"|\{|\[\{|<rss>|PK\x03\x04|date,text\n"#) {
        prop_assert!(survives(&[start.as_bytes(), &bytes].concat(), "any.txt"));
    }

    #[test]
    fn no_damage_to_a_sample_panics_its_reader(
        (name, sample) in prop::sample::select(SAMPLES.to_vec()),
        edits in prop::collection::vec((any::<Index>(), 0..20_usize, r#"[<>&"{}\[\],;:\\\n\t0-9é]{0,3}"#), 1..4),
    ) {
        let mut bytes = sample.to_vec();
        for (at, removed, inserted) in edits {
            let at = at.index(bytes.len());
            bytes.splice(at..bytes.len().min(at + removed), inserted.bytes());
        }
        prop_assert!(survives(&bytes, name));
    }

    #[test]
    fn a_time_that_is_read_can_be_written_and_read_again(text in r"([0-9]{1,4}[-/.: T]){2,6}(Z|pm| EST|\+01|é)?|\PC{0,20}") {
        if let Some(time) = parse_time(&text) {
            prop_assert_eq!(parse_time(&time.to_string()), Some(time));
        }
    }

    #[test]
    fn a_file_played_in_chunks_gives_what_it_gives_when_held(mut lines in lines(), gzip: bool, sorted: bool, filter: bool) {
        if sorted {
            lines.sort_by_key(|line| line.find("1926").map(|at| line[at..at + 10].to_owned()));
        }
        let text = lines.join("\n").into_bytes();
        let bytes = if gzip { gzipped(&text) } else { text };
        let options = ReadOptions { queries: filter.then(|| "flood".to_owned()).into_iter().collect(), ..Default::default() };
        let held = open(&bytes, "a.jsonl", &options, u64::MAX / 2)?;
        let chunked = open(&bytes, "a.jsonl", &options, 0)?;
        let expected = held.documents()?;
        let restarts = chunked.items().filter(|item| matches!(item, Ok(Item::Restart))).count();
        prop_assert_eq!(restarts, usize::from(held.report().reordered));
        prop_assert_eq!(&chunked.documents()?, &expected);
        prop_assert_eq!(&open(&bytes, "a.jsonl", &options, 0)?.documents()?, &expected);
        prop_assert_eq!(chunked.report().to_string(), held.report().to_string());
        for (number, document) in expected.iter().enumerate() {
            prop_assert_eq!(&chunked.document(number)?, document);
        }
        prop_assert!(chunked.document(expected.len()).is_err());
    }

    #[test]
    fn a_file_followed_by_itself_gives_the_same_documents(lines in lines()) {
        let read = |text: String| open(text.as_bytes(), "a.jsonl", &ReadOptions::default(), 0)?.documents();
        let once = lines.join("\n");
        prop_assert_eq!(read(format!("{once}\n{once}"))?, read(once)?);
    }

    #[test]
    fn a_written_stream_reads_back_as_itself(text in r"[A-Z]([ -~é]|<b>|&amp;|\n){0,30}\.") {
        let event = Event { queries: vec!["flood".to_owned()], ..Event::default() };
        let document = Document::new("a", Time::from_millis(1_926_126_300_000), text);
        let file = format!("{}\n{}", write::header(&event)?, write::document(&document)?);
        let stream = open(file.as_bytes(), "a.jsonl", &ReadOptions::default(), 0)?;
        prop_assert_eq!(stream.event(), &event);
        prop_assert_eq!(stream.documents()?, [Document { language: document.language(), ..document }]);
    }
}

#[test]
fn documents_far_apart_in_a_reversed_big_file_are_fetched_by_offset() {
    let line = |n: u64| {
        format!(
            "{{\"time\": {}, \"id\": \"{n}\", \"text\": \"{}\"}}\n",
            1_926_126_300 + n,
            "x".repeat(600_000)
        )
    };
    let file: String = (0..6).rev().map(line).collect();
    let stream = open(file.as_bytes(), "a.jsonl", &ReadOptions::default(), 0).unwrap();
    let mut items = stream.items();
    items.next();
    assert!((0.1..0.3).contains(&items.fraction()));
    assert_eq!(items.next(), Some(Ok(Item::Restart)));
    assert_eq!(items.count(), 6);
    assert_eq!(stream.document(0).unwrap().id, "0");
}
