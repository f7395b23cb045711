//! What the classifier of counts sees of a number. A change here calls for training it again.

use super::counts::{Counting, NEAR};
use crate::{
    claim::{
        clues::{band, class_of, form, names_show},
        numbers::Number,
        time::Past,
    },
    text::{Class::*, Note},
};

/// How many tokens to each side of a number are seen.
const FAR: usize = 40;
/// How many tokens of its own clause are seen.
const CLAUSE: usize = 8;

impl Counting<'_> {
    /// Notes the clues to what one number counts.
    pub fn clues(&self, number: &Number, note: Note<'_>) {
        let (words, start, end) = (self.words, number.tokens.start, number.tokens.end);
        let names_show = names_show(words);
        let class = |at: usize| match words.is(at, Murdered) {
            true => "killed",
            false => class_of(words, at, names_show),
        };
        let before = |steps: usize| class(start.wrapping_sub(steps));
        let is_implied = !self.context().starts_a_number(start);
        let own = match is_implied {
            true if number.value > 2.0 => "third",
            true if words.is(start, Person) => "a",
            true if words.is(start, ImpliesACount) || words.is(start, OneMore) => {
                form(words, start)
            }
            true => "the",
            false => band(number.value as usize, &[2, 10, 100, 1000, 10_000, 100_000]),
        };
        let sort = if is_implied { own } else { "0" };
        note(&["all"]);
        note(&["is", own]);
        note(&["l1", sort, before(1)]);
        note(&["l2", before(2), before(1)]);
        note(&["l3", before(3), before(2)]);
        note(&["r1", sort, class(end)]);
        note(&["r2", class(end), class(end + 1)]);
        note(&["r3", class(end + 1), class(end + 2)]);
        note(&["lr", before(1), class(end)]);
        // Words past another number mostly bear on that one.
        let is_a_number = |at: &usize| self.numbers.iter().any(|other| other.tokens.contains(at));
        let from = (0..start).rfind(is_a_number).map_or(0, |at| at + 1);
        let to = (end..words.len()).find(is_a_number).unwrap_or(words.len());
        for at in (start.saturating_sub(FAR)..words.len().min(end + FAR))
            .filter(|at| !number.tokens.contains(at))
        {
            let (side, steps) = if at < start {
                ("l", start - at)
            } else {
                ("r", at + 1 - end)
            };
            let is_own = (from..to).contains(&at);
            note(&["f", class(at)]);
            if steps <= NEAR && is_own {
                note(&[side, band(steps, &[4]), class(at)]);
            }
            if is_own && words.is(at, OfCasualties) {
                note(&["own", side, sort, class(at)]);
            } else if at < start && words.is(at, OfCasualties) {
                note(&["past", class(at), before(1)]);
            }
        }
        let left = self.nearest((0..start).rev(), "l", sort, note);
        let right = self.nearest(end..words.len(), "r", sort, note);
        note(&["both", left[0], left[1], right[0], right[1]]);
        if self.mention(number).is_none() {
            let others = band(self.mentions.len(), &[1]);
            note(&["loose", sort, left[2], right[2], others]);
        }
        if let Some(partner) = self.partner(number) {
            note(&["paired", partner.kind.key()]);
        }
        self.grammar_clues(number, note);
        self.clause_clues(number, sort, &class, note);
        if self.context().is_national(number) {
            note(&["national"]);
        }
        // Who is counted, and what is said of them: "200 residents lost their *homes*".
        if let Some((group, end)) = self.context().group(number) {
            let told = (end..words.len()).find(|&at| !words.is(at, Linking));
            note(&["who", sort, group.map_or("-", class)]);
            note(&["told", sort, told.map_or("-", class)]);
        }
    }

    /// Notes what is said of the number in its own clause, past any aside: "six campers, two of them children, have *not* been *located*".
    fn clause_clues<'w>(
        &self,
        number: &Number,
        sort: &str,
        class: &dyn Fn(usize) -> &'w str,
        note: Note<'_>,
    ) {
        let (words, context) = (self.words, self.context());
        let named = context.named(number);
        let verb = context
            .distant_verb(number)
            .unwrap_or_else(|| context.skip_aside(named, named > number.tokens.end));
        let is_own = |&at: &usize| {
            words.is(at, Word) && !words.is(at, PartsAClause) && !context.starts_a_number(at)
        };
        let sort = if sort == "0" { sort } else { "a" };
        let (mut sign, mut last) = ("+", "^");
        for at in (verb..verb + CLAUSE).take_while(is_own) {
            if words.is(at, Negator) || words.is(at, Yet) {
                sign = "-";
            } else if !words.is(at, Auxiliary) && !words.is(at, Stop) {
                note(&["does", sort, sign, class(at)]);
                note(&["does", last, class(at)]);
                last = class(at);
            }
        }
        let lead = context
            .lead_word(number)
            .into_iter()
            .flat_map(|at| (0..=at).rev().take(CLAUSE));
        let mut leading = lead
            .take_while(|at| words.is(*at, Word) && !context.starts_a_number(*at))
            .filter(|&at| !words.is(at, Stop));
        let (one, two) = (
            leading.next().map_or("-", class),
            leading.next().map_or("-", class),
        );
        note(&["done", sort, one]);
        note(&["done2", sort, two]);
    }

    /// Notes the nearest casualty word in one direction. Returns its kind, how far off it is, and
    /// whether it is in the number's own clause.
    fn nearest(
        &self,
        places: impl Iterator<Item = usize>,
        side: &str,
        sort: &str,
        note: Note<'_>,
    ) -> [&'static str; 3] {
        let (words, mut between, mut turn) = (self.words, "-", "-");
        for (steps, at) in places.enumerate() {
            if words.is(at, OfCasualties) {
                let far = if between == "-" {
                    band(steps, &[1, 3, 6, 12])
                } else {
                    between
                };
                let kind = match |class| words.is(at, class) {
                    is if is(Injured) || is(Injures) => "i",
                    is if is(Missing) => "m",
                    is if is(CasualtyWord) => "d",
                    _ => "?",
                };
                note(&["near", side, form(words, at), far]);
                note(&["kind", side, sort, kind, far]);
                note(&["across", side, sort, turn]);
                note(&["led", side, form(words, at.wrapping_sub(1))]);
                let is_own = between == "-" && matches!(turn, "-" | "," | "and");
                return [kind, far, if is_own { "own" } else { "-" }];
            } else if words.is(at, PartsAClause) && matches!(turn, "-" | "," | "and") {
                turn = form(words, at);
            } else if self.context().starts_a_number(at) {
                between = "#";
            }
        }
        ["-"; 3]
    }

    fn grammar_clues(&self, number: &Number, note: Note<'_>) {
        let past = match self.dates.past {
            _ if self.dates.is_history(self.words, number.tokens.clone()) => "history",
            Some(Past::Year(_)) => "year",
            Some(Past::Distant) => "distant",
            Some(Past::Recent) => "recent",
            None => "-",
        };
        note(&["dated", past]);
        note(&["framed", self.framing(number).unwrap_or("-")]);
        let Some(toll) = self.mention(number) else {
            let others = band(self.mentions.len(), &[1]);
            return note(&["unread", others, if past == "history" { past } else { "-" }]);
        };
        let alike = || (self.mentions.iter()).filter(|other| other.toll.kind == toll.kind);
        let larger = alike().filter(|other| other.toll.count > toll.count);
        note(&["read", toll.kind.key()]);
        note(&[
            "scope",
            &format!("{:?}", toll.scope),
            band(larger.count(), &[1]),
            band(alike().count(), &[2]),
        ]);
        note(&[
            "hedge",
            &format!("{:?}", toll.hedge),
            band(toll.lowered.into(), &[1]),
        ]);
    }
}
