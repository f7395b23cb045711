//! What a reader would object to in a sentence shown on its own.

use std::ops::RangeInclusive;

use super::{
    furniture::is_furniture,
    leaning::leans,
    run_on::runs_on,
    speech::{is_quote, unquoted},
};
use crate::text::words;

const SENTENCE_WORDS: RangeInclusive<usize> = 6..=60;
const HEADLINE_WORDS: RangeInclusive<usize> = 4..=30;

/// Abbreviations that something must follow.
#[rustfmt::skip]
const UNFINISHED: &[&str] = &["Mr.", "Mrs.", "Ms.", "Gov.", "Sen.", "Rep.", "Gen.", "Lt.", "Col.", "Sgt.", "Capt.", "Adm.", "N.", "S.", "E.", "W."];
const PERSONAL: &[&str] = &["i", "we", "my", "our", "me", "you", "your"];

/// Why a sentence is not fit to be an update.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Objection {
    Fragment,
    RunOn,
    Furniture,
    Leans,
    Chat,
    Label,
}

impl Objection {
    pub fn reason(self) -> &'static str {
        match self {
            Self::Fragment => "It is not a whole sentence.",
            Self::RunOn => "It runs several sentences or headings together.",
            Self::Furniture => "It looks like a menu, a caption or a notice.",
            Self::Leans => "It makes no sense without the sentence before it.",
            Self::Chat => "It is a question or a personal remark, not a report.",
            Self::Label => "It is a headline, and the article says it in full.",
        }
    }
}

/// What is wrong with `text` as an update, if anything. A `headline` needs no full stop.
pub(crate) fn objection(text: &str, headline: bool) -> Option<Objection> {
    let headline = headline || (is_shouted(text) && !text.ends_with('.'));
    let words: Vec<_> = words::lowercase(text).collect();
    let allowed = if headline {
        HEADLINE_WORDS
    } else {
        SENTENCE_WORDS
    };
    // Scripts written without spaces have few runs of letters, however much they say.
    let unspaced = text.chars().any(|letter| {
        letter.is_alphabetic()
            && letter >= '\u{e00}'
            && !letter.is_lowercase()
            && !letter.is_uppercase()
    });
    if (words.len() < *allowed.start() && !unspaced) || is_cut(text, headline) {
        Some(Objection::Fragment)
    } else if words.len() > *allowed.end() || (!headline && !is_shouted(text) && runs_on(text)) {
        Some(Objection::RunOn)
    } else if is_furniture(text, &words, headline) {
        Some(Objection::Furniture)
    } else if leans(text, &words) {
        Some(Objection::Leans)
    } else if text.contains('?')
        || text.ends_with('!')
        || unquoted(text)
            .flat_map(words::lowercase)
            .any(|word| PERSONAL.contains(&word.as_str()))
    {
        Some(Objection::Chat)
    } else {
        None
    }
}

/// Whether `text` is all in capitals, as the headlines within a bulletin are.
pub(crate) fn is_shouted(text: &str) -> bool {
    !text.contains(char::is_lowercase) && text.contains(char::is_uppercase)
}

fn is_cut(text: &str, headline: bool) -> bool {
    let opens = text
        .trim_start_matches(['"', '“', '‘', '\''])
        .starts_with(|first: char| first.is_alphanumeric() && !first.is_lowercase());
    let bare_end = text.trim_end_matches(['"', '”', '’', '\'', ')', ' ']);

    let closes = headline || bare_end.ends_with(['.', '?', '。', '।', '؟']);
    let paired = text.matches(is_quote).count().is_multiple_of(2)
        && text.matches('(').count() == text.matches(')').count();
    // A quotation needs more beside it than "Ruiz said".
    let all_quotation = text.contains(is_quote)
        && unquoted(text).flat_map(words::spans).count() < if headline { 1 } else { 3 };
    let trails_off = bare_end.ends_with("..") || bare_end.ends_with(". .") || text.contains('…');
    let last_word = bare_end.rsplit(' ').next().unwrap_or_default();
    let unfinished = UNFINISHED.contains(&last_word)
        || (!headline && (ends_in_initials(bare_end) || stops_at_a_clock(bare_end)));
    !opens || !closes || !paired || all_quotation || trails_off || unfinished
}

/// Whether a clause such as "When the dam broke at 3 a.m." was taken for a sentence because of its dots.
fn stops_at_a_clock(text: &str) -> bool {
    let first = text.split(' ').next().unwrap_or_default();
    matches!(
        first,
        "Since" | "When" | "While" | "Although" | "After" | "Before"
    ) && (text.ends_with("a.m.") || text.ends_with("p.m."))
        && !text.contains(',')
}

/// Whether it ends in initials that belong to a name cut off after them, as in "by Mayor T.K." or "two U.S.".
fn ends_in_initials(text: &str) -> bool {
    let mut backwards = text.rsplit(' ');
    let last = backwards.next().unwrap_or_default();
    let is_initial =
        |part: &str| part.len() == 2 && part.ends_with('.') && part.starts_with(char::is_uppercase);
    match last {
        "D.C." | "L.A." | "N.Y." | "N.J." | "N.C." | "S.C." | "B.C." | "A.M." | "P.M." => false,
        "U.S." | "U.K." | "U.N." | "E.U." | "U.S.A." => {
            !backwards.take(3).any(|word| word == "the")
        }
        _ => last.len() > 2 && last.split_inclusive('.').all(is_initial),
    }
}

#[cfg(test)]
mod tests {
    use super::{Objection::*, objection};

    #[test]
    fn reports_pass() {
        for sentence in [
            "At least 12 people are feared dead, officials said.",
            "\"We have lost the whole harbour,\" Mayor Ruiz said.",
            "The U.S. Geological Survey put the quake at 7.1.",
            "沿海地区周二发生强烈地震。",
            "On Monday the mayor said that the port would close.",
            "The storm has strengthened to category 4.",
            "The number of dead has risen to 7.",
            "Thousands of people wait for water in the camps.",
            "On January 14, 2031, a quake flattened the old town.",
            "Police say they have found the driver of the lorry.",
            "The ferry left the harbour at 9:40 p.m.",
            "A wall fell on a bus on Tuesday, killing 3.",
            "One of the worst quakes in decades has struck Brenno.",
            "In addition to the dead, 40 people were hurt.",
            "A second blast in the market killed 3.",
            "Aid has begun to arrive from the U.S.",
            "The worker protest closed the port for a day.",
        ] {
            assert_eq!(objection(sentence, false), None, "{sentence}");
        }
        assert_eq!(objection("Major quake hits Brenno", true), None);
    }

    #[test]
    fn each_kind_of_clutter_is_named() {
        for (sentence, expected) in [
            ("and the harbour was closed for the day.", Fragment),
            ("Rescuers reached the village on Sunday after", Fragment),
            ("\"The water came over the wall very fast.\"", Fragment),
            (
                "The port has closed. Ferries wait outside the harbour.",
                RunOn,
            ),
            (
                "Quake toll rises to 79 The toll from the quake has risen to 79.",
                RunOn,
            ),
            (
                "A man mourns in the ruins of Brenno on January 15, 2031.",
                Furniture,
            ),
            ("\"It was all over in a minute,\" Ruiz said.", Fragment),
            ("Home | World | Brenno quake toll rises again.", Furniture),
            (
                "This site uses cookies to improve the experience.",
                Furniture,
            ),
            ("A rescuer is seen in the rubble of a school.", Furniture),
            (
                "A Brenno man comforts a neighbour outside the hospital.",
                Furniture,
            ),
            (
                "A view of the harbour from the hills above Brenno.",
                Furniture,
            ),
            (
                "Ruiz called it \"a disaster.\" The port is still closed.",
                RunOn,
            ),
            (
                "Rescue workers aid the injured in Brenno after the 2031 quake.",
                Furniture,
            ),
            (
                "Ana Reis, right, leaves the flooded house by boat.",
                Furniture,
            ),
            (
                "March 16 - Crews reach the last of the villages.",
                Furniture,
            ),
            ("8:34am: The port has been closed to all ships.", Furniture),
            (
                "More News BRENNO -- Power is back in most of the city.",
                RunOn,
            ),
            ("Quake in Brenno kills 21 people 2.", Furniture),
            ("More&gt;&gt; Power is back in most of Brenno.", Furniture),
            (
                "The mayor called a meeting on the crisis.The port is still closed.",
                RunOn,
            ),
            (
                "Ruiz runs for mayor,... Quake shakes the whole coast.",
                RunOn,
            ),
            ("An emergency was declared on the coast by Gov.", Fragment),
            ("Late on Friday night she left the harbour office.", Leans),
            ("Volunteers clear mud from a school in Brenno.", Furniture),
            ("Relatives of the crew show flags at the quay.", Furniture),
            (
                "Map of the quake and its aftershocks near Brenno.",
                Furniture,
            ),
            ("4/18 Rubble lies across the square in Brenno.", Furniture),
            ("Brenno quake toll up to 91 4:10 a.m.", Furniture),
            ("Six dead as quake hits Brenno 3.", Furniture),
            ("Nine people killed in Brenno shooting 4.", Furniture),
            (
                "Wire - 2 hours ago Ruiz said the port would close.",
                Furniture,
            ),
            ("The crew was flown home by a former U.S.", Fragment),
            ("The figure was given by the harbour master, T.K.", Fragment),
            (
                "The roof fell in the night.The wardens got everyone out.",
                RunOn,
            ),
            (
                "Quake leaves dozens injured Two schools fell on Tuesday.",
                RunOn,
            ),
            ("When the dam broke on Tuesday at 3 a.m.", Fragment),
            ("Tue, Jan 14: A quake flattens the old town.", Furniture),
            ("THE DAM WILL BURST TONIGHT!", Chat),
            ("In addition, the port was shut for a day.", Leans),
            ("In a separate blast, a kiosk was destroyed.", Leans),
            ("One of the divers, Ana Reis, saw the door open.", Leans),
            ("Nine wells have run dry, it said.", Leans),
            ("On January 14 it closed the port to ferries.", Leans),
            ("Many in the old town are angered by this.", Leans),
            ("On Friday it said the dam was sound.", Leans),
            ("The other was found in the harbour.", Leans),
            ("In that case the dam would be drained.", Leans),
            ("He was taken to hospital late on Sunday.", Leans),
            ("The search would go on all night, she said.", Leans),
            (
                "Could the collapse of the school have been prevented?",
                Chat,
            ),
        ] {
            assert_eq!(objection(sentence, false), Some(expected), "{sentence}");
        }
    }
}
