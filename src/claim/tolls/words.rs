//! The words in which tolls are reported.

use super::{Casualty, Hedge};
use crate::{claim::tokens::WordSet, text::words};

/// The longest casualty word, in bytes.
const LONGEST: usize = "unaccounted".len();

/// A word that can follow a count: "40 *dead*".
pub(super) fn state(word: &str) -> Option<Casualty> {
    match word {
        "dead" | "killed" | "died" | "die" | "dies" | "death" | "deaths" | "fatalities"
        | "fatality" | "bodies" | "corpses" | "perished" | "perish" | "drowned" | "drown"
        | "slain" | "massacred" | "lives" => Some(Casualty::Dead),
        "injured" | "wounded" | "hurt" | "injuries" => Some(Casualty::Injured),
        "missing" | "unaccounted" => Some(Casualty::Missing),
        _ => None,
    }
}

/// A verb that can lead to a count: "*kills* 40".
pub(super) fn verb(word: &str) -> Option<Casualty> {
    match word {
        "kill" | "kills" | "killed" | "killing" | "drowns" | "drowning" | "massacred" => {
            Some(Casualty::Dead)
        }
        "injure" | "injures" | "injured" | "injuring" | "wound" | "wounds" | "wounded"
        | "wounding" | "hurt" | "hurts" | "hurting" => Some(Casualty::Injured),
        _ => None,
    }
}

/// A quick test that spares most sentences a close reading.
pub(crate) fn any_casualty_word(text: &str) -> bool {
    let mut buffer = [0; LONGEST];
    words::spans(text).any(|span| {
        let Some(lower) = buffer.get_mut(..span.len()) else {
            return false;
        };
        for (lower, byte) in lower.iter_mut().zip(&text.as_bytes()[span]) {
            *lower = byte.to_ascii_lowercase();
        }
        str::from_utf8(lower)
            .is_ok_and(|word| word == "toll" || state(word).or(verb(word)).is_some())
    })
}

/// The hedge that a word just before a count puts on it.
pub(super) fn bound(word: &str) -> Option<Hedge> {
    match word {
        "least" | "than" | "over" | "above" | "past" | "beyond" | "tops" | "top" | "topped"
        | "passes" | "passed" | "surpasses" | "surpassed" | "exceeds" | "exceeded" | "crosses"
        | "crossed" => Some(Hedge::AtLeast),
        "about" | "around" | "some" | "nearly" | "almost" | "roughly" | "approximately"
        | "estimated" | "nears" | "near" | "neared" | "nearing" | "approaches" | "towards"
        | "toward" | "many" | "up" | "close" => Some(Hedge::About),
        _ => None,
    }
}

/// May stand between a verb and its count: "killed *at least* 40".
pub(super) static BEFORE_A_COUNT: WordSet = WordSet::new(
    "at least more than over about around some nearly almost roughly approximately an estimated \
     as many up close to another a further all no fewer less just",
);

/// Leads from a toll to its level: "toll *hits* 40".
pub(super) static TO_A_LEVEL: WordSet = WordSet::new(
    "to at of is was be now : reach reaches reached reaching hit hits top tops topped pass passes \
     passed surpass surpasses surpassed exceed exceeds exceeded crosses crossed nears near neared \
     nearing approaches above past beyond over than around about nearly almost least toward \
     towards toll remains as",
);

/// May stand between a count and its casualty word: "40 *are still* missing".
pub(super) static LINKING: WordSet = WordSet::new(
    "is are was were has have had been being be to now still also already so far remain remains \
     remained left found known confirmed declared pronounced listed as officially reported \
     reportedly feared believed thought presumed said may might could would will likely went go \
     gone got shot burned burnt crushed stabbed seriously critically badly slightly severely \
     lightly minor serious suffered sustained lost lose their",
);

pub(super) static PASSIVE: WordSet = WordSet::new("is are was were been being be got");

pub(super) static DOUBTING: WordSet = WordSet::new(
    "feared fear fears believed thought presumed reportedly unconfirmed may might could likely \
     possibly",
);

pub(super) static FORECASTING: WordSet = WordSet::new(
    "could may might would will expected expect likely feared fears seen predicted projected",
);

pub(super) static LOWERING: WordSet = WordSet::new(
    "lowered lowers lower down downward downwards fell falls fallen drops dropped reduced cut \
     cuts corrected",
);

/// Stands for people at large, so that the count is not of one group.
pub(super) static ANYONE: WordSet =
    WordSet::new("people person persons others victims individuals");

/// Ends the phrase that names who is counted.
pub(super) static ENDS_A_PHRASE: WordSet = WordSet::new(
    "and or but in on at by for from with after before as when while where that which who whose \
     the a an to into near during since until if because than not no never he she it they we \
     including across",
);

/// What is counted, when it is not people.
pub(super) static NOT_PEOPLE: WordSet = WordSet::new(
    "% percent per pct year years yr month months week weeks day days hour hours minute minutes \
     seconds times am pm gmt utc km kilometres kilometers mile miles metres meters feet foot mph \
     magnitude point storey story floor dollars euros pounds tonnes tons homes houses buildings \
     villages towns cities countries states provinces districts cars vehicles buses trains \
     boats ships planes aircraft bomb bombs bombings blast blasts explosion explosions attack \
     attacks strikes airstrikes raids shootings incidents accidents crashes quakes earthquakes \
     aftershocks storms tornadoes fires floods cattle cows sheep pigs horses animals livestock \
     birds chickens fish dolphins turtles whales dogs trees jobs",
);

/// Counts the living, so the number after it is not the level of a toll named earlier.
pub(super) static BEFALLING: WordSet = WordSet::new(
    "infected infecting sickened affected affecting displaced displacing evacuated rescued stranded",
);

/// Makes the number after it a name, a price or a measure.
pub(super) static NOT_A_COUNT: WordSet = WordSet::new(
    "$ £ € ¥ # / aged age ages magnitude category flight route highway update wrapup day page",
);

/// Makes "lives" the dead, and not the saved or the disrupted.
pub(super) static LOSING: WordSet =
    WordSet::new("claim claims claimed claiming lost lose loss cost costs took takes taken taking");

/// Makes the casualty word before it a toll: "deaths *rise* to 40".
pub(super) static MOVING: WordSet = WordSet::new(
    "rise rises rose climb climbs climbed jump jumps jumped reach reaches reached top tops fall \
     falls fell",
);

pub(super) static OPENS_AN_ASIDE: WordSet =
    WordSet::new("including among most mostly many all mainly some half");

pub(super) static OPENS_A_CLAUSE: WordSet =
    WordSet::new(", ; and who that which where when after as");

/// After a toll, parts it from a date that follows.
pub(super) static LEAVES_THE_TOLL: WordSet =
    WordSet::new(", ; : - – — | ( since worst deadliest biggest largest strongest than");

/// Returns to the event just dated: "since 1934, *when* 8,500 died".
pub(super) static REFERS_BACK: WordSet = WordSet::new("when that which");

pub(super) static REMAINING: WordSet = WordSet::new("still remain remains remained remaining");
