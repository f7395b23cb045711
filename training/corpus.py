"""The events that are learned from, with their labels: real ones, and the scenarios beside this file."""

import gzip
import json
import os
import re
import subprocess
import sys
import zlib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
FOLDERS = ["trec", "headlines", "articles", "events"]
FOLDS = 3
HANDS = 9
NO_FACT = {"-", "x"}
NO_PHASE = "neither"
# What a fact is worth that a scenario does not call key, and a real one by its label.
SCENARIO_FACT = 0.7
REAL_FACT = {"k": 1.0, "n": 0.25}
# What each grade of an opening is worth.
OPENINGS = {"2": 1.0, "1": 0.4, "0": 0.0}
OUTLET = re.compile(r"-(reuters|guardian|bbc|cnn|foxnews|washingtonpost)$")
# Streams whose names contain a key tell the story named beside it.
ONE_STORY = {
    "dorian": "dorian",
    "kincade": "california-2019",
    "california-wildfires-2019": "california-2019",
    "tripoli": "libyawar",
}

Record = dict[str, Any]
# A document's ordinal, and a position in it.
Place = tuple[int, int]


@dataclass
class Label:
    """One sentence's, as guide.md defines it."""

    worth: str
    subject: str
    flags: str
    counts: list[tuple[str, int, str]]
    # False if only its worth, or only its subject, was labelled.
    is_whole: bool = True
    # Such as "+siege", if it has been labelled for that.
    phase: str = ""

    @staticmethod
    def read(text: str) -> "Label":
        worth, subject, *rest = text.split()
        flags = "".join(word for word in rest if word.isupper() and word.isalpha())
        counts = [(c[0], int(c[1:-1]), c[-1]) for c in rest if c[0] in "dim"]
        phase = next((word for word in rest if word[0] in "+-"), "")
        return Label(worth, subject, flags, counts, phase=phase)


@dataclass
class Event:
    name: str
    header: Record
    documents: list[Record]
    labels: dict[Place, Label] = field(default_factory=dict)
    # The facts that each sentence states, where that is known. A scenario adds "-" and "x".
    facts: dict[Place, set[str]] = field(default_factory=dict)
    # How much each fact matters, from 0 to 1, and the facts that it replaces.
    worths: dict[str, float] = field(default_factory=dict)
    replaces: dict[str, set[str]] = field(default_factory=dict)
    # The sentences at which the toll of a kind becomes a count, in order.
    tolls: list[tuple[Place, str, int]] = field(default_factory=list)
    # What a later sentence does to an earlier one.
    pairs: dict[tuple[Place, Place], str] = field(default_factory=dict)
    # For a brief written after the document with this ordinal, each line's grade, and the line that it repeats.
    grades: dict[int, dict[Place, str]] = field(default_factory=dict)
    twins: dict[Place, Place] = field(default_factory=dict)
    # How well a sentence would open the brief.
    openings: dict[Place, str] = field(default_factory=dict)
    # The nuggets that NIST's assessors found in each sentence.
    nuggets: dict[Place, set[str]] = field(default_factory=dict)

    @property
    def is_scenario(self) -> bool:
        return self.name.startswith("scenarios/") or self.is_plain

    @property
    def is_written(self) -> bool:
        return self.is_scenario or self.name.startswith("sentences/")

    @property
    def is_plain(self) -> bool:
        return self.name.startswith("plain/")

    @property
    def story(self) -> str:
        name = OUTLET.sub("", self.name.rsplit("/", 1)[1])
        return next((story for key, story in ONE_STORY.items() if key in name), name)

    @property
    def fold(self) -> int | None:
        """None for an event that is held out of all training."""
        number = zlib.crc32(self.story.encode())
        if self.name.startswith("sentences/"):
            is_held = False
        elif self.is_scenario:
            is_held = number % 8 == 0
        elif self.name.startswith("events/"):
            is_held = number % 4 == 0 and self.story != "libyawar"
        else:
            is_held = "/dev/" in self.name
        return None if is_held else number // 8 % FOLDS

    def last_grade(self, place: Place) -> str:
        graded = (
            lines.get(place) for _, lines in sorted(self.grades.items(), reverse=True)
        )
        return next(filter(None, graded), "")

    def text(self, place: Place) -> str:
        document = self.documents[place[0]]
        return str(dict(document["body"]["Sentences"]).get(place[1], document["title"]))


def data_folder() -> Path:
    name = os.environ.get("TIDINGS_DATA")
    if not name:
        sys.exit(
            "set TIDINGS_DATA to the data folder, which docs/evaluation.md describes"
        )
    return HERE.parent / name


def read_rows(path: Path) -> list[Record]:
    with gzip.open(path, "rt") if path.suffix == ".gz" else path.open() as lines:
        return [json.loads(line) for line in lines]


def document(
    name: str,
    time: str,
    title: str | None,
    source: str | None,
    body: list[tuple[int, str]],
) -> Record:
    return {
        "id": name,
        "time": time,
        "title": title,
        "source": source,
        "url": None,
        "body": {"Sentences": body},
    }


def replaced_by(event: Event, facts: set[str]) -> set[str]:
    found: set[str] = set()
    while (
        more := set().union(
            *(event.replaces.get(fact, set()) for fact in facts | found)
        )
        - found
    ):
        found |= more
    return found - facts


def follow_toll(event: Event) -> None:
    """A scenario's toll moves to a figure that its header or a fact's name vouches for, unless that is out of date."""
    vouched = {
        (cell[0], int(cell.split("=")[1]))
        for line in event.header["toll"]
        for cell in line.split()[1:]
    }
    key, seen = (
        set(" ".join(event.header["key"]).split())
        | set(event.replaces)
        | set().union(*event.replaces.values()),
        set(),
    )
    for place, label in event.labels.items():
        seen |= event.facts[place]
        facts = (
            event.facts[place]
            - replaced_by(event, seen - event.facts[place])
            - set(event.header["rumour"])
        )
        for kind, count, role in label.counts:
            named = [
                fact
                for fact in facts
                if re.fullmatch(rf"{kind}(ead|nj|njured|iss|issing)-?{count}\D?", fact)
            ]
            is_new = not any(
                event.facts[at] & facts and event.labels[at].counts and at < place
                for at, k, c in event.tolls
                if (k, c) == (kind, count)
            )
            if (
                role in "TP"
                and is_new
                and (
                    set(named) & key
                    or (
                        role == "T"
                        and (kind, count) in vouched
                        and facts - NO_FACT
                        and "U" not in label.flags
                    )
                )
            ):
                event.tolls.append((place, kind, count))


def opening(label: str) -> str:
    """The grade that follows a caret."""
    return label.partition("^")[2][:1] or "0"


def scenario(name: str, script: str) -> Event:
    event = Event(name, {"rumour": [], "replaces": [], "toll": []}, [])
    for line in filter(None, map(str.strip, script.splitlines())):
        if line.startswith("@"):
            time, source = map(str.strip, line[1:].split("|"))
            event.documents.append(
                document(f"a{len(event.documents)}", time, None, source, [])
            )
        elif line.startswith("["):
            facts, rest = line[1:].split("] ", 1)
            text, _, label = rest.partition(" || ")
            latest = event.documents[-1]
            body = latest["body"]["Sentences"]
            if latest["title"] is None:
                latest["title"] = text
            else:
                body.append((len(body) + 1, text))
            place = (len(event.documents) - 1, len(body))
            event.facts[place] = set(facts.split())
            if label:
                event.labels[place] = Label.read(label)
            if event.is_plain:
                event.labels[place].phase = event.labels[place].phase or NO_PHASE
                event.openings[place] = opening(label)
        else:
            heading, value = line.split(":", 1)
            event.header.setdefault(heading, []).append(value.strip())
    event.header["queries"] = event.header["query"]
    for new, *old in map(str.split, event.header["replaces"]):
        event.replaces.setdefault(new, set()).update(old)
    key = " ".join(event.header["key"] + event.header["rumour"]).split()
    stated = set().union(*event.facts.values()) - NO_FACT
    event.worths = dict.fromkeys(stated, SCENARIO_FACT) | dict.fromkeys(
        [*key, *event.replaces], 1.0
    )
    follow_toll(event)
    return event


def plain_scenarios(path: Path) -> list[Event]:
    """Short ones, each of which starts at its query."""
    scripts = re.split(r"^(?=query:)", path.read_text(), flags=re.MULTILINE)[1:]
    return [
        scenario(f"plain/{path.stem}-{number}", script)
        for number, script in enumerate(scripts)
    ]


def lone_sentences(path: Path) -> list[Event]:
    """Sentences with no event around them, dealt into a few that stand in for stories."""
    lines, events = [line for line in path.read_text().splitlines() if line], []
    for hand in range(HANDS):
        event = Event(f"sentences/{path.stem}-{hand}", {"queries": []}, [])
        for ordinal, line in enumerate(lines[hand::HANDS]):
            text, label = line.split(" || ")
            title, body = (
                (None, [(0, text)]) if text.endswith((".", '."')) else (text, [])
            )
            event.documents.append(
                document("", "2035-06-15T12:00:00Z", title, None, body)
            )
            own = event.labels[ordinal, 0] = Label.read(label)
            if path.stem.startswith(("phases-", "leads")):
                own.phase = own.phase or NO_PHASE
            if path.stem.startswith("graded-"):
                event.grades.setdefault(0, {})[ordinal, 0] = label.partition("~")[2][0]
            if path.stem.startswith(("leads", "graded-")):
                event.openings[ordinal, 0] = opening(label)
        events.append(event)
    return events


def real_event(path: Path, tidings: str) -> Event:
    """An event as the command line reads it."""
    printed = subprocess.run(
        [tidings, "inspect", path], capture_output=True, check=True
    ).stdout
    documents = [
        document(
            d["id"],
            d["time"],
            d["title"],
            d["source"],
            list(zip(d["positions"], d["sentences"])),
        )
        for d in map(json.loads, printed.splitlines())
    ]
    name = str(path.relative_to(data_folder())).removesuffix(".jsonl.gz")
    event = Event(name, read_rows(path)[0]["event"], documents)
    if name.startswith("trec/"):
        add_nuggets(event)
    return event


def judgments(event: Event) -> Record:
    name = event.name.replace("trec/", "trec-judgments/")
    with gzip.open(data_folder() / f"{name}.json.gz") as file:
        return dict(json.load(file))


def add_nuggets(event: Event) -> None:
    judged = judgments(event)
    wanted = {nugget["id"] for nugget in judged["nuggets"] if nugget["importance"] > 0}
    matched: dict[str, set[str]] = {}
    for match in judged["matches"]:
        matched.setdefault(match["update"], set()).update({match["nugget"]} & wanted)
    for ordinal, item in enumerate(event.documents):
        for position, _ in item["body"]["Sentences"][:10]:
            key = f"{item['id']}-{position}"
            twin = judged["updates"].get(key, {}).get("duplicate_of")
            event.nuggets[ordinal, position] = matched.get(
                twin if twin in judged["updates"] else key, set()
            )


def label_rows(name: str, events: list[Event]) -> list[tuple[Event, list[Place], str]]:
    """A file of labels: under each `# EVENT`, rows of documents and positions, and then a label."""
    by_name, rows = {event.name: event for event in events}, []
    for section in ("\n" + (HERE / "labels" / name).read_text()).split("\n# ")[1:]:
        heading, *lines = section.splitlines()
        event = by_name[heading]
        ordinals = {item["id"]: at for at, item in enumerate(event.documents)}
        for *cells, label in (line.split("\t") for line in lines):
            places = [
                (ordinals[doc], int(at)) for doc, at in zip(cells[::2], cells[1::2])
            ]
            rows.append((event, places, label))
    return rows


def add_fact(event: Event, place: Place, others: list[Place], label: str) -> None:
    """`label` is a worth, and then `=` or `>` for each of `others`."""
    worth, marks = (
        label[0],
        list(zip(label[1:], (event.facts.get(other, set()) for other in others))),
    )
    if worth != "x":
        event.labels.setdefault(place, Label(worth, "", "", [], is_whole=False))
    if worth not in REAL_FACT:
        event.facts[place] = {"-" if worth == "c" else "x"}
        return
    facts = set().union(*(facts for mark, facts in marks if mark == "=")) - NO_FACT
    if not facts:
        facts = {f"{place[0]}:{place[1]}"}
        event.worths |= dict.fromkeys(facts, REAL_FACT[worth])
    event.facts[place] = facts
    for fact in facts:
        event.replaces.setdefault(fact, set()).update(
            *(old - facts for mark, old in marks if mark == ">")
        )


def add_grade(event: Event, places: list[Place], label: str) -> None:
    """`places` are the brief's last document, the line, and any line that it repeats."""
    (moment, _), place, *twins = places
    grade, subject = label.split()
    event.grades.setdefault(moment, {})[place] = grade
    own = event.labels.setdefault(place, Label("", "", "", [], is_whole=False))
    own.subject = own.subject or subject
    for twin in twins:
        event.twins[place] = event.twins.get(twin, twin)
        event.pairs.setdefault((twin, place), "=")


def all_events(tidings: str) -> list[Event]:
    paths = [
        path
        for folder in FOLDERS
        for path in sorted((data_folder() / folder).rglob("*.jsonl.gz"))
    ]
    events = [real_event(path, tidings) for path in paths]
    for event, [place], label in label_rows("sentences.tsv", events):
        event.labels[place] = Label.read(label)
    for event, [place, *others], label in label_rows("facts.tsv", events):
        add_fact(event, place, others, label)
    for event, [place], label in label_rows("tolls.tsv", events):
        event.tolls += [(place, mark[0], int(mark[1:])) for mark in label.split()]
    for event, [old, new], label in label_rows("pairs.tsv", events):
        event.pairs[old, new] = label
    for event, places, label in label_rows("briefs.tsv", events):
        add_grade(event, places, label)
    events += [
        event
        for path in sorted(HERE.glob("sentences/*.txt"))
        for event in lone_sentences(path)
    ]
    events += [
        scenario(f"scenarios/{path.stem}", path.read_text())
        for path in sorted(HERE.glob("scenarios/*.txt"))
    ]
    for path in sorted(HERE.glob("plain/*.txt")):
        events += plain_scenarios(path)
    for event, [place], label in label_rows("phases.tsv", events):
        event.labels[place].phase = label
    for event, [place], label in label_rows("openings.tsv", events):
        event.openings[place] = label
    return events
