#!/usr/bin/env python3
"""What one might run instead of Tidings, on the same stream.

usage: peers.py digest STREAM [HOURS]    sumy's LexRank picks a sentence a period; prints updates
       peers.py speed STREAM [BUFFER]    LexRank in SciPy over the buffer at each arrival

`speed` stops after ten seconds and prints documents a second. It leaves out reading and tokenising
and computes one of the paper's features, so it flatters the peer. Both need NumPy, SciPy and
scikit-learn, and `digest` also sumy.
"""

# Neither sumy nor scikit-learn has types.
# mypy: disable-error-code="import-not-found,import-untyped"

import itertools
import json
import re
import sys
import time
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

import numpy as np
from score import subtopics
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS, TfidfVectorizer
from streams import Record, read_stream, seconds

# A digest chooses among the latest sentences of a period that are not mostly delivered already.
POOL = 150
REPEAT = 0.7


def candidates(document: Record) -> list[tuple[int, str]]:
    """The first ten sentences, each after its position."""
    body = document.get("sentences") or re.split(
        r'(?<=[.!?"])\s+(?=[A-Z"])', document.get("text", "")
    )
    texts = [text for text in [document.get("title"), *body] if text][:10]
    return list(zip(document.get("positions", range(10)), texts))


class Words:
    """A tokeniser for sumy that needs no download."""

    def to_words(self, text: str) -> list[str]:
        return re.findall(r"[^\W_]+", text)


def most_central(texts: list[str]) -> int:
    from sumy.models.dom import ObjectDocumentModel, Paragraph, Sentence
    from sumy.summarizers.lex_rank import LexRankSummarizer

    sentences = [Sentence(text, Words()) for text in texts]
    summarizer = LexRankSummarizer()
    summarizer.stop_words = ENGLISH_STOP_WORDS
    best = summarizer(ObjectDocumentModel([Paragraph(sentences)]), 1)
    return sentences.index(best[0]) if best else 0


def digest(documents: list[Record], hours: int = 6) -> Iterator[Record]:
    delivered: list[set[str]] = []

    def is_new(text: str) -> bool:
        words = subtopics(text)
        return bool(words) and all(
            len(words & old) < REPEAT * len(words) for old in delivered
        )

    length = hours * 3600
    periods = itertools.groupby(documents, lambda d: seconds(d["time"]) // length)
    for period, group in periods:
        pool = [
            (document["id"], position, text)
            for document in group
            for position, text in candidates(document)
            if is_new(text)
        ][-POOL:]
        if pool:
            doc, position, text = pool[most_central([text for *_, text in pool])]
            delivered.append(subtopics(text))
            end = datetime.fromtimestamp((period + 1) * length, UTC).isoformat()
            yield {"time": end, "doc": doc, "position": position, "text": text}


def speed(documents: list[Record], buffer: int = 20) -> float:
    if len(documents) <= buffer:
        sys.exit(f"the stream needs more than {buffer} documents")
    texts = [[text for _, text in candidates(d)] for d in documents[:20000]]
    ends = np.cumsum([0, *map(len, texts)])
    vectorizer = TfidfVectorizer(stop_words="english", dtype=np.float32)
    vectors = vectorizer.fit_transform(itertools.chain(*texts))
    start, done = time.perf_counter(), 0
    while time.perf_counter() - start < 10:
        last = buffer + done % (len(texts) - buffer)
        window = slice(ends[last - buffer], ends[last])
        similarities = (vectors[window] @ vectors[window].T).toarray()
        edges = (similarities > 0.1).astype(np.float32)
        walk = edges / np.maximum(edges.sum(1, keepdims=True), 1)
        rank = np.ones(len(edges), np.float32)
        for _ in range(15):
            rank = 0.15 + 0.85 * rank @ walk
        done += 1
    return done / (time.perf_counter() - start)


if __name__ == "__main__":
    if len(sys.argv) not in (3, 4) or sys.argv[1] not in ("digest", "speed"):
        sys.exit(__doc__)
    _, stream = read_stream(Path(sys.argv[2]))
    if sys.argv[1] == "digest":
        for update in digest(stream, *map(int, sys.argv[3:])):
            print(json.dumps(update))
    else:
        print(round(speed(stream, *map(int, sys.argv[3:])), 1))
