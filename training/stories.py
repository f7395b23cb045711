"""Prints how often the last toll is right in the short stories of stories.jsonl, which nothing learns from.

usage: training/stories.py LESSONS_PROGRAM

Each story has its query, the fair figures for the dead, injured and missing, and articles five hours apart.
"""

import sys
from datetime import UTC, datetime, timedelta

from corpus import HERE, Event, Record, document, read_rows
from engine import Engine
from measure import END, Shares, count

START = datetime(2031, 1, 14, 9, tzinfo=UTC)


def event(story: Record) -> Event:
    documents = []
    for at, (title, text) in enumerate(story["articles"]):
        time = f"{START + timedelta(hours=5 * at):%Y-%m-%dT%H:%M:%SZ}"
        item = document(f"a{at}", time, title, f"Outlet{at}", [])
        documents.append(item | {"body": {"Text": text}})
    return Event(story["query"], {"queries": [story["query"]]}, documents)


def main(program: str) -> None:
    stories = read_rows(HERE / "stories.jsonl")
    engine = Engine(program, weights=HERE / "none")
    played = engine.play(list(map(event, stories)), briefs=[[END]] * len(stories))
    for place, kind in enumerate(["dead", "injured", "missing"]):
        shares = Shares()
        for story, run in zip(stories, played):
            [brief], fair = run["briefs"], story["tolls"][place]
            shown = count(brief["tolls"][place])
            is_wrong = brief["tolls"][place] is not None and shown not in fair
            is_a_floor = brief["hedges"][place] == "at-least" and shown < max(fair)
            shares.note("right", shown in fair)
            shares.note("none_shown", shown not in fair and not is_wrong)
            shares.note("a_true_floor", is_wrong and is_a_floor)
            shares.note("wrong", is_wrong and not is_a_floor)
        print(f"{kind}:", ", ".join(f"{key} {n}" for key, n in shares.held.items()))


if __name__ == "__main__":
    main(*sys.argv[1:])
