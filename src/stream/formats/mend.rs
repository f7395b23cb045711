//! Mends the faults that real exporters put into JSON: GDELT's invalid escapes and raw control
//! characters, half an emoji where a text was cut, Python's `NaN` and `Infinity`, and a comma
//! after the last item. Valid JSON is unchanged.

/// The length of an escape such as `\u00e9`.
const UNICODE_ESCAPE: usize = 6;

pub(super) fn mend(json: &str) -> String {
    let mut mended = String::with_capacity(json.len());
    let (mut rest, mut in_string) = (json, false);
    while let Some(letter) = rest.chars().next() {
        let own = &rest[..letter.len_utf8()];
        let (taken, written) = match letter {
            '\\' if in_string => escape(rest),
            // A raw line break stays an error: it is how a line that was cut short shows.
            '\0'..='\x1f' if in_string && letter != '\n' => (1, " "),
            'N' | 'I' | '-' if !in_string => {
                let word = ["NaN", "Infinity", "-Infinity"]
                    .into_iter()
                    .find(|word| rest.starts_with(word));
                word.map_or((1, own), |word| (word.len(), "null"))
            }
            ',' if !in_string && rest[1..].trim_start().starts_with([']', '}']) => (1, " "),
            _ => (own.len(), own),
        };
        in_string ^= letter == '"';
        mended.push_str(written);
        rest = &rest[taken..];
    }
    mended
}

/// How many bytes the escape at the start of `text` takes, and what to write for it.
fn escape(text: &str) -> (usize, &str) {
    let kept = |length| (length, &text[..length]);
    match (
        text.as_bytes().get(1),
        code_unit(text, 0),
        code_unit(text, UNICODE_ESCAPE),
    ) {
        (_, Some(0xD800..0xDC00), Some(0xDC00..0xE000)) => kept(2 * UNICODE_ESCAPE),
        (_, Some(0xD800..0xE000), _) => (UNICODE_ESCAPE, ""),
        (_, Some(_), _) => kept(UNICODE_ESCAPE),
        (Some(b'"' | b'\\' | b'/' | b'b' | b'f' | b'n' | b'r' | b't'), ..) => kept(2),
        (Some(b'\''), ..) => (2, "'"),
        _ => (1, r"\\"),
    }
}

fn code_unit(text: &str, at: usize) -> Option<u16> {
    let digits = text.get(at..at + UNICODE_ESCAPE)?.strip_prefix(r"\u")?;
    u16::from_str_radix(digits, 16)
        .ok()
        .filter(|_| !digits.starts_with('+'))
}
