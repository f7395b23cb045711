//! Whether a sentence tells of a siege, a search or the like as under way, or as over.

use crate::text::{Class, Tagged, keyed, one_of};

keyed! {
    /// Something that runs for a time and then ends. `training/guide.md` says what each covers.
    Situation {
        Siege = "siege",
        Hunt = "hunt",
        Rescue = "rescue",
        Fire = "fire",
        Storm = "storm",
        Alert = "alert",
    }
}

const SITUATIONS: usize = Situation::ALL.len();

/// A chance for each of [`Situation::ALL`].
pub(crate) type Situations = [f32; SITUATIONS];

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Phase {
    pub under_way: Situations,
    /// What its words say is over, with what ends when that does.
    pub over: Situations,
}

impl Phase {
    /// The classifier's outputs: each situation under way, each one over, and neither.
    pub(super) const OUTPUTS: usize = 2 * SITUATIONS + 1;

    pub(super) fn new(log_odds: &[f32]) -> Self {
        let chances: [f32; Self::OUTPUTS] = one_of(log_odds);
        let told = |situation: &Situation| chances[SITUATIONS + *situation as usize];
        // A report of the end has the words of the situation too.
        let (under_way, over) = chances[..2 * SITUATIONS].split_at(SITUATIONS);
        let goes_on = under_way.iter().sum::<f32>() > over.iter().sum();
        Self {
            under_way: std::array::from_fn(|at| f32::from(goes_on) * under_way[at]),
            over: Situation::ALL.map(|situation| situation.ended_by().iter().map(told).sum()),
        }
    }

    /// The same, with no end if `words` open by saying what may or will be.
    pub(super) fn unless_hoped(self, words: &Tagged) -> Self {
        let mut clause = words
            .places()
            .take_while(|&at| !words.is(at, Class::PartsAClause));
        match clause.any(|at| words.is(at, Class::Prospect)) {
            true => Self {
                over: Situations::default(),
                ..self
            },
            false => self,
        }
    }

    /// The chance that it tells of an end.
    pub fn ends(&self) -> f32 {
        self.over.into_iter().fold(0.0, f32::max)
    }

    /// The chance that it ends what an `earlier` sentence told of as under way.
    pub fn closes(&self, earlier: &Self) -> f32 {
        (self.over.iter().zip(earlier.under_way))
            .map(|(over, under_way)| over * under_way)
            .sum()
    }
}

impl Situation {
    /// The attacker's death ends a siege as it does a hunt, and so does the hostages' rescue.
    fn ended_by(self) -> &'static [Self] {
        match self {
            Self::Siege => &[Self::Siege, Self::Hunt, Self::Rescue],
            Self::Hunt => &[Self::Hunt, Self::Siege],
            Self::Rescue => &[Self::Rescue, Self::Siege],
            Self::Fire => &[Self::Fire],
            Self::Storm => &[Self::Storm],
            Self::Alert => &[Self::Alert],
        }
    }
}
