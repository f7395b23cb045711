"""Prints the figures of two held-out scenarios, in English and in each translation.

usage: training/languages.py LESSONS_PROGRAM
"""

import sys

from corpus import HERE, scenario
from engine import Engine
from measure import moments, scenarios


def main(program: str) -> None:
    folders = sorted(path for path in (HERE / "translations").iterdir())
    names = sorted(path.name for path in folders[0].iterdir())
    engine = Engine(program, weights=HERE / "none")
    for folder in [HERE / "scenarios", *folders]:
        events = [
            scenario(f"scenarios/{name}", (folder / name).read_text()) for name in names
        ]
        played = engine.play(events, briefs=[moments(event) for event in events])
        figures = scenarios("scenarios/", list(zip(events, played)))
        figures["updates"] = sum(len(run["updates"]) for run in played) / len(played)
        print(
            f"{folder.name}:",
            ", ".join(f"{key} {value:.2f}" for key, value in figures.items()),
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
