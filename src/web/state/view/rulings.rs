//! The user's last word on the brief and the feed. Links and saved work store these as they are.

use serde::{Deserialize, Serialize};

use crate::{
    claim::{Casualty, Topic},
    ledger::{Citation, Corrections, Quote},
    stream::Time,
    updater::Update,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Ruling {
    /// Its fact stays in the brief, in these words.
    Pin(Cited),
    /// Its fact stays out of the brief, in any words.
    Dismiss(Cited),
    /// It joins the feed and the brief.
    Promote(Cited),
    /// The fact of the second does not replace that of the first.
    Unlink(Box<[Cited; 2]>),
    Mute(Topic),
    /// This figure is never the toll.
    Reject(Casualty, u32),
}

/// A sentence, named in a way that outlasts a change of query, of model or of release.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Cited {
    pub doc: String,
    pub time: Time,
    pub position: u32,
    pub text: String,
    pub source: Option<String>,
    pub url: Option<String>,
}

impl From<&Quote> for Cited {
    fn from(quote: &Quote) -> Self {
        let Quote {
            doc,
            time,
            position,
            text,
            source,
            url,
            ..
        } = quote.clone();
        Self {
            doc,
            time,
            position,
            text,
            source,
            url,
        }
    }
}

impl From<&Update> for Cited {
    fn from(update: &Update) -> Self {
        Self::from(&update.quote())
    }
}

impl Cited {
    pub fn quote(&self, doc_index: usize) -> Quote {
        let Self {
            doc,
            time,
            position,
            text,
            source,
            url,
        } = self.clone();
        Quote {
            doc,
            time,
            position,
            text,
            source,
            url,
            doc_index,
            headline: None,
        }
    }

    fn citation(&self) -> Citation {
        Citation {
            doc: self.doc.clone(),
            time: self.time,
            position: self.position,
        }
    }
}

impl Ruling {
    /// Whether it changes what the ledger believes, so that the stream must be read again.
    pub fn corrects(&self) -> bool {
        matches!(self, Self::Unlink(_) | Self::Reject(..))
    }
}

pub(crate) fn corrections(rulings: &[Ruling]) -> Corrections {
    let mut corrections = Corrections::default();
    for ruling in rulings {
        match ruling {
            Ruling::Unlink(pair) => corrections
                .unlinked
                .push(pair.each_ref().map(Cited::citation)),
            Ruling::Reject(kind, count) => corrections.rejected.push((*kind, *count)),
            _ => {}
        }
    }
    corrections
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stored_rulings_still_open() {
        let cited = r#"{"doc":"a","time":"2031-01-14T03:00:00Z","position":1,"text":"A.","source":null,"url":null}"#;
        let stored = format!(
            r#"[{{"pin":{cited}}},{{"dismiss":{cited}}},{{"promote":{cited}}},{{"unlink":[{cited},{cited}]}},{{"mute":"cause"}},{{"reject":["dead",9]}}]"#
        );
        let rulings: Vec<Ruling> = serde_json::from_str(&stored).unwrap();
        assert_eq!(serde_json::to_string(&rulings).unwrap(), stored);
    }
}
