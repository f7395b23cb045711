"""The right answers to the questions that the ledger and the editor ask, and the networks that learn them."""

import math
import re
import warnings
from collections.abc import Iterator

import numpy as np
from corpus import NO_FACT, OPENINGS, Event, Place, Record, replaced_by
from numpy.typing import NDArray
from sklearn.neural_network import MLPClassifier  # type: ignore

# A judge is the mean of a few networks that share its units, which varies less than one would.
UNITS, MEMBERS, BATCH = 24, 3, 256
DECAY = {
    "story": 10,
    "key": 8,
    "doubt": 12,
    "whole": 10,
    "other": 10,
    "moves": 20,
    "same": 10,
    "replaces": 6,
    "choice": 30,
    "keeps": 12,
    "opens": 3.5,
}
# A few long streams hold most counts. For these judges, a real event's lessons weigh less by this power of their number.
BALANCE = {"whole": 1.0, "other": 0.7}
FEW_LESSONS = 20
# The ledger follows these apart from the other facts.
TOLL = re.compile(r"(dead|inj|miss)\w*\d")
CASUALTIES = re.compile(
    r"kill|dead|die[ds]|death|toll|injur|wound|missing", re.IGNORECASE
)
# A wrong toll costs 1, and up to 1 more for being far too low or this much for being far too high.
TOO_HIGH = 2.0
UNKNOWN_TOLL = 1.5
# Nearly every sentence of a scenario matters, which says little of real articles. But scenarios
# have more of the lookalike events and the rumours that real streams seldom teach.
SCENARIO_WEIGHTS = {"key": 0.5, "keeps": 0.5, "story": 3.0, "doubt": 2.0}
# The plain scenarios are too short to say what a real stream's reader lacks, or how its toll moves.
PLAIN_WEIGHTS = {
    "story": 2.0,
    "whole": 1.0,
    "other": 1.0,
    "replaces": 1.0,
    "keeps": 0.5,
    "opens": 1.0,
}
# What an assessor's judgment counts for, by the number of new nuggets in the sentence.
NUGGET_WEIGHTS = [2.0, 2.0, 3.2, 4.3]
GRADES = {"3": 1.0, "2": 0.6, "1": 0.1, "s": 0.0, "0": 0.0}
# A line that is out of date or unfit misleads, and so counts this many times as much as any other.
MISLEADING = 2.0

# A judge, its inputs, the right answer from 0 to 1, and how much that counts.
Lesson = tuple[str, list[int], float, float]


def of_sentence(
    judge: str, event: Event, place: Place, detail: list[int]
) -> float | None:
    label, facts = event.labels.get(place), event.facts.get(place, set())
    if label is None or not label.worth:
        return (
            False if judge == "story" and facts == {"x"} and not event.nuggets else None
        )
    if judge == "key":
        return label.worth == "k"
    if not label.is_whole:
        return True if judge == "story" else None
    if judge == "doubt":
        return "U" in label.flags or bool(facts & set(event.header.get("rumour", [])))
    if judge in ("whole", "other"):
        roles = [
            role
            for *counted, role in label.counts
            if counted == ["dim"[detail[0]], detail[1]]
        ]
        return ("T" if judge == "whole" else "O") in roles if roles else None
    if label.worth != "x":
        return label.worth not in "ob"
    return any(role != "O" for *_, role in label.counts) if label.counts else None


def of_move(event: Event, place: Place, detail: list[int]) -> tuple[float, float]:
    """Whether the count is nearer to the right toll than the one that stands, and how much that matters."""
    kind, count, standing = "dim"[detail[0]], detail[1], detail[2] - 1
    tolls = [toll for at, of, toll in event.tolls if of == kind and at[0] <= place[0]]
    if not tolls:
        return count == 0, 0.0 if count == 0 else 1.0

    def miss(figure: int) -> float:
        if figure < 0:
            return UNKNOWN_TOLL
        off = math.log((figure + 1) / (tolls[-1] + 1))
        return (figure != tolls[-1]) + min(abs(off), 1.0) * (TOO_HIGH if off > 0 else 1)

    return miss(count) < miss(standing), min(abs(miss(count) - miss(standing)), 2.0)


def apart_from_tolls(facts: set[str]) -> set[str]:
    return {fact for fact in facts if not TOLL.match(fact)} or facts


def of_pair(
    judge: str, event: Event, place: Place, members: list[Place]
) -> float | None:
    """A fact is taken to be what its first labelled report states."""
    for member in members[:4]:
        if code := event.pairs.get((member, place)):
            return code == "=" if judge == "same" else code in "ucde"
    first = next(
        (member for member in members[:4] if member < place and member in event.facts),
        None,
    )
    if first is None or place not in event.facts:
        return None
    if (
        judge == "replaces"
        and not event.is_scenario
        and all(CASUALTIES.search(event.text(one)) for one in (place, first))
    ):
        return None
    new, old = (apart_from_tolls(event.facts[one] - NO_FACT) for one in (place, first))
    if not new or not old:
        return 0 if event.is_scenario and (new or old) else None
    return (
        len(new & old) / len(new)
        if judge == "same"
        else len(replaced_by(event, new) & old) / len(old)
    )


def of_choice(
    event: Event, place: Place, told: list[Place]
) -> Iterator[tuple[float, float]]:
    if event.nuggets:
        known = set().union(*(event.nuggets.get(one, set()) for one in told))
        is_clutter = event.facts.get(place) == {"x"} or (
            place in event.labels and event.labels[place].worth == "x"
        )
        found = 0 if is_clutter else len(event.nuggets.get(place, set()) - known)
        yield found > 0, NUGGET_WEIGHTS[min(found, len(NUGGET_WEIGHTS) - 1)]
    elif place in event.facts:
        known = set().union(*(event.facts.get(one, set()) for one in told))
        new = event.facts[place] - known - replaced_by(event, known) - NO_FACT
        yield (
            max((event.worths[fact] for fact in new), default=0),
            0.5 if event.is_scenario else 1.0,
        )


def of_line(
    event: Event, place: Place, moment: int, members: list[Place]
) -> float | None:
    """What a fact in this wording is worth to the brief that follows the document `moment`."""
    if not event.is_scenario:
        lines = event.grades[min(at for at in event.grades if at >= moment)]
        return next(
            (GRADES[lines[one]] for one in [place, *members] if one in lines), None
        )
    stated = set().union(
        *(facts for at, facts in event.facts.items() if at[0] <= moment)
    )
    facts = event.facts[place] - NO_FACT
    if facts & set().union(*(event.replaces.get(fact, set()) for fact in stated)):
        return 0
    key = " ".join(event.header["key"]).split()
    return max((GRADES["3" if fact in key else "2"] for fact in facts), default=0)


def graded_moments(event: Event) -> list[str]:
    """The times of the briefs whose lines have grades."""
    last = len(event.documents) - 1
    ordinals = [last // 2, last] if event.is_scenario else sorted(event.grades)
    return [event.documents[ordinal]["time"] for ordinal in ordinals]


def lessons(event: Event, played: Record) -> Iterator[Lesson]:
    members: dict[int, list[Place]] = {}
    for ordinal, filed in enumerate(played["facts"]):
        for position, fact in filed:
            members.setdefault(fact, []).append((ordinal, position))
    told = [(update[0], update[1]) for update in played["updates"]]
    asked = {
        (judge, doc, position, *detail): inputs
        for judge, (doc, position, detail), inputs in played["asked"]
    }
    for (judge, doc, position, *detail), inputs in asked.items():
        place = (doc, position)
        if event.is_plain and judge not in PLAIN_WEIGHTS:
            continue
        if judge == "choice":
            before = [one for one in told[: detail[0]] if one != place]
            yield from (
                (judge, inputs, answer, weight)
                for answer, weight in of_choice(event, place, before)
            )
            continue
        if judge == "moves":
            yield (judge, inputs, *of_move(event, place, detail))
            continue
        if judge in ("same", "replaces"):
            answer = of_pair(judge, event, place, members.get(detail[0], []))
        elif judge == "opens":
            answer = OPENINGS.get(event.openings.get(place, ""))
        elif judge == "keeps":
            answer = of_line(event, place, detail[1], members.get(detail[0], []))
        else:
            answer = of_sentence(judge, event, place, detail)
        if answer is not None:
            weights = PLAIN_WEIGHTS if event.is_plain else SCENARIO_WEIGHTS
            weight = weights.get(judge, 1.0) if event.is_scenario else 1.0
            misleads = judge == "keeps" and answer == 0
            yield judge, inputs, answer, weight * (MISLEADING if misleads else 1.0)


def balanced(judge: str, by_event: list[tuple[Event, list[Lesson]]]) -> list[Lesson]:
    """The lessons of all events, with the real ones weighing as much in all as they did."""
    real = [len(own) for event, own in by_event if not event.is_scenario]

    def share(count: int) -> float:
        return math.pow(count + FEW_LESSONS, -BALANCE.get(judge, 0.0))

    mean = sum(count * share(count) for count in real) / sum(real)
    return [
        (*lesson[:3], lesson[3] * (1 if event.is_scenario else share(len(own)) / mean))
        for event, own in by_event
        for lesson in own
    ]


def shortened(weights: NDArray[np.float64]) -> NDArray[np.float64]:
    """A third decimal place says little of a large weight, and the page has to download it."""
    return np.where(np.abs(weights) >= 0.1, np.round(weights, 2), weights)


def fit(judge: str, taught: list[Lesson]) -> Record:
    """A network in the form that `model/network.rs` reads."""
    inputs = np.array([lesson[1] for lesson in taught], np.float32) / 1000
    answers, weights = (
        np.array(column, np.float32) for column in list(zip(*taught))[2:]
    )
    means, spreads = inputs.mean(axis=0), inputs.std(axis=0) + 0.05
    # An answer between 0 and 1 is a yes and a no, each with its share of the weight.
    shares = np.concatenate([weights * answers, weights * (1 - answers)])
    rows, used = np.tile((inputs - means) / spreads, (2, 1)), shares > 0
    truths, members = np.repeat([1, 0], len(taught)), []
    for seed in range(MEMBERS):
        decay = DECAY[judge] * 5 * BATCH / len(taught)
        network = MLPClassifier(
            (UNITS // MEMBERS,),
            alpha=decay,
            batch_size=BATCH,
            warm_start=True,
            random_state=seed,
        )
        with warnings.catch_warnings(action="ignore"):
            for rate, passes in (0.008, 3), (0.002, 2), (0.0004, 1):
                network.set_params(
                    learning_rate_init=rate,
                    max_iter=passes * max(1, 40000 // len(taught)),
                )
                network.fit(rows[used], truths[used], sample_weight=shares[used])
        members.append([*network.coefs_, *network.intercepts_])
    firsts, seconds, biases, intercepts = zip(*members)
    first, second, intercept = (
        np.hstack(firsts),
        np.vstack(seconds) / MEMBERS,
        np.mean(intercepts),
    )
    parts = {
        "means": means,
        "weights": shortened(first / spreads[:, None]),
        "biases": np.hstack(biases),
        "output": second[:, 0],
        "intercept": intercept,
    }
    return {
        name: (np.round(np.float64(values), 3) + 0.0).tolist()
        for name, values in parts.items()
    }


def first_guess(
    inputs: list[str], weights: dict[str, float], intercept: float
) -> Record:
    """A linear rule in the same form, to play with before anything is learned."""
    rest = [0.0] * (UNITS - 1)
    return {
        "means": [0.0] * len(inputs),
        "weights": [[weights.get(name, 0.0), *rest] for name in inputs],
        "biases": [50.0, *rest],
        "output": [1.0, *rest],
        "intercept": intercept - 50,
    }
