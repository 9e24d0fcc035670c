import numpy as np
import pytest

from lexcore.expansion.sketch import Sketch, sign_bits
from lexcore.expansion.whitening import WhiteRows, whitening_of


@pytest.mark.parametrize("dimensions", [3, 64, 300])
def test_a_sketch_counts_the_large_numbers_whose_signs_differ(dimensions):
    random = np.random.default_rng(0)
    rows, direction = random.normal(size=(101, dimensions)), random.choice([-1, -0.01, 0.01, 1], dimensions)
    differing = (np.sign(rows) != np.sign(direction)) & (np.abs(direction) == 1)
    assert Sketch(sign_bits(rows)).disagreements(direction).tolist() == differing.sum(axis=1).tolist()


@pytest.mark.parametrize("count", [0, 1, 4, 7])
def test_cosines_in_place_match_those_of_a_copy(random_table, count):
    vectors = random_table(50, 37)
    rows = WhiteRows(vectors, whitening_of(vectors), np.arange(count) * 7)
    direction = vectors.unit([3])[0]
    assert rows.cosines_in_place(direction) == pytest.approx(rows.units() @ direction, abs=1e-5)
