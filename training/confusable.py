"""Lists the words of a dictionary that are one slip of the fingers from another of its words.

    python training/confusable.py /usr/share/dict/{american,british}-english > src/text/english/confusable.txt

A slip is as in src/revision/difference.rs. Two spellings of one word, each in its own dictionary, are not listed.
"""

import sys
import textwrap
from collections.abc import Iterator
from pathlib import Path

LONG_WORD = 6
VOWELS = "aeiou"


def slips(word: str) -> Iterator[str]:
    """What one slip makes of a word, less those that add a letter: they are found from the longer word."""
    for at, letter in enumerate(word):
        before, after = word[:at], word[at + 1 :]
        is_inside = at > 1 and len(word) >= LONG_WORD
        yield before + after[:1] + letter + after[1:]
        if (is_inside and after) or (before.endswith(letter) and len(word) > 4):
            yield before + after
        if is_inside and len(after) > 1 and letter in VOWELS:
            yield from (before + vowel + after for vowel in VOWELS)


def main() -> None:
    found: set[str] = set()
    for path in sys.argv[1:]:
        lines = Path(path).read_text(encoding="utf8").split()
        words = {
            word
            for word in lines
            if word.isascii() and word.isalpha() and word.islower()
        }
        for word in words:
            if others := set(slips(word)) & words - {word}:
                found |= others | {word}
    print(
        "# Found by training/confusable.py among the words of SCOWL (Kevin Atkinson and others)."
    )
    print(textwrap.fill(" ".join(sorted(found)), 120))


if __name__ == "__main__":
    main()
