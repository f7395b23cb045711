//! Writes the lines of a stream file, which read back as the same event and documents.

use serde::Serialize;

use super::{Body, Document, Event, Medium, Time};

/// The header line, without its line break.
pub(crate) fn header(event: &Event) -> serde_json::Result<String> {
    #[derive(Serialize)]
    struct Line<'a> {
        version: u32,
        event: &'a Event,
    }
    serde_json::to_string(&Line { version: 1, event })
}

/// A document's line, without its line break.
pub(crate) fn document(document: &Document) -> serde_json::Result<String> {
    #[derive(Serialize)]
    struct Line<'a> {
        id: &'a str,
        time: Time,
        #[serde(skip_serializing_if = "Option::is_none")]
        title: Option<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        text: Option<String>,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        sentences: Vec<&'a str>,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        positions: Vec<u32>,
        #[serde(skip_serializing_if = "Option::is_none")]
        source: Option<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        url: Option<&'a str>,
        #[serde(skip_serializing_if = "Option::is_none")]
        medium: Option<Medium>,
    }
    let (text, (positions, sentences)) = match &document.body {
        Body::Text(text) => (
            Some(text.as_str()).filter(|text| !text.is_empty()),
            Default::default(),
        ),
        Body::Sentences(list) => (
            None,
            list.iter().map(|(at, text)| (*at, text.as_str())).unzip(),
        ),
    };
    serde_json::to_string(&Line {
        id: &document.id,
        time: document.time,
        title: document.title.as_deref().map(super::html::protect),
        text: text.map(protect),
        sentences,
        positions,
        source: document.source.as_deref().map(super::html::protect),
        url: document.url.as_deref(),
        medium: Some(document.medium).filter(|medium| *medium != Medium::default()),
    })
}

/// Escapes a text that would otherwise be read back as HTML or as Markdown.
fn protect(text: &str) -> String {
    let protected = super::html::protect(text);
    if !super::markdown::shows_in(&protected) {
        return protected;
    }
    let plain = text.replace('&', "&amp;").replace('<', "&lt;");
    plain
        .replace('#', "&num;")
        .replace('*', "&ast;")
        .replace("](", "]&lpar;")
}
