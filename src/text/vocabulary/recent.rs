//! The tokens of the short ASCII words met lately, which spares most words a copy and a string
//! comparison. Unlike the whole vocabulary, it fits the processor's cache.

use super::Token;

/// The most bytes of a word that make a key. So many must be readable from the word's start.
pub(super) const WIDTH: usize = 16;
const FEWEST_PAIRS: usize = 1 << 6;
const MOST_PAIRS: usize = 1 << 16;

/// A hash of a word in lower case. Two words share one once in 2⁶⁴ times.
#[derive(Clone, Copy)]
pub(super) struct Key(u64);

impl Key {
    /// That of the first `length` of `bytes`, if they fit and are all ASCII.
    #[inline]
    pub fn of(bytes: &[u8], length: usize) -> Option<Self> {
        const EACH_BYTE: u64 = u64::MAX / 0xff;
        static MASKS: [(u64, u64); WIDTH + 1] = {
            let (mut masks, mut length) = ([(0, 0); WIDTH + 1], 1);
            while length <= WIDTH {
                let mask = u128::MAX >> (8 * (WIDTH - length));
                masks[length] = (mask as u64, (mask >> 64) as u64);
                length += 1;
            }
            masks
        };
        let masks = MASKS.get(length)?;
        let (first, rest) = bytes.split_first_chunk()?;
        // This bit puts a letter in lower case, and every digit has it already.
        let lower = |eight: &[u8; 8]| u64::from_le_bytes(*eight) | (EACH_BYTE * 0x20);
        let (head, tail) = (lower(first) & masks.0, lower(rest.first_chunk()?) & masks.1);
        let mixed = head ^ tail.wrapping_mul(0xd6e8_feb8_6659_fd93).rotate_left(32);
        ((head | tail) & (EACH_BYTE * 0x80) == 0)
            .then_some(Self(mixed.wrapping_mul(0x9e37_79b9_7f4a_7c15)))
    }
}

/// A key has one pair of places, which hold the last two keys to come there and their tokens.
pub(super) struct Recent(Vec<[(u64, u64); 2]>);

impl Default for Recent {
    fn default() -> Self {
        Self(vec![[(0, 0); 2]; FEWEST_PAIRS])
    }
}

impl Recent {
    #[inline]
    pub fn get(&mut self, key: Key) -> Option<Token> {
        let pair = self.pair(key);
        if pair[0].0 != key.0 {
            pair.swap(0, 1);
        }
        (pair[0].0 == key.0).then(|| pair[0].1.into())
    }

    /// Keeps a token that [`Self::get`] has just missed. It grows with the number of `words` known.
    pub fn keep(&mut self, key: Key, token: Token, words: usize) {
        if self.0.len() < MOST_PAIRS.min(4 * words) {
            self.0 = vec![[(0, 0); 2]; 4 * self.0.len()];
        }
        self.pair(key)[0] = (key.0, token.into());
    }

    #[inline]
    fn pair(&mut self, key: Key) -> &mut [(u64, u64); 2] {
        let place = (key.0 >> 48) as usize & (self.0.len() - 1);
        &mut self.0[place]
    }
}
