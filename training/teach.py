"""Trains the sentence classifiers and the judges, writes their files, and measures them.

usage: teach.py TIDINGS LESSONS

A judge's inputs come from the classifiers and from the lexical model, which are too sure of
the events that they learned from. So each fold's events are played with ones that never saw them.
"""

import json
import subprocess
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import judges
import measure
import sentences
from corpus import FOLDS, HERE, Event, Record, all_events, data_folder
from engine import Engine
from retelling import retold

# One for each fold, which learns from the others, and under None the one that learns from all.
Engines = dict[int | None, Engine]

SOURCE = HERE.parent / "src"
PLACES = {
    "gists.txt": "text/english",
    "counts.txt": "text/english",
    "judges.json": "model/shipped",
}
FIRST_GUESSES: dict[str, tuple[dict[str, float], float]] = {
    "story": ({"other": -0.5, "background": -0.5}, -1),
    "key": ({"key": 1}, 0),
    "doubt": ({"unconfirmed": 1}, 0),
    "whole": ({"whole": 1}, 0),
    "other": ({"other": 1}, 0),
    "moves": ({"whole": 1, "is_lower": -5, "corrects": 5, "up": -1}, 0),
    "same": ({"cosine": 10}, -4),
    "replaces": ({}, -5),
    "choice": ({"key": 1, "known": -4}, 0),
    "keeps": ({"key": 1}, 0),
    "opens": ({"event": 1, "names_query": 2, "position": -0.5}, -1),
}
# These judges steer into the questions that they are asked next, so they learn from all their rounds.
STEERING = ("moves", "choice")
# In each round on the moves of the toll, every event is also retold this many times.
RETELLINGS = 3
ROUNDS = [
    ["story", "key", "doubt"],
    ["whole", "other"],
    *[["moves"]] * 3,
    *[["same", "replaces"]] * 2,
    *[["choice"]] * 3,
    ["opens"],
    ["choice", "keeps"],
]


def prepare(tidings: str, engine: Engine, events: list[Event]) -> None:
    """Gives `engine` a lexical model that has learned from these events alone."""
    data = data_folder()
    streams = [
        data / f"{e.name}.jsonl.gz"
        for e in events
        if e.name.split("/")[0] in ("trec", "headlines", "articles")
    ]
    command = [
        tidings,
        "train",
        *streams,
        "--judgments",
        data / "trec-judgments",
        "--model",
        "lexical",
        "--out",
        engine.lexical,
    ]
    subprocess.run(list(map(str, command)), check=True)


def teach_classifiers(engines: Engines, events: list[Event]) -> None:
    labelled, reports = (
        sentences.labelled(engines[None], events),
        sentences.report_examples(engines[None]),
    )
    for fold, engine in engines.items():
        own = [sentence for sentence in labelled if sentence.event.fold != fold]
        (engine.weights / "gists.txt").write_text(sentences.fit_gists(own).file())
        (engine.weights / "counts.txt").write_text(
            sentences.fit_counts(own, reports).file()
        )


def write_judges(engines: Engines, stored: dict[int | None, Record]) -> None:
    for fold, engine in engines.items():
        (engine.weights / "judges.json").write_text(
            json.dumps(stored[fold], separators=(",", ":")) + "\n"
        )


def first_judges(engine: Engine) -> Record:
    [inputs] = engine.ask([{"ask": "inputs"}])
    return {
        judge: {
            "inputs": inputs[judge],
            "network": judges.first_guess(inputs[judge], *guess),
        }
        for judge, guess in FIRST_GUESSES.items()
    }


def teach_judges(
    engines: Engines,
    events: list[Event],
    stored: dict[int | None, Record],
    rounds: list[list[str]],
) -> None:
    taught: dict[tuple[str, int], list[judges.Lesson]] = {}
    for turn, names in enumerate(rounds):
        write_judges(engines, stored)
        taught = {key: lessons for key, lessons in taught.items() if key[0] in STEERING}
        for fold in range(FOLDS):
            own = [
                event
                for event in events
                if event.fold == fold and event.header["queries"]
            ]
            if names == ["moves"]:
                seeds = range(turn * RETELLINGS, (turn + 1) * RETELLINGS)
                own += [retold(event, seed) for seed in seeds for event in own]
            moments = [judges.graded_moments(event) for event in own]
            played = engines[fold].play(own, names, moments)
            learned = [list(judges.lessons(*run)) for run in zip(own, played)]
            for name in names:
                by_event = [
                    (event, [lesson for lesson in lessons if lesson[0] == name])
                    for event, lessons in zip(own, learned)
                ]
                taught.setdefault((name, fold), []).extend(
                    judges.balanced(name, by_event)
                )
        wanted = [(name, fold) for name in names for fold in engines]
        lessons = [
            [
                one
                for other in range(FOLDS)
                if other != fold
                for one in taught[name, other]
            ]
            for name, fold in wanted
        ]
        with ProcessPoolExecutor() as pool:
            for (name, left_out), network in zip(
                wanted, pool.map(judges.fit, [name for name, _ in wanted], lessons)
            ):
                stored[left_out][name]["network"] = network
    write_judges(engines, stored)


def engines_in(folder: Path, program: str) -> Engines:
    folders = {fold: folder / str(fold) for fold in [*range(FOLDS), None]}
    for own in folders.values():
        own.mkdir(exist_ok=True)
    return {
        fold: Engine(program, own, str(own / "lexical.json"))
        for fold, own in folders.items()
    }


def install(engine: Engine) -> None:
    for name, place in PLACES.items():
        (SOURCE / place / name).write_bytes((engine.weights / name).read_bytes())


def main(tidings: str, program: str) -> None:
    everything = all_events(tidings)
    events = [event for event in everything if event.fold is not None]
    with tempfile.TemporaryDirectory() as scratch:
        engines = engines_in(Path(scratch), program)
        for fold, engine in engines.items():
            prepare(tidings, engine, [event for event in events if event.fold != fold])
        teach_classifiers(engines, events)
        teach_judges(
            engines,
            events,
            {fold: first_judges(engine) for fold, engine in engines.items()},
            ROUNDS,
        )
        install(engines[None])
        print(*measure.report(engines, everything), sep="\n")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
