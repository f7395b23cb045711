use proptest::prelude::*;
use pulldown_cmark::{Event, Options, Parser};
use serde_json::{Value, json};

use super::*;
use crate::web::base::{download::file_stem, escape::escape_markdown};

fn exported(format: Format, text: &str, url: &str) -> String {
    let time = "2031-03-02T09:30:05Z".parse().unwrap();
    let export = Export {
        title: "Fire <live>",
        onset: "2031-03-02T08:00:00Z".parse().unwrap(),
        clock: &Default::default(),
        rows: vec![Row {
            time,
            doc: "a1",
            position: 2,
            text,
            source: Some("Q&A Daily"),
            url: Some(url),
            published: time,
            superseded_by: None,
            edited: None,
        }],
    };
    String::from_utf8(export.write(format)).unwrap()
}

#[test]
fn markdown_lists_each_update_with_its_time_and_source() {
    let expected = "# Fire \\<live\\>\n\n\
        1 update chosen by Tidings. The event began on 2 Mar 2031, 08:00 UTC.\n\n\
        - **2 Mar 2031, 09:30 UTC** (+1 h 30 min) Two \\*hurt\\*. — \
        [Q\\&A Daily](https://news.example/a%20%28b%29)\n";
    let written = exported(
        Format::Markdown,
        "Two *hurt*.",
        "https://news.example/a (b)",
    );
    assert_eq!(written, expected);
}

#[test]
fn only_a_web_address_becomes_a_link() {
    for format in [Format::Markdown, Format::TimelineJs] {
        for address in [
            "javascript:alert(1)",
            "javascript://%0Aalert(1)",
            "data:,https://",
        ] {
            let written = exported(format, "Two hurt.", address);
            assert!(
                !written.contains("](") && !written.contains("href"),
                "{written}"
            );
        }
    }
}

#[test]
fn a_timeline_holds_escaped_text_and_dates_in_parts() {
    let written = exported(
        Format::TimelineJs,
        "<b>Two</b>",
        "https://news.example/?a&b\"",
    );
    let timeline: Value = written.parse().unwrap();
    assert_eq!(timeline["title"]["text"]["headline"], "Fire &lt;live&gt;");
    let slide = &timeline["events"][0];
    let date = json!({"year": 2031, "month": 3, "day": 2, "hour": 9, "minute": 30, "second": 5});
    assert_eq!(slide["start_date"], date);
    assert_eq!(slide["text"]["headline"], "&lt;b&gt;Two&lt;/b&gt;");
    let credit = r#"<a href="https://news.example/?a&amp;b%22">Q&amp;A Daily</a>"#;
    assert_eq!(slide["text"]["text"], credit);
}

#[test]
fn a_spreadsheet_gets_utf_8_and_no_formula() {
    let expected = "\u{feff}time,hours_since_onset,text,source,url,doc,position,published,superseded,superseded_by,edited\n\
        2031-03-02T09:30:05Z,1.50,'=1+1,Q&A Daily,'@x,a1,2,2031-03-02T09:30:05Z,,,\n";
    assert_eq!(exported(Format::Csv, "=1+1", "@x"), expected);
}

#[test]
fn a_file_is_named_after_the_words_of_its_title() {
    assert_eq!(file_stem("../Zürich: Fire #2"), "zürich-fire-2");
    assert_eq!(file_stem("?!"), "tidings");
}

proptest! {
    #![proptest_config(crate::testing::seeded(256))]

    #[test]
    fn escaped_markdown_renders_as_the_text_itself(text in "[ -~]{0,40}") {
        let line = format!("a {} z", escape_markdown(&text));
        let mut rendered = String::new();
        for event in Parser::new_ext(&line, Options::ENABLE_STRIKETHROUGH | Options::ENABLE_MATH) {
            if let Event::Text(piece) = event {
                rendered.push_str(&piece);
            }
        }
        prop_assert_eq!(rendered, format!("a {text} z"));
    }
}
