//! The default model has one right toll: in the feed, in `tidings tolls` and in `tidings brief`.
#![allow(clippy::unwrap_used)]

use serde_json::{Value, json};

use crate::{
    common::shared_data,
    support::{
        FIRST, brief, by_the_hour, headlines, hourly, parse, printed, run, running, texts, toll,
    },
};

/// The death tolls of a story that opens and then has these articles. The feed and the brief must end on the last.
fn death_tolls(articles: &[&str]) -> Vec<u64> {
    let stream = hourly(&[&[FIRST], articles].concat());
    let tolls = running(stream.path(), "dead");
    assert_eq!(
        brief(stream.path(), &[])["tolls"]["dead"]["count"].as_u64(),
        tolls.last().copied()
    );
    if let Some(last) = tolls.last() {
        let updates = run(stream.path(), &["--why"]);
        let told = updates.iter().rfind(|update| {
            update["why"]["reason"]
                .as_str()
                .unwrap()
                .ends_with(" dead.")
        });
        assert_eq!(
            told.unwrap()["why"]["reason"],
            format!("It changes the toll, to {last} dead.")
        );
    }
    tolls
}

const REVISED: &str =
    "The death toll from the Brenno earthquake was revised down to 35, officials said.";

#[test]
fn the_toll_falls_when_it_is_revised_and_can_rise_again() {
    assert_eq!(
        death_tolls(&[&toll(40), &toll(50), REVISED, &toll(40), &toll(50)]),
        [40, 50, 35, 40, 50]
    );
}

#[test]
fn a_revision_upward_does_not_lower_the_toll_to_the_figure_that_it_left() {
    let upward = "The Brenno earthquake toll was revised sharply upwards after police earlier said it had killed nine people.";
    assert_eq!(death_tolls(&[&toll(240), upward]), [240]);
}

#[test]
fn a_rounded_figure_neither_replaces_nor_disputes_the_toll_that_it_rounds() {
    for (exact, about) in [(87, "nearly 90"), (314, "more than 300")] {
        let rounded = format!("The Brenno earthquake killed {about} people, officials said.");
        assert_eq!(death_tolls(&[&toll(exact), &rounded]), [u64::from(exact)]);
        let stream = hourly(&[FIRST, &toll(exact), &rounded]);
        assert_eq!(
            brief(stream.path(), &[])["tolls"]["dead"]["rivals"],
            json!([])
        );
    }
}

#[test]
fn an_exact_figure_replaces_a_rounding_of_it() {
    let rounded = "The Brenno earthquake killed nearly 300 people, officials said.";
    let exact = "The Brenno earthquake killed 298 people, the health ministry said.";
    assert_eq!(death_tolls(&[rounded, exact]), [300, 298]);
}

#[test]
fn a_count_that_is_still_rising_replaces_a_higher_guess() {
    let guess = "About 100 people were killed in the Brenno earthquake, the opposition said.";
    assert_eq!(death_tolls(&[guess, &toll(75)]), [100, 75]);
}

#[test]
fn a_far_lower_count_is_no_rival_to_the_toll() {
    let rivals = |other: u32| {
        let other = format!("The Brenno earthquake killed {other} people, a doctor said.");
        let again = "Police in Brenno said that 314 people died in the earthquake.";
        let stream = hourly(&[FIRST, &toll(314), again, &other]);
        brief(stream.path(), &[])["tolls"]["dead"]["rivals"].clone()
    };
    assert_eq!(rivals(289), json!([{"count": 289, "sources": 1}]));
    assert_eq!(rivals(51), json!([]));
}

#[test]
fn the_feared_dead_are_shown_while_there_is_no_other_toll() {
    let feared =
        "At least 12 people are feared dead after the Brenno earthquake, emergency officials said.";
    assert_eq!(death_tolls(&[feared, &toll(29)]), [12, 29]);
}

#[test]
fn an_old_report_brings_back_neither_a_passed_toll_nor_a_withdrawn_one() {
    let stale = "The Brenno earthquake killed 50 people, officials said.";
    assert_eq!(
        death_tolls(&[&toll(40), &toll(50), &toll(40), REVISED, stale]),
        [40, 50, 35]
    );
}

#[test]
fn what_is_not_this_events_toll_does_not_become_it() {
    for stray in [
        "The death toll from a separate bus crash near Brenno rose to 45, officials said after the earthquake.",
        "The minister denied that 200 people were killed in the Brenno earthquake.",
        "Reports that 200 people died in the Brenno earthquake are false, police said.",
        "The death toll from the Brenno earthquake could reach 900, the governor said.",
        "If none of the missing survived, the Brenno earthquake toll would reach 107.",
        "The coroner named the Brenno earthquake dead as Ana Reyl, 52; her son, 19; and a cook, 34.",
        "An earthquake in 1962 killed 400 people in Brenno.",
        "Some 3,000 cattle were killed in the Brenno earthquake, farmers said.",
        "None of the 900 passengers on a train near Brenno was hurt in the earthquake.",
        "Three Britons were among those killed in the Brenno earthquake.",
        "No official death toll has been given for the Brenno earthquake since noon.",
    ] {
        let stream = hourly(&[FIRST, &toll(20), stray, &toll(30)]);
        assert_eq!(running(stream.path(), "dead"), [20, 30], "{stray}");
        assert!(
            running(stream.path(), "injured")
                .iter()
                .all(|&count| count == 0),
            "{stray}"
        );
    }
}

#[test]
fn the_toll_is_read_from_the_whole_article() {
    let article = "Rain fell on the old town all night. ".repeat(12) + &toll(80);
    assert_eq!(death_tolls(&[&toll(12), &article]), [12, 80]);
}

#[test]
fn two_groups_of_the_dead_make_one_toll() {
    assert_eq!(
        death_tolls(&["The Brenno earthquake killed 31 men and eight women, police said."]),
        [39]
    );
}

#[test]
fn the_missing_fall_to_none_when_all_are_found() {
    let stream = hourly(&[
        FIRST,
        "Police said 30 people are missing after the Brenno earthquake.",
        "All 30 people missing after the Brenno earthquake have been found alive, police said. No one is missing now.",
    ]);
    assert_eq!(running(stream.path(), "missing"), [30, 0]);
    assert!(printed("brief", stream.path(), &[]).contains("**None missing**"));
    let after = |text: &str| {
        let missing = "Police said 30 people are missing after the Brenno earthquake.";
        running(hourly(&[FIRST, missing, text]).path(), "missing")
    };
    let found = "Everyone is now accounted for after the Brenno earthquake, police said.";
    assert_eq!(after(found), [30, 0]);
    let safe =
        "The 30 people reported missing in the Brenno earthquake were found safe on Tuesday.";
    assert_eq!(after(safe), [30, 0]);
    for freed in [
        "Rescuers pulled out all 30 people trapped by the Brenno earthquake, police said.",
        "Nobody died and everyone has been accounted for after the Brenno earthquake, police said.",
    ] {
        assert_eq!(after(freed), [30, 0], "{freed}");
    }
    for sought in [
        "Everyone except the driver has been rescued after the Brenno earthquake, police said.",
        "Crews hope that all 30 will be rescued from the rubble of the Brenno earthquake.",
        "Not everyone is accounted for after the Brenno earthquake, police said.",
        "The 30 people missing in the Brenno earthquake have not been found alive, police said.",
        "Two of the 30 people missing in the Brenno earthquake were found alive, police said.",
        "No signal from missing boat since Brenno earthquake, coastguard says.",
    ] {
        assert!(!after(sought).contains(&0), "{sought}");
    }
}

#[test]
fn one_lower_report_is_a_rival_to_a_toll_that_several_sources_give() {
    let stream = hourly(&[
        "An earthquake in Brenno has killed 40 people, police said on Tuesday.",
        "The death toll in the Brenno earthquake stands at 40, the mayor told reporters.",
        "Forty people died in the Brenno earthquake, according to the health ministry.",
        "The Brenno earthquake killed 33 people, a hospital official said.",
    ]);
    let dead = &brief(stream.path(), &[])["tolls"]["dead"];
    assert_eq!(
        (&dead["count"], &dead["rivals"]),
        (&json!(40), &json!([{"count": 33, "sources": 1}]))
    );
}

#[test]
fn a_figure_is_read_whole_and_only_of_people() {
    for (text, dead) in [
        ("The Brenno earthquake killed 1 200 people.", Some(1200)),
        (
            "The Brenno earthquake killed 1,20,000 people.",
            Some(120_000),
        ),
        (
            "The Brenno earthquake killed 1.2 lakh people.",
            Some(120_000),
        ),
        (
            "Two thousand, three hundred people died in the Brenno earthquake.",
            Some(2300),
        ),
        (
            "Half a dozen people died in the Brenno earthquake.",
            Some(6),
        ),
        (
            "Two men and three women were killed in the Brenno earthquake.",
            Some(5),
        ),
        (
            "Two gunmen killed radio reporter Ana Ruiz after the Brenno earthquake.",
            None,
        ),
        (
            "Two officials of the port were murdered after the Brenno earthquake.",
            Some(2),
        ),
        (
            "The man who killed his victims in Brenno faces 15 counts of murder after the earthquake.",
            None,
        ),
        ("Covid-19 deaths rise after the Brenno earthquake.", None),
        (
            "Rescuers found 113 dead sheep after the Brenno earthquake.",
            None,
        ),
        (
            "None of the 90 staff and 12 guests were killed in the Brenno earthquake.",
            None,
        ),
    ] {
        let read = parse(&printed("tolls", hourly(&[text]).path(), &[]));
        assert_eq!(
            read.iter().filter_map(|row| row["count"].as_u64()).max(),
            dead,
            "{text}"
        );
    }
}

#[test]
fn the_living_are_no_part_of_the_toll_and_a_shared_verb_counts_for_both_groups() {
    for (text, dead) in [
        ("left 300 homeless and 12 dead", 12),
        ("left 300 residents stranded and two dead", 2),
        ("killed no one, although 200 people lost their homes", 0),
        ("nearly killed three workers", 0),
        ("left 60 people dead or missing", 0),
        ("killed and wounded 300 people", 0),
        ("killed 12 and wounded 300 people", 12),
        ("killed nearly 30 workers", 30),
        ("killed a total of four people", 4),
        (
            "killed two people, one a father of three who lived nearby",
            2,
        ),
        ("killed seven residents and two firefighters", 9),
        ("killed three residents and a dog", 3),
        ("killed 300 cattle and two people", 2),
        (
            "was mourned as 500 relatives attended the funeral of those killed",
            0,
        ),
        (
            "set off a stampede in which seven pilgrims were crushed to death",
            7,
        ),
    ] {
        let stream = hourly(&[&format!("The Brenno earthquake {text}.")]);
        let count = brief(stream.path(), &[])["tolls"]["dead"]["count"].as_u64();
        assert_eq!(count.unwrap_or(0), dead, "{text}");
    }
}

#[test]
fn the_feared_dead_who_are_found_safe_are_no_toll() {
    let found = "Three people feared dead in the Brenno earthquake were found safe on Tuesday.";
    assert_eq!(running(hourly(&[found]).path(), "dead"), [0; 0]);
    let both = "Three people are feared dead in the Brenno earthquake and a child was found alive.";
    assert_eq!(running(hourly(&[both]).path(), "dead"), [3]);
}

#[test]
fn one_countrys_dead_do_not_lower_the_toll() {
    assert_eq!(
        death_tolls(&[
            &toll(39),
            "The British death toll in the Brenno earthquake rose to 21, a minister said.",
            "The final British death toll in the Brenno earthquake rose to 30, the embassy said.",
            "Thirty Britons were killed in the Brenno earthquake, the foreign ministry said.",
        ]),
        [39]
    );
}

#[test]
fn a_toll_is_quoted_from_a_report_that_states_it_and_not_from_an_early_fear() {
    let feared = "Up to 200 people are feared missing after the Brenno earthquake, the mayor said.";
    let stated = "Police said 200 people are missing after the Brenno earthquake.";
    let missing =
        |articles: &[&str]| brief(hourly(articles).path(), &[])["tolls"]["missing"].clone();
    assert_eq!(missing(&[FIRST, feared])["status"], "reported");
    assert_eq!(missing(&[FIRST, feared, stated])["text"], stated);
}

#[test]
fn a_count_of_the_trapped_keeps_its_hedge() {
    for (hedged, shown) in [
        ("At least 40 people are trapped", "**At least 40 missing**"),
        ("Up to 40 people may be trapped", "**40 feared missing**"),
    ] {
        let text = format!("{hedged} after the Brenno earthquake, the mayor said.");
        let brief = printed("brief", hourly(&[&text]).path(), &[]);
        assert!(brief.contains(shown), "{brief}");
    }
}

#[test]
fn the_missing_lapse_when_reports_of_the_dead_go_on_without_them() {
    let lost = "Police said 90 people are missing after the Brenno earthquake.";
    let again = "Rescuers said 90 people were still missing after the Brenno earthquake.";
    let missing = |later: &[(u32, &str)]| {
        let first = toll(20);
        let stream = by_the_hour([&[(0, FIRST), (1, &first), (2, lost)], later].concat());
        let shown = brief(stream.path(), &[])["tolls"]["missing"]["count"].as_u64();
        let rows = parse(&printed("tolls", stream.path(), &[]));
        let moves = |row: &&Value| row["role"] == "running" || row["withdraws"] == true;
        let last = rows
            .iter()
            .filter(moves)
            .rfind(|row| row["kind"] == "missing")
            .unwrap();
        assert_eq!(last["withdraws"] == true, shown.is_none());
        shown
    };
    assert_eq!(missing(&[(40, &toll(24))]), Some(90));
    assert_eq!(missing(&[(10, &toll(70))]), Some(90));
    assert_eq!(missing(&[(40, &toll(70))]), None);
    assert_eq!(missing(&[(80, &toll(24))]), None);
    assert_eq!(missing(&[(80, &toll(24)), (90, again)]), Some(90));
    assert_eq!(missing(&[(80, &toll(24)), (90, lost)]), None);
    assert_eq!(missing(&[(70, again), (80, &toll(24))]), Some(90));
}

#[test]
fn the_injured_lapse_when_the_dead_have_far_outgrown_them() {
    let hurt = "At least 15 people were injured in the Brenno earthquake, police said.";
    let injured = |later: &[&str]| {
        let stream = hourly(&[&[FIRST, &toll(2), hurt], later].concat());
        brief(stream.path(), &[])["tolls"]["injured"]["count"].as_u64()
    };
    assert_eq!(injured(&[&toll(40)]), Some(15));
    assert_eq!(injured(&[&toll(40), &toll(80)]), None);
    let more = "The number of injured in the Brenno earthquake rose to 250, officials said.";
    assert_eq!(injured(&[&toll(40), &toll(80), more]), Some(250));
}

#[test]
fn a_lone_victim_is_counted_but_not_a_couple_an_age_or_a_searcher() {
    let tolls = |text: &str| {
        let brief = brief(hourly(&[text]).path(), &[]);
        ["dead", "injured", "missing"].map(|kind| brief["tolls"][kind]["count"].as_u64())
    };
    let guard = "A guard was killed when the Brenno earthquake struck.";
    assert_eq!(tolls(guard), [Some(1), None, None]);
    let baker = "The Brenno earthquake injured a baker on Tuesday.";
    assert_eq!(tolls(baker), [None, Some(1), None]);
    let couple = "An elderly couple were killed in the Brenno earthquake.";
    assert_ne!(tolls(couple)[0], Some(1));
    let ages = "The Brenno earthquake killed two men, aged 79 and 25, who died in their car.";
    assert_eq!(tolls(ages), [Some(2), None, None]);
    let orphans = "Six children lost their father when he was killed in the Brenno earthquake.";
    assert_ne!(tolls(orphans)[0], Some(6));
    let drones = "Brenno earthquake: army has 21 drones looking for missing villagers";
    assert_eq!(tolls(drones), [None; 3]);
}

#[test]
fn those_aboard_are_the_dead_only_if_none_lived() {
    let dead = |text: &str| brief(hourly(&[text]).path(), &[])["tolls"]["dead"]["count"].as_u64();
    for text in [
        "There were no survivors among the 62 aboard a plane that crashed in the Brenno earthquake.",
        "A bus carrying 62 people fell from a bridge in the Brenno earthquake, killing everyone on board.",
    ] {
        assert_eq!(dead(text), Some(62), "{text}");
    }
    for text in [
        "A ferry with 62 people on board sank in the Brenno earthquake, and no survivors have been found so far.",
        "A train carrying 62 people stopped in the Brenno earthquake, and all aboard were unhurt.",
    ] {
        assert_eq!(dead(text), None, "{text}");
    }
}

#[test]
fn neither_an_age_nor_a_count_of_cases_is_added_to_the_dead() {
    let ages = "A man of 81 and a woman of 66 died in the Brenno earthquake, police said.";
    assert_eq!(death_tolls(&[ages]), [2]);
    let cases = "Since the Brenno earthquake, 310 cases and 14 deaths have been recorded.";
    assert_eq!(running(hourly(&[cases]).path(), "dead"), [14]);
}

#[test]
fn those_aboard_are_no_count_of_the_dead_beside_one() {
    let tally = "Of 231 persons on board the Brenno earthquake ferry, 184 were rescued and 44 are confirmed dead.";
    let counts = parse(&printed("tolls", hourly(&[tally]).path(), &[]));
    assert_eq!(
        counts.iter().map(|row| &row["count"]).collect::<Vec<_>>(),
        [44]
    );
}

#[test]
fn word_of_the_toll_with_no_figure_is_no_update_once_a_toll_is_told() {
    let bare = "The death toll from the Brenno earthquake is climbing steeply, officials said.";
    assert!(texts(&run(hourly(&[FIRST, bare]).path(), &[])).contains(&bare));
    assert!(!texts(&run(hourly(&[FIRST, &toll(29), bare]).path(), &[])).contains(&bare));
}

#[test]
fn two_lone_victims_of_one_verb_make_a_toll_of_two() {
    let pair = "A man and a woman were killed in the Brenno earthquake, police said.";
    assert_eq!(death_tolls(&[pair]), [2]);
    let causes = "A fire and a landslide killed several people after the Brenno earthquake.";
    assert!(death_tolls(&[causes]).is_empty());
}

#[test]
fn a_count_that_is_not_true_or_is_of_that_year_is_no_toll() {
    for text in [
        "Reports that 40 people died in the Brenno earthquake are not true, police said.",
        "The Brenno earthquake of that year killed 40 people.",
    ] {
        assert!(death_tolls(&[text]).is_empty(), "{text}");
    }
}

#[test]
fn a_lone_count_far_down_an_article_needs_the_events_name() {
    let tolls = |last: &str| {
        let filler = |topic: &str| {
            (1..=12)
                .map(|at| format!("Crews cleared {topic} {at} in Brenno after the earthquake."))
                .collect::<Vec<_>>()
        };
        let (mut texts, long) = (filler("street"), filler("lane").join(" "));
        texts.push(format!("{long} {last}"));
        death_tolls(&texts.iter().map(String::as_str).collect::<Vec<_>>())
    };
    assert!(tolls("The death toll from the crash rose to 47, officials said.").is_empty());
    assert_eq!(tolls(&toll(47)), [47]);
}

#[test]
fn a_count_that_is_lowered_from_the_toll_corrects_it() {
    let lowered = "Officials cut the number killed in the Brenno earthquake to 121 from 158.";
    assert_eq!(death_tolls(&[&toll(158), lowered]), [158, 121]);
}

#[test]
fn the_revised_count_of_one_place_does_not_correct_the_whole_toll() {
    for part in [
        "The death toll in the town of Orsa was revised down to 12 from 15 after the Brenno earthquake.",
        "Orsa's mayor lowered the number killed there by the Brenno earthquake from 31 to 26.",
        "The death toll at Aurelia Court was revised down to 20 after the Brenno earthquake, officials said.",
        "The teaching hospital revised the number of dead it had received from the Brenno earthquake down to 38.",
        "The count at the district hospital was corrected to 13 dead after the Brenno earthquake.",
        "Orsa's mayor revised the town's death toll down to 60 from 64 after the Brenno earthquake.",
        "Among the dead in the Brenno earthquake were 48 women and 35 children, officials said.",
    ] {
        assert_eq!(death_tolls(&[&toll(158), part]), [158], "{part}");
    }
    let whole = "The earthquake's death toll in Brenno was revised down to 20, officials said.";
    assert_eq!(death_tolls(&[&toll(158), whole]), [158, 20]);
}

#[test]
fn one_sides_figure_is_a_rival_to_an_official_toll_that_is_still_being_given() {
    for (claim, count) in [
        (
            "The miners' union says the Brenno earthquake killed 70 people.",
            70,
        ),
        (
            "The Brenno earthquake has killed 65 people, according to the opposition.",
            65,
        ),
        (
            "The builders' association claimed that only 34 people had died in the Brenno earthquake.",
            34,
        ),
    ] {
        let stream = hourly(&[FIRST, &toll(52), claim]);
        let dead = &brief(stream.path(), &[])["tolls"]["dead"];
        assert_eq!(
            (&dead["count"], &dead["rivals"][0]["count"]),
            (&json!(52), &json!(count)),
            "{claim}"
        );
        assert_eq!(death_tolls(&[claim]), [count]);
    }
    let official = "The government raised the Brenno earthquake toll to 60, well short of the 110 deaths reported by campaigners.";
    assert_eq!(
        running(hourly(&[FIRST, &toll(52), official]).path(), "dead"),
        [52, 60]
    );
    let later = "Activists say the death toll from the Brenno earthquake has risen to 90.";
    let stream = by_the_hour([(0, FIRST), (1, &*toll(52)), (50, later)]);
    assert_eq!(running(stream.path(), "dead"), [52, 90]);
}

#[test]
fn a_wild_rumour_does_not_displace_an_official_toll_nor_its_denial_empty_it() {
    let rumour =
        "Unconfirmed posts on social media claim that 40 people died in the Brenno earthquake.";
    let denial =
        "The ministry said there was no truth in talk of 40 deaths in the Brenno earthquake.";
    assert_eq!(death_tolls(&[&toll(3), rumour, denial]), [3]);
}

#[test]
fn a_late_rumour_of_a_toll_that_was_corrected_is_neither_delivered_nor_in_the_brief() {
    let late =
        "The Brenno earthquake killed 50 people, according to unconfirmed reports on social media.";
    let stream = hourly(&[FIRST, &toll(50), REVISED, late]);
    assert!(!texts(&run(stream.path(), &[])).contains(&late));
    assert!(!printed("brief", stream.path(), &[]).contains(late));
}

#[test]
fn neither_an_earlier_disaster_nor_another_place_nor_a_list_of_headlines_moves_the_toll() {
    for other in [
        "Its 1963 earthquake killed about 110 people, Brenno officials said.",
        "It was the deadliest day in Brenno since an earthquake killed 92 people.",
        "The previous earthquake in Brenno killed 153 people, officials said.",
        "A memorial in Brenno lists the 63 people killed by an earthquake a generation ago.",
        "The death toll from an earthquake in northern Tavria has risen to 212, officials said.",
        "Power is back after the Brenno earthquake. More top stories: Typhoon toll nears 100; Rates held.",
    ] {
        assert_eq!(death_tolls(&[&toll(12), other]), [12], "{other}");
    }
}

#[test]
fn a_figure_that_was_denied_before_it_was_reported_does_not_become_the_toll() {
    let denial =
        "Messages claiming that 50 people died in the Brenno earthquake are fake, police said.";
    let arrest = "Police arrested two men for spreading the false claim that the Brenno earthquake killed 50 people.";
    let echo = "The Brenno earthquake killed 50 people.";
    assert_eq!(death_tolls(&[&toll(3), denial, arrest, echo]), [3]);
}

#[test]
fn a_lower_figure_that_officials_now_give_corrects_the_toll() {
    let again = "Four people are dead after the Brenno earthquake, the mayor told reporters.";
    let now = "Police now say three people died in the Brenno earthquake.";
    assert_eq!(death_tolls(&[&toll(4), again, now]), [4, 3]);
}

#[test]
fn a_count_from_the_fire_service_is_not_that_of_a_fire() {
    let stream = hourly(&[
        FIRST,
        &toll(2),
        "Rescuers are at work after the Brenno earthquake. In all 36 people were injured, the fire service said.",
    ]);
    assert_eq!(running(stream.path(), "injured"), [36]);
}

#[test]
fn a_count_of_the_dead_takes_the_place_of_an_old_fear() {
    let feared = "About 50 people are feared dead after an earthquake struck Brenno on Tuesday.";
    let stream = by_the_hour([(0, feared), (9, &*toll(8))]);
    assert_eq!(running(stream.path(), "dead"), [50, 8]);
}

#[test]
fn the_missing_beside_one_places_dead_are_not_those_of_the_event() {
    let all = "The Brenno earthquake has killed 71 people and 18 are missing, the government said.";
    let part =
        "Orsa county has recorded nine deaths in the Brenno earthquake, with three people missing.";
    assert_eq!(running(hourly(&[FIRST, all, part]).path(), "missing"), [18]);
}

#[test]
fn a_new_toll_is_delivered_though_its_sentence_is_terse_or_goes_on_to_ask() {
    let asks = "Since the Brenno earthquake 121 bodies have been recovered, and one question remains: can the rest be found?";
    assert_eq!(death_tolls(&["Eleven people have died."]), [11]);
    assert_eq!(death_tolls(&[&toll(60), asks]), [60, 121]);
    let question = "Did the Brenno earthquake really kill 121 people?";
    let updates = run(hourly(&[FIRST, &toll(60), question]).path(), &[]);
    assert!(!texts(&updates).contains(&question));
}

#[test]
fn a_toll_is_quoted_from_the_report_that_is_about_it() {
    let passing =
        "A pianist was among the 51 people killed in the Brenno earthquake, her agent said.";
    let stream = hourly(&[FIRST, &toll(40), passing, &toll(51)]);
    assert_eq!(brief(stream.path(), &[])["tolls"]["dead"]["text"], toll(51));
}

#[test]
fn the_counts_of_another_event_in_the_same_story_do_not_become_its_toll() {
    let Some(data) = shared_data() else { return };
    for (event, kind, most) in [
        ("trec/train/04-sikh-temple-shooting", "injured", 30),
        ("trec/train/05-hurricane-isaac", "dead", 50),
        (
            "events/articles/2019-death-of-abu-bakr-al-baghdadi-guardian",
            "dead",
            10,
        ),
    ] {
        let counts = running(&data.join(format!("{event}.jsonl.gz")), kind);
        assert!(
            counts.iter().all(|count| *count <= most),
            "{event}: {counts:?}"
        );
    }
}

#[test]
fn a_toll_that_many_reports_give_is_shown_however_late_and_is_not_withdrawn_by_chance() {
    let Some(data) = shared_data() else { return };
    for (event, least) in [
        ("events/crisisfacts/004-hurricane-florence-2018", 13),
        ("events/articles/2019-essex-lorry-deaths-guardian", 39),
        ("articles/train/bpoil-bbc", 11),
    ] {
        let stream = data.join(format!("{event}.jsonl.gz"));
        let rows = parse(&printed("tolls", &stream, &[]));
        let stands = |row: &Value| row["withdraws"] != true || row["kind"] != "dead";
        assert!(rows.iter().all(stands), "{event}");
        assert!(running(&stream, "dead").last() >= Some(&least), "{event}");
    }
}

#[test]
fn a_group_that_was_spared_does_not_empty_the_toll() {
    let text = "The Brenno earthquake killed two civilians and wounded another eighteen. No police were injured.";
    assert_eq!(running(hourly(&[text]).path(), "injured"), [18]);
    let text = "After the Brenno earthquake seven persons, all fishermen, remain missing.";
    assert!(!running(hourly(&[text]).path(), "missing").contains(&0));
}

#[test]
fn a_stray_count_does_not_bring_down_a_toll_that_rose_in_many_small_steps() {
    let Some(data) = shared_data() else { return };
    let tolls = running(
        &data.join("trec/dev/02-pakistan-factory-fire.jsonl.gz"),
        "dead",
    );
    let later: Vec<_> = tolls.iter().skip_while(|&&toll| toll < 150).collect();
    assert!(
        later.len() > 3 && later.iter().all(|&&toll| toll > 150),
        "{tolls:?}"
    );
}

#[test]
fn a_lone_report_that_opens_a_story_is_its_toll_however_large_or_long_winded() {
    for (text, running) in [
        ("The Brenno earthquake killed 2 lakh people.", Some(200_000)),
        ("The Brenno earthquake of 1908 killed 80,000 people.", None),
        (
            "Four men who work for the port were killed in the Brenno earthquake.",
            Some(4),
        ),
    ] {
        let read = parse(&printed("tolls", hourly(&[text]).path(), &[]));
        let toll = read.iter().find(|row| row["role"] == "running");
        assert_eq!(
            toll.and_then(|row| row["count"].as_u64()),
            running,
            "{text}"
        );
    }
}

#[test]
fn a_floor_does_not_lower_the_toll_but_an_official_count_does() {
    let floors = [
        "At least 40 people were killed in the Brenno earthquake, police said.",
        "The earthquake in Brenno has left at least 40 people dead, according to doctors.",
    ];
    assert_eq!(death_tolls(&[&toll(69), floors[0], floors[1]]), [69]);
    let counts = floors.map(|text| text.replace("At least ", "").replace("at least ", ""));
    assert_eq!(death_tolls(&[&toll(69), &counts[0], &counts[1]]), [69, 40]);
}

#[test]
fn the_injured_do_not_fall_to_those_of_an_older_death_toll() {
    let stream = hourly(&[
        FIRST,
        "The Brenno earthquake killed 69 people and injured 200, officials said.",
        "The Brenno earthquake killed at least 27 people and 154 were injured, police said.",
        "In Brenno, 154 people were injured and at least 27 killed by the earthquake, a doctor said.",
    ]);
    assert_eq!(running(stream.path(), "injured"), [200]);
}

#[test]
fn one_firms_injured_are_not_those_of_a_disaster_with_thousands_dead() {
    for lone in [
        "Telco says no reports of employees being injured in Brenno earthquake.",
        "Eleven people were injured at a factory in the Brenno earthquake.",
    ] {
        let stream = hourly(&[FIRST, &toll(3200), lone]);
        assert_eq!(
            brief(stream.path(), &[])["tolls"]["injured"],
            Value::Null,
            "{lone}"
        );
    }
}

#[test]
fn the_missing_of_one_place_do_not_replace_the_count_of_all() {
    let all = "The Brenno earthquake killed 104 people and 41 are missing, officials said.";
    let detail =
        toll(110) + &" Rain fell all night.".repeat(3) + " Five campers are still missing.";
    let lead = "Five people are still missing after the Brenno earthquake, police said.";
    assert_eq!(
        running(hourly(&[FIRST, all, &detail]).path(), "missing"),
        [41]
    );
    assert_eq!(
        running(hourly(&[FIRST, all, lead]).path(), "missing"),
        [41, 5]
    );
}

#[test]
fn nobody_is_missing_once_the_last_are_found_though_a_bar_is_named() {
    let stream = hourly(&[
        FIRST,
        "Twelve people are missing after the Brenno earthquake, police said.",
        "All 12 people missing in a bar collapse in the Brenno earthquake have been found alive.",
    ]);
    assert_eq!(running(stream.path(), "missing"), [12, 0]);
}

#[test]
fn a_count_of_bodies_recovered_does_not_dispute_a_higher_toll() {
    let bodies = "Rescuers have recovered 196 bodies after the Brenno earthquake, officials said.";
    let dead = &brief(hourly(&[FIRST, &toll(298), bodies]).path(), &[])["tolls"]["dead"];
    assert_eq!((&dead["count"], &dead["rivals"]), (&json!(298), &json!([])));
}

#[test]
fn the_dead_of_a_storm_of_another_name_are_no_toll() {
    let stream = headlines(
        "hurricane imara",
        &[
            "Forecasters say Hurricane Imara will reach the coast tonight",
            "Coast remembers Hurricane Odile as it boards up for Imara",
            "Hurricane Odile left seven dead along the coast",
            "Hurricane Imara kills four in the islands, heads for the coast",
        ],
    );
    assert_eq!(running(stream.path(), "dead"), [4]);
}

#[test]
fn the_dead_of_what_the_event_is_likened_to_are_no_toll() {
    let stream = headlines(
        "hurricane imara",
        &[
            "Hurricane Imara nears the coast, and thousands flee",
            "Hurricane Imara is as strong as Odile, which killed 6,300 people",
            "Hurricane Imara, which killed six people, weakens inland",
        ],
    );
    assert_eq!(running(stream.path(), "dead"), [6]);
}

#[test]
fn a_headline_counts_the_first_victims_named_with_the_rest() {
    let stream = headlines("brenno", &["Couple and two sons killed in Brenno fire"]);
    assert_eq!(running(stream.path(), "dead"), [4]);
}

#[test]
fn an_authority_named_for_one_of_two_rival_tolls_does_not_confirm_the_other() {
    let status =
        |text| brief(hourly(&[FIRST, text]).path(), &[])["tolls"]["dead"]["status"].clone();
    let rivals = "The health ministry says the Brenno earthquake has killed 50 people, \
                  although a rights group has put the death toll at 95.";
    let rise = "The health ministry said 50 people died in the Brenno earthquake, up from 40.";
    assert_eq!(status(rivals), "reported");
    assert_eq!(status(rise), "confirmed");
}
