//! The tolls of small stories, told as local news tells them.

use serde_json::Value;

use crate::support::{brief_of, rows};

const CRASH: &str = "Three killed in Brenno crash|Three people were killed in a crash in Brenno on Tuesday, police said.";
const FIRE: &str = "Fire at Brenno flats|A large fire broke out at a block of flats in Brenno on Tuesday, the fire service said.";
const LOST: &str = "Two fishermen missing off Brenno|Two fishermen are missing after their boat sank off Brenno, the coast guard said.";

fn count(brief: &Value, kind: &str) -> Option<u64> {
    brief["tolls"][kind]["count"].as_u64()
}

#[test]
fn people_who_are_named_one_by_one_are_counted() {
    for (who, kind, toll) in [
        ("A woman and her two children were killed", "dead", 3),
        ("A couple and their two children were killed", "dead", 4),
        ("A father and son were killed", "dead", 2),
        ("The driver of a van and his passenger died", "dead", 2),
        (
            "The driver, a trainee and a 70-year-old passenger died",
            "dead",
            3,
        ),
        ("A father and husband was killed", "dead", 1),
        ("A husband and father died", "dead", 1),
        (
            "Three people - two men and a woman - were killed",
            "dead",
            3,
        ),
        ("A 19-year-old was killed", "dead", 1),
        ("The cyclist died at the scene", "dead", 1),
        ("Ivo Marsh, 47, of Ombra, was pronounced dead", "dead", 1),
        ("A man was fatally injured", "dead", 1),
        ("One of the two men hurt on Monday has died", "dead", 1),
        ("Three men, aged 34, 51 and 60, were killed", "dead", 3),
        (
            "All four people in a van that overturned were killed",
            "dead",
            4,
        ),
        ("Eight students and the driver were injured", "injured", 9),
        ("Two people died and a third was injured", "injured", 1),
        (
            "Three people were seriously injured and 23 suffered minor injuries",
            "injured",
            26,
        ),
        (
            "Twenty people were injured, three of them seriously,",
            "injured",
            20,
        ),
    ] {
        let article = format!("Brenno crash|{who} in a crash in Brenno, police said.");
        let brief = brief_of("brenno crash", &[&article]);
        assert_eq!(count(&brief, kind), Some(toll), "{who}");
    }
}

#[test]
fn the_toll_that_leads_an_article_outweighs_its_breakdown_and_its_background() {
    for more in [
        "Two people died at the scene and one died at a hospital.",
        "A total of 87 people have died on the country's roads this year.",
        "The deaths bring the number killed on the roads this year to 87.",
        "An average of 27 people die in crashes each winter.",
        "It came days after a crash in Ombra killed 19 people.",
        "Five people were killed at the same spot last summer.",
        "At least 44 people have died on motorways without a hard shoulder.",
        "A local radio station put the number of dead at eight, without giving a source.",
        "Up to nine passengers are feared dead.",
    ] {
        let brief = brief_of("brenno crash", &[&format!("{CRASH} {more}")]);
        assert_eq!(count(&brief, "dead"), Some(3), "{more}");
    }
}

#[test]
fn the_events_own_total_outweighs_a_lead_on_its_latest_dead() {
    for (query, article, dead) in [
        (
            "brenno cholera",
            "Cholera kills 12 in Brenno|Cholera killed 12 people in Brenno on Monday. The outbreak has killed 212 people so far this year.",
            212,
        ),
        (
            "brenno cyclone",
            "Cyclone kills 8 in Brenno|The cyclone killed eight people in Brenno. The nationwide death toll stood at 40.",
            40,
        ),
        (
            "brenno crash",
            "Teacher dies in Brenno crash|A teacher was among the victims of the Brenno bus crash. The crash on Sunday killed 22 people.",
            22,
        ),
    ] {
        assert_eq!(
            count(&brief_of(query, &[article]), "dead"),
            Some(dead),
            "{article}"
        );
    }
}

#[test]
fn a_denial_of_blame_leaves_the_toll_beside_it() {
    let denial = "Firm denies blame|The bus company denied cutting repairs before the Brenno crash that killed three people.";
    assert_eq!(
        count(&brief_of("brenno crash", &[CRASH, denial]), "dead"),
        Some(3)
    );
}

#[test]
fn later_deaths_with_no_new_total_make_the_toll_a_floor_and_never_lower_it() {
    for later in [
        "Two more die after Brenno crash|Two more people have died in hospital after the Brenno crash, officials said.",
        "Girl dies after Brenno crash|A 6-year-old girl has died of her injuries after the Brenno crash, police said.",
    ] {
        let brief = brief_of("brenno crash", &[CRASH, later]);
        assert_eq!(count(&brief, "dead"), Some(3), "{later}");
        assert_eq!(brief["tolls"]["dead"]["hedge"], "at-least", "{later}");
    }
}

#[test]
fn the_injured_fall_by_as_many_as_have_died_and_not_as_they_go_home() {
    let first = "Brenno crash kills five|A van crashed in Brenno on Tuesday, killing five people and injuring 10, police said.";
    for (later, injured) in [
        (
            "Brenno crash toll rises|The death toll from the Brenno crash rose to six, police said. Nine people were injured.",
            9,
        ),
        (
            "Brenno crash update|Six people injured in the Brenno crash have left hospital, police said.",
            10,
        ),
    ] {
        let brief = brief_of("brenno crash", &[first, later]);
        assert_eq!(count(&brief, "injured"), Some(injured), "{later}");
    }
}

#[test]
fn the_missing_who_are_found_are_missing_no_longer() {
    for (text, dead) in [
        (
            "Two fishermen who went missing off Brenno have been found safe.",
            None,
        ),
        ("Both fishermen were found safe off Brenno.", None),
        (
            "All those reported missing after the Brenno sinking have been found safe.",
            None,
        ),
        (
            "The bodies of two missing fishermen have been found off Brenno.",
            Some(2),
        ),
        (
            "The two fishermen missing after the Brenno sinking have been found dead.",
            Some(2),
        ),
        (
            "The coast guard recovered the body of one fisherman off Brenno.",
            Some(1),
        ),
    ] {
        let brief = brief_of("brenno sinking", &[LOST, &format!("Brenno sinking|{text}")]);
        assert_eq!(count(&brief, "missing").unwrap_or(0), 0, "{text}");
        assert_eq!(count(&brief, "dead"), dead, "{text}");
    }
}

#[test]
fn an_account_whose_missing_have_fallen_still_opens_the_brief_and_is_not_denied() {
    let account =
        "A ferry sank off Brenno on Tuesday and 30 people are missing, the coastguard said.";
    let later = "Brenno ferry search|The number of people missing from the Brenno ferry fell from 30 to 12, the coastguard said.";
    let brief = brief_of("brenno ferry", &[&format!("Brenno ferry|{account}"), later]);
    assert_eq!(count(&brief, "missing"), Some(12));
    assert_eq!(brief["replaced"][0]["text"], account);
    assert!(
        rows(&brief, "replaced")
            .iter()
            .all(|row| row["how"] == "updated")
    );
}

#[test]
fn word_of_any_casualty_ends_a_toll_of_none() {
    for (none, some, kind) in [
        (
            "No injuries were reported",
            "A firefighter was injured",
            "injured",
        ),
        (
            "No injuries were reported",
            "Dozens of residents were injured",
            "injured",
        ),
        ("No deaths have been reported", "A woman died", "dead"),
        ("No deaths have been reported", "A body was found", "dead"),
    ] {
        let [none, some] = [none, some]
            .map(|what| format!("Brenno fire: latest|{what} in the Brenno fire, police said."));
        assert_eq!(
            count(&brief_of("brenno fire", &[FIRE, &none]), kind),
            Some(0)
        );
        assert_ne!(
            count(&brief_of("brenno fire", &[FIRE, &none, &some]), kind),
            Some(0),
            "{some}"
        );
    }
}

#[test]
fn none_of_one_group_or_one_degree_is_no_toll() {
    for what in [
        "No Americans were killed",
        "No firefighters were injured",
        "There were no serious injuries",
        "Nobody was seriously injured",
        "No other injuries were reported",
        "No-one else was hurt",
    ] {
        let article = format!("Brenno fire: latest|{what} in the Brenno fire, police said.");
        let brief = brief_of("brenno fire", &[FIRE, &article]);
        assert_eq!(
            [count(&brief, "dead"), count(&brief, "injured")],
            [None; 2],
            "{what}"
        );
    }
}

#[test]
fn the_first_report_gives_the_toll_in_any_word_for_the_event() {
    let article = "Suicide bomber kills 9 in Brenno|A suicide bomber killed nine people in Brenno on Tuesday, police said.";
    for query in ["brenno bombing", "brenno attack"] {
        assert_eq!(
            count(&brief_of(query, &[article]), "dead"),
            Some(9),
            "{query}"
        );
    }
}

#[test]
fn a_range_or_an_approach_is_about_and_the_feared_do_not_outrank_the_dead() {
    for (text, dead, hedge) in [
        (
            "Between 30 and 40 people were killed in the Brenno fire.",
            40,
            "about",
        ),
        (
            "The death toll from the Brenno fire is approaching 300.",
            300,
            "about",
        ),
        (
            "Nine people are dead and 40 are feared dead after the Brenno fire.",
            9,
            "stated",
        ),
    ] {
        let brief = brief_of(
            "brenno fire",
            &[FIRE, &format!("Brenno fire: latest|{text}")],
        );
        assert_eq!(count(&brief, "dead"), Some(dead), "{text}");
        assert_eq!(brief["tolls"]["dead"]["hedge"], hedge, "{text}");
    }
}
