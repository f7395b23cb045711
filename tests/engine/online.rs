//! Neither the target nor a later document changes a decision.
#![allow(clippy::unwrap_used)]

use proptest::prelude::*;
use serde_json::Value;

use crate::{
    common::seeded,
    support::{MODELS, file_of, parse, quake, run},
};

/// The header and the first articles of a demo.
fn opening() -> Vec<Value> {
    let mut lines = parse(&std::fs::read_to_string(quake()).unwrap());
    lines.truncate(31);
    lines
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn the_target_changes_no_decision(model in prop::sample::select(&MODELS[..]), target in "[a-z]{1,8}( [a-z0-9]{1,8}){0,30}") {
        let mut lines = opening();
        let before = run(file_of(&lines).path(), &["--model", model, "--why"]);
        lines[0]["event"]["target"] = target.into();
        prop_assert!(!before.is_empty());
        prop_assert_eq!(before, run(file_of(&lines).path(), &["--model", model, "--why"]));
    }

    #[test]
    fn later_documents_change_no_earlier_decision(
        model in prop::sample::select(&["facts", "facts", "lexical", "all", "agk"][..]),
        cut in 8..30_usize,
        other_future in prop::collection::vec("(Brenno|earthquake|[0-9]{1,3}|dead|[a-z]{2,7})( (Brenno|dead|[a-z]{2,7})){5,12}\\.", 30),
    ) {
        let mut lines = opening();
        let moment = lines[cut]["time"].as_str().unwrap().to_owned();
        let until_the_cut = |lines: &[Value]| {
            let mut updates = run(file_of(lines).path(), &["--model", model, "--why"]);
            updates.retain(|update| update["time"].as_str().unwrap() < moment.as_str());
            updates
        };
        let before = until_the_cut(&lines);
        lines[cut..].iter_mut().zip(other_future).for_each(|(line, text)| line["text"] = text.into());
        prop_assert!(!before.is_empty());
        prop_assert_eq!(&before, &until_the_cut(&lines));
        prop_assert_eq!(&before, &until_the_cut(&lines[..=cut]));
    }

    #[test]
    fn any_text_at_any_time_is_taken_without_a_panic(
        model in prop::sample::select(&MODELS[..]),
        articles in prop::collection::vec((any::<i64>(), "(\\PC{0,20}|BRENNO \\(Wire\\) - |12 dead last month|\\. |İ){0,8}"), 0..12),
    ) {
        let model = tidings::Model::shipped(model, tidings::Pool::FirstTen).unwrap();
        let mut updater = tidings::Updater::new(tidings::Settings::new(model), &["brenno".to_owned()]);
        let documents = articles.iter().map(|(millis, text)| tidings::Document::new("id", tidings::Time::from_millis(*millis), text));
        let mut updates: Vec<_> = documents.flat_map(|document| updater.push(&document)).collect();
        updates.extend(updater.finish());
        prop_assert!(updates.is_sorted_by_key(|update| update.time));
    }
}
