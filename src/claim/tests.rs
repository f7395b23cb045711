use proptest::prelude::*;

use super::*;

/// A sentence of a story that began on Tuesday, 14 January 2031, and is now in its second day.
fn claim(sentence: &str) -> Claim {
    let [first, now] =
        ["2031-01-14T03:00:00Z", "2031-01-15T09:00:00Z"].map(|time| time.parse().unwrap());
    Claim::new(sentence, Language::ENGLISH, Some(Period(first, now)))
}

/// Checks the cases under one heading of the file of English cases.
fn check(heading: &str, read: impl Fn(Claim) -> String) {
    let (_, rest) = include_str!("../../tests/claims/english.txt")
        .split_once(&format!("[{heading}]\n"))
        .unwrap();
    for case in rest.lines().take_while(|line| !line.is_empty()) {
        let (expected, sentence) = case.split_once(" <- ").unwrap();
        assert_eq!(read(claim(sentence)), expected.trim_end(), "{sentence}");
    }
}

fn listed<T>(items: impl IntoIterator<Item = T>, show: impl Fn(T) -> String) -> String {
    let shown: Vec<_> = items.into_iter().map(show).collect();
    if shown.is_empty() {
        "none".to_owned()
    } else {
        shown.join(", ")
    }
}

fn named(answer: Option<impl std::fmt::Debug>) -> String {
    listed(answer, |answer| format!("{answer:?}"))
}

#[test]
fn slugs_and_datelines_are_set_aside() {
    check("dateline", |claim| {
        match claim.sentence[..claim.start()].trim_end() {
            "" => "none".to_owned(),
            dateline => dateline.to_owned(),
        }
    });
}

#[test]
fn figures_and_number_words_read_as_their_values() {
    check("numbers", |claim| {
        listed(&claim.reading().numbers, |number| number.value.to_string())
    });
}

#[test]
fn a_date_before_the_story_is_noticed() {
    check("past", |claim| named(claim.past()));
}

#[test]
fn counts_are_found_however_they_are_worded_and_other_numbers_are_not() {
    check("tolls", |claim| {
        listed(claim.tolls(), |toll| {
            format!("{} {}", toll.count, toll.kind.label())
        })
    });
}

#[test]
fn the_hedge_on_a_count_is_kept() {
    check("hedge", |claim| {
        named(claim.tolls().next().map(|toll| toll.hedge))
    });
}

#[test]
fn a_count_is_placed_against_a_toll_of_sixty() {
    check("step from 60", |claim| {
        named(claim.tolls().next().map(|toll| toll.after(60)))
    });
}

#[test]
fn only_what_has_happened_is_a_milestone() {
    check("milestone", |claim| named(claim.milestone()));
}

#[test]
fn may_is_a_month_only_in_a_date() {
    assert_eq!(
        claim("Orla made landfall on May 5.").past(),
        Some(Past::Recent)
    );
    assert_eq!(claim("Orla may have made landfall.").past(), None);
}

#[test]
fn reports_pass_and_each_kind_of_clutter_is_named() {
    check("objection", |claim| {
        named(
            Claim {
                start: 0.into(),
                ..claim
            }
            .objection(),
        )
    });
    let title = claim("Major quake hits Brenno").in_article(&[], true);
    assert_eq!(title.objection(), None);
}

#[test]
fn a_sentence_whose_tokens_rule_out_an_answer_is_not_read_for_it() {
    let (text, mut tokens) = ("Nine ferries left the port of Brenno.", Vec::new());
    crate::text::vocabulary::Vocabulary::default().tokenize(text, Language::ENGLISH, &mut tokens);
    let claim = claim(text).in_article(&tokens, false);
    assert_eq!((claim.tolls().next(), claim.recalls()), (None, None));
    assert!(claim.reading.get().is_none());
}

#[test]
fn every_cue_has_a_family_and_a_weight() {
    for gloss in Language::ENGLISH.cues().glosses() {
        assert!(
            Family::named(gloss.kind).is_some() && gloss.weight.is_finite(),
            "{gloss:?}"
        );
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(256))]

    #[test]
    fn any_jumble_gives_positive_counts_and_the_same_answers_with_its_tokens(
        text in "((toll|killed|dead|to|of|as|a|one|0|12|1999|hundred|May|made|landfall|since|,|-|\\.|é|İ|\\[A\\]|’|'s|\") ){0,14}",
        joined: bool,
    ) {
        let (text, mut tokens) = (if joined { text.replace(' ', "") } else { text }, Vec::new());
        crate::text::vocabulary::Vocabulary::default().tokenize(&text, Language::ENGLISH, &mut tokens);
        let (plain, quick) = (claim(&text), claim(&text).in_article(&tokens, false));
        prop_assert!(plain.fact().tolls.iter().all(|(toll, _)| toll.count > 0));
        prop_assert!(plain.counts().iter().all(|count| (0.0..=1.0).contains(&count.whole)));
        prop_assert!(plain.tolls().eq(quick.tolls()));
        prop_assert_eq!(plain.objection(), quick.objection());
    }
}

/// The cases in each language's folder.
#[test]
fn each_glossed_language_reads_its_numbers_tolls_and_denials() {
    let mut misses = Vec::new();
    for &language in &Language::READ[1..] {
        let folder = language.name().to_lowercase();
        let path = format!("{}/src/text/{folder}/tests.txt", env!("CARGO_MANIFEST_DIR"));
        let cases = std::fs::read_to_string(path).unwrap();
        for (expected, sentence) in cases.lines().filter_map(|line| line.split_once(" | ")) {
            let claim = Claim::new(sentence, language, claim("").period);
            let found = match expected {
                _ if expected.starts_with("dateline") => {
                    format!("dateline={}", claim.sentence[..claim.start()].trim_end())
                }
                "denies" | "ends" => match claim.gist().act() {
                    Some(How::Denied) => "denies".to_owned(),
                    Some(How::Ended) => "ends".to_owned(),
                    other => named(other),
                },
                _ if expected.starts_with("numbers") => format!(
                    "numbers={}",
                    listed(claim.values(), |value| value.to_string()).replace(' ', "")
                ),
                "none" => listed(
                    claim.counts().iter().filter(|count| count.whole > 0.4),
                    |count| count.toll.count.to_string(),
                ),
                _ => {
                    let mut counts: Vec<_> = claim
                        .counts()
                        .iter()
                        .map(|count| format!("{}={}", count.toll.kind.key(), count.toll.count))
                        .collect();
                    counts.sort();
                    counts.retain(|count| expected.split(' ').any(|wanted| wanted == count));
                    counts.dedup();
                    counts.join(" ")
                }
            };
            misses.extend(
                (found != expected).then(|| format!("{found} for {expected} | {sentence}")),
            );
        }
    }
    assert!(misses.is_empty(), "{}", misses.join("\n"));
}

#[test]
fn no_english_rule_finds_anything_in_a_language_that_is_not_read() {
    let claim = Claim::new(
        "Police denied that 12 people may be dead.",
        "Italian".parse().unwrap(),
        None,
    );
    assert!(claim.counts().is_empty() && claim.cues().is_empty() && claim.tolls().next().is_none());
    assert_eq!((claim.gist().act(), claim.is_negated()), (None, false));
}

proptest! {
    #![proptest_config(crate::testing::seeded(400))]

    #[test]
    fn any_jumble_in_any_language_is_read_with_its_spans_in_order(
        text in "((sube|a|de|los|muertos|murieron|hace|años|un|mil|y|cien|l'|qu’|tués|vingt|ums Leben|wurden|bei|dreiund|zwanzig|Mai|0|12|1.200|6,8|,|-|\\.|«|»|„|é|İ|ß|地震) ?){0,14}",
        language in prop::sample::select(vec!["es", "fr", "pt", "de", "jpn"]),
    ) {
        let claim = Claim::new(&*text, language.parse().unwrap(), None);
        let words = &claim.reading().words;
        prop_assert!(words.places().all(|at| (at..words.len()).all(|end| !words.written(at..end + 1).is_empty())));
        prop_assert!(claim.counts().iter().all(|count| (0.0..=1.0).contains(&count.whole)));
        prop_assert!(claim.fact().tolls.iter().all(|(toll, _)| toll.count > 0));
        prop_assert!(claim.objection().is_some() || !text.is_empty());
    }
}
