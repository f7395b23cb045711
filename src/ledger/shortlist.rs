//! Finds the few facts that a sentence is worth comparing with closely.

use super::{fact::Fact, sketch::Sketch, statement::Statement};
use crate::{claim::Subject, features::maths::higher, text::vector::Index};

/// How many facts are listed; twice that for a sentence that may reverse one.
const LISTED: usize = 6;
const LEAST_PROMISE: f32 = 0.05;

/// The little that is asked of every fact, kept apart so that a pass over them all is quick.
#[derive(Clone, Copy)]
struct Card {
    subject: Subject,
    is_rumour: bool,
    latest_article: usize,
    sketches: u8,
}

/// Knows facts by their places.
#[derive(Default)]
pub(super) struct Shortlist {
    cards: Vec<Card>,
    /// Every sketch, and the place of the fact that each belongs to.
    sketches: Index,
    owners: Vec<usize>,
}

impl Shortlist {
    /// Takes note of a fact that has changed, or that is next after the last.
    pub fn note(&mut self, place: usize, fact: &Fact) {
        let known = self.cards.get(place).map_or(0, |card| card.sketches);
        for sketch in &fact.sketches[known.into()..] {
            self.sketches.push(&sketch.vector);
            self.owners.push(place);
        }
        let card = Card {
            subject: fact.subject,
            is_rumour: fact.is_rumour(),
            latest_article: fact.articles.1,
            sketches: fact.sketches.len() as u8,
        };
        match self.cards.get_mut(place) {
            Some(old) => *old = card,
            None => self.cards.push(card),
        }
    }

    /// The places of the most promising facts, each with its cosine, and the highest cosine of any.
    pub fn of(&self, statement: &Statement<'_>, sketch: &Sketch) -> (Vec<(usize, f32)>, f32) {
        let (gist, mut similarities) = (statement.sentence.claim.gist(), Vec::new());
        self.sketches
            .similarities(&sketch.vector, &mut similarities);
        let mut cosines = vec![0.0_f32; self.cards.len()];
        for (&owner, similarity) in self.owners.iter().zip(similarities) {
            cosines[owner] = higher(cosines[owner], similarity);
        }
        let by_subject = gist.subjects.map(|chance| 0.25 * chance);
        let by_rumour = [0.0, 0.2 * f32::from(gist.denies > 0.05) * gist.denies];
        let most = LISTED * if gist.reverses() > 0.2 { 2 } else { 1 };
        let (mut listed, mut least, mut best) = (Vec::with_capacity(most + 1), LEAST_PROMISE, 0.0);
        // The later fact wins a tie.
        for (place, (card, &cosine)) in self.cards.iter().zip(&cosines).enumerate().rev() {
            let promise = cosine
                + by_subject[card.subject as usize]
                + by_rumour[usize::from(card.is_rumour)]
                + [0.0, 0.1][usize::from(card.latest_article == statement.article.index)];
            best = higher(best, cosine);
            if promise > least {
                let rank = listed.partition_point(|&(_, other)| other >= promise);
                listed.insert(rank, (place, promise));
                listed.truncate(most);
                least = listed.get(most - 1).map_or(least, |last| last.1);
            }
        }
        let listed = listed.into_iter().map(|(place, _)| (place, cosines[place]));
        (listed.collect(), best)
    }
}
