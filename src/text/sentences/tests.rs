use proptest::prelude::*;

use super::*;

fn split(text: &str) -> Vec<Cow<'_, str>> {
    super::split(text, Language::ENGLISH)
}

fn article<'a>(title: Option<&'a str>, text: &'a str) -> Article<'a> {
    super::article(title, text, Language::ENGLISH)
}

/// Checks text in which `|` marks each boundary.
fn check(cases: &[&str]) {
    for case in cases {
        let expected: Vec<_> = case
            .split('|')
            .map(|sentence| sentence.split_whitespace().collect::<Vec<_>>().join(" "))
            .collect();
        assert_eq!(split(&case.replace('|', "")), expected);
    }
}

#[test]
fn the_cases_that_public_splitters_get_wrong_split_properly() {
    #[derive(serde::Deserialize)]
    struct Case {
        text: String,
        sentences: Vec<String>,
    }
    for line in include_str!("../../../tests/readers/sentence-splits.jsonl").lines() {
        let case: Case = serde_json::from_str(line).unwrap();
        assert_eq!(split(&case.text), case.sentences);
    }
}

#[test]
fn abbreviations_do_not_end_a_sentence() {
    check(&[
        "It struck at 4:10 p.m. EDT on Jan. 14 near St. Anne.| Dr. Will Okafor saw it.",
        "On Monday at 9 a.m. Mayor Ruiz spoke.| The quake struck at 3 a.m.| Rescuers came.",
        "It began at 6 a.m. Lisbon time.| It ended at 9 p.m.| The port stayed shut.",
        "Lt. Gen. J. R. Moss of Acme Inc. spoke to U.N. staff.| He left for the U.S.| She stayed.",
        "THE CENTER WAS NEAR ST. ANNE AT 5 P.M. MONDAY.| GOV. RUIZ SPOKE.",
        "About 3.5 m of water, or approx. 11 ft. of it, came in.| 12 boats sank.",
        "See relief.example.org for more.| It lists shelters.",
    ]);
}

#[test]
fn ordinary_words_that_look_like_abbreviations_do() {
    check(&[
        "Forty fell ill.| Doctors came in May.| Tests were OK.| Wards emptied.",
        "power is out. | roads are shut",
    ]);
}

#[test]
fn short_quotations_stay_with_their_speaker() {
    check(&[
        "\"We ran. It was dark,\" she said.| Nobody was hurt.",
        "“Where is the boat?” Ruiz asked.| “It sank.”| Divers went down.",
        "He said \"it is over.| The mayor disagreed.| \"It is not,\" she said.",
        "The dam held (just. It leaks).| Crews wait.[3]| More rain is due.",
    ]);
}

#[test]
fn a_lost_space_between_paragraphs_is_a_boundary() {
    check(&["The roof fell.|The mayor came."]);
}

#[test]
fn wrapped_lines_are_joined_and_headings_are_not() {
    check(&[
        "Flooding is expected along the coast of South\nBrenno through Monday. | Rivers will crest near\nPort Alta on Tuesday.",
        "THE STORM IS MOVING\r\nNORTH AT 12 MPH. | WINDS\r\nHAVE DROPPED.",
        "Dam fails\n|The dam above the town failed on Monday night.\n|Nobody was hurt.",
        "Quake hits coast\n|Twelve are missing\n\n|* Port shut\n|* Schools shut",
    ]);
    assert_eq!(
        split("A life-\nthreatening surge is due."),
        ["A life-threatening surge is due."]
    );
}

#[test]
fn other_scripts_are_cut_at_their_own_stops() {
    check(&[
        "地震发生了。|港口关闭了！|好",
        "बाढ़ आई।| सड़कें बंद हैं।",
        "Мост упал.| Двое ранены.",
        "هل انهار؟| نعم.",
    ]);
}

const BULLETIN: &str = "000\nWXYZ12 ABCD 140305\nFLDBR1\n\nBULLETIN\nBrenno River Flood Statement Number 4\n\
    300 AM UTC Tue Jan 14 2031\n\n...RIVER TOPS ITS\nBANKS...\n\nLEVELS\n------\nGAUGE...12.4 FT...3.78 M\n\n\
    A Flood Warning is in effect for...\n* Port Alta\n\nA Flood Warning means that water is rising. Move uphill.\n\n\
    RAINFALL:  Heavy rain will fall on the hills above Port\nAlta tonight.  Maps can be found on our site.\n\n\
    1. The old bridge is closed.\n\n$$\nForecaster Moss";

#[test]
fn only_the_news_in_a_bulletin_is_kept() {
    let read = article(Some("Brenno River Flood Statement 4"), BULLETIN);
    assert_eq!(read.title, None);
    assert_eq!(
        read.sentences,
        [
            "RIVER TOPS ITS BANKS",
            "Heavy rain will fall on the hills above Port Alta tonight.",
            "The old bridge is closed."
        ]
    );
    assert_eq!(
        article(Some("Town flees rising water"), BULLETIN).title,
        Some("Town flees rising water")
    );
}

#[test]
fn an_ordinary_post_loses_nothing() {
    assert_eq!(
        article(
            None,
            "B52 down\n\n3-1, 4-0\n\nsee the map at www.example.org"
        )
        .sentences
        .len(),
        3
    );
}

proptest! {
    #![proptest_config(crate::testing::seeded(256))]

    #[test]
    fn splitting_loses_only_white_space(text in r#"([A-Za-z]{1,5}|[ .!?"“”()\n\r。é…-]|\. |a\.m\.|\[1\]|\.\.\.|\$\$|\PC){0,60}"#) {
        let bare = |text: &str| text.split_whitespace().collect::<String>();
        prop_assert_eq!(bare(&split(&text).concat()), bare(&text));
        prop_assert!(article(Some("T"), &text).sentences.iter().all(|sentence| !sentence.trim().is_empty()));
    }
}
