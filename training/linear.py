"""Sparse linear classifiers with several groups of outputs, cut down to a budget of weights."""

from collections import Counter
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import sparse  # type: ignore

Floats = NDArray[np.float32]

# A clue must come up in this many stories, which keeps out their names.
FEWEST_STORIES = 3
BATCH = 1024
# An example with this many clues counts them at face value. `text/classifier.rs` has the same two figures.
USUAL_CLUES, SPARE_CLUES = 100, 20
# How many examples have a clue of ordinary rarity.
USUAL_USES = 100


@dataclass
class Example:
    clues: list[str]
    story: str
    # The outputs that hold, and how much each group's answer counts; 0 if it is unknown.
    answers: set[str]
    weights: list[float]


@dataclass
class Shape:
    # Exactly one output of a group holds, unless it has only one.
    groups: list[list[str]]
    budget: int
    # For each group: its weight decay, and its claim on the budget.
    decays: list[float]
    claims: list[float]
    epochs: int
    # A clue's weight is freer to grow by its rarity to this power.
    rarity: float
    # And by this much for the clues that start with one of these words.
    emphases: dict[str, float]

    @property
    def outputs(self) -> list[str]:
        return [output for group in self.groups for output in group]


@dataclass
class Classifier:
    shape: Shape
    clues: dict[str, int]
    # What each clue counts for, before its weights.
    scales: Floats
    weights: Floats

    def matrix(self, examples: list[Example]) -> sparse.csr_matrix:
        """A clue counts once, and for less the more clues its example has."""
        rows = [
            sorted({self.clues[c] for c in example.clues if c in self.clues})
            for example in examples
        ]
        columns = np.array([column for row in rows for column in row], np.int32)
        sizes = np.array([len(example.clues) for example in examples], np.float32)
        shares = np.sqrt((USUAL_CLUES + SPARE_CLUES) / (sizes + SPARE_CLUES))
        lengths = [len(row) for row in rows]
        values = np.repeat(shares, lengths) * self.scales[columns]
        return sparse.csr_matrix(
            (values, columns, np.cumsum([0, *lengths])), (len(rows), len(self.clues))
        )

    def chances(self, matrix: sparse.csr_matrix) -> Floats:
        values: Floats = matrix @ self.weights
        start = 0
        for group in self.shape.groups:
            part = values[:, start : start + len(group)]
            if len(group) == 1:
                part[:] = 1 / (1 + np.exp(-part.clip(-30, 30)))
            else:
                part[:] = np.exp(part - part.max(axis=1, keepdims=True))
                part /= part.sum(axis=1, keepdims=True)
            start += len(group)
        return values

    def descend(
        self,
        matrix: sparse.csr_matrix,
        answers: Floats,
        trust: Floats,
        kept: Floats | None,
    ) -> None:
        """Adam, on the log loss with weight decay. Only the weights that are `kept` may move."""
        random, count = np.random.default_rng(0), matrix.shape[0]
        mean, square = np.zeros_like(self.weights), np.zeros_like(self.weights)
        batches = max(count // BATCH, 1)
        steps = self.shape.epochs * batches
        decay = np.repeat(
            np.array(self.shape.decays, np.float32) / batches,
            [len(g) for g in self.shape.groups],
        )
        for step in range(steps):
            if step % batches == 0:
                dealt = np.array_split(random.permutation(count), batches)
            rows = dealt[step % batches]
            part = matrix[rows]
            slope = part.T @ ((self.chances(part) - answers[rows]) * trust[rows])
            slope += decay * self.weights
            if kept is not None:
                slope *= kept
            mean += np.float32(0.2) * (slope - mean)
            square += np.float32(max(0.02, 1 / (step + 1))) * (slope * slope - square)
            self.weights -= (
                np.float32(0.08 * (1 - step / steps))
                * mean
                / (np.sqrt(square) + np.float32(0.1))
            )

    def file(self) -> str:
        lines, tenths = (
            [" ".join(self.shape.outputs)],
            np.rint(self.weights * self.scales[:, None] * 10).clip(-127, 127),
        )
        for clue, row in sorted(self.clues.items()):
            if pairs := [
                f"{at}:{tenths[row, at]:.0f}" for at in np.flatnonzero(tenths[row])
            ]:
                lines.append(f"{clue}\t{' '.join(pairs)}")
        return "\n".join(lines) + "\n"


def fit(shape: Shape, examples: list[Example]) -> Classifier:
    """Fits all weights, and then twice keeps those that do most and fits them again."""
    by_story: dict[str, set[str]] = {}
    for example in examples:
        by_story.setdefault(example.story, set()).update(example.clues)
    stories = Counter(clue for clues in by_story.values() for clue in clues)
    known = sorted(clue for clue, count in stories.items() if count >= FEWEST_STORIES)
    uses = Counter(clue for example in examples for clue in set(example.clues))
    rarities = USUAL_USES / np.array([uses[clue] for clue in known], np.float32)
    emphases = [shape.emphases.get(clue.split()[0], 1.0) for clue in known]
    model = Classifier(
        shape,
        {clue: at for at, clue in enumerate(known)},
        (emphases * rarities**shape.rarity).astype(np.float32),
        np.zeros((len(known), len(shape.outputs)), np.float32),
    )
    outputs = shape.outputs
    answers = np.array(
        [[output in e.answers for output in outputs] for e in examples], np.float32
    )
    trust = np.repeat(
        np.array([e.weights for e in examples], np.float32),
        [len(g) for g in shape.groups],
        axis=1,
    )
    matrix = model.matrix(examples)
    model.descend(matrix, answers, trust, None)

    claims = np.repeat(shape.claims, [len(g) for g in shape.groups])
    for budget in 3 * shape.budget, shape.budget:
        counts = np.bincount(matrix.indices, minlength=len(known))
        effect = np.abs(model.weights) * counts[:, None] ** 0.3 * claims
        kept = effect > np.sort(effect, axis=None)[-min(budget, effect.size)]
        rows = np.flatnonzero(kept.any(axis=1))
        known, matrix = [known[row] for row in rows], matrix[:, rows]
        clues = {clue: at for at, clue in enumerate(known)}
        model = Classifier(
            shape, clues, model.scales[rows], (model.weights * kept)[rows]
        )
        model.descend(matrix, answers, trust, kept[rows].astype(np.float32))
    return model
