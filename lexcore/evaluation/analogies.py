"""How often b − a + c is nearest to d."""

import numpy as np

from lexcore.compute import Flags, Floats, Ints, kernel, map_blocks, unit_rows
from lexcore.data import Analogies, TestSet, Vocabulary
from lexcore.evaluation.trials import RowSource, Score, Trial, bind
from lexcore.space.distances import pair_distances

SEARCHED = 30_000  # from the top of the table


class AnalogyTrial:
    """A question counts if all of its words are among those searched. Its own three are never the answer."""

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
        self.name, self.size, self.covered = test_set.name, len(rows), int(known.sum())
        self._rows, self._sections = rows[known], np.unique(sections[known], return_inverse=True)[1]
        self._searched = np.arange(min(len(vocabulary), SEARCHED))

    def score(self, source: RowSource) -> Score:
        """The mean over the sections, with a normal 95% interval."""
        sizes = np.bincount(self._sections)
        shares = np.bincount(self._sections, self._right(source)) / sizes
        mean, margin = float(shares.mean()), 1.96 * float(np.sqrt(np.sum(shares * (1 - shares) / sizes))) / len(sizes)
        return Score(mean, max(mean - margin, 0), min(mean + margin, 1))

    def _right(self, source: RowSource) -> Flags:
        # Many questions share few words, so each word's cosines are worked out once.
        words, places = np.unique(self._rows, return_inverse=True)
        points, places = unit_rows(source(words)), places.reshape(-1, 4)
        a, b, c = (1 - pair_distances(points, places[:, [column, 3]]) for column in range(3))
        bars = b - a + c + np.float32(1e-6)
        is_beaten = np.zeros(len(places), dtype=bool)

        def search(block: slice) -> None:
            cosines = points @ unit_rows(source(self._searched[block])).T
            _mark_beaten(cosines, places, self._rows - block.start, bars, is_beaten)

        map_blocks(search, len(self._searched))
        return ~is_beaten


def any_trial(test_set: TestSet, vocabulary: Vocabulary) -> Trial | AnalogyTrial:
    return AnalogyTrial(test_set, vocabulary) if isinstance(test_set, Analogies) else bind(test_set, vocabulary)


@kernel
def _mark_beaten(cosines: Floats, places: Ints, columns: Ints, bars: Floats, is_beaten: Flags) -> None:
    """Mark each question for which a word passes the answer's bar, apart from its own four, at `columns`."""
    for question in np.flatnonzero(~is_beaten):
        a, b, c = cosines[places[question, 0]], cosines[places[question, 1]], cosines[places[question, 2]]
        bar, rivals = bars[question], 0
        for word in range(len(a)):
            rivals += b[word] - a[word] + c[word] > bar
        if rivals:
            for word in set(columns[question]):
                if 0 <= word < len(a):
                    rivals -= b[word] - a[word] + c[word] > bar
        if rivals > 0:
            is_beaten[question] = True
