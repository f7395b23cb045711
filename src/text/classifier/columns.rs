//! Sets a classifier's file out in columns, which compress far better than its rows. `build.rs` uses this too.
//!
//! The file names the outputs on its first line. Each further line has a clue, a tab, and that clue's
//! weights in tenths, as `OUTPUT:WEIGHT` with the output's place.

use super::abridged::abridge;

/// The first line and the clues, a line each and abridged; a zero; each clue's outputs, from 1 and ended by a zero; and then every weight.
pub fn of(file: &str) -> Vec<u8> {
    let (mut clues, mut outputs, mut weights) = (Vec::new(), vec![0], Vec::new());
    let weight = |pair: &str| {
        let (output, weight) = pair.split_once(':')?;
        Some((output.parse::<u8>().ok()?, weight.parse::<i8>().ok()?))
    };
    for line in file.lines() {
        let Some((clue, pairs)) = line.split_once('\t') else {
            clues.push(line);
            continue;
        };
        clues.push(clue);
        for (output, weight) in pairs.split(' ').filter_map(weight) {
            outputs.push(output + 1);
            weights.push(weight.cast_unsigned());
        }
        outputs.push(0);
    }
    [abridge(&clues).into_bytes(), outputs, weights].concat()
}
