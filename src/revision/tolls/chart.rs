//! Tells the running toll from the partial, stale and stray counts reported beside it.
//!
//! A toll rises unless a report says that it was lowered, so the running toll is taken to be the
//! best-supported chain of reports that does so.

use std::cmp::Reverse;

use serde::Serialize;

use crate::claim::{Casualty, Hedge, Scope, Step, Toll};

/// How many earlier reports are tried as the step before each one.
const REACH: usize = 400;

/// What a report is to the chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Role {
    /// A step of the running toll.
    Running,
    /// A count of one group or place, or one that is out of date.
    Aside,
    /// What the toll might become.
    Forecast,
}

/// The role of each of `tolls`, which are in the order reported.
pub(crate) fn roles(tolls: &[Toll]) -> Vec<Role> {
    let mut roles: Vec<_> = tolls
        .iter()
        .map(|toll| {
            if toll.hedge == Hedge::Forecast {
                Role::Forecast
            } else {
                Role::Aside
            }
        })
        .collect();
    for kind in Casualty::ALL {
        let (places, counts): (Vec<usize>, Vec<Toll>) = (tolls.iter().copied().enumerate())
            .filter(|(_, toll)| toll.kind == kind && toll.hedge != Hedge::Forecast)
            .unzip();
        for step in best_chain(&counts) {
            roles[places[step]] = Role::Running;
        }
    }
    roles
}

fn best_chain(tolls: &[Toll]) -> Vec<usize> {
    // For each report: the support of the best chain that ends on it, and the step before.
    let mut chains: Vec<(u32, Option<usize>)> = Vec::with_capacity(tolls.len());
    let rank =
        |chains: &[(u32, Option<usize>)], at: usize| (chains[at].0, tolls[at].count, Reverse(at));
    for (at, toll) in tolls.iter().enumerate() {
        let before = (at.saturating_sub(REACH)..at)
            .filter(|&earlier| {
                matches!(
                    toll.after(tolls[earlier].count),
                    Step::Rise | Step::Level | Step::Correction
                )
            })
            .max_by_key(|&earlier| rank(&chains, earlier));
        chains.push((
            before.map_or(0, |earlier| chains[earlier].0) + support(toll),
            before,
        ));
    }
    let last = (0..tolls.len()).max_by_key(|&at| rank(&chains, at));
    std::iter::successors(last, |&at| chains[at].1).collect()
}

fn support(toll: &Toll) -> u32 {
    match toll.scope {
        Scope::Overall => 6,
        Scope::Plain => 3,
        Scope::Part => 1,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{claim::Claim, text::Language};

    fn tolls(text: &str) -> Vec<Toll> {
        Claim::new(text, Language::English, None).tolls().collect()
    }

    #[test]
    fn the_running_toll_falls_only_when_a_report_lowers_it() {
        let reports = [
            ("Toll reaches 40", Role::Running),
            ("Six killed on the pass", Role::Aside),
            ("Toll could reach 900", Role::Forecast),
            ("Toll rises to 75", Role::Running),
            ("Three Britons dead", Role::Aside),
            ("A quake once killed 90,000 people", Role::Aside),
            ("Toll revised down to 68", Role::Running),
        ];
        let found: Vec<_> = reports.iter().flat_map(|(text, _)| tolls(text)).collect();
        assert_eq!(roles(&found), reports.map(|(_, role)| role));
    }

    #[test]
    fn the_missing_fall_as_they_are_found_but_not_to_one_groups_count() {
        let reports = [
            "150 may be missing",
            "About 120 are missing",
            "Five nurses missing",
            "31 are still missing",
        ];
        let found: Vec<_> = reports.into_iter().flat_map(tolls).collect();
        assert_eq!(
            roles(&found),
            [Role::Running, Role::Running, Role::Aside, Role::Running]
        );
    }
}
