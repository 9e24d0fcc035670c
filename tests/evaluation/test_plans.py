from itertools import groupby, product

from lexcore import PRESETS
from lexcore.evaluation import plans


def test_a_map_starts_with_its_corners_edges_and_middle():
    plan = plans.heat_map(PRESETS["balanced"])
    ordered = plans.coarse_first(plan)
    assert sorted(ordered, key=plan.index) == plan
    assert {(one.gamma, one.delta) for one in ordered[:9]} == set(product((0, 5, 10), repeat=2))


def test_strengths_still_share_their_runs():
    ordered = plans.coarse_first(plans.heat_map(PRESETS["balanced"], "gamma", "strength"))
    assert len(list(groupby(ordered, lambda one: one.gamma))) == 11
