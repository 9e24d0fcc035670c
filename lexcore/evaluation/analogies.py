"""How often b − a + c is nearest to d."""

import numpy as np

from lexcore.compute import Flags, Floats, Ints, kernel, map_blocks, unit_rows
from lexcore.data import Analogies, TestSet, Vocabulary
from lexcore.evaluation.trials import RowSource, Score, Trial, bind

SEARCHED = 30_000  # from the top of the table
_QUESTIONS_AT_ONCE = 400


class AnalogyTrial:
    """A question counts if all of its words are among those searched. Its own three are never the answer."""

    measure = "accuracy"
    fewest_items = 1

    def __init__(self, test_set: Analogies, vocabulary: Vocabulary) -> None:
        asked = [word for section in test_set.sections for question in section for word in question]
        distinct = list(set(asked))
        row_of = dict(zip(distinct, vocabulary.rows(distinct).tolist(), strict=True))
        rows = np.array(list(map(row_of.get, asked))).reshape(-1, 4)
        known = ((rows >= 0) & (rows < SEARCHED)).all(axis=1)
        sections = np.repeat(np.arange(len(test_set.sections)), list(map(len, test_set.sections)))
        self.name, self.size, self.covered = test_set.name, len(rows), int(known.sum())
        self._rows, self._sections = rows[known], np.unique(sections[known], return_inverse=True)[1]
        self._searched = np.arange(min(len(vocabulary), SEARCHED))

    def score(self, source: RowSource) -> Score:
        """The mean over the sections, with a normal 95% interval."""
        sizes = np.bincount(self._sections)
        shares = np.bincount(self._sections, self._right(unit_rows(source(self._searched)))) / sizes
        mean, margin = float(shares.mean()), 1.96 * float(np.sqrt(np.sum(shares * (1 - shares) / sizes))) / len(sizes)
        return Score(mean, max(mean - margin, 0), min(mean + margin, 1))

    def _right(self, points: Floats) -> Flags:
        def answer(block: slice) -> Flags:
            # Neighbouring questions share their words, so each word's cosines serve many.
            words, places = np.unique(self._rows[block, :3], return_inverse=True)
            return _are_answered(points[words] @ points.T, places.reshape(-1, 3), self._rows[block])

        return np.concatenate(map_blocks(answer, len(self._rows), _QUESTIONS_AT_ONCE))


def any_trial(test_set: TestSet, vocabulary: Vocabulary) -> Trial | AnalogyTrial:
    return AnalogyTrial(test_set, vocabulary) if isinstance(test_set, Analogies) else bind(test_set, vocabulary)


@kernel
def _are_answered(cosines: Floats, places: Ints, rows: Ints) -> Flags:
    """Whether no word beats the answer, apart from the three of the question."""
    answered = np.empty(len(places), dtype=np.bool_)
    for question in range(len(places)):
        a, b, c = cosines[places[question, 0]], cosines[places[question, 1]], cosines[places[question, 2]]
        wanted, rivals = rows[question, 3], 0
        bar = b[wanted] - a[wanted] + c[wanted] + np.float32(1e-6)
        for word in range(len(a)):
            rivals += b[word] - a[word] + c[word] > bar
        for word in set(rows[question, :3]):
            rivals -= b[word] - a[word] + c[word] > bar
        answered[question] = rivals <= 0
    return answered
