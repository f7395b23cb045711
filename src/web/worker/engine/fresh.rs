//! The words of each text that no text before it had.

use std::ops::Range;

use rustc_hash::FxHashSet;

use crate::text::words;

#[derive(Default)]
pub(super) struct Fresh(FxHashSet<String>);

impl Fresh {
    /// The longest stretches of `text` whose words are all new. From then on they are not.
    pub fn stretches(&mut self, text: &str) -> Vec<Range<usize>> {
        let mut stretches: Vec<Range<usize>> = Vec::new();
        let mut after_fresh = false;
        for span in words::as_written(text) {
            let fresh = words::lowercase(&text[span.clone()]).any(|word| !self.0.contains(&word));
            match stretches.last_mut() {
                Some(last) if fresh && after_fresh => last.end = span.end,
                _ if fresh => stretches.push(span),
                _ => {}
            }
            after_fresh = fresh;
        }
        self.0.extend(words::lowercase(text));
        stretches
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighbouring_new_words_are_marked_as_one_stretch() {
        let mut feed = Fresh::default();
        feed.stretches("At least 12 people died.");
        let text = "Officials say at LEAST 29 people died in São Brás.";
        let stretches = feed.stretches(text).into_iter();
        let marked: Vec<_> = stretches.map(|stretch| &text[stretch]).collect();
        assert_eq!(marked, ["Officials say", "29", "in São Brás"]);
    }

    #[test]
    fn a_figure_is_marked_whole() {
        let mut feed = Fresh::default();
        feed.stretches("Magnitude 6.5");
        assert_eq!(feed.stretches("Magnitude 6.8").first(), Some(&(10..13)));
    }
}
