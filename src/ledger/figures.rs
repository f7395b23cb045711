//! The figures other than tolls that reports have given, such as a magnitude or a count of homes.

use rustc_hash::FxHashMap;

use crate::claim::{Magnitude, Quantity, Term};

/// How many units are followed, and how many values of each.
const MOST_UNITS: usize = 2000;
const MOST_VALUES: usize = 12;
/// Values further apart than this many times most likely measure different things.
const APART: f64 = 4.0;
/// Values within this many times are most likely estimates of one thing.
const CLOSE: f64 = 1.1;
/// A correction tells against the earlier value like this many more reports.
const CORRECTION: f32 = 8.0;
/// A greater quake with this many times fewer reports is most likely an old one, recalled.
const RECALLED: f32 = 5.0;

struct Value {
    value: f64,
    /// Its reports, and those of nearby values since its latest.
    reports: f32,
    against: f32,
    /// The part of those that came from close values.
    revised: f32,
}

#[derive(Default)]
pub(super) struct Figures(FxHashMap<Term, Vec<Value>>);

impl Figures {
    /// Notes the figures of one report, and the chance that it `corrects` earlier ones.
    pub fn note(&mut self, quantities: &[Quantity], corrects: f32) {
        for &Quantity { unit, value } in quantities {
            if self.0.len() == MOST_UNITS && !self.0.contains_key(&unit) {
                continue;
            }
            let values = self.0.entry(unit).or_default();
            let earlier = values.iter().position(|other| other.value == value);
            let reports = 1.0 + earlier.map_or(0.0, |at| values.remove(at).reports);
            for other in values.iter_mut() {
                let apart = value.max(other.value) / value.min(other.value);
                let is_beside = quantities.contains(&Quantity {
                    unit,
                    value: other.value,
                });
                let weight = f32::from(!is_beside) * (1.0 + CORRECTION * corrects);
                other.against += weight * f32::from(apart <= APART);
                other.revised += weight * f32::from(apart <= CLOSE);
            }
            if values.len() == MOST_VALUES {
                values.remove(0);
            }
            values.push(Value {
                value,
                reports,
                against: 0.0,
                revised: 0.0,
            });
        }
    }

    /// Whether these figures give the size of a quake, and a much greater one has been reported about as often.
    pub fn give_a_lesser_quake(&self, quantities: &[Quantity]) -> bool {
        let Some(own) = Magnitude::among(quantities) else {
            return false;
        };
        let reports = |holds: &dyn Fn(Magnitude) -> bool| {
            let values = self.0.get(&Magnitude::unit()).into_iter().flatten();
            let held = values.filter(|other| holds(Magnitude(other.value)));
            held.map(|other| other.reports).sum::<f32>()
        };
        let greater = reports(&|other| own < other && own.is_apart_from(other));
        RECALLED * greater > reports(&|other| !own.is_apart_from(other))
    }

    /// How far later reports have left one of these figures behind, from 0 to 1. A peak stays of
    /// interest, as a quake's magnitude does after its aftershocks, unless they give a close one.
    pub fn overtaken(&self, quantities: &[Quantity]) -> f32 {
        let share = |quantity: &Quantity| {
            let values = self.0.get(&quantity.unit)?;
            let is_peak = values.iter().all(|other| other.value <= quantity.value);
            let own = values.iter().find(|other| other.value == quantity.value);
            let Some(own) = own else {
                return (!is_peak).then_some(1.0);
            };
            let against = if is_peak { own.revised } else { own.against };
            Some(against / (against + own.reports.sqrt()))
        };
        quantities.iter().filter_map(share).fold(0.0, f32::max)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{claim::Claim, text::Language};

    fn quantities(text: &str) -> Vec<Quantity> {
        Claim::new(text, Language::ENGLISH, None)
            .quantities()
            .to_vec()
    }

    #[test]
    fn a_figure_is_overtaken_unless_it_is_the_peak_or_the_latest() {
        let reports = ["6.5", "6.8", "5.6"]
            .map(|size| quantities(&format!("A magnitude {size} earthquake struck Brenno.")));
        let mut figures = Figures::default();
        reports.iter().for_each(|report| figures.note(report, 0.0));
        let overtaken = reports.map(|report| figures.overtaken(&report) > 0.5);
        assert_eq!(overtaken, [true, false, false]);
    }

    #[test]
    fn a_peak_is_overtaken_by_a_close_figure() {
        let reports = [
            "A ferry carrying 231 people sank.",
            "Police say 212 were on board.",
        ]
        .map(quantities);
        let mut figures = Figures::default();
        reports.iter().for_each(|report| figures.note(report, 0.0));
        assert_eq!(reports.map(|report| figures.overtaken(&report)), [0.5, 0.0]);
    }

    #[test]
    fn a_figure_of_another_size_or_unit_overtakes_nothing() {
        let homes = quantities("The fire destroyed 40 homes.");
        let mut figures = Figures::default();
        figures.note(&homes, 0.0);
        figures.note(
            &quantities("Power was cut to 90,000 homes and 60 schools."),
            0.0,
        );
        assert_eq!(figures.overtaken(&homes), 0.0);
    }
}
