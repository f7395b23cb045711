//! The models built into the program. `scripts/train` rebuilds their files.

use super::{Model, ModelError, Pool};

macro_rules! by_pool {
    ($pool:expr, $name:literal) => {
        match $pool {
            Pool::FirstTen => include_str!(concat!("shipped/", $name, ".first-ten.json")),
            Pool::Titles => include_str!(concat!("shipped/", $name, ".titles.json")),
        }
    };
}

impl Model {
    /// The names of the shipped models.
    pub(crate) const NAMES: [&str; 7] = [
        "facts",
        "lexical",
        "stationary",
        "non-stationary",
        "all",
        "agk",
        "agk-document",
    ];
    /// The name of the best of them.
    pub(crate) const DEFAULT: &str = "facts";

    /// The shipped model of this name, as trained for `pool`.
    pub fn shipped(name: &str, pool: Pool) -> Result<Self, ModelError> {
        Self::from_json(match name {
            "facts" => {
                return Self::shipped("lexical", pool).map(|model| model.keeping_facts(name));
            }
            // One model serves both pools.
            "lexical" => include_str!("shipped/lexical.json"),
            "stationary" => by_pool!(pool, "stationary"),
            "non-stationary" => by_pool!(pool, "non-stationary"),
            "all" => by_pool!(pool, "all"),
            "agk" => by_pool!(pool, "agk"),
            "agk-document" => by_pool!(pool, "agk-document"),
            _ => return Err(ModelError::UnknownModel(name.to_owned())),
        })
    }
}
