"""A test set bound to the rows of one vocabulary, ready to score any tuning of it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lexcore.compute import Flags, Floats, Ints, kernel, map_blocks, unit_rows
from lexcore.data import Analogies, LabelledPairs, Pair, Questions, RatedPairs, Records, TestSet, Vocabulary
from lexcore.evaluation import metrics
from lexcore.space.distances import Distance, pair_distances

RowSource = Callable[[Ints], Floats]

SEARCHED = 30_000  # for the answer to an analogy, from the top of the table


@dataclass(frozen=True)
class Score:
    """A score and its 95% bootstrap interval."""

    value: float
    low: float
    high: float


class Trial(ABC):
    measure: str
    chance: float
    fewest_items = 3
    name: str
    size: int  # items in the test set
    covered: int  # of those, the ones that the vocabulary can answer
    pairs: Ints  # (m, 2) rows whose distances decide the score

    def distances(self, source: RowSource, kind: Distance = "cosine") -> Floats:
        rows, positions = np.unique(self.pairs, return_inverse=True)
        return pair_distances(source(rows), positions.reshape(-1, 2), kind)

    def value(self, distances: Floats) -> float:
        return float(self._scores(distances, np.ones((1, self._resampled), dtype=np.float32))[0])

    def score(self, distances: Floats) -> Score:
        low, high = np.quantile(self._scores(distances, self._counts), [0.025, 0.975])
        value = self.value(distances)
        if low == high and value in (0, 1):
            # If all are right or all wrong, every resample agrees, however few the items. This is the exact interval.
            reach = 1 - 0.025 ** (1 / self._resampled)
            low, high = max(value - reach, 0), min(value + reach, 1)
        return Score(value, float(low), float(high))

    @property
    def nbytes(self) -> int:
        return self.pairs.nbytes + self._counts.nbytes

    @property
    def _resampled(self) -> int:
        return self.covered

    @cached_property
    def _counts(self) -> Floats:
        return metrics.bootstrap_counts(np.zeros(self._resampled, dtype=bool))

    @abstractmethod
    def _scores(self, distances: Floats, counts: Floats) -> Floats: ...


class QuestionTrial(Trial):
    """Choose the farthest candidate. A question is answered if its target and any candidate have vectors."""

    measure = "F-score"
    fewest_items = 1

    def __init__(self, test_set: Questions, vocabulary: Vocabulary) -> None:
        self.name = test_set.name
        self.questions = test_set.questions
        self.size = len(test_set.questions)
        asked = [(question.target, word) for question in self.questions for word in question.candidates]
        pairs, known = _pair_rows(asked, vocabulary)
        widths = np.array([len(question.candidates) for question in self.questions])
        self._offered = np.arange(widths.max()) < widths[:, None]
        self._offered[self._offered.copy()] = known
        self._answers = np.array([question.candidates.index(question.answer) for question in self.questions])
        self._answered = self._offered.sum(axis=1) > 0
        self.pairs = pairs
        self.covered = int(self._answered.sum())
        self.chance = float(np.mean(1 / widths))

    def mistakes(self, distances: Floats) -> Records:
        choices = self._choices(distances)
        table: Records = []
        for index in np.flatnonzero(self._answered & (choices != self._answers)):
            question = self.questions[index]
            table.append(
                {
                    "test": self.name,
                    "word": question.target,
                    "chosen": question.candidates[choices[index]],
                    "answer": question.answer,
                    "answer has a vector": bool(self._offered[index, self._answers[index]]),
                    "candidates": ", ".join(question.candidates),
                }
            )
        return table

    @property
    def _resampled(self) -> int:
        return self.size

    def _choices(self, distances: Floats) -> Ints:
        grid = np.full(self._offered.shape, -np.inf)
        grid[self._offered] = distances
        return grid.argmax(axis=1)

    def _scores(self, distances: Floats, counts: Floats) -> Floats:
        right = self._answered & (self._choices(distances) == self._answers)
        return metrics.f_score(right, self._answered, counts)


class LabelledTrial(Trial):
    measure = "accuracy"
    fewest_items = 2

    def __init__(self, test_set: LabelledPairs, vocabulary: Vocabulary) -> None:
        self.pairs, known = _pair_rows(test_set.pairs, vocabulary)
        self.name = test_set.name
        self.size = len(known)
        self.covered = len(self.pairs)
        self._opposite = np.array(test_set.opposite, dtype=bool)[known]
        self.chance = metrics.split_chance(self._opposite)

    @cached_property
    def _counts(self) -> Floats:
        """Each label is resampled by itself. Other proportions would have another chance level."""
        return metrics.bootstrap_counts(self._opposite)

    def _scores(self, distances: Floats, counts: Floats) -> Floats:
        return metrics.split_accuracy(distances, self._opposite, counts)


class RatedTrial(Trial):
    measure = "Spearman's ρ"
    chance = 0.0

    def __init__(self, test_set: RatedPairs, vocabulary: Vocabulary) -> None:
        self.pairs, known = _pair_rows(test_set.pairs, vocabulary)
        self.name = test_set.name
        self.size = len(known)
        self.covered = len(self.pairs)
        self._ratings = np.array(test_set.ratings)[known]

    def _scores(self, distances: Floats, counts: Floats) -> Floats:
        # A word paired with itself is at distance 0, whatever rounding says.
        exact = np.where(self.pairs[:, 0] == self.pairs[:, 1], 0, distances)
        return metrics.spearman(-exact, self._ratings, counts)


class AnalogyTrial:
    """How often b − a + c is nearest to d.

    A question counts if all of its words are among those searched. Its own three are never the answer.
    """

    measure = "accuracy"
    chance = 0.0
    fewest_items = 1

    def __init__(self, test_set: Analogies, vocabulary: Vocabulary) -> None:
        asked = [word for section in test_set.sections for question in section for word in question]
        distinct = list(set(asked))
        row_of = dict(zip(distinct, vocabulary.rows(distinct).tolist(), strict=True))
        rows = np.array(list(map(row_of.get, asked))).reshape(-1, 4)
        known = ((rows >= 0) & (rows < SEARCHED)).all(axis=1)
        sections = np.repeat(np.arange(len(test_set.sections)), list(map(len, test_set.sections)))
        self.name = test_set.name
        self.size = len(rows)
        self.covered = int(known.sum())
        self._rows = rows[known]
        self._sections = np.unique(sections[known], return_inverse=True)[1]
        self._searched = np.arange(min(len(vocabulary), SEARCHED))

    def score(self, source: RowSource) -> Score:
        """The mean over the sections, with a normal 95% interval."""
        sizes = np.bincount(self._sections)
        shares = np.bincount(self._sections, self._right(source)) / sizes
        mean = float(shares.mean())
        margin = 1.96 * float(np.sqrt(np.sum(shares * (1 - shares) / sizes))) / len(sizes)
        return Score(mean, max(mean - margin, 0), min(mean + margin, 1))

    def _right(self, source: RowSource) -> Flags:
        # Many questions share few words, so each word's cosines are worked out once.
        words, places = np.unique(self._rows, return_inverse=True)
        points = unit_rows(source(words))
        places = places.reshape(-1, 4)
        a, b, c = (1 - pair_distances(points, places[:, [column, 3]]) for column in range(3))
        bars = b - a + c + np.float32(1e-6)
        is_beaten = np.zeros(len(places), dtype=bool)

        def search(block: slice) -> None:
            cosines = points @ unit_rows(source(self._searched[block])).T
            _mark_beaten(cosines, places, self._rows - block.start, bars, is_beaten)

        map_blocks(search, len(self._searched))
        return ~is_beaten


def bind(test_set: Questions | LabelledPairs | RatedPairs, vocabulary: Vocabulary) -> Trial:
    if isinstance(test_set, Questions):
        return QuestionTrial(test_set, vocabulary)
    if isinstance(test_set, LabelledPairs):
        return LabelledTrial(test_set, vocabulary)
    return RatedTrial(test_set, vocabulary)


def any_trial(test_set: TestSet, vocabulary: Vocabulary) -> Trial | AnalogyTrial:
    return AnalogyTrial(test_set, vocabulary) if isinstance(test_set, Analogies) else bind(test_set, vocabulary)


def _pair_rows(pairs: Sequence[Pair], vocabulary: Vocabulary) -> tuple[Ints, Flags]:
    """The rows of the pairs whose two words both have vectors, and which pairs those are."""
    rows = vocabulary.rows([word for pair in pairs for word in pair]).reshape(-1, 2)
    known = rows.min(axis=1) >= 0
    return rows[known], known


@kernel
def _mark_beaten(cosines: Floats, places: Ints, columns: Ints, bars: Floats, is_beaten: Flags) -> None:
    """Mark each question for which a word passes the answer's bar, apart from its own four, at `columns`."""
    for question in np.flatnonzero(~is_beaten):
        a = cosines[places[question, 0]]
        b = cosines[places[question, 1]]
        c = cosines[places[question, 2]]
        bar = bars[question]
        rivals = 0
        for word in range(len(a)):
            rivals += b[word] - a[word] + c[word] > bar
        if rivals:
            for word in set(columns[question]):
                if 0 <= word < len(a):
                    rivals -= b[word] - a[word] + c[word] > bar
        if rivals > 0:
            is_beaten[question] = True
