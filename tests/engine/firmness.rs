//! A brief puts nothing more firmly than its reports allow.

use serde_json::Value;

use crate::support::{FIRST, brief, headlines, hourly, printed, rows, story, toll};

fn last_toll(articles: &[&str], kind: &str) -> (Option<u64>, Value) {
    let toll = &brief(hourly(articles).path(), &[])["tolls"][kind];
    (toll["count"].as_u64(), toll["hedge"].clone())
}

#[test]
fn a_toll_is_a_floor_while_a_higher_figure_is_about() {
    let claim = "The opposition says that 90 people were killed in the Brenno earthquake.";
    assert_eq!(
        last_toll(&[FIRST, &toll(40)], "dead"),
        (Some(40), "stated".into())
    );
    assert_eq!(
        last_toll(&[FIRST, &toll(40), claim], "dead"),
        (Some(40), "at-least".into())
    );
    let note = printed("brief", hourly(&[FIRST, &toll(40), claim]).path(), &[]);
    assert!(note.contains("**At least 40 dead**"), "{note}");
}

#[test]
fn the_injured_are_a_floor_once_the_dead_beside_them_have_been_passed() {
    let early = "The Brenno earthquake killed 13 people and injured 35, officials said.";
    assert_eq!(last_toll(&[early], "injured"), (Some(35), "stated".into()));
    assert_eq!(
        last_toll(&[early, &toll(32)], "injured"),
        (Some(35), "at-least".into())
    );
}

#[test]
fn one_groups_count_is_a_floor_and_a_corrected_toll_is_not() {
    let group = "Two marines were killed in the Brenno earthquake, officials said.";
    assert_eq!(last_toll(&[group], "dead"), (Some(2), "at-least".into()));
    let revised =
        "The death toll from the Brenno earthquake was revised down to 31 from 40, officials said.";
    assert_eq!(
        last_toll(&[FIRST, &toll(40), revised], "dead"),
        (Some(31), "stated".into())
    );
}

#[test]
fn one_sides_claim_does_not_displace_a_toll_that_names_no_source() {
    let titles = [
        "Brenno violence kills 500",
        "Up to 1,000 dead in Brenno violence-opposition leader",
    ];
    let brief = brief(headlines("brenno violence", &titles).path(), &[]);
    assert_eq!(brief["tolls"]["dead"]["count"], 500);
}

#[test]
fn an_authoritys_guess_is_not_confirmed() {
    for (verb, status) in [("may have caused", "reported"), ("caused", "confirmed")] {
        let cause = format!(
            "Police said a gas leak {verb} the explosion at the port after the Brenno earthquake."
        );
        let brief = brief(hourly(&[FIRST, &cause]).path(), &[]);
        let row = rows(&brief, "standing")
            .iter()
            .find(|row| row["text"] == *cause);
        assert_eq!(row.unwrap()["status"], status, "{cause}");
    }
}

#[test]
fn an_account_whose_toll_has_risen_opens_the_brief_as_an_early_report_and_does_not_stand() {
    let account = "A car bomb tore through a crowded market in Brenno on Tuesday, killing 12 people, police said.";
    let later = "The death toll from the Brenno bomb rose to 29, officials said.";
    let stream = story("brenno bomb", &[account, later]);
    let note = printed("brief", stream.path(), &[]);
    let opening = format!(
        "## What happened\n\n- **Early report; its toll is out of date (now 29 dead).** {account}"
    );
    assert!(note.contains(&opening), "{note}");
    assert_eq!(note.matches(account).count(), 1, "{note}");
    let brief = brief(stream.path(), &[]);
    assert!(
        rows(&brief, "standing")
            .iter()
            .all(|row| row["text"] != account)
    );
    assert_eq!(brief["replaced"][0]["text"], account);
}

#[test]
fn an_account_whose_toll_was_too_high_does_not_open_the_brief() {
    let account = "A car bomb tore through a crowded market in Brenno on Tuesday, killing 40 people, police said.";
    let later =
        "The death toll from the Brenno bomb was revised down to 29 from 40, officials said.";
    let note = printed("brief", story("brenno bomb", &[account, later]).path(), &[]);
    assert!(
        note.contains("**29 dead**") && !note.contains("Early report"),
        "{note}"
    );
}

#[test]
fn what_says_that_it_is_unverified_is_unconfirmed() {
    for text in [
        "Although it has not been officially confirmed, it is understood that the Brenno earthquake destroyed the city's main hospital.",
        "Engineers believe that missing columns caused the collapse in the Brenno earthquake, a source close to the inquiry said.",
    ] {
        let brief = brief(hourly(&[FIRST, text]).path(), &[]);
        let row = rows(&brief, "standing")
            .iter()
            .find(|row| row["text"] == text);
        assert_eq!(row.unwrap()["status"], "unconfirmed", "{text}");
    }
}
