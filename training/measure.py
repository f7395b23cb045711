"""The figures of docs/evaluation.md on the `facts` model."""

import re
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from datetime import datetime, timedelta
from functools import partial
from itertools import product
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
BEARS_OUT = {"updated": "ucde", "corrected": "ucd", "denied": "cd", "ended": "ue"}
DOUBTED = ("unconfirmed", "disputed")
OPENED = {"good": "2", "fair": "1", "poor": "0", "none": "none", "ungraded": None}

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

    def counted_figures(self) -> Figures:
        return {
            f"{name} of {self.tried[name]}": share
            for name, share in self.figures().items()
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


def checkpoints(event: Event) -> list[str]:
    """Ten times, evenly spread over a real event with labelled moves of the toll."""
    last = len(event.documents) - 1
    tenths = range(1, 11) if event.tolls and not event.is_scenario else []
    return [event.documents[last * tenth // 10]["time"] for tenth in tenths]


def moments(event: Event) -> list[str]:
    return sorted(
        {
            END,
            *rumours(event).values(),
            *checkpoints(event),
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


def desk_tolls(event: Event, kind: str) -> list[tuple[str, int]]:
    """The labelled moves of one toll, each with its time."""
    return [
        (event.documents[at[0]]["time"], n) for at, of, n in event.tolls if of == kind
    ]


def shown_tolls(played: Record, kind: str) -> list[tuple[str, int]]:
    """The same of the ledger's, in which a toll that is withdrawn moves to 0."""
    return [
        (row["time"], 0 if row["withdraws"] else count(row))
        for row in played["counts"]
        if row["toll"]["kind"][0] == kind
        and (row["role"] == "running" or row["withdraws"])
    ]


def toll_at(moves: list[tuple[str, int]], moment: str) -> int:
    return next((n for time, n in reversed(moves) if time <= moment), 0)


def with_tolls(runs: Played) -> Played:
    return [run for run in runs if run[0].tolls and not run[0].is_scenario]


def running_tolls(runs: Played) -> Figures:
    """At a hundred moments of each real event with labelled moves, how the toll shown stands to the right one."""
    rows = []
    for (event, played), kind in product(with_tolls(runs), "dim"):
        true, shown = desk_tolls(event, kind), shown_tolls(played, kind)
        shares = Shares()
        for item in event.documents[:: max(1, len(event.documents) // 100)]:
            right, given = toll_at(true, item["time"]), toll_at(shown, item["time"])
            shares.note("exact", given == right)
            shares.note("far_too_high", given > 1.5 * right)
            shares.note("far_too_low", 0 < given < right / 1.5)
            shares.note("none_shown", given == 0 < right)
        rows += [shares.figures()] if true or shown else []
    return (
        {"tolls": len(rows)}
        | {name: mean(row[name] for row in rows) for name in rows[0]}
        if rows
        else {}
    )


def worded_tolls(runs: Played) -> Figures:
    """Whether the dead and the injured that a brief gives hold as it words them."""
    shares = Shares()
    for (event, played), kind in product(with_tolls(runs), "di"):
        briefs = dict(zip(moments(event), played["briefs"]))
        for time in checkpoints(event):
            if not (tally := briefs[time]["tolls"]["dim".index(kind)]):
                continue
            right, given = toll_at(desk_tolls(event, kind), time), count(tally)
            is_floor = briefs[time]["hedges"]["dim".index(kind)] == "at-least"
            shares.note("too_high", given > right)
            shares.note("too_low_unmarked", given < right and not is_floor)
            shares.note("marked_at_least", is_floor)
    return shares.counted_figures()


def toll_moves(runs: Played) -> Figures:
    """Of the moves to a new figure, the share that come nearer to the right one."""
    shares = Shares()
    for (event, played), kind in product(with_tolls(runs), "dim"):
        true, before = desk_tolls(event, kind), 0
        for time, given in shown_tolls(played, kind):
            right = toll_at(true, time)
            if given:
                way = "falls" if given < before and kind != "m" else "others"
                shares.note(way, abs(given - right) < abs(before - right))
            before = given
    return shares.counted_figures()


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


def scenarios(names: str, runs: Played) -> Figures:
    """Of those whose names match this pattern."""
    shares, own = Shares(), [run for run in runs if re.match(names, run[0].name)]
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
        linked = set().union(
            *(
                event.facts[at]
                for at, update in zip(places(played), played["updates"])
                if update[5]
            )
        )
        for fact, olds in event.replaces.items():
            shares.note("corrections_delivered", fact in told)
            if fact in told and olds & told:
                shares.note("corrections_linked", fact in linked)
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


def links(runs: Played) -> Figures:
    """Of the facts replaced in real events, by each way: how many have a label, and the share that it bears out."""
    shares = Shares()
    for event, played in runs:
        made = {
            (row["by"]["doc_index"], row["by"]["position"])
            for row in played["replacements"]
        }
        for new in {new for (_, new), code in event.pairs.items() if code in "cde"}:
            shares.note("reversals_linked", new in made)
        firsts: dict[int, Place] = {}
        for ordinal, filed in enumerate(played["facts"]):
            for position, fact in filed:
                firsts.setdefault(fact, (ordinal, position))
        for row in played["replacements"]:
            by = row["by"]["doc_index"], row["by"]["position"]
            olds = place(row), firsts[row["matter"]["Fact"]]
            codes = (event.pairs.get((old, by)) for old in olds)
            if code := next(filter(None, codes), None):
                shares.note("right", code in "ucde")
                shares.note(row["how"], code in BEARS_OUT[row["how"]])
    return shares.counted_figures()


def briefs(runs: Played) -> Figures:
    """How the lines of the last brief of each real event were graded, and how many essential facts it holds."""
    shares, own = Shares(), [run for run in runs if run[0].grades]
    for event, played in own:
        lines, held = event.grades[max(event.grades)], set()
        for row in played["briefs"][-1]["standing"]:
            shares.note("graded", grade := lines.get(place(row)))
            label = event.labels.get(place(row))
            if label and label.subject and "Fact" in row["matter"]:
                shares.note(
                    "heading_right", played["topics"][label.subject] == row["topic"]
                )
            if grade:
                fact = event.twins.get(place(row), place(row))
                shares.note("worth_a_line", grade in "32" and fact not in held)
                shares.note("repeated", grade in "32" and fact in held)
                shares.note("out_of_date", grade == "s")
                shares.note("unfit", grade == "0")
                held.add(fact)
        for fact in {
            event.twins.get(at, at) for at, grade in lines.items() if grade == "3"
        }:
            shares.note("essential_held", fact in held)
    return {
        "events": len(own),
        "lines": shares.tried["graded"] / len(own),
    } | shares.figures()


def openings(runs: Played) -> Figures:
    """How the first line of the last brief of each real event was graded as an opening. It may be an early account."""
    shares = Shares()
    for event, played in runs:
        if event.openings and not event.is_scenario:
            brief = played["briefs"][-1]
            rows = [brief["early"]] if brief["early"] else brief["standing"][:1]
            firsts = [place(row) for row in rows if row["topic"] == "event"]
            shares.note("early", brief["early"])
            grade = event.openings.get(firsts[0]) if firsts else "none"
            for name, own in OPENED.items():
                shares.note(name, grade == own)
    return {"events": shares.tried["good"]} | shares.figures()


MEASURES: dict[str, Callable[[Played], Figures]] = {
    "tolls": tolls,
    "running tolls": running_tolls,
    "worded tolls": worded_tolls,
    "toll moves": toll_moves,
    "scenarios": partial(scenarios, "scenarios/"),
    "plain scenarios": partial(scenarios, "plain/(?!everyday)"),
    "everyday scenarios": partial(scenarios, "plain/everyday"),
    "nuggets": nuggets,
    "links": links,
    "briefs": briefs,
    "openings": openings,
    "headlines": real_feeds("events/headlines/"),
    "articles": real_feeds("events/articles/"),
    "crisisfacts": real_feeds("events/crisisfacts/"),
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
            if figures := measure(own_runs):
                yield f"{name}, {part}: " + ", ".join(
                    f"{key} {value:.3g}" for key, value in figures.items()
                )
