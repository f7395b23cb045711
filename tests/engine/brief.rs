//! What `tidings brief` opens with, what it leaves out, and how it prints.
#![allow(clippy::unwrap_used)]

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::{
    common::{seeded, tidings},
    support::{
        FIRST, brief, file_of, headlines, hourly, parse, printed, quake, refusal, rows, story,
        texts, toll,
    },
};

/// The standing lines after these articles.
fn lines(articles: &[&str]) -> Vec<String> {
    let brief = brief(hourly(articles).path(), &[]);
    texts(rows(&brief, "standing"))
        .into_iter()
        .map(str::to_owned)
        .collect()
}

#[test]
fn the_brief_opens_with_what_happened_though_it_was_not_reported_first() {
    let before =
        "Shoppers ran into the street in Brenno and phones went dead after the earthquake.";
    let after = "An aftershock of the Brenno earthquake rattled windows on Wednesday.";
    assert_eq!(lines(&[before, FIRST, after, &toll(29)])[0], FIRST);
}

#[test]
fn a_short_plain_lead_opens_the_brief_and_is_taken_for_no_caption_or_other_story() {
    for (query, lead) in [
        (
            "brenno bomb",
            "A car bomb killed seven people outside a court in Brenno on Tuesday.",
        ),
        (
            "brenno earthquake",
            "A magnitude 7.6 earthquake struck near Brenno on Tuesday.",
        ),
    ] {
        let brief = brief(story(query, &[lead]).path(), &[]);
        let first = &rows(&brief, "standing")[0];
        assert_eq!(
            (&first["topic"], &first["text"]),
            (&json!("event"), &json!(lead))
        );
    }
}

#[test]
fn an_opening_gives_way_when_its_toll_is_passed() {
    let early =
        "A powerful earthquake struck the port city of Brenno on Tuesday, killing 12 people.";
    assert_eq!(lines(&[early])[0], early);
    let later = "A powerful earthquake that struck Brenno on Tuesday killed at least 29 people, officials said.";
    let standing = lines(&[early, later, &toll(29)]);
    assert_eq!(standing[0], later);
    assert!(standing.iter().all(|line| line != early));
}

#[test]
fn an_opening_gives_way_when_the_number_aboard_is_revised() {
    for (first, revised) in [(212, 231), (231, 212)] {
        let early = format!(
            "A ferry carrying {first} people sank off Brenno on Tuesday after an earthquake."
        );
        assert_eq!(lines(&[&early])[0], early);
        let later = [
            format!(
                "Police now say that {revised} people were on board the Brenno ferry, correcting an earlier figure."
            ),
            format!(
                "Divers searched the Brenno ferry that sank in the earthquake with {revised} aboard."
            ),
            format!(
                "Of the {revised} people aboard the Brenno ferry, most were rescued, the coastguard said."
            ),
        ];
        assert!(!lines(&[&early, &later[0], &later[1], &later[2]]).contains(&early));
    }
}

#[test]
fn a_line_on_the_toll_with_no_figure_or_a_passed_one_is_left_out() {
    for text in [
        "The death toll from the Brenno earthquake is rising, officials said.",
        "At least 40 people are feared dead or missing after the Brenno earthquake, officials said.",
    ] {
        assert!(
            lines(&[FIRST, text]).iter().any(|line| line == text),
            "{text}"
        );
        assert!(
            lines(&[FIRST, text, &toll(90)])
                .iter()
                .all(|line| line != text),
            "{text}"
        );
    }
}

#[test]
fn an_old_rumour_of_a_toll_since_passed_is_left_out() {
    let rumour = "Unconfirmed reports on social media said that 30 people had died in the Brenno earthquake.";
    assert!(lines(&[FIRST, rumour]).iter().any(|line| line == rumour));
    let tolls = [50, 60, 70, 80, 90].map(toll);
    let aid = "The government sent 3,000 soldiers to Brenno after the earthquake.";
    let articles = [
        &[FIRST, rumour][..],
        &tolls.each_ref().map(String::as_str),
        &[aid],
    ]
    .concat();
    assert!(lines(&articles).iter().all(|line| line != rumour));
}

#[test]
fn a_brief_of_one_document_keeps_its_text_as_text() {
    let line = json!({"time": "2031-01-14T03:00:00Z", "source": "*Wire* [1]", "url": "javascript:alert(1)", "text": "An earthquake killed 12 people in Brenno, officials said."});
    let markdown = printed("brief", file_of(&[line]).path(), &[]);
    assert!(
        markdown.contains("**12 dead** (confirmed, 1 source)"),
        "{markdown}"
    );
    assert!(
        markdown.contains(r"\*Wire\* \[1\], 14 Jan 2031, 03:00 UTC")
            && !markdown.contains("javascript")
    );
}

#[test]
fn a_printable_brief_keeps_its_text_as_text_and_is_in_the_zone_asked_for() {
    let line = json!({"time": "2031-07-14T03:00:00Z", "source": "Q&A \"Wire\"", "url": "https://news.example/?a=\"b", "text": "An earthquake killed 12 people in Brenno, officials said."});
    let stream = file_of(&[line]);
    let page = printed(
        "brief",
        stream.path(),
        &["--format", "html", "--clock", "europe/berlin"],
    );
    let credit = r#"<a href="https://news.example/?a=%22b" rel="noreferrer">Q&amp;A &quot;Wire&quot;</a>, 14 Jul 2031, 05:00 UTC+2"#;
    assert!(
        page.contains(credit) && page.contains("Times are those of Europe/Berlin."),
        "{page}"
    );
    let refused = refusal(
        tidings()
            .arg("brief")
            .arg(stream.path())
            .args(["--clock", "Mars/Olympus"]),
    );
    assert!(
        refused.contains("--clock") && refused.contains("Mars/Olympus"),
        "{refused}"
    );
}

#[test]
fn a_figure_that_was_corrected_is_not_in_the_brief() {
    let brief = brief(quake(), &[]);
    let gives = |figure| {
        let mut standing = texts(rows(&brief, "standing")).into_iter();
        standing.any(|text| text.contains(figure))
    };
    assert!(gives("6.8") && !gives("magnitude 6.5"));
}

#[test]
fn a_vague_count_leaves_the_brief_once_the_toll_is_far_past_it() {
    let vague = "The Brenno earthquake destroyed the old town and killed dozens of people.";
    let stands = |count| {
        let stream = hourly(&[vague, &toll(count)]);
        texts(rows(&brief(stream.path(), &[]), "standing")).contains(&vague)
    };
    assert_eq!([stands(40), stands(900)], [true, false]);
}

#[test]
fn a_brief_before_the_first_document_is_empty_and_a_backward_period_is_refused() {
    let empty = brief(quake(), &["--at", "2020-01-01T00:00:00Z"]);
    assert_eq!(
        (&empty["tolls"]["dead"], rows(&empty, "standing")),
        (&Value::Null, &[][..])
    );
    let flags = [
        "--at",
        "2031-01-14T00:00:00Z",
        "--since",
        "2031-01-15T00:00:00Z",
    ];
    assert!(
        refusal(tidings().arg("brief").arg(quake()).args(flags)).contains("is later than --at")
    );
}

#[test]
fn a_toll_is_printed_once_and_as_firmly_as_its_sentence_gives_it() {
    let quoted =
        "The death toll from the Brenno earthquake has risen to at least 15, officials said.";
    let stream = hourly(&[
        FIRST,
        "Rescuers worked through the night in Brenno, where the earthquake killed 15 people.",
        quoted,
    ]);
    let brief = printed("brief", stream.path(), &[]);
    assert!(brief.contains("**At least 15 dead**"), "{brief}");
    assert_eq!(brief.matches(quoted).count(), 1, "{brief}");
}

#[test]
fn a_part_of_the_toll_still_stands_when_the_whole_is_counted() {
    let stream = hourly(&[
        "Three Britons were among those injured in the Brenno earthquake.",
        "The Brenno earthquake injured 40 people, officials said.",
    ]);
    let brief = brief(stream.path(), &[]);
    assert_eq!(
        (&brief["tolls"]["injured"]["count"], &brief["replaced"]),
        (&json!(40), &json!([]))
    );
}

proptest! {
    #![proptest_config(seeded(6))]

    /// With no header the query is a guess, which must not come from later documents either.
    #[test]
    fn nothing_published_later_changes_a_brief(cut in 2..60_usize, has_header: bool) {
        let lines = parse(&std::fs::read_to_string(quake()).unwrap());
        let (first, at) = (usize::from(!has_header), lines[cut]["time"].as_str().unwrap());
        let end = 1 + lines.iter().rposition(|line| line["time"] == at).unwrap();
        let whole = brief(file_of(&lines[first..]).path(), &["--at", at]);
        prop_assert!(rows(&whole, "standing").len() <= 20);
        prop_assert_eq!(whole, brief(file_of(&lines[first..end]).path(), &["--at", at]));
    }
}

#[test]
fn a_market_report_does_not_open_the_brief() {
    let quake = "Strong earthquake strikes Brenno";
    let market = "Shares and currency fall after strong earthquake strikes Brenno";
    let brief = brief(headlines("brenno earthquake", &[market, quake]).path(), &[]);
    assert_eq!(texts(rows(&brief, "standing"))[0], quake);
}

#[test]
fn a_lesser_quake_does_not_open_the_brief_however_its_size_is_written() {
    let main = "A 7.4-magnitude earthquake struck the port city of Brenno on Tuesday.";
    let lesser = "A strong earthquake measuring 5.1 struck the port city of Brenno on Wednesday.";
    assert_eq!(lines(&[lesser, main])[0], main);
}

#[test]
fn a_key_fact_may_be_terse() {
    let arrest = "The captain has been arrested.";
    let later = format!(
        "The search for survivors of the Brenno ferry sinking has been called off, officials said. {arrest}"
    );
    let first = "A ferry sank off Brenno on Tuesday, killing 14 people, police said.";
    let brief = brief(story("brenno ferry", &[first, &later]).path(), &[]);
    assert!(texts(rows(&brief, "standing")).contains(&arrest));
}

#[test]
fn an_account_whose_evacuation_has_ended_still_opens_the_brief_as_an_early_report() {
    let account =
        "About 5,000 people were evacuated on Tuesday after cracks appeared in the Brenno dam.";
    let end =
        "Engineers declared the Brenno dam safe on Wednesday and the evacuation order was lifted.";
    let note = printed("brief", story("brenno dam", &[account, end]).path(), &[]);
    let opening = format!("## What happened\n\n- **Early report; since ended.** {account}");
    assert!(note.contains(&opening), "{note}");
}

#[test]
fn a_cause_that_is_found_replaces_word_that_it_is_unknown() {
    let unknown = "The cause of the Brenno fire was not immediately known, the fire service said.";
    let found = "Investigators said the Brenno fire was caused by a faulty heater.";
    let first = "A fire destroyed a warehouse in Brenno on Tuesday.";
    let brief = brief(story("brenno fire", &[first, unknown, found]).path(), &[]);
    let standing = texts(rows(&brief, "standing"));
    assert!(standing.contains(&found) && !standing.contains(&unknown));
}
