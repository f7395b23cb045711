//! How closely each article is read. Under very heavy coverage whatever matters is reported many
//! times over, and leads some of those reports, so most articles need only be skimmed.

use crate::{
    features::{Article, Candidate},
    stream::Time,
    text::vocabulary::Traits,
};

/// This many articles may be read whole at a stretch, and this many more with each hour.
const AT_A_STRETCH: f64 = 5000.0;
const EACH_HOUR: f64 = 30.0;

#[derive(Clone, Copy)]
pub(super) struct Pace {
    allowance: f64,
    last: Option<Time>,
}

impl Default for Pace {
    fn default() -> Self {
        Self {
            allowance: AT_A_STRETCH,
            last: None,
        }
    }
}

impl Pace {
    /// Whether the article that arrives at `now` is only skimmed.
    pub fn skims(&mut self, now: Time) -> bool {
        let hours = now.seconds_since(self.last.replace(now).unwrap_or(now)) / 3600.0;
        self.allowance = (self.allowance + EACH_HOUR * hours).min(AT_A_STRETCH);
        let skims = self.allowance < 1.0;
        self.allowance -= f64::from(!skims);
        skims
    }
}

/// Skimming takes in an article's first sentence, and those of its head that may give a toll.
pub(super) fn catches_the_eye(article: &Article, place: usize, sentence: &Candidate) -> bool {
    place == 0
        || (place < super::HEAD
            && Traits::of_any(article.tokens_of(sentence)).has(Traits::CASUALTY))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_is_skimmed_and_a_lull_restores_close_reading() {
        let (mut pace, noon) = (Pace::default(), Time::default());
        assert_eq!((0..6000).filter(|_| pace.skims(noon)).count(), 1000);
        let later = noon.plus_seconds(3600.0);
        assert_eq!((0..100).filter(|_| !pace.skims(later)).count(), 30);
    }
}
