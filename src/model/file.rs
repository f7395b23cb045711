//! The model file: JSON that names its format and version.

use serde::{Deserialize, Serialize};

use super::{Model, Parameters, Predictor};

const FORMAT: &str = "tidings-model";
/// Version 2 adds outside features, and is written only for a model that has any.
const VERSION: u32 = 2;

/// Why a model could not be loaded or set up.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ModelError {
    /// No shipped model has this name.
    #[error("there is no model called \"{0}\"; the shipped models are {names}", names = Model::NAMES.join(", "))]
    UnknownModel(String),
    /// No pool has this name.
    #[error("there is no pool called \"{0}\"; the pools are first-ten and titles")]
    UnknownPool(String),
    /// The text is not a model file, or has been damaged.
    #[error("this is not a usable Tidings model: {0}")]
    Malformed(String),
    /// The file was written by a later release.
    #[error(
        "this model has format version {0}, and this release reads up to {VERSION}; update Tidings"
    )]
    TooNew(u32),
    /// The model was trained on features that come from a table, and was not given these.
    #[error("the model needs a table with the outside features {}", .0.join(", "))]
    Needs(Vec<String>),
    /// The input buffer is too small or too large.
    #[error("the buffer must hold from 1 to {most} documents, not {0}", most = Model::MOST_BUFFERED)]
    Buffer(usize),
}

#[derive(Serialize, Deserialize)]
struct Header {
    format: String,
    version: u32,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    needs: Vec<String>,
}

#[derive(Serialize)]
struct File<'a> {
    #[serde(flatten)]
    header: Header,
    #[serde(flatten)]
    parameters: &'a Parameters,
}

impl Model {
    /// The largest input buffer, in documents. Its graph grows with the square of this.
    pub(crate) const MOST_BUFFERED: usize = 500;

    /// Reads a model file, as `tidings train` writes it. One that needs outside features is refused.
    pub fn from_json(text: &str) -> Result<Self, ModelError> {
        let model = Self::parse(text)?;
        match model.needs() {
            none if none.is_empty() => Ok(model),
            needs => Err(ModelError::Needs(needs)),
        }
    }

    pub(crate) fn parse(text: &str) -> Result<Self, ModelError> {
        let text = text.trim_start_matches('\u{feff}');
        let malformed = |error: serde_json::Error| ModelError::Malformed(error.to_string());
        let header: Header = serde_json::from_str(text).map_err(malformed)?;
        if header.format != FORMAT {
            return Err(ModelError::Malformed(format!(
                "its format is \"{}\"",
                header.format
            )));
        }
        if header.version > VERSION {
            return Err(ModelError::TooNew(header.version));
        }
        let parameters: Parameters = serde_json::from_str(text).map_err(malformed)?;
        let fault = match &parameters.predictor {
            Predictor::Cascade(cascade) => cascade.fault(),
            Predictor::Lexical(_) | Predictor::Facts(_) => None,
        };
        fault.map_or_else(
            || Ok(Self::new(parameters)),
            |fault| Err(ModelError::Malformed(fault)),
        )
    }

    /// The text of its model file.
    pub(crate) fn to_json(&self) -> String {
        let header = Header {
            format: FORMAT.to_owned(),
            version: if self.needs().is_empty() { 1 } else { VERSION },
            needs: self.needs(),
        };
        // Numbers, strings and lists always serialise.
        serde_json::to_string(&File {
            header,
            parameters: &self.0,
        })
        .unwrap_or_default()
    }
}
