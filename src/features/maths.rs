//! Small formulas that several features share. They give the same bits on every platform.

use std::sync::LazyLock;

/// `numerator / denominator`, or 0 when there is nothing to divide by.
#[inline]
pub(crate) fn ratio(numerator: f32, denominator: f32) -> f32 {
    if denominator > 0.0 {
        numerator / denominator
    } else {
        0.0
    }
}

/// The higher of two numbers. Unlike `f32::max`, it is one instruction, and vectorises.
#[inline]
pub(crate) fn higher(one: f32, other: f32) -> f32 {
    if other > one { other } else { one }
}

/// The natural logarithm of a count, taking that of 0 as 0.
#[inline]
pub(crate) fn ln_count(count: u32) -> f32 {
    const TABULATED: u32 = 4096;
    static TABLE: LazyLock<Vec<f32>> = LazyLock::new(|| {
        (0..TABULATED)
            .map(|count| libm::logf(count.max(1) as f32))
            .collect()
    });
    TABLE
        .get(count as usize)
        .copied()
        .unwrap_or_else(|| libm::logf(count as f32))
}

/// A duration as `ln(1 + hours)`, so that days do not drown out minutes.
pub(crate) fn log_hours(seconds: f64) -> f32 {
    libm::log1pf((seconds.max(0.0) / 3600.0) as f32)
}

/// One factor of the AGK novelty. It stays above 0, so that one duplicate leaves the others a say.
#[inline]
pub(crate) fn dissimilarity(similarity: f32) -> f32 {
    1.0 - 0.99 * similarity
}

/// The inner product, summed in four lanes so that it vectorises without changing its result.
#[inline]
pub(crate) fn dot<const N: usize>(one: &[f32; N], other: &[f32; N]) -> f32 {
    let ((ones, one_rest), (others, other_rest)) = (one.as_chunks::<4>(), other.as_chunks::<4>());
    let mut lanes = [0.0; 4];
    for (one, other) in ones.iter().zip(others) {
        (0..4).for_each(|lane| lanes[lane] += one[lane] * other[lane]);
    }
    let rest: f32 = one_rest
        .iter()
        .zip(other_rest)
        .map(|(one, other)| one * other)
        .sum();
    lanes.iter().sum::<f32>() + rest
}

/// The probability that has these log odds.
#[inline]
pub(crate) fn logistic(log_odds: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-log_odds))
}

/// The log odds of a chance, held within 6 of even.
#[inline]
pub(crate) fn log_odds(chance: f32) -> f32 {
    let chance = chance.clamp(0.0025, 0.9975);
    libm::logf(chance / (1.0 - chance))
}

/// The natural logarithm to within 0.06, read off the float's bits: all that a learned input needs.
#[inline]
pub(crate) fn rough_ln(value: f32) -> f32 {
    (value.to_bits() as i32 - 1.0_f32.to_bits() as i32) as f32
        * (std::f32::consts::LN_2 / (1 << 23) as f32)
}
