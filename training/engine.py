"""Asks the `lessons` program what Tidings sees in an event, and what it does with it."""

import json
import os
import subprocess
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from corpus import Event, Record


@dataclass
class Engine:
    program: str
    # Files of weights here take the place of the built-in ones.
    weights: Path
    # The file of the lexical model that weighs words, if not the shipped one.
    lexical: str | None = None

    def ask(self, requests: Sequence[Record]) -> list[Any]:
        """The answers, from as many processes as there are cores."""
        hands = max(1, min(os.cpu_count() or 1, len(requests)))

        def deal(hand: int) -> list[bytes]:
            lines = "".join(
                json.dumps(request) + "\n" for request in requests[hand::hands]
            )
            environment = os.environ | {"TIDINGS_WEIGHTS": str(self.weights)}
            done = subprocess.run(
                [self.program],
                input=lines.encode(),
                stdout=subprocess.PIPE,
                env=environment,
                check=True,
            )
            return done.stdout.splitlines()

        with ThreadPoolExecutor(hands) as pool:
            dealt = list(pool.map(deal, range(hands)))
        return [
            json.loads(dealt[at % hands][at // hands]) for at in range(len(requests))
        ]

    def play(
        self,
        events: Sequence[Event],
        judges: Sequence[str] = (),
        briefs: Sequence[list[str]] = (),
        bar: float | None = None,
    ) -> list[Record]:
        """`briefs` has, for each event, the times at which to take one, in order."""
        shared = {"ask": "play", "lexical": self.lexical, "judges": judges, "bar": bar}
        return self.ask(
            [
                shared
                | {
                    "queries": event.header["queries"],
                    "documents": event.documents,
                    "briefs": briefs[at] if briefs else [],
                }
                for at, event in enumerate(events)
            ]
        )
