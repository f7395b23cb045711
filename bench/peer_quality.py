#!/usr/bin/env python3
"""Scores the sumy LexRank digest at several periods on each corpus of the data folder.

usage: peer_quality.py SHARED_FOLDER [CORPUS...]

The digest and the scorer are SHARED_FOLDER/tools/peers.py and score.py, which need sumy, nltk,
NumPy and scikit-learn. Prints one tab-separated row per corpus, period and split.
"""

import contextlib
import gzip
import importlib
import io
import json
import sys
from pathlib import Path
from statistics import mean
from types import ModuleType

PERIODS_IN_HOURS = {
    "trec": (1, 2, 3, 6, 12, 24),
    "headlines": (1, 2, 3, 6, 12, 24),
    "articles": (24, 48, 96, 168, 336),  # dated by day, so no shorter period differs
}
SPLITS = {"train+dev": ("train", "dev"), "dev": ("dev",)}
COLUMNS = ("updates", "cumulative_precision", "cumulative_recall", "f1", "h")

Scores = dict[str, float]


def score_digest(
    peers: ModuleType, score: ModuleType, stream: Path, hours: int
) -> Scores:
    """The measures of one event's digest, with the judged ones if the event has judgments."""
    event, documents = score.read_stream(stream)
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        peers.digest(documents, hours)
    updates = [json.loads(line) for line in printed.getvalue().splitlines()]
    scores: Scores = score.overlap_metrics(event, updates)
    corpus, split = stream.parent.parent, stream.parent.name
    judgments = Path(
        f"{corpus}-judgments", split, stream.name.replace(".jsonl", ".json")
    )
    if judgments.exists():
        with gzip.open(judgments) as file:
            scores |= score.judged_metrics(json.load(file), updates)
    return scores


def means(events: list[Scores]) -> list[str]:
    """The mean of each column over the events, blank where they lack it."""
    return [
        f"{mean(e[key] for e in events):.4f}" if key in events[0] else ""
        for key in COLUMNS
    ]


def main(shared: Path, corpora: list[str]) -> None:
    """Prints the table."""
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(shared / "tools"))
    peers, score = importlib.import_module("peers"), importlib.import_module("score")
    print("corpus", "hours", "split", "events", *COLUMNS, sep="\t")
    for corpus in corpora or PERIODS_IN_HOURS:
        streams = sorted((shared / "data" / corpus).glob("*/*.jsonl.gz"))
        for hours in PERIODS_IN_HOURS[corpus]:
            scores = {
                stream: score_digest(peers, score, stream, hours) for stream in streams
            }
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
    if len(sys.argv) < 2 or not set(sys.argv[2:]) <= PERIODS_IN_HOURS.keys():
        sys.exit(__doc__)
    main(Path(sys.argv[1]), sys.argv[2:])
