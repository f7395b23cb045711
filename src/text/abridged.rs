//! A shorter form of a sorted list, which keeps the page small. `build.rs` uses this too.
#![allow(dead_code, reason = "the build abridges, and the program restores")]

/// Each line has, in place of the bytes that it shares with the start of the one before, their number as a digit in base 36.
pub fn abridge(lines: &[&str]) -> String {
    let (mut text, mut before) = (String::new(), "");
    for line in lines {
        let shared = (line.bytes().zip(before.bytes())).take_while(|(one, other)| one == other);
        let shared = line.floor_char_boundary(shared.take(35).count());
        text.extend(char::from_digit(shared as u32, 36));
        text.extend([&line[shared..], "\n"]);
        before = line;
    }
    text
}

pub fn restore(text: &str) -> impl Iterator<Item = String> {
    let mut whole = String::new();
    text.lines().map(move |line| {
        let (shared, rest) = line.split_at(1);
        whole.truncate(usize::from_str_radix(shared, 36).unwrap_or_default());
        whole.push_str(rest);
        whole.clone()
    })
}
