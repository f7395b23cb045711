//! Packs the judges' weights, which as JSON would weigh on the page. `build.rs` uses this too.
#![allow(dead_code, reason = "the build packs, and the program unpacks")]

use serde_json::Value;

/// The parts of a network, in the order that they are packed.
const PARTS: [&str; 5] = ["means", "weights", "biases", "output", "intercept"];

/// For each judge of the `file`: its name, a zero, how many inputs it has, and its numbers in thousandths.
/// Each number has its sign as its lowest bit, and is cut into sevens of bits, of which all but the last have the eighth set.
pub fn of(file: &str) -> Vec<u8> {
    let (judges, mut bytes): (Value, _) = (file.parse().unwrap_or_default(), Vec::new());
    for (name, judge) in judges.as_object().into_iter().flatten() {
        bytes.extend(name.bytes());
        bytes.extend([0, judge["inputs"].as_array().map_or(0, Vec::len) as u8]);
        for part in PARTS {
            push(&judge["network"][part], &mut bytes);
        }
    }
    bytes
}

fn push(numbers: &Value, bytes: &mut Vec<u8>) {
    let Some(number) = numbers.as_f64() else {
        return (numbers.as_array().into_iter().flatten()).for_each(|inner| push(inner, bytes));
    };
    let mut bits = (number.abs() * 1000.0).round() as u32 * 2 + u32::from(number < 0.0);
    while bits >= 0x80 {
        bytes.push(bits as u8 | 0x80);
        bits >>= 7;
    }
    bytes.push(bits as u8);
}

/// The next number of what [`of`] gave.
pub fn number(bytes: &mut impl Iterator<Item = u8>) -> f32 {
    let mut bits = 0;
    for (byte, shift) in bytes.zip((0..32).step_by(7)) {
        bits |= u32::from(byte & 0x7f) << shift;
        if byte < 0x80 {
            break;
        }
    }
    (bits / 2) as f32 / if bits % 2 == 1 { -1000.0 } else { 1000.0 }
}
