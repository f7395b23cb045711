use std::io::Write;

use flate2::{
    Compression,
    write::{DeflateEncoder, GzEncoder},
};
use proptest::prelude::*;

use super::*;
use crate::{
    model::{Pool, Thresholds},
    stream::Time,
    web::{
        base::demos,
        state::view::{Listing, Selection, Tab},
    },
};

fn fragment(view: &View) -> String {
    write(view, None, None).fragment
}

fn report(fragment: &str) -> String {
    parts::report("link", &read(fragment).unwrap().skipped).unwrap_or_default()
}

fn carrying(file: &[u8]) -> String {
    format!("file=a&size={}&data={}", file.len(), packing::pack(file))
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn noise(length: usize) -> String {
    let mut random = fastrand::Rng::with_seed(1);
    (0..length).map(|_| random.alphanumeric()).collect()
}

#[test]
fn thresholds_stay_with_the_model_that_they_were_chosen_for() {
    let (old, _) = parts::apply(&[("run.thresholds".to_owned(), "[0.25,0.1]".to_owned())]);
    assert_eq!(old.run.model, "lexical");
    let mut new = View::default();
    new.run.thresholds = old.run.thresholds;
    assert_eq!(parts::apply(&parts::of(&new)).0, new);
}

#[test]
fn a_link_names_only_what_differs_from_the_default() {
    assert_eq!(fragment(&View::default()), "");
    let slug = demos::ALL[0].slug;
    let mut view = View {
        tab: Tab::Compare,
        source: Some(Source::Demo(slug.into())),
        playhead: "2031-01-14T03:05:00Z".parse().ok(),
        ..View::default()
    };
    view.run.buffer = Some(5);
    let rest = "playhead=2031-01-14T03:05:00Z&run.buffer=5&tab=compare";
    assert_eq!(fragment(&view), format!("v=1&demo={slug}&{rest}"));
}

#[test]
fn a_link_of_version_1_still_opens() {
    let link = read(include_str!("../../../../tests/fixtures/link-v1.txt").trim()).unwrap();
    assert_eq!(link.skipped, []);
    let view = link.view;
    assert_eq!((view.tab, view.listing), (Tab::Compare, Listing::Standing));
    assert_eq!(
        (view.run.model.as_str(), view.run.pool),
        ("all", Pool::Titles)
    );
    assert_eq!((view.run.buffer, view.run.eagerness), (Some(5), 2));
    assert_eq!(view.run.thresholds, Some(Thresholds(0.25, 0.1)));
    assert_eq!(view.options.queries, ["harbour fire"]);
    assert_eq!(view.options.target.unwrap(), "A fire closed the harbour.");
    assert_eq!(view.playhead, "2031-03-02T09:30:00Z".parse().ok());
    assert_eq!(
        view.zoom.unwrap().1,
        "2031-03-02T10:00:00Z".parse().unwrap()
    );
    assert_eq!(view.selection.unwrap().doc_index, 1);
    let (name, bytes) = &link.files.unwrap()[0];
    assert_eq!(name, "harbour.jsonl");
    assert_eq!(link.fingerprint.unwrap().sizes, [bytes.len() as u64]);
    assert!(bytes.starts_with(br#"{"time""#));
}

#[test]
fn a_feed_can_be_written_by_hand() {
    let link = read("feed=https://news.example/a.xml?page=2&query=harbour%20fire&embed").unwrap();
    assert_eq!(link.skipped, []);
    let written = "v=1&feed=https://news.example/a.xml%3Fpage%3D2&query=harbour+fire&embed=true";
    assert_eq!(fragment(&link.view), written);
}

#[test]
fn a_damaged_or_unknown_part_is_reported_and_costs_nothing_else() {
    let text = "v=1&tab=compare&playhead=noon&colour=red&run.model=best&run.buffer=7&zoom.z=!";
    assert_eq!(
        fragment(&read(text).unwrap().view),
        "v=1&run.buffer=7&tab=compare"
    );
    assert_eq!(
        report(text),
        "Part of this link was skipped: “playhead” is damaged; “colour” is not known to this \
         version; “run.model” is damaged; “zoom” is damaged."
    );
    assert!(report("demo=atlantis").contains("“demo=atlantis” is not known"));
    assert!(report(&"x&".repeat(500)).ends_with("and 495 more."));
}

#[test]
fn a_link_from_a_newer_release_is_refused() {
    let refusal = read("tab=compare&v=2").unwrap_err().to_string();
    assert!(refusal.contains("newer release"), "{refusal}");
}

#[test]
fn a_custom_model_travels_compressed() {
    let mut view = View::default();
    view.run.model = format!(r#"{{"weights":{:?}}}"#, [0.125; 2000]);
    let written = write(&view, None, None);
    assert!(written.fragment.len() < 300);
    assert_eq!(read(&written.fragment).unwrap().view, view);
}

#[test]
fn a_part_too_long_for_an_address_is_left_out_and_named() {
    let mut view = View::default();
    (view.tab, view.options.target) = (Tab::Compare, Some(noise(600_000)));
    let written = write(&view, None, None);
    assert_eq!(written.left_out, ["options.target"]);
    assert_eq!(written.fragment, "v=1&tab=compare");
}

#[test]
fn files_travel_if_they_are_small_and_are_asked_for_if_the_link_is_cut() {
    let view = View {
        source: Some(Source::Files(vec!["a & b.txt".into(), "c.txt".into()])),
        ..View::default()
    };
    let fingerprint = Fingerprint {
        sizes: vec![3, 4],
        sha256: "0a".repeat(32),
    };
    let data = pack_stream(b"onefour", &fingerprint.sizes);
    let whole = write(&view, Some(&fingerprint), data.as_deref()).fragment;
    let files = read(&whole).unwrap().files.unwrap();
    assert_eq!(files[0], ("a & b.txt".into(), b"one".into()));
    assert_eq!(files[1], ("c.txt".into(), b"four".into()));

    for lost in 1..12 {
        let cut = read(&whole[..whole.len() - lost]).unwrap();
        assert_eq!(
            cut.skipped,
            [Skipped::new("data", Fault::Damaged)],
            "{lost}"
        );
        assert_eq!(
            (cut.files, cut.fingerprint),
            (None, Some(fingerprint.clone()))
        );
    }
    assert_eq!(pack_stream(noise(60_000).as_bytes(), &[60_000]), None);
}

#[test]
fn nothing_in_a_link_unpacks_past_the_limit() {
    let huge = vec![b' '; UNPACKED_LIMIT + 1];
    let mut zip = DeflateEncoder::new([b"PK\x03\x04", &[0; 26][..]].concat(), Compression::fast());
    zip.write_all(&huge).unwrap();
    let half = packing::pack(&huge[..UNPACKED_LIMIT / 2 + 1]);
    for text in [
        format!("options.target.z={half}&query.z={half}"),
        carrying(&huge),
        carrying(&gzip(&huge)),
        carrying(&gzip(&gzip(&huge))),
        carrying(&zip.finish().unwrap()),
    ] {
        assert!(report(&text).ends_with("would unpack to more than 8 MB."));
    }
    assert_eq!(report(&carrying(&gzip(b"small"))), "");
}

prop_compose! {
    fn any_view()(
        target in prop::option::of(r#"(?s).{0,300}|null| ?"a"|1|\[\]|true"#),
        queries in prop::collection::vec("[a-z].{0,9}", 0..3),
        playhead in prop::option::of(0..4_000_000_000_000_i64),
        thresholds in prop::option::of((-1.0..1.0_f32, -1.0..1.0_f32)),
        selected in prop::option::of(0..3_usize),
        tab in prop::sample::select(Tab::ALL.as_slice()),
    ) -> View {
        let mut view = View { tab, playhead: playhead.map(Time::from_millis), ..View::default() };
        (view.options.target, view.options.queries) = (target, queries);
        view.run.thresholds = thresholds.map(|(first, second)| Thresholds(first, second));
        view.selection = selected.map(|doc_index| Selection { doc_index, ..Selection::default() });
        view
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(256))]

    #[test]
    fn any_view_comes_back_from_its_link(view in any_view()) {
        let link = read(&fragment(&view)).unwrap();
        prop_assert_eq!((link.view, link.skipped), (view, vec![]));
    }

    #[test]
    fn a_link_spoilt_anywhere_keeps_the_parts_before_the_damage(
        view in any_view(),
        at: prop::sample::Index,
        junk in ".{0,8}",
    ) {
        let whole = fragment(&view);
        let (kept, _) = whole.split_at(at.index(whole.len() + 1));
        let link = read(&format!("run.buffer=7&{kept}{junk}&v=1")).unwrap();
        prop_assert_eq!(link.view.run.buffer, Some(7));
    }
}
