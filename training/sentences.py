"""Examples for the two classifiers that read one sentence: its gist, and whom its numbers count."""

import random
from collections import Counter
from dataclasses import dataclass, replace

from corpus import NO_PHASE, Event, Label, data_folder, document, read_rows
from engine import Engine
from linear import Classifier, Example, Shape, fit

SUBJECTS = [
    "event",
    "strength",
    "forecast",
    "toll",
    "victims",
    "search",
    "damage",
    "displaced",
    "utilities",
    "hazard",
    "cause",
    "blame",
    "suspect",
    "claim",
    "arrest",
    "evacuation",
    "warning",
    "emergency",
    "transport",
    "closure",
    "aid",
    "inquiry",
    "fallout",
    "reaction",
    "market",
    "other",
]
SITUATIONS = ["siege", "hunt", "rescue", "fire", "storm", "alert"]
PHASES = [*(sign + name for sign in "+-" for name in SITUATIONS), NO_PHASE]
GISTS = Shape(
    [
        list("kncbox"),
        SUBJECTS,
        *([flag] for flag in "DCEUAL"),
        list("321s0"),
        ["R"],
        PHASES,
    ],
    budget=41000,
    decays=[16, 5, *[3.0] * 6, 13, 5, 3],
    claims=[1.8, 1, *[1.3] * 6, 1.3, 1.3, 0.8],
    epochs=12,
    rarity=0.25,
    emphases={"b": 0.7, "n": 1.5},
)
COUNTS = Shape(
    [list("dim-"), list("TPOFN")],
    budget=10000,
    decays=[4.5, 18],
    claims=[1, 1.5],
    epochs=20,
    rarity=0.25,
    emphases={},
)
# Of RAND's reports, this many are kept for measuring.
REPORTS_HELD = 1000
# Written text is mostly key, and its style must not become a sign of that. But it has the
# plainest furniture, which real streams seldom show alone.
WRITTEN = {"k": 0.4, "n": 0.4, "x": 1.5}
WRITTEN_PHASE = 0.7
# These were graded as they were written, for a brief and as its opening, and each grade counts this much.
GRADED, WRITTEN_GRADES = "sentences/graded-", [0.5, 0.1]
# The grades of a real story with over this many labels count less and less, or a few would settle what is essential.
FEW_LABELS = 50
# A lone first sentence is no caption, but its words cannot say whether it is of the event being followed.
LEADS = "sentences/leads"
REPORT_WEIGHTS = [0.3, 0.1]
# These were written to mislead a reader of counts. They teach only that, and no more than a report does.
TRAPS = "sentences/counts-"
# These give counts in many wordings, and teach only that.
TALLIES = "sentences/tallies-"
TALLY_WEIGHTS = [0.8, 0.5]

UNLABELLED = Label("", "", "", [], is_whole=False)
# A sentence on any other subject is taken not to tell what happened, with this much weight.
RECOUNTING, OTHER_SUBJECT = ("", "event", "toll", "strength"), 0.1

Number = tuple[float, list[str]]


@dataclass
class Sentence:
    event: Event
    label: Label
    # In the last brief that had it, if any did.
    grade: str
    # As the brief's opening, if it has been labelled for that.
    opening: str
    clues: list[str]
    numbers: list[Number]
    # What the fixed rules of fitness hold against it.
    objection: str | None


def labelled(engine: Engine, events: list[Event]) -> list[Sentence]:
    answers = engine.ask(
        [
            {
                "ask": "clues",
                "documents": e.documents,
                "wanted": list(e.labels | e.openings),
            }
            for e in events
        ]
    )
    return [
        Sentence(
            event,
            event.labels.get((ordinal, position), UNLABELLED),
            event.last_grade((ordinal, position)),
            event.openings.get((ordinal, position), ""),
            clues,
            numbers,
            objection,
        )
        for event, answer in zip(events, answers)
        for (ordinal, position), (clues, numbers), objection in answer
    ]


def gist_example(sentence: Sentence, share: float) -> Example:
    """`share` is what its grades count for, in a brief and as an opening."""
    label = sentence.label
    rest = 0.2 if label.worth == "x" else float(label.is_whole)
    worth = 1.0 if label.is_whole else 0.5 * bool(label.worth)
    phase = float(bool(label.phase))
    if sentence.event.is_written:
        worth, phase = WRITTEN.get(label.worth, worth), WRITTEN_PHASE * phase
    if sentence.event.name.startswith(LEADS) and sentence.opening == "2":
        worth = WRITTEN["k"]
    answers = {label.worth, label.subject, *label.flags, sentence.grade, label.phase}
    subject = rest or float(bool(label.subject))
    answers |= {"R"} if sentence.opening in ("1", "2") else set()
    recounts = {"2": 1.0, "1": 0.4, "0": 1.0}.get(
        sentence.opening, OTHER_SUBJECT * (label.subject not in RECOUNTING)
    )
    grades = WRITTEN_GRADES if sentence.event.name.startswith(GRADED) else [share] * 2
    weights = [worth, subject, *[rest] * 6]
    weights += [grades[0] * bool(sentence.grade), grades[1] * recounts, phase]
    return Example(sentence.clues, sentence.event.story, answers, weights)


def count_examples(sentence: Sentence, guide: Classifier | None) -> list[Example]:
    """Where several numbers have a labelled count's value, `guide` tells which is meant."""
    examples = []
    is_light = sentence.event.name.startswith((TRAPS, LEADS))
    kinds, roles = REPORT_WEIGHTS if is_light else [1, 1]
    if sentence.event.name.startswith(TALLIES):
        kinds, roles = TALLY_WEIGHTS
    for value in dict.fromkeys(value for value, _ in sentence.numbers):
        alike = [
            Example(clues, sentence.event.story, {"-"}, [kinds, 0])
            for v, clues in sentence.numbers
            if v == value
        ]
        counts = [count for count in sentence.label.counts if count[1] == value]
        if counts and len(alike) > 1 and guide is None:
            continue
        for kind, _, role in counts[: len(alike)]:
            chances = (
                guide.chances(guide.matrix(alike))[:, "dim".index(kind)]
                if guide and len(alike) > 1
                else None
            )
            meant = alike.pop(0 if chances is None else int(chances.argmax()))
            examples.append(
                Example(meant.clues, meant.story, {kind, role}, [kinds, roles])
            )
        examples += alike
    return examples


def report_examples(engine: Engine) -> list[Example]:
    """From RAND's totals: a number that equals one of them counts that, and a larger one counts nobody."""
    rows = read_rows(data_folder() / "labels/casualties.jsonl.gz")
    held = set(random.Random(0).sample(range(len(rows)), REPORTS_HELD))
    rows = [row for at, row in enumerate(rows) if at not in held]
    documents = [
        document("", row["date"] + "T12:00:00Z", None, None, [])
        | {"body": {"Text": row["text"]}}
        for row in rows
    ]
    wanted = [(0, position) for position in range(10)]
    answers = engine.ask(
        [{"ask": "clues", "documents": [item], "wanted": wanted} for item in documents]
    )
    examples = []
    for row, answer in zip(rows, answers):
        numbers: list[Number] = [
            number for _, (_, numbers), _ in answer for number in numbers
        ]
        kinds = {row["killed"]: "d", row["injured"]: "i"}
        for value, clues in numbers:
            story, is_alone = (
                "RAND " + row["date"][:4],
                sum(v == value for v, _ in numbers) == 1,
            )
            if value > 1 and value in kinds and len(kinds) == 2 and is_alone:
                examples.append(
                    Example(clues, story, {kinds[value], "T"}, REPORT_WEIGHTS)
                )
            elif value > row["killed"] + row["injured"] and any(
                c.startswith("unread") for c in clues
            ):
                examples.append(
                    Example(clues, story, {"-"}, [REPORT_WEIGHTS[0] / 2, 0])
                )
    return examples


def fit_gists(sentences: list[Sentence]) -> Classifier:
    sentences = [
        one for one in sentences if not one.event.name.startswith((TRAPS, TALLIES))
    ]
    sentences += [
        replace(one, label=replace(one.label, worth="o"))
        for one in sentences
        if one.event.name.startswith(LEADS) and one.opening == "2"
    ]
    real = Counter(one.event.story for one in sentences if not one.event.is_written)
    shares = {story: (count + FEW_LABELS) ** -0.5 for story, count in real.items()}
    mean = sum(shares[story] * count for story, count in real.items()) / real.total()
    return fit(
        GISTS,
        [
            gist_example(one, shares.get(one.event.story, mean) / mean)
            for one in sentences
        ],
    )


def fit_counts(sentences: list[Sentence], reports: list[Example]) -> Classifier:
    sentences = [sentence for sentence in sentences if sentence.label.is_whole]
    guide = fit(
        COUNTS, [e for sentence in sentences for e in count_examples(sentence, None)]
    )
    return fit(
        COUNTS,
        [e for sentence in sentences for e in count_examples(sentence, guide)]
        + reports,
    )
