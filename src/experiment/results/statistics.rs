//! The user's choice of statistics.

use serde::{Deserialize, Serialize};

use crate::metrics::SIGNIFICANCE_LEVEL;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[serde(default)]
pub(crate) struct Statistics {
    /// Give each mean its 95% confidence interval over events
    #[cfg_attr(feature = "cli", arg(long))]
    pub intervals: bool,
    /// Correct the tests of each column for their number
    #[cfg_attr(feature = "cli", arg(long, value_enum, default_value_t))]
    pub correction: Correction,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Correction {
    #[default]
    None,
    Holm,
    Bonferroni,
}

impl Correction {
    /// A p-value, corrected for the `family` of tests that it is one of.
    pub fn adjust(self, p: f64, family: &[f64]) -> f64 {
        let adjusted = match self {
            Self::None => p,
            Self::Bonferroni => p * family.len() as f64,
            Self::Holm => {
                let step = |&other: &f64| {
                    other * family.iter().filter(|&&larger| larger >= other).count() as f64
                };
                family
                    .iter()
                    .filter(|&&other| other <= p)
                    .map(step)
                    .fold(p, f64::max)
            }
        };
        adjusted.min(1.0)
    }
}

impl Statistics {
    /// How to read the marks and the margins.
    pub fn legend(self) -> String {
        let corrected = match self.correction {
            Correction::None => "",
            Correction::Holm => ", with Holm's correction within the column",
            Correction::Bonferroni => ", with Bonferroni's correction within the column",
        };
        let margins = if self.intervals {
            " A margin gives the 95% confidence interval over events."
        } else {
            ""
        };
        format!(
            "A letter marks a difference from that row (t-test paired on event, p < {SIGNIFICANCE_LEVEL}{corrected}).{margins}"
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn holms_steps_never_fall_and_bonferronis_are_all_alike() {
        let family = [0.01, 0.04, 0.03, 0.005];
        let adjusted = |correction: Correction| {
            family.map(|p| format!("{:.2}", correction.adjust(p, &family)))
        };
        assert_eq!(adjusted(Correction::Holm), ["0.03", "0.06", "0.06", "0.02"]);
        assert_eq!(
            adjusted(Correction::Bonferroni),
            ["0.04", "0.16", "0.12", "0.02"]
        );
    }
}
