//! The running text of an article's source, without rendering it. Only the templates that print a
//! figure, a date or their own argument are read; the rest, and tables, notes and files, are left out.

use crate::{
    stream::html,
    text::{Class, Language, Tagged},
};

/// Tags whose content is no running text.
const HIDDEN: [&str; 8] = [
    "ref",
    "references",
    "gallery",
    "math",
    "timeline",
    "imagemap",
    "mapframe",
    "score",
];
/// MediaWiki's own limit.
const DEEPEST: usize = 100;

pub(super) fn paragraphs(source: &str) -> Vec<String> {
    let text = without_brackets(&without_tags(source));
    let (mut paragraphs, mut tables, mut in_appendix) = (vec![String::new()], 0_usize, false);
    for line in text.lines().map(str::trim) {
        tables += usize::from(line.trim_start_matches(':').starts_with("{|"));
        if line.starts_with("==") && !line.starts_with("===") {
            in_appendix = Tagged::as_written(line.trim_matches(['=', ' ']), Language::default())
                .is(0, Class::Appendix);
        }
        let item = line.trim_start_matches(['*', '#', ':']);
        let is_text = tables == 0
            && !in_appendix
            && !line.is_empty()
            && !line.starts_with(['=', ';', '_', '|'])
            && !item.starts_with("REDIRECT");
        match paragraphs.last_mut() {
            Some(open) if is_text && item == line => open.extend([line, " "]),
            _ => paragraphs.extend([if is_text { item } else { "" }, ""].map(str::to_owned)),
        }
        tables = tables.saturating_sub(line.starts_with("|}").into());
    }
    let tidy = |text: &String| {
        let plain = html::to_text(text.replace("'''", "").replace("''", "").into());
        let spaced = plain.split_whitespace().collect::<Vec<_>>().join(" ");
        spaced
            .replace(" ()", "")
            .replace(" ,", ",")
            .replace(" .", ".")
    };
    paragraphs
        .iter()
        .filter(|text| !text.trim().is_empty())
        .map(tidy)
        .collect()
}

fn without_tags(mut rest: &str) -> String {
    let mut text = String::new();
    while let Some((before, tag)) = rest.split_once('<') {
        text.push_str(before);
        let name = tag
            .trim_start_matches('/')
            .split(|letter: char| !letter.is_ascii_alphabetic())
            .next()
            .unwrap_or_default();
        let past = |end: &str| tag.split_once(end).map_or("", |(_, after)| after);
        let end = tag
            .find(['>', '<'])
            .filter(|&end| !name.is_empty() && tag[end..].starts_with('>'));
        rest = match end {
            _ if tag.starts_with("!--") => past("-->"),
            Some(end)
                if HIDDEN.contains(&&*name.to_lowercase())
                    && !tag.starts_with('/')
                    && !tag[..end].ends_with('/') =>
            {
                past(&format!("</{name}>"))
            }
            Some(end) => {
                text.push_str(if name == "br" { " " } else { "" });
                &tag[end + 1..]
            }
            None => {
                text.push_str("&lt;");
                tag
            }
        };
    }
    text + rest
}

/// Puts in the place of each template and link what it prints, from the innermost outwards.
fn without_brackets(mut rest: &str) -> String {
    let (mut text, mut open) = (String::new(), Vec::<(&str, usize)>::new());
    while let Some(at) = rest.find(['{', '}', '[', ']']) {
        text.push_str(&rest[..at]);
        rest = &rest[at..];
        let opening = [("{{", "}}"), ("[[", "]]"), ("[http", "]")]
            .into_iter()
            .find(|(start, _)| rest.starts_with(start));
        let length = match (open.last().copied(), opening) {
            (Some((end, start)), _) if rest.starts_with(end) => {
                let inside = text.split_off(start);
                text += &match end {
                    "}}" => template(&inside),
                    "]]" => link(&inside).to_owned(),
                    _ => inside
                        .split_once(' ')
                        .map_or("", |(_, label)| label)
                        .to_owned(),
                };
                open.pop();
                end.len()
            }
            (_, Some((start, end))) if open.len() < DEEPEST => {
                open.push((end, text.len()));
                start.len()
            }
            _ => {
                text.push_str(&rest[..1]);
                1
            }
        };
        rest = &rest[length..];
    }
    text.push_str(rest);
    text.truncate(open.first().map_or(text.len(), |(_, start)| *start));
    text
}

fn link(inside: &str) -> &str {
    let space = inside
        .split_once(':')
        .map(|(space, _)| space.trim().to_lowercase());
    match space.as_deref() {
        Some("file" | "image" | "category") => "",
        _ => inside.split_once('|').map_or(inside, |(_, label)| label),
    }
}

fn template(inside: &str) -> String {
    let mut parts = inside.split('|').map(str::trim);
    let name = parts.next().unwrap_or_default().to_lowercase();
    let given: Vec<_> = parts.filter(|part| !part.contains('=')).collect();
    let is_figure = |text: &str| {
        text.trim_start_matches(['-', '−'])
            .starts_with(char::is_numeric)
    };
    match (name.as_str(), given.as_slice()) {
        ("convert" | "cvt", [low, to, high, unit, ..]) if is_figure(high) => {
            format!("{low} {} {high} {unit}", to.replace('-', "to"))
        }
        ("convert" | "cvt" | "currency", [figure, unit, ..]) => format!("{figure} {unit}"),
        ("as of", date @ [_, ..]) => {
            let word = if inside.contains("lc=") {
                "as of"
            } else {
                "As of"
            };
            format!(
                "{word} {}",
                date.iter()
                    .map(|part| format!("{part:0>2}"))
                    .collect::<Vec<_>>()
                    .join("-")
            )
        }
        ("nowrap" | "nobr" | "lang" | "transl" | "sic" | "small", [.., text])
        | ("ill" | "abbr" | "val", [text, ..]) => (*text).to_owned(),
        ("m", [scale, figure @ ..]) => format!("M{scale} {}", figure.join(" ")),
        ("usd" | "us$", [figure, ..]) => format!("US${figure}"),
        ("nbsp" | "thinsp", _) => " ".to_owned(),
        ("ndash" | "snd" | "mdash", _) => " – ".to_owned(),
        _ => name
            .strip_prefix("formatnum:")
            .unwrap_or_default()
            .trim()
            .to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn only_the_running_text_is_kept_with_its_figures() {
        let source = "{{Infobox flood\n| deaths = {{nowrap|99}}\n}}\n[[File:Dam.jpg|thumb|The [[dam]] in 1990]]\n\
            The '''[[Tarn dam|dam]]''' failed<!-- or did it -->.<ref name=a/> It was {{convert|40|m|ft}}\nhigh.<ref>{{cite web|title=X}}</ref>\n\n\
            == Toll ==\n{{As of|2031|3|2}}, {{formatnum:1200}}&nbsp;people were missing.{{cn|date=May}}\n\
            {| class=wikitable\n|-\n| 5 || 6\n|}\n* [[Road]]s are [https://a.example shut] if x < 3.\n== See also ==\n* Other floods\n[[Category:Floods]]";
        assert_eq!(
            paragraphs(source),
            [
                "The dam failed. It was 40 m high.",
                "As of 2031-03-02, 1200 people were missing.",
                "Roads are shut if x < 3."
            ]
        );
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(256))]

        #[test]
        fn no_jumble_of_markup_leaves_a_template_open(source in r"(\{\{|\}\}|\[\[|\]\]|\[http|\]|\||<ref>|</ref>|<|é|convert|1|\n|==){0,30}") {
            prop_assert!(paragraphs(&source).iter().all(|text| !text.contains("{{")));
        }
    }
}
