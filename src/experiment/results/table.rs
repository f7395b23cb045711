//! Means over events, the best of each column, and which differences are significant.

use serde::{Deserialize, Serialize};

use super::{Outcome, Statistics};
use crate::{
    experiment::Case,
    metrics::{Measure, SIGNIFICANCE_LEVEL, margin, mean, outside_note, paired_t_test},
    model::Pool,
};

/// The results on one set of events. As in the paper, rows compete only within their pool.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Table {
    pub name: String,
    pub events: Vec<String>,
    pub rows: Vec<Row>,
    pub statistics: Statistics,
}

/// One model and pool.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Row {
    pub model: String,
    pub pool: Pool,
    /// The letter that stands for this model in other rows' significance marks.
    pub mark: char,
    /// One for each of the table's events.
    pub outcomes: Vec<Outcome>,
}

impl Row {
    pub(crate) fn mean(&self, measure: Measure) -> Option<f64> {
        mean(self.values(measure))
    }

    fn values(&self, measure: Measure) -> Vec<f64> {
        self.outcomes
            .iter()
            .filter_map(|outcome| outcome.get(measure))
            .collect()
    }

    /// How many of the events it has a run of.
    pub(crate) fn played(&self) -> usize {
        self.values(Measure::UPDATES).len()
    }

    pub(crate) fn outside(&self) -> usize {
        self.outcomes.iter().map(|outcome| outcome.outside).sum()
    }

    /// How many of the events the model was trained or tuned on.
    pub(crate) fn seen(&self) -> usize {
        self.outcomes.iter().filter(|outcome| outcome.seen).count()
    }

    /// Student's t-test of the difference from another row, paired on event.
    pub(crate) fn p_value(&self, other: &Self, measure: Measure) -> Option<f64> {
        let differences: Vec<_> = (self.outcomes.iter().zip(&other.outcomes))
            .filter_map(|(own, other)| Some(own.get(measure)? - other.get(measure)?))
            .collect();
        paired_t_test(&differences)
    }
}

impl Table {
    /// A table from each event's outcomes, which are in the order of the rows named.
    pub(crate) fn new<'a>(
        name: String,
        cases: &[&Case],
        rows: impl IntoIterator<Item = (&'a str, Pool)>,
        by_event: Vec<Vec<Outcome>>,
    ) -> Self {
        let events = cases.iter().map(|case| case.name.clone()).collect();
        let mut table = Self {
            name,
            events,
            ..Self::default()
        };
        let mut by_event: Vec<_> = by_event.into_iter().map(Vec::into_iter).collect();
        for (model, pool) in rows {
            table.push(
                model,
                pool,
                by_event.iter_mut().filter_map(Iterator::next).collect(),
            );
        }
        table
    }

    /// Adds a row, and returns its name, which is numbered if its pool has that name already.
    /// Its mark is the first letter of the name that no other model has.
    pub(crate) fn push(&mut self, model: &str, pool: Pool, outcomes: Vec<Outcome>) -> String {
        let is_unused = |name: &String| {
            self.rows
                .iter()
                .all(|row| row.pool != pool || row.model != *name)
        };
        let numbered = (2..).map(|number| format!("{model}-{number}"));
        let model = [model.to_owned()]
            .into_iter()
            .chain(numbered)
            .find(is_unused)
            .unwrap_or_default();
        let is_free = |letter: &char| {
            letter.is_ascii_lowercase()
                && self
                    .rows
                    .iter()
                    .all(|row| row.mark != *letter || row.model == model)
        };
        let mark = model.chars().chain('a'..='z').find(is_free).unwrap_or('?');
        self.rows.push(Row {
            model: model.clone(),
            pool,
            mark,
            outcomes,
        });
        model
    }

    /// The columns that have values: H only with judgments.
    pub(crate) fn measures(&self) -> Vec<Measure> {
        let has_values =
            |measure: &Measure| self.rows.iter().any(|row| row.mean(*measure).is_some());
        Measure::ALL.into_iter().filter(has_values).collect()
    }

    /// Each pool that has rows, with them.
    pub(crate) fn pools(&self) -> impl Iterator<Item = (Pool, Vec<&Row>)> {
        (Pool::ALL.into_iter())
            .map(|pool| {
                (
                    pool,
                    self.rows
                        .iter()
                        .filter(|row| row.pool == pool)
                        .collect::<Vec<_>>(),
                )
            })
            .filter(|(_, rows)| !rows.is_empty())
    }

    /// The other rows of a row's pool.
    pub(crate) fn rivals(&self, row: &Row) -> impl Iterator<Item = &Row> {
        self.rows
            .iter()
            .filter(move |other| other.pool == row.pool && !std::ptr::eq(*other, row))
    }

    /// Only means over all the events compete.
    pub(crate) fn is_best(&self, row: &Row, measure: Measure) -> bool {
        let is_whole = |row: &&Row| row.played() == row.outcomes.len();
        let rivals = self
            .rivals(row)
            .filter(is_whole)
            .map(|rival| rival.mean(measure));
        is_whole(&row) && measure.is_best(row.mean(measure), rivals)
    }

    /// Half the width of a mean's confidence interval, if those are wanted.
    pub(crate) fn margin(&self, row: &Row, measure: Measure) -> Option<f64> {
        margin(&row.values(measure)).filter(|_| self.statistics.intervals)
    }

    /// Each rival, with the p-value of the difference after any correction. The tests of one
    /// column, between every two rows of a pool, are a family.
    pub(crate) fn tests(&self, row: &Row, measure: Measure) -> Vec<(&Row, f64)> {
        let correction = self.statistics.correction;
        let pool = self
            .rows
            .iter()
            .filter(|other| other.pool == row.pool && correction != Default::default());
        let pairs = pool
            .clone()
            .enumerate()
            .flat_map(|(at, one)| pool.clone().take(at).map(move |other| (one, other)));
        let family: Vec<_> = pairs
            .filter_map(|(one, other)| one.p_value(other, measure))
            .collect();
        let test = |rival| {
            Some((
                rival,
                correction.adjust(row.p_value(rival, measure)?, &family),
            ))
        };
        self.rivals(row).filter_map(test).collect()
    }

    /// The rivals from which a row differs significantly.
    pub(crate) fn differs_from(&self, row: &Row, measure: Measure) -> Vec<&Row> {
        let differs =
            |(rival, p)| (measure.ranks_runs() && p < SIGNIFICANCE_LEVEL).then_some(rival);
        self.tests(row, measure)
            .into_iter()
            .filter_map(differs)
            .collect()
    }

    /// What a reader must know before trusting the figures.
    pub(crate) fn cautions(&self) -> Vec<String> {
        let events = self.events.len();
        let mut cautions = Vec::new();
        for row in self.rows.iter().filter(|row| row.seen() > 0) {
            let (model, seen) = (&row.model, row.seen());
            let caution = format!(
                "{model} was trained on {seen} of these {events} events, so its figures flatter it."
            );
            if !cautions.contains(&caution) {
                cautions.push(caution);
            }
        }
        for row in &self.rows {
            let (model, played) = (&row.model, row.played());
            cautions.extend((played < row.outcomes.len()).then(|| {
                format!("{model} has a run of only {played} of these {events} events. Its means are over those, and so are its tests.")
            }));
            cautions.extend(outside_note(
                model,
                row.outside(),
                row.values(Measure::UPDATES).iter().sum::<f64>() as usize,
            ));
        }
        let outcomes = self.rows.iter().take(1).flat_map(|row| &row.outcomes);
        let judged = outcomes
            .filter_map(|outcome| outcome.get(Measure::H))
            .count();
        if 0 < judged && judged < events {
            cautions.push(format!(
                "H covers only the {judged} of {events} events that have judgments."
            ));
        }
        cautions
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn table(rows: &[(&str, Pool, [f64; 3])]) -> Table {
        let mut table = Table::default();
        for (model, pool, f1) in rows {
            table.push(
                model,
                *pool,
                f1.iter().map(|&f1| Outcome::with_f1(&[f1])).collect(),
            );
        }
        table
    }

    #[test]
    fn an_event_with_many_queries_counts_once() {
        let mut table = Table::default();
        table.push(
            "all",
            Pool::Titles,
            vec![
                Outcome::with_f1(&[0.0, 0.25, 0.5]),
                Outcome::with_f1(&[0.75]),
            ],
        );
        assert_eq!(table.rows[0].mean(Measure::F1), Some(0.5));
    }

    #[test]
    fn only_a_steady_difference_within_a_pool_is_marked() {
        let table = table(&[
            ("all", Pool::FirstTen, [0.31, 0.52, 0.70]),
            ("agk", Pool::FirstTen, [0.21, 0.41, 0.61]),
            ("lexical", Pool::FirstTen, [0.90, 0.10, 0.65]),
            ("agk", Pool::Titles, [0.91, 0.92, 0.99]),
        ]);
        assert_eq!(
            table.rows.iter().map(|row| row.mark).collect::<String>(),
            "aglg"
        );
        assert_eq!(
            table.differs_from(&table.rows[0], Measure::F1),
            [&table.rows[1]]
        );
        let best: Vec<_> = table
            .rows
            .iter()
            .map(|row| table.is_best(row, Measure::F1))
            .collect();
        assert_eq!(best, [false, false, true, false]);
    }
}
