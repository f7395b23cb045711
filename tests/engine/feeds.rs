//! The feeds of the default and the lexical model, as a reader meets it.

use crate::{
    common::shared_data,
    support::{FIRST, MODELS, hourly, run, texts},
};

#[test]
fn the_first_report_comes_at_once_and_without_its_dateline() {
    let updates = run(
        hourly(&[
            &format!("UPDATE 2-BRENNO (Wire) - {FIRST}"),
            "Ferries are running late on the coast today.",
        ])
        .path(),
        &[],
    );
    assert_eq!(
        (texts(&updates)[0], updates[0]["time"].as_str()),
        (FIRST, Some("2031-01-14T00:00:00Z"))
    );
}

#[test]
fn passing_mentions_of_the_query_do_not_open_the_feed() {
    let before = [
        "A bakery in Brenno shares its recipe for almond biscuits.",
        "Brenno opened its new concert hall with an evening of folk songs.",
    ];
    let updates = run(hourly(&[&before[..], &[FIRST]].concat()).path(), &[]);
    assert_eq!(texts(&updates), [FIRST]);
}

#[test]
fn word_by_word_a_toll_that_nobody_repeats_does_not_hold_back_the_true_one() {
    let feed = |counts: &[u32]| {
        let tolls = counts.iter().map(|count| {
            format!("The death toll from the Brenno earthquake rose to {count}, officials said.")
        });
        let articles: Vec<_> = [FIRST.to_owned()].into_iter().chain(tolls).collect();
        let articles: Vec<_> = articles.iter().map(String::as_str).collect();
        let updates = run(hourly(&articles).path(), &["--model", "lexical"]);
        let count = |text: &str| text.split([' ', ',']).find_map(|word| word.parse().ok());
        texts(&updates)
            .into_iter()
            .filter_map(count)
            .collect::<Vec<u32>>()
    };
    assert_eq!(
        feed(&[53, 114, 63, 79, 79, 80, 80, 84, 84, 89]),
        [53, 114, 84, 89]
    );
    assert_eq!(feed(&[53, 114, 63, 79, 79, 114, 80, 84, 84, 89]), [53, 114]);
    assert_eq!(feed(&[53, 114, 53, 53, 53, 53, 53, 53, 53]), [53, 114]);
}

#[test]
fn a_repeated_wire_story_is_delivered_once() {
    let stream = hourly(&[FIRST; 6]);
    for model in MODELS {
        let delivered = run(stream.path(), &["--model", model]).len();
        assert!(
            delivered == 1 || (delivered == 0 && !["facts", "lexical"].contains(&model)),
            "{model}"
        );
    }
}

#[test]
fn word_by_word_a_rising_toll_is_news_but_a_stale_or_past_one_is_not() {
    let tolls = [12, 13, 29, 12, 25, 29, 58].map(|count| {
        format!("The death toll from the Brenno earthquake rose to {count}, officials said.")
    });
    let mut articles = vec![FIRST];
    articles.extend(tolls.iter().map(String::as_str));
    articles.insert(5, "An earthquake near Brenno killed 90 people last month.");
    let updates = run(hourly(&articles).path(), &["--model", "lexical"]);
    let delivered: Vec<_> = texts(&updates)
        .into_iter()
        .filter(|text| text.contains("toll"))
        .collect();
    assert_eq!(delivered, [&tolls[0], &tolls[1], &tolls[2], &tolls[6]]);
    assert!(
        updates
            .last()
            .is_some_and(|last| last["supersedes"].is_u64())
    );
}

/// The reason for the second of two articles, if it is delivered.
fn reason_after_the_first(text: &str) -> Option<String> {
    let updates = run(
        hourly(&[FIRST, text]).path(),
        &["--why", "--eagerness", "5"],
    );
    Some(updates.get(1)?["why"]["reason"].as_str()?.to_owned())
}

#[test]
fn a_toll_is_news_in_any_number_word_and_beside_a_march() {
    for (text, toll) in [
        ("The Brenno earthquake killed fifteen people.", "15 dead"),
        ("The Brenno earthquake killed fourteen people.", "14 dead"),
        ("The Brenno earthquake killed one person.", "1 dead"),
        (
            "A wall that the Brenno earthquake brought down at the march killed 15.",
            "15 dead",
        ),
    ] {
        let reason = reason_after_the_first(text).unwrap_or_default();
        assert!(
            reason.contains(&format!("toll, to {toll}")),
            "{text}: {reason}"
        );
    }
}

#[test]
fn a_report_of_something_posted_is_not_clutter() {
    let text = "A group posted a video in which it claimed responsibility for looting after the Brenno earthquake.";
    assert!(reason_after_the_first(text).is_some());
}

#[test]
fn clutter_is_never_delivered_however_well_it_matches() {
    let clutter = [
        "Home | World | Brenno earthquake kills 40 people in the city.",
        "Subscribe to our newsletter for the latest on the Brenno earthquake.",
        "He said the Brenno earthquake had destroyed hundreds of homes.",
        "Rescuers are seen after the Brenno earthquake that killed 40 people.",
    ];
    assert_eq!(
        texts(&run(
            hourly(&[&clutter[..], &[FIRST]].concat()).path(),
            &["--eagerness", "5"]
        )),
        [FIRST]
    );
}

#[test]
fn the_advisories_on_a_storm_give_an_account_of_that_storm_alone() {
    let Some(data) = shared_data() else { return };
    for query in ["idalia", "hurricane idalia"] {
        let feed = |model| {
            run(
                data.join("advisories/idalia"),
                &["--query", query, "--model", model],
            )
        };
        let whole = [
            "major hurricane",
            "category 4",
            "made landfall",
            "florida",
            "georgia",
            "bermuda",
        ];
        assert_is_of_idalia(&feed("lexical"), &whole);
        // The default model has not learned from bulletins, and misses some of their turns.
        assert_is_of_idalia(&feed("facts"), &whole[..5]);
    }
}

fn assert_is_of_idalia(updates: &[serde_json::Value], wanted: &[&str]) {
    let mut account: Vec<_> = texts(updates).into_iter().map(str::to_lowercase).collect();
    for unwanted in [
        "franklin",
        "gert",
        "jose",
        "katia",
        "africa",
        "<",
        "knhc",
        "forecaster",
    ] {
        assert_eq!(account.iter().find(|text| text.contains(unwanted)), None);
    }
    for wanted in wanted {
        assert!(account.iter().any(|text| text.contains(wanted)), "{wanted}");
    }
    account.sort();
    account.dedup();
    assert_eq!(account.len(), updates.len());
}

#[test]
fn word_by_word_an_old_disaster_is_recalled_once_and_its_toll_holds_nothing_back() {
    let toll = "The Brenno earthquake has killed 35 people, the worst toll in Valdria since 1962.";
    let articles = [
        FIRST,
        "An earthquake in January 1962 killed 400 people and destroyed the harbour of Brenno.",
        "Brenno lost 410 lives to the 1962 earthquake, which also flattened schools, churches and a hospital.",
        toll,
    ];
    let updates = run(
        hourly(&articles).path(),
        &["--model", "lexical", "--eagerness", "5", "--why"],
    );
    assert_eq!(texts(&updates), [FIRST, articles[1], toll]);
    assert!(
        updates[2]["why"]["reason"]
            .as_str()
            .unwrap()
            .contains("new toll, 35 dead")
    );
}
