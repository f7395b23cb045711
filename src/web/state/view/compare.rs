//! The part of the view that belongs to Compare.

use serde::{Deserialize, Serialize};

use crate::updater::RunSpec;

/// There is a colour for each.
pub(crate) const MOST_RUNS: usize = 6;
const FEATURE_SETS: [&str; 3] = ["stationary", "non-stationary", "all"];

/// Which runs are compared, and how. Any index may be out of range, since links can be edited.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct View {
    runs: Vec<RunSpec>,
    pub(crate) curves: Curves,
    /// The run whose weights and thresholds are shown.
    pub(crate) focus: usize,
    /// The run whose updates are listed, and the run in which they are looked for.
    pub(crate) pair: (usize, usize),
}

/// Which curves the timeline shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Curves {
    Both,
    Recall,
    Precision,
}

impl Curves {
    pub(crate) fn label(self) -> &'static str {
        match self {
            Self::Both => "Both",
            Self::Recall => "Recall",
            Self::Precision => "Precision",
        }
    }

    pub(crate) fn legend(self) -> &'static str {
        match self {
            Self::Both => "── recall\n- - precision",
            one => one.label(),
        }
    }
}

impl Default for View {
    /// The paper's three feature sets beside the default model.
    fn default() -> Self {
        let named = FEATURE_SETS.map(|model| RunSpec {
            model: model.to_owned(),
            ..RunSpec::default()
        });
        let mut runs = named.to_vec();
        runs.push(RunSpec::default());
        Self {
            runs,
            curves: Curves::Both,
            focus: 2,
            pair: (3, 2),
        }
    }
}

impl View {
    /// At least one run, and at most [`MOST_RUNS`].
    pub(crate) fn runs(&self) -> Vec<RunSpec> {
        if self.runs.is_empty() {
            return Self::default().runs;
        }
        self.runs.iter().take(MOST_RUNS).cloned().collect()
    }

    /// The same without the runs that belong to one stream.
    pub(crate) fn portable(&self) -> Self {
        let mut view = self.clone();
        view.runs.retain(RunSpec::is_portable);
        view
    }

    /// Whether [`Self::include`] would find this run a place.
    pub(crate) fn has_room_for(&self, spec: &RunSpec) -> bool {
        self.runs.len() < MOST_RUNS || self.runs().contains(spec)
    }

    /// Drops the last run if there is no room for another.
    pub(crate) fn make_room(&mut self) {
        self.runs.truncate(MOST_RUNS - 1);
    }

    /// Brings a run into focus, adding it unless it is there already.
    pub(crate) fn include(&mut self, spec: RunSpec) {
        match self.runs().iter().position(|run| *run == spec) {
            Some(index) => self.focus = index,
            None => self.add(spec),
        }
    }

    pub(crate) fn add(&mut self, spec: RunSpec) {
        self.runs = self.runs();
        if self.runs.len() < MOST_RUNS {
            self.focus = self.runs.len();
            self.runs.push(spec);
        }
    }

    pub(crate) fn change(&mut self, index: usize, change: impl FnOnce(&mut RunSpec)) {
        self.runs = self.runs();
        if let Some(spec) = self.runs.get_mut(index) {
            change(spec);
        }
    }

    /// Removes a run, unless it is the only one. The choices among the others stay with them.
    pub(crate) fn remove(&mut self, index: usize) {
        self.runs = self.runs();
        if self.runs.len() > 1 && index < self.runs.len() {
            self.runs.remove(index);
            for chosen in [&mut self.focus, &mut self.pair.0, &mut self.pair.1] {
                *chosen -= usize::from(*chosen > index);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn there_are_always_between_one_and_six_runs() {
        let mut view = View::default();
        (0..9).for_each(|_| view.add(RunSpec::default()));
        assert_eq!(view.runs().len(), MOST_RUNS);
        (0..9).for_each(|_| view.remove(0));
        assert_eq!(view.runs().len(), 1);
    }

    #[test]
    fn the_focus_stays_on_its_run_when_an_earlier_one_is_removed() {
        let mut view = View::default();
        view.remove(0);
        assert_eq!(view.runs()[view.focus].model, "all");
    }
}
