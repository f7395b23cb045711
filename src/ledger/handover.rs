//! A brief in words, for someone who has not followed the event.

use super::{Brief, Quote, Tally};
use crate::{
    claim::{Casualty, Hedge, How, Scope, Toll},
    stream::Time,
    text::{
        escape::{escape_markdown, link_target},
        figures::{count, plural},
    },
};

pub(crate) struct Handover<'a> {
    pub title: &'a str,
    pub at: Time,
    /// If the brief has only what changed after this time.
    pub since: Option<Time>,
    pub brief: &'a Brief,
}

impl Handover<'_> {
    pub fn markdown(&self) -> String {
        let (brief, mut lines) = (
            self.brief,
            vec![format!("# {}\n", escape_markdown(self.title))],
        );
        lines.push(self.scope());
        lines.push("\n## Toll\n".to_owned());
        for tally in brief.tolls.iter().flatten() {
            lines.push(format!(
                "- **{}** ({}). {}",
                toll_in_words(tally.toll),
                tally.backing(),
                quoted(&tally.quote)
            ));
        }
        if brief.tolls[Casualty::Dead as usize].is_none() {
            lines.push("- No death toll is well enough supported to give.".to_owned());
        }
        for facts in brief.standing.chunk_by(|one, next| one.topic == next.topic) {
            lines.push(format!("\n## {}\n", facts[0].topic.heading()));
            for fact in facts {
                let backing = format!("{}, {}", fact.status.key(), plural(fact.sources, "source"));
                lines.push(format!(
                    "- **{}.** {}",
                    capitalised(&backing),
                    quoted(&fact.quote)
                ));
            }
        }
        if !brief.replaced.is_empty() {
            lines.push("\n## No longer stands\n".to_owned());
        }
        for fact in &brief.replaced {
            lines.push(format!(
                "- **{}.** Was: {}",
                how_in_words(fact.how),
                quoted(&fact.quote)
            ));
            lines.push(format!("  - Then: {}", quoted(&fact.by)));
        }
        lines.join("\n") + "\n"
    }

    /// A sentence on what the brief covers.
    pub fn scope(&self) -> String {
        let at = self.at.in_words();
        let covers = match self.since {
            Some(since) => format!("What changed from {} to {at}", since.in_words()),
            None => format!("What was known at {at}"),
        };
        format!(
            "{covers}. The sentences are the sources' own; Tidings chose and marked them automatically."
        )
    }
}

impl Tally {
    /// Such as "confirmed, 4 sources; 27 by 1 other source".
    pub fn backing(&self) -> String {
        let rival = |&(figure, sources): &(u32, u32)| {
            format!("; {} by {}", count(figure), plural(sources, "other source"))
        };
        let rivals: String = self.rivals.iter().map(rival).collect();
        format!(
            "{}, {}{rivals}",
            self.status.key(),
            plural(self.sources, "source")
        )
    }
}

/// Such as "At least 29 dead".
pub(crate) fn toll_in_words(toll: Toll) -> String {
    let (count, kind) = (count(toll.count), toll.kind.label());
    match toll.hedge {
        _ if toll.count == 0 => format!("None {kind}"),
        // One group's count is a floor under the whole.
        _ if toll.scope == Scope::Part => format!("At least {count} {kind}"),
        Hedge::AtLeast | Hedge::Vague => format!("At least {count} {kind}"),
        Hedge::About => format!("About {count} {kind}"),
        Hedge::Feared => format!("{count} feared {kind}"),
        Hedge::Stated | Hedge::Forecast => format!("{count} {kind}"),
    }
}

pub(crate) fn how_in_words(how: How) -> String {
    capitalised(how.key())
}

fn capitalised(words: &str) -> String {
    let (first, rest) = words.split_at(words.ceil_char_boundary(1));
    first.to_uppercase() + rest
}

/// The sentence, its outlet and its time.
fn quoted(quote: &Quote) -> String {
    let name = quote.source.as_deref().map(escape_markdown);
    let credit = match (name, quote.url.as_deref().and_then(link_target)) {
        (name, Some(target)) => format!("[{}]({target}), ", name.as_deref().unwrap_or("source")),
        (Some(name), None) => format!("{name}, "),
        (None, None) => String::new(),
    };
    format!(
        "{} — {credit}{}",
        escape_markdown(&quote.text),
        quote.time.in_words()
    )
}
