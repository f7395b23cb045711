//! A handover as a web page that prints well, runs no script and fetches nothing.

use super::{Handover, Item, Quote};
use crate::text::escape::{escape_html, link_target};

const STYLE: &str = include_str!("print.css");

impl Handover<'_> {
    pub fn html(&self) -> String {
        let (title, scope) = (escape_html(self.title), escape_html(&self.scope()));
        let mut page = format!(
            "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width\">\n\
             <title>{title}</title>\n<style>\n{STYLE}</style>\n<main>\n\
             <h1>{title}</h1>\n<p class=\"scope\">{scope}</p>\n"
        );
        for section in self.sections() {
            page += &format!("<h2>{}</h2>\n<ul>\n", section.heading);
            for Item {
                lead,
                remark,
                quote,
                then,
            } in section.items
            {
                page += &format!("<li><p class=\"lead\"><b>{lead}</b> {remark}</p>");
                page.extend(quote.map(|quote| self.blockquote(quote, then.is_some())));
                if let Some(then) = then {
                    page += &format!(
                        "<p class=\"lead\">Then:</p>{}",
                        self.blockquote(then, false)
                    );
                }
                page += "</li>\n";
            }
            page += "</ul>\n";
        }
        page + "</main>\n</html>\n"
    }

    fn blockquote(&self, quote: &Quote, is_superseded: bool) -> String {
        let name = quote.source.as_deref().map(escape_html);
        let credit = match (name, quote.url.as_deref().and_then(link_target)) {
            (name, Some(target)) => format!(
                "<a href=\"{}\" rel=\"noreferrer\">{}</a>, ",
                escape_html(&target),
                name.as_deref().unwrap_or("source")
            ),
            (Some(name), None) => format!("{name}, "),
            (None, None) => String::new(),
        };
        let under = quote
            .headline
            .as_deref()
            .map(|headline| format!(", under “{}”", escape_html(headline)));
        let (text, time) = (escape_html(&quote.text), self.clock.date_time(quote.time));
        let text = if is_superseded {
            format!("<s>{text}</s>")
        } else {
            text
        };
        format!(
            "<blockquote>{text} <small>{credit}{time}{}</small></blockquote>",
            under.unwrap_or_default()
        )
    }
}
