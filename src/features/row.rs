//! A number for each feature.

use std::ops::{Add, Index, IndexMut};

use super::{Feature, maths, table::EVERY};

/// A sentence's feature values, or a model's weights.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Row([f32; EVERY.len()]);

impl Default for Row {
    fn default() -> Self {
        Self([0.0; EVERY.len()])
    }
}

impl Row {
    /// The inner product. Each family fills its own columns, so a score is the sum of their parts.
    #[inline]
    pub fn dot(&self, other: &Self) -> f32 {
        maths::dot(&self.0, &other.0)
    }
}

impl Add<&Row> for Row {
    type Output = Self;

    fn add(self, other: &Self) -> Self {
        Self(std::array::from_fn(|column| {
            self.0[column] + other.0[column]
        }))
    }
}

impl Index<Feature> for Row {
    type Output = f32;

    #[inline]
    fn index(&self, feature: Feature) -> &f32 {
        &self.0[feature as usize]
    }
}

impl IndexMut<Feature> for Row {
    #[inline]
    fn index_mut(&mut self, feature: Feature) -> &mut f32 {
        &mut self.0[feature as usize]
    }
}
