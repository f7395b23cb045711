//! Real collections from the data folder.

use crate::{common::shared_data, support::inspect_path};

#[test]
fn trecs_own_files_give_the_same_event_and_documents_as_the_prepared_stream() {
    let Some(data) = shared_data() else { return };
    let (original, prepared) = (
        data.join("trec-original"),
        data.join("trec/train/11-costa-concordia.jsonl.gz"),
    );
    inspect_path(&original, &[])
        .refused()
        .says("11 (")
        .says("14 (")
        .says("--topic");
    assert_eq!(
        inspect_path(&original, &["--topic", "TS14.11"]).column("sentences"),
        inspect_path(&prepared, &[]).column("sentences")
    );
    assert_eq!(
        inspect_path(&original, &["--topic", "11", "--event"]).documents,
        inspect_path(&prepared, &["--event"]).documents
    );
}

#[test]
fn overlapping_snapshots_of_bulletins_give_only_their_prose() {
    let Some(data) = shared_data() else { return };
    let read = inspect_path(&data.join("advisories/idalia"), &["--query", "idalia"]);
    let lists = read.column("sentences");
    let sentences: Vec<_> = lists
        .iter()
        .flat_map(|list| list.as_array().unwrap())
        .map(|text| text.as_str().unwrap())
        .collect();
    assert_eq!(read.documents.len(), 322);
    assert!(
        sentences
            .iter()
            .any(|sentence| sentence.contains("landfall"))
    );
    for clutter in [
        "<",
        "\n",
        "  ",
        "$$",
        "&&",
        "...",
        "KNHC",
        "Miami FL",
        "Forecaster",
        "Issued at",
        "last updated",
        "---",
    ] {
        assert_eq!(
            sentences.iter().find(|sentence| sentence.contains(clutter)),
            None
        );
    }
}
