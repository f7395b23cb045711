use proptest::prelude::*;

use super::*;

fn read(sentence: &str) -> String {
    let found: Vec<_> = tolls(sentence)
        .iter()
        .map(|toll| format!("{} {}", toll.count, toll.kind.label()))
        .collect();
    found.join(", ")
}

#[test]
fn counts_are_found_however_they_are_worded() {
    for (sentence, expected) in [
        ("At least 12 people are feared dead.", "12 dead"),
        ("Brenno quake toll rises to 1,240: police", "1240 dead"),
        ("Blast kills 4, injures thirty-one", "4 dead, 31 injured"),
        ("22 killed 190 injured in Brenno", "22 dead, 190 injured"),
        (
            "Two bombs killed nine people and wounded 17 others.",
            "9 dead, 17 injured",
        ),
        ("Two gunmen killed at least six shoppers.", "6 dead"),
        (
            "Forty people, including 11 nurses, were wounded.",
            "40 injured",
        ),
        ("Nine people in the north were killed.", "9 dead"),
        (
            "One thousand visitors missing, 14 dead",
            "1000 missing, 14 dead",
        ),
        ("The flood has claimed 14 lives.", "14 dead"),
        ("Divers found the bodies of three sailors.", "3 dead"),
        (
            "The number of injured has climbed from 50 to 80.",
            "80 injured",
        ),
        (
            "The toll from the 6.8 quake on 14 January stands at 52.",
            "52 dead",
        ),
        ("UPDATE 2-Six U.S. citizens dead in Brenno", "6 dead"),
        ("The worst quake since 1934 has killed 300.", "300 dead"),
        ("Sixty are still unaccounted for.", "60 missing"),
    ] {
        assert_eq!(read(sentence), expected, "{sentence}");
    }
}

#[test]
fn other_numbers_are_not_tolls() {
    for sentence in [
        "A 45-year-old man died.",
        "Ana Reyl, 45, died at home.",
        "The magnitude 7 quake killed livestock.",
        "The flood killed 300 cattle.",
        "The toll on the bridge rises to $5.",
        "The crash on May 12 killed the driver.",
        "He was killed at 9 pm.",
        "In 1998 a landslide killed 200 people.",
        "A fire killed 40 people there ten years ago.",
        "It is the worst since 1934, when 8,500 people died.",
        "The warning saved 500 lives.",
        "No one was injured.",
        "Ruiz gave no toll for the fever, which has sickened just over 900 people.",
    ] {
        assert_eq!(read(sentence), "", "{sentence}");
    }
}

#[test]
fn the_hedge_on_a_count_is_kept() {
    for (sentence, hedge) in [
        ("29 confirmed dead", Hedge::Stated),
        ("Toll surpasses 600", Hedge::AtLeast),
        ("Up to 90 missing", Hedge::About),
        ("12 feared dead", Hedge::Feared),
        ("Toll could reach 4,000", Hedge::Forecast),
        ("Dozens injured", Hedge::Vague),
    ] {
        assert_eq!(tolls(sentence)[0].hedge, hedge, "{sentence}");
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(256))]

    #[test]
    fn any_jumble_of_toll_words_gives_only_positive_counts(
        text in "((toll|killed|dead|to|of|as|a|one|0|12|1999|hundred|May|,|-|\\.|é|\\[A\\]|’) ?){0,14}"
    ) {
        prop_assert!(tolls(&text).iter().all(|toll| toll.count > 0));
    }
}
