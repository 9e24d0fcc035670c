import numpy as np

from lexcore.evaluation import metrics


def test_a_huge_set_gets_fewer_resamples():
    assert metrics.bootstrap_counts(np.zeros(300_000, dtype=bool)).shape == (40, 300_000)
