//! The ways in which word order and small words hide from English rules what a gloss says.

use super::Piece;
use crate::text::{
    Class::{self, *},
    Language,
};

/// How many pieces may lie between a verb and its level, and between "ago" and its span.
const NEAR: usize = 5;
/// How many may lie between a number and the participle at the end of its clause.
const LONGEST_CLAUSE: usize = 16;
const STATES: [Class; 3] = [Dead, Injured, Missing];

pub(super) fn mend(mut pieces: Vec<Piece>) -> Vec<Piece> {
    let mut at = 0;
    while at < pieces.len() {
        if pieces[at].is("ago") && !ago_after_its_span(&mut pieces[at..]) {
            pieces.remove(at);
            continue;
        }
        if let [of, age, years, ..] = &pieces[at..]
            && at > 1
            && (pieces[at - 2].is("a") && of.is("of") && age.is_number() && years.is("years"))
        {
            // "Una mujer de 74 años falleció".
            pieces.drain(at..at + 3);
            continue;
        }
        if pieces[at].is("a") && pieces.get(at + 1).is_some_and(is_state) {
            pieces[at].text = "1".into();
        }
        if pieces[at].is_number() {
            verb_before_its_dead(&mut pieces[..at]);
            from_one_level_to_another(&mut pieces, at);
            toll_before_its_level(&mut pieces, at);
            count_before_its_article(&mut pieces, at);
            participle_after_its_count(&mut pieces[at..]);
        }
        at += 1;
    }
    pieces
}

/// "Hace dos años". Gives whether it is now in its place.
fn ago_after_its_span(pieces: &mut [Piece]) -> bool {
    let is_span =
        |piece: &Piece| piece.has(Span) || (piece.has(Temporal) && piece.text.ends_with('s'));
    let Some(span) = pieces.iter().take(NEAR).position(is_span) else {
        return false;
    };
    pieces[0].text = "ago ".into();
    pieces[..=span].rotate_left(1);
    true
}

fn is_state(piece: &Piece) -> bool {
    STATES.into_iter().any(|state| piece.has(state))
}

/// "Murieron al menos 27". `before` end at the number, and must not hold the subject.
fn verb_before_its_dead(before: &mut [Piece]) -> Option<()> {
    let is_bound = |piece: &Piece| {
        piece.is_glossed
            && piece
                .text
                .split(' ')
                .all(|word| Language::ENGLISH.lexicon().lists(word, BeforeACount))
            && !piece.is("at")
            && !piece.is("to")
    };
    let verb = before.iter_mut().rev().find(|piece| !is_bound(piece))?;
    (verb.is("died") || verb.is("drowned")).then(|| verb.text = "killed".into())
}

/// "De 27 a 19".
fn from_one_level_to_another(pieces: &mut [Piece], number: usize) -> Option<()> {
    let [of, _, to, level] = pieces.get_mut(number.checked_sub(1)?..number + 3)? else {
        return None;
    };
    (of.is("of") && to.is("to") && level.is_number()).then(|| of.text = "from".into())
}

/// "Ya son 22 los heridos", "cifran en 15 los civiles muertos".
fn count_before_its_article(pieces: &mut Vec<Piece>, number: usize) {
    let is_level = number > 0
        && ["are", "in", "to"]
            .iter()
            .any(|lead| pieces[number - 1].is(lead));
    let mut after = pieces[number + 1..].iter();
    if is_level
        && after.next().is_some_and(|next| next.is("the"))
        && after.take(2).any(|piece| piece.has(OfCasualties))
    {
        pieces.remove(number + 1);
    }
}

/// "Sube a 61 la cifra de muertos", "rebajan a 19 los muertos".
fn toll_before_its_level(pieces: &mut [Piece], number: usize) -> Option<()> {
    let lead = (0..number)
        .rev()
        .take(NEAR)
        .find(|&at| pieces[at].text.ends_with("to") || !pieces[at].has(BeforeACount))?;
    let moves = |at: &usize| pieces[*at].has(Rising) || pieces[*at].has(Lowering);
    let verb = (0..=lead)
        .rev()
        .take(NEAR)
        .find(moves)
        .filter(|_| pieces[lead].text.ends_with("to"))?;
    let toll = number + 1 + usize::from(pieces.get(number + 1)?.is("the"));
    let named = pieces.get_mut(toll)?;
    if !named.has(TollWord) && !named.text.starts_with("number of ") {
        let is_plain =
            STATES.into_iter().any(|state| named.has(state)) && !named.text.contains(' ');
        named.text = is_plain
            .then(|| format!("number of {}", named.text))?
            .into();
    }
    pieces[verb..=toll].rotate_right(toll - number);
    Some(())
}

/// "Fünf Menschen kamen bei dem Absturz ums Leben", "tres agentes de la policía murieron". `pieces` start at the number.
fn participle_after_its_count(pieces: &mut [Piece]) -> Option<()> {
    let ends_clause = |piece: &Piece| {
        [",", ";", ":", "."].contains(&&*piece.text)
            || piece.has(OpensAClause)
            || piece.has(Reporting)
    };
    let stops = |piece: &Piece| ends_clause(piece) || piece.is_number() || is_state(piece);
    let last = (1..pieces.len().min(LONGEST_CLAUSE)).find(|&at| stops(&pieces[at]))?;
    let opens = |at: &usize| {
        [OpensAPlace, Temporal, Of]
            .into_iter()
            .any(|class| pieces[*at].has(class))
            || pieces[*at].is("by")
    };
    let place = (2..last.min(NEAR + 1))
        .find(opens)
        .filter(|_| pieces[1].text != "-")?;
    let (verb, before) = (&pieces[last], &pieces[last - 1]);
    // After an article or a preposition it is a noun, as in "buscan a los desaparecidos".
    let is_passive = pieces[1..=last].iter().any(|piece| piece.has(Passive))
        && (before.has(Passive) || !before.has(Stop));
    let has_own_subject = pieces[last + 1..]
        .iter()
        .find(|piece| !piece.has(BeforeACount))
        .is_some_and(Piece::is_number);
    let start = last - usize::from(before.has(Passive) && last - 1 > place);
    (is_state(verb) && (verb.is("died") || is_passive) && !has_own_subject)
        .then(|| pieces[place..=last].rotate_right(last + 1 - start))
}
