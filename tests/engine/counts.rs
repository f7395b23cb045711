//! Whom the numbers of one report count.

use crate::support::{FIRST, brief, headlines, hourly, running};

/// The toll of one kind after a story's only article.
fn lone_toll(text: &str, kind: &str) -> Option<u64> {
    running(hourly(&[text]).path(), kind).pop()
}

#[test]
fn of_some_among_many_only_the_few_are_casualties() {
    for (text, kind, toll) in [
        (
            "Two of 40 passengers killed as Brenno earthquake derails train.",
            "dead",
            Some(2),
        ),
        (
            "6 out of 30 miners dead after Brenno earthquake.",
            "dead",
            Some(6),
        ),
        (
            "Four of the port's 18 staff are still missing after the Brenno earthquake.",
            "missing",
            Some(4),
        ),
        (
            "Eight of the 12 people killed in the Brenno earthquake were children.",
            "dead",
            Some(12),
        ),
        (
            "All but three of the 62 guests were killed in the Brenno earthquake.",
            "dead",
            None,
        ),
        (
            "Eleven of 15 trapped miners freed after Brenno earthquake.",
            "missing",
            None,
        ),
    ] {
        assert_eq!(lone_toll(text, kind), toll, "{text}");
    }
}

#[test]
fn a_list_of_groups_is_added_up_unless_it_spells_out_the_first() {
    for (text, dead) in [
        (
            "The Brenno earthquake killed five soldiers, two nurses and four children.",
            11,
        ),
        ("Five women, four children die in Brenno earthquake.", 9),
        (
            "Six tourists, two men and four women were killed in the Brenno earthquake.",
            6,
        ),
        (
            "The Brenno earthquake killed 20 villagers, 12 children among them.",
            20,
        ),
    ] {
        assert_eq!(lone_toll(text, "dead"), Some(dead), "{text}");
    }
}

#[test]
fn an_age_a_statistic_or_a_near_miss_is_no_death_toll() {
    for text in [
        "Father of 3 killed in Brenno earthquake.",
        "Brothers aged 9 and 12 died in the Brenno earthquake.",
        "A Brenno earthquake kills 40 people every year.",
        "Had the Brenno earthquake come at noon, 300 people could have been killed.",
    ] {
        assert!(
            lone_toll(text, "dead").is_none_or(|dead| dead < 3),
            "{text}"
        );
    }
}

#[test]
fn the_figure_that_a_sentence_ends_on_or_calls_the_toll_is_the_toll() {
    for (text, dead) in [
        (
            "The Brenno earthquake toll, which stood at 31 at noon, jumped to 44.",
            44,
        ),
        ("Brenno earthquake toll 98, grave concerns for 226.", 98),
        (
            "Five missing climbers found dead after Brenno earthquake.",
            5,
        ),
        (
            "Troops mistakenly killed 85 people after the Brenno earthquake.",
            85,
        ),
        (
            "The Brenno earthquake killed 19 boys on Friday, the ministry said.",
            19,
        ),
        ("Sixty feared dead in Brenno earthquake.", 60),
    ] {
        assert_eq!(lone_toll(text, "dead"), Some(dead), "{text}");
    }
}

#[test]
fn a_count_deep_in_the_first_article_that_names_no_event_is_no_toll() {
    let article = [
        FIRST,
        &" Rain fell on the old town all night.".repeat(24),
        " The attack killed 116 soldiers.",
    ]
    .concat();
    assert_eq!(lone_toll(&article, "dead"), None);
}

/// The dead, injured and missing after these headlines, an hour apart.
fn after_headlines(titles: &[&str]) -> [Option<u64>; 3] {
    let stream = headlines("brenno", titles);
    let brief = brief(stream.path(), &[]);
    ["dead", "injured", "missing"].map(|kind| brief["tolls"][kind]["count"].as_u64())
}

#[test]
fn a_headlines_one_victim_is_counted_without_an_article() {
    for (title, tolls) in [
        ("Firefighter dies in Brenno blaze", [Some(1), None, None]),
        (
            "Brenno floods: elderly woman found dead",
            [Some(1), None, None],
        ),
        (
            "Body of missing hiker recovered after Brenno avalanche",
            [Some(1), None, None],
        ),
        ("Driver injured in Brenno tram crash", [None, Some(1), None]),
        (
            "Soldier killed villagers in Brenno raid, court hears",
            [None; 3],
        ),
        ("Firefighter describes Brenno blaze", [None; 3]),
        ("Body of hiker not found after Brenno avalanche", [None; 3]),
    ] {
        assert_eq!(after_headlines(&[title]), tolls, "{title}");
    }
}

#[test]
fn the_missing_who_are_found_dead_are_not_counted_twice_even_by_a_late_copy() {
    let tolls = after_headlines(&[
        "Flash flood hits Brenno, one person missing",
        "Body of missing man found after Brenno flood",
        "One person is missing in Brenno flash flood, police say",
    ]);
    assert_eq!(tolls, [Some(1), None, None]);
    let tolls = after_headlines(&[
        "Brenno flood kills three, three missing",
        "Brenno flood death toll rises to six, three still missing",
    ]);
    assert_eq!(tolls, [Some(6), None, Some(3)]);
}

#[test]
fn only_those_said_to_have_died_among_the_hurt_are_the_dead() {
    let some = "Ten people were injured in the Brenno earthquake, two of whom died.";
    assert_eq!(lone_toll(some, "dead"), Some(2));
}

#[test]
fn a_list_of_ages_a_forecast_the_rescued_and_one_figure_for_two_kinds_are_no_death_toll() {
    for (text, dead) in [
        (
            "Four people aged 19, 34, 58 and 72 were killed in the Brenno earthquake.",
            Some(4),
        ),
        (
            "The mayor expects the death toll to pass 600 after the Brenno earthquake.",
            None,
        ),
        (
            "Crews rescued 58 people and recovered four bodies after the Brenno earthquake.",
            Some(4),
        ),
        (
            "Over 1,700 dead, missing in Brenno earthquake, agency says.",
            None,
        ),
    ] {
        assert_eq!(lone_toll(text, "dead"), dead, "{text}");
    }
}

#[test]
fn the_one_who_is_named_before_a_count_is_added_to_it() {
    for (text, dead) in [
        (
            "Governor Ana Roth and five others were killed in the Brenno earthquake.",
            6,
        ),
        (
            "The Brenno earthquake killed the mayor and three other officials.",
            4,
        ),
        ("Mother and two sons killed in Brenno earthquake.", 3),
        (
            "A man and two others were killed in the Brenno earthquake.",
            3,
        ),
        (
            "The Brenno earthquake injured the mayor and three people were killed.",
            3,
        ),
        (
            "Nine people were hurt in Ombra and two others were killed in the Brenno earthquake.",
            2,
        ),
    ] {
        assert_eq!(lone_toll(text, "dead"), Some(dead), "{text}");
    }
}

#[test]
fn a_count_is_read_past_an_age_a_second_group_or_another_verb() {
    for (text, kind, toll) in [
        (
            "A 78-year-old man died in the Brenno earthquake, police said.",
            "dead",
            1,
        ),
        (
            "A woman, 64, was killed in the Brenno earthquake, police said.",
            "dead",
            1,
        ),
        (
            "The agency said 24 women and children were missing after the Brenno earthquake.",
            "missing",
            24,
        ),
        (
            "The Brenno earthquake left more than 400 people in the region still missing.",
            "missing",
            400,
        ),
        (
            "Brenno earthquake sinks ferry; 700-plus passengers missing.",
            "missing",
            700,
        ),
        (
            "The Brenno earthquake crushed two people to death and injured five others.",
            "injured",
            5,
        ),
    ] {
        assert_eq!(lone_toll(text, kind), Some(toll), "{text}");
    }
}

#[test]
fn the_missing_are_counted_in_a_sentence_with_no_word_for_a_casualty() {
    let sought = "The coastguard is searching for 18 fishermen whose boats did not return after the Brenno earthquake.";
    assert_eq!(running(hourly(&[FIRST, sought]).path(), "missing"), [18]);
}

#[test]
fn word_of_the_death_penalty_does_not_empty_the_toll() {
    let tolls = after_headlines(&[
        "Gunman kills nine at Brenno church",
        "Prosecutor: No decision on death penalty in Brenno church shooting",
    ]);
    assert_eq!(tolls[0], Some(9));
}

#[test]
fn another_word_for_the_same_disaster_does_not_make_its_toll_anothers() {
    for (query, first, next) in [
        (
            "dhanpora factory fire",
            "Six dead in Dhanpora factory fire",
            "Toll in blaze climbs to 11",
        ),
        (
            "nyakora explosion",
            "Six dead in Nyakora tanker explosion",
            "Tanker blast toll climbs to 11",
        ),
    ] {
        let stream = headlines(query, &[first, next]);
        assert_eq!(running(stream.path(), "dead"), [6, 11], "{next}");
    }
}
