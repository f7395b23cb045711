//! RSS and Atom. Each element of an entry is a cell under its own name.

use quick_xml::{
    Reader,
    escape::unescape,
    events::{BytesStart, Event},
};
use url::Url;

use super::Found;
use crate::stream::{
    Problem, ReadError, Spot,
    cell::{Cell, Row},
    rows::Rows,
};

/// Elements that only hold others, which count as the entry's.
const GROUPS: [&str; 2] = ["group", "source"];

/// The XML must be well formed.
pub(super) fn read(xml: &str, rows: &mut Rows<'_>) -> Result<Found, ReadError> {
    let mut walker = Walker {
        reader: Reader::from_str(xml),
        xml,
    };
    let mut base =
        (rows.options.fetched.as_ref()).and_then(|fetched| Url::parse(&fetched.address).ok());
    let (mut format, mut number, mut publication) = (None, 0, None);
    while let Some((element, is_empty)) = walker.next_element()? {
        match &*local_name(&element) {
            "feed" | "rss" | "rdf" | "channel" if !is_empty => {
                format.get_or_insert(if local_name(&element) == "feed" {
                    "Atom"
                } else {
                    "RSS"
                });
                base = rebased(base, &element);
            }
            "item" | "entry" if !is_empty => {
                let mut row = walker.cells("", rebased(base.clone(), &element).as_ref())?;
                row.extend(
                    publication
                        .clone()
                        .map(|title| ("publication".into(), Cell::new(title))),
                );
                number += 1;
                rows.push_item(Spot::Item(number), row)?;
            }
            "title" if !is_empty && publication.is_none() => {
                publication = Some(walker.text(&element)?)
            }
            _ if !is_empty => drop(walker.text(&element)?),
            _ => {}
        }
    }
    Ok(Found::Whole(format.unwrap_or("RSS")))
}

struct Walker<'a> {
    reader: Reader<&'a [u8]>,
    xml: &'a str,
}

impl<'a> Walker<'a> {
    fn event(&mut self) -> Result<Event<'a>, Problem> {
        self.reader
            .read_event()
            .map_err(|error| Problem::Broken(format!("not valid XML: {error}")))
    }

    /// The next element to open, and whether it closes at once. It ends with the root.
    fn next_element(&mut self) -> Result<Option<(BytesStart<'a>, bool)>, Problem> {
        loop {
            match self.event()? {
                Event::Start(element) => return Ok(Some((element, false))),
                Event::Empty(element) => return Ok(Some((element, true))),
                Event::End(end)
                    if !end
                        .local_name()
                        .into_inner()
                        .eq_ignore_ascii_case("channel") =>
                {
                    return Ok(None);
                }
                Event::Eof => return Ok(None),
                _ => {}
            }
        }
    }

    /// The children of the element that has just opened.
    fn cells(&mut self, prefix: &str, base: Option<&Url>) -> Result<Row<'static>, Problem> {
        let mut row = Row::new();
        while let Some((element, is_empty)) = self.next_element()? {
            let (name, local) = (
                format!("{prefix}{}", element.name().into_inner()),
                local_name(&element),
            );
            let text = match is_empty {
                true => String::new(),
                // RSS's source is a name, and Atom's a group.
                false if GROUPS.contains(&&*local) && self.holds_elements() => {
                    row.extend(self.cells(&format!("{name}."), base)?);
                    continue;
                }
                false => self.text(&element)?,
            };
            let value = match attribute(&element, "href").unwrap_or(text) {
                _ if attribute(&element, "rel").is_some_and(|rel| rel != "alternate")
                    || name.ends_with("media:content") =>
                {
                    continue;
                }
                link if local == "link" && !link.trim().is_empty() => base
                    .and_then(|base| base.join(link.trim()).ok())
                    .map_or(link, String::from),
                value => value,
            };
            row.push((name.into(), Cell::new(value)));
        }
        Ok(row)
    }

    fn holds_elements(&self) -> bool {
        let rest = self.xml[self.reader.buffer_position() as usize..].trim_start();
        rest.strip_prefix('<')
            .is_some_and(|tag| tag.starts_with(char::is_alphabetic))
    }

    /// What is in the element that has just opened. If that has elements of its own, it is HTML.
    fn text(&mut self, element: &BytesStart<'_>) -> Result<String, Problem> {
        let (mut text, mut html, mut has_elements, mut depth) =
            (String::new(), String::new(), false, 0);
        loop {
            let start = self.reader.buffer_position() as usize;
            let event = self.event()?;
            let written = &self.xml[start..self.reader.buffer_position() as usize];
            match event {
                Event::End(_) if depth == 0 => break,
                Event::Eof => {
                    return Err(Problem::Broken(format!(
                        "not valid XML: <{}> is never closed",
                        local_name(element)
                    )));
                }
                Event::Start(_) => (has_elements, depth) = (true, depth + 1),
                Event::End(_) => depth -= 1,
                Event::Empty(_) => has_elements = true,
                Event::Text(_) | Event::GeneralRef(_) => {
                    text.push_str(&unescape(written).unwrap_or(written.into()))
                }
                Event::CData(_) => {
                    let data = written
                        .trim_start_matches("<![CDATA[")
                        .trim_end_matches("]]>");
                    text.push_str(data);
                    html.push_str(data);
                    continue;
                }
                _ => continue,
            }
            html.push_str(written);
        }
        Ok(if has_elements { html } else { text })
    }
}

fn local_name(element: &BytesStart<'_>) -> String {
    element.local_name().into_inner().to_lowercase()
}

fn attribute(element: &BytesStart<'_>, name: &str) -> Option<String> {
    let value = element.try_get_attribute(name).ok()??.value;
    Some(unescape(&value).ok()?.into_owned())
}

fn rebased(base: Option<Url>, element: &BytesStart<'_>) -> Option<Url> {
    let own = attribute(element, "xml:base");
    own.and_then(|own| Url::options().base_url(base.as_ref()).parse(&own).ok())
        .or(base)
}
