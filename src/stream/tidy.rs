//! Makes text that looks the same be the same, so that words and repeats match across files.

use std::borrow::Cow;

use icu_normalizer::ComposingNormalizerBorrowed;

/// Composes accents, makes no-break spaces plain, and drops what cannot be seen.
pub(super) fn tidy(text: Cow<'_, str>) -> Cow<'_, str> {
    // A fold has no early exit, and so is vectorised.
    let is_suspect = |byte: u8| !(b' '..=b'~').contains(&byte) & (byte != b'\n');
    if !text
        .bytes()
        .fold(false, |found, byte| found | is_suspect(byte))
    {
        return text;
    }
    let composed = ComposingNormalizerBorrowed::new_nfc().normalize(&text);
    if composed
        .chars()
        .any(|letter| visible(letter) != Some(letter))
    {
        return composed.chars().filter_map(visible).collect();
    }
    match composed {
        Cow::Borrowed(_) => text,
        Cow::Owned(composed) => composed.into(),
    }
}

fn visible(letter: char) -> Option<char> {
    match letter {
        '\t' | '\n' | '\r' => Some(letter),
        '\u{0B}' | '\u{0C}' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\u{A0}' | '\u{202F}' => Some(' '),
        // Soft hyphen, zero-width space and byte-order mark.
        '\u{AD}' | '\u{200B}' | '\u{FEFF}' => None,
        _ => Some(letter).filter(|letter| !letter.is_control()),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn decomposed_accents_and_invisible_marks_make_no_difference() {
        assert_eq!(
            super::tidy("Sa\u{303}o\u{A0}Bren\u{AD}no\0".into()),
            "São Brenno"
        );
    }
}
