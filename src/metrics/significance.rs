//! Student's t-test, paired on event.

use statrs::{
    distribution::{ContinuousCDF, StudentsT},
    function::beta::checked_beta_reg,
};

/// The p-value below which a difference is marked, as in the paper.
pub(crate) const SIGNIFICANCE_LEVEL: f64 = 0.05;

/// The two-sided p-value for the mean of the differences being 0. It takes at least two.
pub(crate) fn paired_t_test(differences: &[f64]) -> Option<f64> {
    if differences.len() < 2 {
        return None;
    }
    let count = differences.len() as f64;
    let freedom = count - 1.0;
    let mean = differences.iter().sum::<f64>() / count;
    if mean == 0.0 {
        return Some(1.0);
    }
    let variance = differences
        .iter()
        .map(|d| (d - mean) * (d - mean))
        .sum::<f64>()
        / freedom;
    let t_squared = mean * mean / (variance / count);
    checked_beta_reg(freedom / 2.0, 0.5, freedom / (freedom + t_squared)).ok()
}

/// Half the width of the confidence interval of the values' mean. It takes at least two.
pub(crate) fn margin(values: &[f64]) -> Option<f64> {
    let (count, mean) = (values.len() as f64, super::mean(values.iter().copied())?);
    let variance = values
        .iter()
        .map(|value| (value - mean) * (value - mean))
        .sum::<f64>()
        / (count - 1.0);
    let t = StudentsT::new(0.0, 1.0, count - 1.0)
        .ok()?
        .inverse_cdf(1.0 - SIGNIFICANCE_LEVEL / 2.0);
    Some(t * libm::sqrt(variance / count))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn students_sleep_data_gives_the_published_p_value() {
        let extra_hours = [1.2, 2.4, 1.3, 1.3, 0.0, 1.0, 1.8, 0.8, 4.6, 1.4];
        assert!((paired_t_test(&extra_hours).unwrap() - 0.002_833).abs() < 1e-6);
        assert!((margin(&extra_hours).unwrap() - 0.879_886).abs() < 1e-5);
    }

    #[test]
    fn differences_that_do_not_vary_are_no_trouble() {
        assert_eq!(paired_t_test(&[0.0, 0.0]), Some(1.0));
        assert_eq!(paired_t_test(&[0.5, 0.5]), Some(0.0));
        assert_eq!(paired_t_test(&[0.5]), None);
    }
}
