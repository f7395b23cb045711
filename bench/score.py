#!/usr/bin/env python3
"""Scores delivered updates. It shares no code with Tidings, whose measures are tested against it.

usage: score.py STREAM UPDATES [JUDGMENTS]

UPDATES holds one {"time", "doc", "position", "text"} object a line. Any file may be gzipped.
"""

import json
import math
import re
import sys
from pathlib import Path

from streams import Record, read_lines, read_stream, read_text, seconds

TEN_DAYS = 10 * 86400
SIX_HOURS = 6 * 3600

Scores = dict[str, float]


def subtopics(text: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", text.lower()))


def ratio(a: float, b: float) -> float:
    return a / b if b else 0.0


def harmonic(a: float, b: float) -> float:
    return ratio(2 * a * b, a + b)


def overlap_metrics(event: Record, updates: list[Record]) -> Scores:
    """The seven measures of Guo, Diaz and Yom-Tov, and F1 of the two cumulative ones."""
    target, onset = subtopics(event["target"]), seconds(event["onset"])
    end = seconds(event["end"]) if event.get("end") else onset + TEN_DAYS
    seen: set[str] = set()
    p = r = dp = dr = area = 0.0
    for update in updates:
        own = subtopics(update["text"])
        new = own - seen
        gained = len(new & target)
        p += ratio(len(own & target), len(own))
        r += ratio(len(own & target), len(target))
        dp += ratio(gained, len(new))
        dr += ratio(gained, len(target - seen))
        remaining = max(0.0, end - max(onset, seconds(update["time"])))
        area += ratio(gained, len(target)) * remaining
        seen |= own
    count = len(updates)
    precision = ratio(len(seen & target), len(seen))
    recall = ratio(len(seen & target), len(target))
    return {
        "updates": count,
        "expected_precision": ratio(p, count),
        "expected_recall": ratio(r, count),
        "incremental_precision": ratio(dp, count),
        "incremental_recall": ratio(dr, count),
        "cumulative_precision": precision,
        "cumulative_recall": recall,
        "recall_auc": area / (end - onset),
        "f1": harmonic(precision, recall),
    }


def matched_words(text: str, match: Record) -> range:
    """The words of an update that a match's span touches, as the track counts them."""
    start = max(0, text.rfind(" ", 0, match["start"] + 1))
    end = text.find(" ", match["end"])
    return range(
        text.count(" ", 0, start), text.count(" ", 0, len(text) if end < 0 else end)
    )


def judged_metrics(judgments: Record, updates: list[Record]) -> Scores:
    """The measures of TREC Temporal Summarization 2014."""
    nuggets = {n["id"]: n for n in judgments["nuggets"] if n["importance"] > 0}
    worth = {key: math.exp(n["importance"] - 3) for key, n in nuggets.items()}
    mean_words = sum(n["text"].count(" ") + 1 for n in nuggets.values()) / len(nuggets)
    pool = judgments["updates"]
    matches: dict[str, list[Record]] = {}
    for match in judgments["matches"]:
        matches.setdefault(match["update"], []).append(match)
    credited: set[str] = set()
    gain = timely_gain = verbosity = 0.0
    for update in sorted(updates, key=lambda update: seconds(update["time"])):
        key = f"{update['doc']}-{update['position']}"
        if key not in pool:  # An update that nobody judged is a miss of one word.
            verbosity += 1 + 1 / mean_words
            continue
        if pool[key]["duplicate_of"] in pool:
            key = pool[key]["duplicate_of"]
        text = pool[key]["text"]
        matched: set[int] = set()
        for match in matches.get(key, []):
            nugget = match["nugget"]
            if nugget in credited or nugget not in nuggets:
                continue
            credited.add(nugget)
            delay = seconds(update["time"]) - nuggets[nugget]["time"]
            discount = 1 - 2 / math.pi * math.atan(delay / SIX_HOURS)
            gain += worth[nugget]
            timely_gain += worth[nugget] * discount
            matched.update(matched_words(text, match))
        verbosity += 1 + max(0, (text.count(" ") + 1 - len(matched)) / mean_words)
    best = sorted(worth.values(), reverse=True)[: len(updates)]
    expected = ratio(ratio(timely_gain, verbosity), ratio(sum(best), len(best)))
    coverage = timely_gain / sum(worth.values())
    return {
        "expected_gain": ratio(gain, verbosity),
        "normalised_latency_gain": expected,
        "comprehensiveness": gain / sum(worth.values()),
        "latency_comprehensiveness": coverage,
        "h": harmonic(expected, coverage),
    }


def score(event: Record, updates: list[Record], judgments: Path | None) -> Scores:
    scores = overlap_metrics(event, updates)
    if judgments:
        scores |= judged_metrics(json.loads(read_text(judgments)), updates)
    return scores


if __name__ == "__main__":
    if len(sys.argv) not in (3, 4):
        sys.exit(__doc__)
    stream, delivered, *judged = map(Path, sys.argv[1:])
    header, _ = read_stream(stream)
    print(json.dumps(score(header, read_lines(delivered), next(iter(judged), None))))
