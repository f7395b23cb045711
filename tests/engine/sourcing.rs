//! What counts as a second source, and what an authority's word confirms.

use serde_json::Value;

use crate::support::{brief_of, rows};

const BLAST: &str = "Explosion at Brenno market kills 12|An explosion tore through a market in Brenno on Tuesday, killing 12 people, police said.";

fn after_the_blast(texts: &[&str]) -> Value {
    let later: Vec<_> = texts
        .iter()
        .map(|text| format!("Brenno explosion: latest|{text}"))
        .collect();
    let articles = [BLAST].into_iter().chain(later.iter().map(String::as_str));
    brief_of("brenno explosion", &articles.collect::<Vec<_>>())
}

#[test]
fn an_allegation_is_not_confirmed_by_who_makes_it_or_by_how_many_carry_it() {
    for (word, texts) in [
        (
            "blamed",
            &["The government blamed the Brenno explosion on separatist rebels."][..],
        ),
        (
            "allege",
            &["Prosecutors allege that a gas leak caused the Brenno explosion."],
        ),
        (
            "depot",
            &[
                "The defence ministry said the Brenno explosion destroyed a weapons depot. The claim could not be independently verified.",
            ],
        ),
        (
            "warnings",
            &[
                "The opposition accused the government of ignoring warnings before the Brenno explosion.",
                "Opposition parties said the government had ignored repeated warnings ahead of the Brenno explosion.",
            ],
        ),
    ] {
        let brief = after_the_blast(texts);
        let row = rows(&brief, "standing")
            .iter()
            .find(|row| row["text"].as_str().unwrap().contains(word));
        assert_ne!(row.unwrap()["status"], "confirmed", "{word}");
    }
}

#[test]
fn a_reprint_under_another_headline_is_no_second_source() {
    let body = "Forty-three people were killed in the Brenno earthquake, according to unconfirmed reports.";
    let articles = ["Brenno quake kills 43", "43 dead in Brenno earthquake"]
        .map(|title| format!("{title}|{body}"));
    let toll = &brief_of("brenno earthquake", &[&articles[0], &articles[1]])["tolls"]["dead"];
    assert_eq!((&toll["count"], &toll["sources"]), (&43.into(), &1.into()));
    assert_ne!(toll["status"], "confirmed");
}

#[test]
fn a_report_that_is_passed_on_is_no_second_source() {
    let brief = after_the_blast(&[
        "Twelve people died in the Brenno explosion, The Associated Press reported.",
    ]);
    assert_eq!(brief["tolls"]["dead"]["sources"], 1);
}

#[test]
fn an_unofficial_figure_does_not_displace_a_toll_just_confirmed() {
    for text in [
        "Posts on social media claimed that 20 people died in the Brenno explosion.",
        "Local media put the death toll from the Brenno explosion at 20.",
        "Unconfirmed reports said 20 people died in the Brenno explosion.",
    ] {
        assert_eq!(
            after_the_blast(&[text])["tolls"]["dead"]["count"],
            12,
            "{text}"
        );
    }
}

#[test]
fn a_claim_of_responsibility_does_not_make_the_toll_beside_it_one_sides() {
    let text = "The death toll from the Brenno explosion rose to 19, police said, as militants claimed responsibility.";
    assert_eq!(after_the_blast(&[text])["tolls"]["dead"]["count"], 19);
}

#[test]
fn a_denied_or_a_partial_ending_ends_and_denies_nothing() {
    for texts in [
        [
            "A curfew was imposed in Brenno after the explosion.",
            "The governor denied that the curfew in Brenno had been lifted.",
        ],
        [
            "Power was cut to 200,000 homes in Brenno by the explosion.",
            "Power has been partially restored to homes in Brenno, the utility said.",
        ],
    ] {
        let brief = after_the_blast(&texts);
        let is_reversed = |row: &Value| row["how"] == "denied" || row["how"] == "ended";
        assert!(
            !rows(&brief, "replaced").iter().any(is_reversed),
            "{texts:?}"
        );
    }
}
