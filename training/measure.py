"""The figures of docs/evaluation.md on the `facts` model."""

import sys
from collections import Counter
from collections.abc import Callable, Iterator
from datetime import datetime, timedelta
from statistics import mean

from corpus import (
    HERE,
    NO_FACT,
    Event,
    Place,
    Record,
    data_folder,
    judgments,
    read_rows,
    replaced_by,
)
from engine import Engine

sys.path.append(str(HERE.parent / "bench"))
import score
from streams import seconds

END = "2100-01-01T00:00:00Z"
DAY = 86400
DOUBTED = ("unconfirmed", "disputed")

Figures = dict[str, float]
Played = list[tuple[Event, Record]]


class Shares:
    """For each name, how often something held among the times that it was tried."""

    def __init__(self) -> None:
        self.held: Counter[str] = Counter()
        self.tried: Counter[str] = Counter()

    def note(self, name: str, holds: object) -> None:
        self.held[name] += bool(holds)
        self.tried[name] += 1

    def figures(self) -> Figures:
        return {
            name: self.held[name] / tried for name, tried in sorted(self.tried.items())
        }


def place(row: Record) -> Place:
    return row["quote"]["doc_index"], row["quote"]["position"]


def places(played: Record) -> list[Place]:
    return [(update[0], update[1]) for update in played["updates"]]


def count(tally: Record | None) -> int:
    return int(tally["toll"]["count"]) if tally else 0


def rumours(event: Event) -> dict[str, str]:
    """Each rumour of a scenario, and the time a quarter of an hour after its first report."""
    times = {}
    for rumour in " ".join(event.header.get("rumour", [])).split():
        ordinal, _ = min(at for at, facts in event.facts.items() if rumour in facts)
        later = datetime.fromisoformat(event.documents[ordinal]["time"]) + timedelta(
            minutes=15
        )
        times[rumour] = f"{later:%Y-%m-%dT%H:%M:%SZ}"
    return times


def moments(event: Event) -> list[str]:
    return sorted(
        {
            END,
            *rumours(event).values(),
            *(line.split()[0] for line in event.header.get("toll", [])),
        }
    )


def tolls(runs: Played) -> Figures:
    shares = Shares()
    for label in read_rows(data_folder() / "labels/final-tolls.jsonl"):
        for event, played in runs:
            if event.name.startswith(label["folder"] + "/") and event.name.endswith(
                "/" + label["event"]
            ):
                dead, (low, high) = (
                    count(played["briefs"][-1]["tolls"][0]),
                    label["dead"],
                )
                shares.note("right", low <= dead <= high or (dead, low) == (0, 1))
                shares.note("far_too_high", dead > 1.5 * high)
    return {"events": shares.tried["right"]} | shares.figures()


def feed(event: Event, played: Record, shares: Shares) -> set[str]:
    """Notes what each labelled update brought, and returns the facts told."""
    told: set[str] = set()
    for at, update in zip(places(played), played["updates"]):
        if (facts := event.facts.get(at)) is None:
            continue
        shares.note("clutter", "x" in facts)
        shares.note("no_news", not facts - NO_FACT - told)
        told |= facts
        if update[5] and (
            old := event.facts.get(places(played)[update[5]["earlier"][-1]])
        ):
            shares.note(
                "links_right", (old - NO_FACT) & (facts | replaced_by(event, facts))
            )
    return told


def scenarios(runs: Played) -> Figures:
    shares, own = (
        Shares(),
        [(event, played) for event, played in runs if event.is_scenario],
    )
    for event, played in own:
        briefs, told = (
            dict(zip(moments(event), played["briefs"])),
            feed(event, played, shares),
        )
        old, standing = set().union(*event.replaces.values()), briefs[END]["standing"]
        for fact in " ".join(event.header["key"]).split():
            shares.note("key_delivered", fact in told)
            if fact not in old:
                shares.note(
                    "key_in_brief",
                    any(fact in event.facts[place(row)] for row in standing),
                )
        for fact in event.replaces:
            shares.note("corrections_delivered", fact in told)
        for row in standing:
            shares.note("stale_in_brief", event.facts[place(row)] & old)
            if not event.facts[place(row)] & rumours(event).keys():
                shares.note("doubted_wrongly", row["status"] in DOUBTED)
        for rumour, time in rumours(event).items():
            shown = [
                row["status"]
                for row in briefs[time]["standing"]
                if rumour in event.facts[place(row)]
            ]
            shares.note(
                "rumours_marked", shown and all(status in DOUBTED for status in shown)
            )
        for time, *cells in map(str.split, event.header["toll"]):
            for kind, true in (cell.split("=") for cell in cells):
                shares.note(
                    "tolls_right",
                    count(briefs[time]["tolls"]["dim".index(kind[0])]) == int(true),
                )
    return {"events": len(own)} | shares.figures()


def updates(event: Event, played: Record) -> list[Record]:
    return [
        {
            "doc": event.documents[u[0]]["id"],
            "position": u[1],
            "time": u[2],
            "text": u[3],
        }
        for u in played["updates"]
    ]


def means(rows: list[Figures]) -> Figures:
    return {"events": len(rows)} | {
        name: mean(row[name] for row in rows) for name in rows[0]
    }


def nuggets(runs: Played) -> Figures:
    rows, shares = [], Shares()
    for event, played in ((event, played) for event, played in runs if event.nuggets):
        first: dict[str, float] = {}
        for (ordinal, _), found in sorted(event.nuggets.items()):
            first = (
                dict.fromkeys(found, seconds(event.documents[ordinal]["time"])) | first
            )
        told: set[str] = set()
        useful, delivered = 0, updates(event, played)
        for at in places(played):
            useful += bool(event.nuggets.get(at, set()) - told)
            told |= event.nuggets.get(at, set())
        for nugget in (
            nugget for nugget, time in first.items() if time > min(first.values()) + DAY
        ):
            shares.note("late_reached", nugget in told)
        rows.append(
            {
                "updates": len(delivered),
                "useful": score.ratio(useful, len(delivered)),
                "reached": len(told) / len(first),
                "h": score.judged_metrics(judgments(event), delivered)["h"],
                "f1": score.overlap_metrics(event.header, delivered)["f1"],
            }
        )
    return means(rows) | shares.figures()


def real_feeds(folder: str) -> Callable[[Played], Figures]:
    def measure(runs: Played) -> Figures:
        rows, shares = [], Shares()
        for event, played in (
            (event, played) for event, played in runs if event.name.startswith(folder)
        ):
            overlap = score.overlap_metrics(
                {"onset": event.documents[0]["time"]} | event.header,
                updates(event, played),
            )
            rows.append(
                {
                    "updates": overlap["updates"],
                    "f1": overlap["f1"],
                    "recall": overlap["cumulative_recall"],
                }
            )
            feed(event, played, shares)
        return means(rows) | shares.figures()

    return measure


MEASURES = {"tolls": tolls, "scenarios": scenarios, "nuggets": nuggets} | {
    folder: real_feeds(f"events/{folder}/")
    for folder in ("headlines", "articles", "crisisfacts")
}


def report(engines: dict[int | None, Engine], events: list[Event]) -> Iterator[str]:
    """Each event is played by the engine that has not learned from it."""
    runs: dict[str, Played] = {"cross-validated": [], "held out": []}
    for fold, engine in engines.items():
        own = [
            event for event in events if event.fold == fold and event.header["queries"]
        ]
        played = engine.play(own, briefs=[moments(event) for event in own])
        runs["held out" if fold is None else "cross-validated"] += zip(own, played)
    for name, measure in MEASURES.items():
        for part, own_runs in runs.items():
            yield f"{name}, {part}: " + ", ".join(
                f"{key} {value:.3g}" for key, value in measure(own_runs).items()
            )
