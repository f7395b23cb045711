//! A handover as Markdown.

use super::{Handover, Item, Quote};
use crate::text::escape::{escape_markdown, link_target};

impl Handover<'_> {
    pub fn markdown(&self) -> String {
        let (title, scope) = (escape_markdown(self.title), escape_markdown(&self.scope()));
        let mut text = format!("# {title}\n\n{scope}\n");
        for section in self.sections() {
            text += &format!("\n## {}\n\n", section.heading);
            for Item {
                lead,
                remark,
                quote,
                then,
            } in section.items
            {
                let quote = quote.map(|quote| self.quoted(quote));
                let mut parts = vec![format!("- **{lead}**"), remark, quote.unwrap_or_default()];
                parts.retain(|part| !part.is_empty());
                text += &(parts.join(" ") + "\n");
                text.extend(then.map(|then| format!("  - Then: {}\n", self.quoted(then))));
            }
        }
        text
    }

    /// The sentence, its outlet and its time.
    fn quoted(&self, quote: &Quote) -> String {
        let name = quote.source.as_deref().map(escape_markdown);
        let credit = match (name, quote.url.as_deref().and_then(link_target)) {
            (name, Some(target)) => {
                format!("[{}]({target}), ", name.as_deref().unwrap_or("source"))
            }
            (Some(name), None) => format!("{name}, "),
            (None, None) => String::new(),
        };
        let under = quote
            .headline
            .as_deref()
            .map(|headline| format!(", under “{}”", escape_markdown(headline)));
        let (text, time) = (
            escape_markdown(&quote.text),
            self.clock.date_time(quote.time),
        );
        format!("{text} — {credit}{time}{}", under.unwrap_or_default())
    }
}
