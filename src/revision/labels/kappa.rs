//! Fleiss' kappa (1971): κ = (P − Pe) / (1 − Pe), where P is the mean share of an item's pairs of
//! labellers who agree, and Pe the share expected by chance.
//!
//! Fleiss takes every item to have the same number of labels. Here the number may differ, and an
//! item with fewer than two is left out.

/// Of items given as their number of votes for each label; nothing if there are none, or if only
/// one label is ever used.
pub(super) fn fleiss(items: &[&[u32]]) -> Option<f64> {
    let votes = |item: &[u32]| item.iter().copied().map(f64::from).sum::<f64>();
    let agreement = |item: &[u32]| {
        let agreeing: f64 = item
            .iter()
            .copied()
            .map(f64::from)
            .map(|count| count * (count - 1.0))
            .sum();
        agreeing / (votes(item) * (votes(item) - 1.0))
    };
    let observed = items.iter().map(|item| agreement(item)).sum::<f64>() / items.len() as f64;
    let all_votes: f64 = items.iter().map(|item| votes(item)).sum();
    let share =
        |label: usize| items.iter().map(|item| f64::from(item[label])).sum::<f64>() / all_votes;
    let by_chance: f64 = (0..items.first()?.len())
        .map(share)
        .map(|share| share * share)
        .sum();
    (by_chance < 1.0).then(|| (observed - by_chance) / (1.0 - by_chance))
}

/// The label that more than half of an item's votes are for.
pub(super) fn majority(item: &[u32]) -> Option<usize> {
    let votes: u64 = item.iter().copied().map(u64::from).sum();
    item.iter().position(|&count| 2 * u64::from(count) > votes)
}

/// Landis and Koch's (1977) word for a kappa.
pub(crate) fn in_words(kappa: f64) -> &'static str {
    let bands = [
        (0.0, "poor"),
        (0.2, "slight"),
        (0.4, "fair"),
        (0.6, "moderate"),
        (0.8, "substantial"),
    ];
    bands
        .into_iter()
        .find(|(top, _)| kappa <= *top)
        .map_or("almost perfect", |(_, word)| word)
}
