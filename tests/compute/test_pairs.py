import numpy as np
import pytest

from lexcore.compute.pairs import distinct_keys, settle


@pytest.mark.parametrize("sizes", [(300, 300, 300, 300), (400, 5, 0, 60), (5, 400, 90, 0), (0, 0, 0, 0)])
def test_settling_agrees_with_sets(sizes):
    random = np.random.default_rng(0)
    listed = [random.integers(30, size=(size, 2)) for size in sizes]
    close, opposite, loose, unlike = ({(min(a, b), max(a, b)) for a, b in pairs.tolist() if a != b} for pairs in listed)
    expected = [close - opposite, opposite, loose - close - opposite - unlike, unlike - close - opposite]
    assert [list(map(tuple, pairs.tolist())) for pairs in settle(*map(distinct_keys, listed))] == list(
        map(sorted, expected)
    )
