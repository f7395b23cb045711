#!/usr/bin/env python3
"""Prints a long stream for measuring speed and memory.

usage: big_stream.py DOCUMENTS

160000 documents are four million sentences, the paper's mean event. Each is a headline and 24
sentences drawn from articles on one story, with fresh numbers and names, so that neither sentences
nor words simply repeat. Casualty figures are kept. The articles are those on the oil spill in the
data folder if TIDINGS_DATA is set, and else those of the earthquake demo.
"""

import json
import random
import re
import sys
from dataclasses import dataclass
from datetime import datetime, timedelta

from streams import ROOT, data_folder, read_stream

HALF = 12
TEN_DAYS = 10 * 86400
CASUALTIES = re.compile(
    r"kill|dead|die[ds]|death|injur|missing|lives|workers", re.IGNORECASE
)


@dataclass
class Story:
    title: str
    onset: str
    queries: list[str]
    target: str
    articles: list[list[str]]


def split(text: str) -> list[str]:
    return re.split(r'(?<=[.!?])\s+(?=[A-Z"])', text)


def story() -> Story:
    data = data_folder()
    if data is None:
        event, documents = read_stream(ROOT / "www/demos/brenno-earthquake.jsonl")
        # The demo's articles are short, so each runs on into the next ones.
        texts = [document.get("text", "") for document in documents]
        articles = [split(" ".join(texts[at : at + 5])) for at in range(len(texts))]
        title, onset, queries = "Earthquake", event["onset"], event["queries"]
    else:
        streams = [read_stream(p) for p in sorted(data.glob("articles/train/bpoil-*"))]
        if not streams:
            sys.exit(f"{data} has no articles/train/bpoil-*")
        event = streams[0][0]
        articles = [split(d["text"]) for _, documents in streams for d in documents]
        title, onset, queries = "Oil spill", "2010-04-20T00:00:00Z", ["bp oil spill"]
    articles = [article for article in articles if len(article) >= HALF]
    return Story(f"{title}, enlarged", onset, queries, event["target"], articles)


def main(count: int) -> None:
    told, rng = story(), random.Random(1)
    header = {key: value for key, value in vars(told).items() if key != "articles"}
    print(json.dumps({"event": header}))

    def renumbered(sentence: str) -> str:
        if CASUALTIES.search(sentence):
            return sentence
        return re.sub(r"\d+", lambda _: str(rng.randrange(2000)), sentence)

    onset = datetime.fromisoformat(told.onset)
    for number in range(count):
        first, *body = rng.choice(told.articles)[:HALF]
        body += rng.sample(rng.choice(told.articles), HALF)
        name = "".join(rng.choices("bdklmnrstaeiou", k=8)).title()
        time = onset + timedelta(seconds=number * TEN_DAYS // count)
        document = {
            "id": f"d{number}",
            "time": f"{time:%Y-%m-%dT%H:%M:%SZ}",
            "title": " ".join(first.split()[:12]),
            "text": " ".join(map(renumbered, body)) + f" {name} wrote this report.",
        }
        print(json.dumps(document))


if __name__ == "__main__":
    if len(sys.argv) != 2 or not sys.argv[1].isdigit():
        sys.exit(__doc__)
    main(int(sys.argv[1]))
