//! Numbers as Tidings writes them.

/// A whole number with its thousands marked.
pub(crate) fn count(number: impl TryInto<u64>) -> String {
    match number.try_into().unwrap_or_default() {
        small @ ..1000 => small.to_string(),
        large => format!("{},{:03}", count(large / 1000), large % 1000),
    }
}

/// A number of things, such as "1 update" or "1,930 sentences".
pub(crate) fn plural(number: impl TryInto<u64>, noun: &str) -> String {
    match number.try_into().unwrap_or_default() {
        1 => format!("1 {noun}"),
        number => format!("{} {noun}s", count(number)),
    }
}
