//! XML files: checks their shape, then passes them on by their root element.

use std::borrow::Cow;

use quick_xml::{Reader, events::Event};

use super::{Found, Sidecars, decode, feed, target};
use crate::stream::{
    Problem, ReadError, Source,
    error::excerpt,
    limits::{self, Limit},
    rows::Rows,
    source,
};

/// A table or a summary may begin with a bracket too, but not with a declaration.
pub(super) fn recognise(name: &str, start: &str) -> bool {
    let named_otherwise = target::is_markdown(name) || target::has_extension(name, &["csv", "tsv"]);
    let after_bracket = start.trim_start().strip_prefix('<');
    after_bracket.is_some_and(|rest| {
        !named_otherwise || rest.starts_with("?xml") || rest.to_lowercase().starts_with("!doctype")
    })
}

/// `start` is the beginning of the file, as text.
pub(super) fn read(
    source: &dyn Source,
    start: &str,
    rows: &mut Rows<'_>,
    sidecars: &mut Sidecars,
) -> Result<Found, ReadError> {
    let (declared, root) = prologue(start);
    let what = match root.to_lowercase().as_str() {
        "rss" | "feed" | "rdf" | "events" => None,
        "html" => Some("a web page".to_owned()),
        _ => Some(format!("XML that begins with <{}>", excerpt(&root))),
    };
    what.map_or(Ok(()), |what| Err(Problem::Unrecognised(what)))?;
    let bytes = source::read_whole(source, limits::MARKUP, Limit::Markup)?;
    // Real UTF-16 has a byte-order mark, which wins anyway; the label alone is a stale one.
    let declared = declared.filter(|label| !label.to_lowercase().starts_with("utf"));
    let text = decode::strict(
        &bytes,
        declared.as_deref().or(rows.options.encoding.as_deref()),
    )?;
    check_shape(&text)?;
    // The declaration's encoding no longer holds.
    let declaration = text
        .trim_start()
        .strip_prefix("<?xml ")
        .and_then(|rest| rest.split_once("?>"));
    let body = declaration.map_or(&*text, |(_, body)| body).trim_start();
    if root == "events" {
        sidecars.trec.add_topics(body)?;
        return Ok(Found::Sidecar);
    }
    feed::read(&with_ampersands_escaped(body), rows)
}

fn reader(text: &str) -> Reader<&[u8]> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().allow_dangling_amp = true;
    reader
}

/// The encoding that the file declares, and the name of its root element.
fn prologue(start: &str) -> (Option<String>, String) {
    let (mut reader, mut encoding) = (reader(start), None);
    loop {
        match reader.read_event() {
            Ok(Event::Decl(declaration)) => {
                encoding = declaration
                    .encoding()
                    .and_then(Result::ok)
                    .map(Cow::into_owned)
            }
            Ok(Event::Start(root) | Event::Empty(root)) => {
                return (encoding, root.local_name().into_inner().to_owned());
            }
            Ok(Event::Eof) | Err(_) => return (encoding, String::new()),
            Ok(_) => {}
        }
    }
}

/// Finds the line of a fault, which the feed reader does not tell, and holds nesting to its limit.
fn check_shape(text: &str) -> Result<(), ReadError> {
    let (mut reader, mut depth) = (reader(text), 0);
    let problem = loop {
        match reader.read_event() {
            Ok(Event::Start(_)) if depth == limits::NESTING => {
                break Problem::TooLarge(Limit::Nesting);
            }
            Ok(Event::Start(_)) => depth += 1,
            Ok(Event::End(_)) if depth <= 1 => return Ok(()),
            Ok(Event::End(_)) => depth -= 1,
            Ok(Event::Eof) if depth == 0 => return Ok(()),
            Ok(Event::Eof) => {
                break Problem::Unbounded("not valid XML: it is cut short".to_owned());
            }
            Ok(_) => {}
            Err(error) => {
                break Problem::Unbounded(format!(
                    "not valid XML: {}",
                    excerpt(&error.to_string())
                ));
            }
        }
    };
    Err(problem.at(decode::spot_of(text, reader.buffer_position() as usize)))
}

/// Many feeds have a bare `&`, or HTML's `&nbsp;`, which XML forbids. Escaped, both reach the HTML reader.
fn with_ampersands_escaped(xml: &str) -> String {
    const ENTITIES: [&str; 6] = ["amp;", "lt;", "gt;", "quot;", "apos;", "#"];
    let mut escaped = String::with_capacity(xml.len());
    let mut rest = xml;
    while !rest.is_empty() {
        let (markup, data) = rest.split_at(rest.find("<![CDATA[").unwrap_or(rest.len()));
        for (index, piece) in markup.split('&').enumerate() {
            if index > 0 {
                escaped.push_str(if ENTITIES.iter().any(|entity| piece.starts_with(entity)) {
                    "&"
                } else {
                    "&amp;"
                });
            }
            escaped.push_str(piece);
        }
        let (data, after) = data.split_at(data.find("]]>").unwrap_or(data.len()));
        escaped.push_str(data);
        rest = after;
    }
    escaped
}
