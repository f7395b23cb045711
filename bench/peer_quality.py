#!/usr/bin/env python3
"""Scores the sumy LexRank digest at several periods on each corpus of the data folder.

usage: peer_quality.py [CORPUS...]

TIDINGS_DATA names the data folder. The digest needs sumy, NumPy and scikit-learn. Prints one
tab-separated row per corpus, period and split.
"""

import sys
from pathlib import Path
from statistics import mean

from peers import digest
from score import Scores, score
from streams import data_folder, read_stream

PERIODS_IN_HOURS = {
    "trec": (1, 2, 3, 6, 12, 24),
    "headlines": (1, 2, 3, 6, 12, 24),
    "articles": (24, 48, 96, 168, 336),  # dated by day, so no shorter period differs
}
SPLITS = {"train+dev": ("train", "dev"), "dev": ("dev",)}
COLUMNS = ("updates", "cumulative_precision", "cumulative_recall", "f1", "h")


def score_digest(stream: Path, hours: int) -> Scores:
    """The measures of one event's digest, with the judged ones if the event has judgments."""
    event, documents = read_stream(stream)
    updates = list(digest(documents, hours))
    corpus, split = stream.parent.parent, stream.parent.name
    judgments = Path(
        f"{corpus}-judgments", split, stream.name.replace(".jsonl", ".json")
    )
    return score(event, updates, judgments if judgments.exists() else None)


def means(events: list[Scores]) -> list[str]:
    """The mean of each column over the events, blank where they lack it."""
    return [
        f"{mean(e[key] for e in events):.4f}" if key in events[0] else ""
        for key in COLUMNS
    ]


def main(data: Path, corpora: list[str]) -> None:
    """Prints the table."""
    print("corpus", "hours", "split", "events", *COLUMNS, sep="\t")
    for corpus in corpora or PERIODS_IN_HOURS:
        streams = sorted((data / corpus).glob("*/*.jsonl.gz"))
        for hours in PERIODS_IN_HOURS[corpus]:
            scores = {stream: score_digest(stream, hours) for stream in streams}
            for split, folders in SPLITS.items():
                events = [
                    scores[stream]
                    for stream in streams
                    if stream.parent.name in folders
                ]
                print(
                    corpus,
                    hours,
                    split,
                    len(events),
                    *means(events),
                    sep="\t",
                    flush=True,
                )


if __name__ == "__main__":
    folder = data_folder()
    if folder is None or not set(sys.argv[1:]) <= PERIODS_IN_HOURS.keys():
        sys.exit(__doc__)
    main(folder, sys.argv[1:])
