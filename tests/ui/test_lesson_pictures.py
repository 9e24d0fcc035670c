import numpy as np
import pytest

from lexcore.lesson import toy
from lexcore.lesson.drift import Drift
from lexcore.plots.lesson import drift_scatter, length_curves, toy_forces


def lies_within(values, axis):
    values = np.array(values, dtype=float)
    return not ((values < axis.range[0]) | (values > axis.range[1])).any()


@pytest.mark.parametrize("width", [350, 800])
def test_one_frame_holds_the_toy_and_its_arrows_at_every_sweep(width):
    drawn = [toy_forces(state, height=540, width=width) for state in toy.all_states()]
    (layout,) = {str(one.layout.xaxis.range + one.layout.yaxis.range): one.layout for one in drawn}.values()
    for trace in (trace for one in drawn for trace in one.data):
        assert lies_within(trace.x, layout.xaxis) and lies_within(trace.y, layout.yaxis)
    tall = layout.height - layout.margin.t - layout.margin.b
    assert 0.9 * width < tall * np.ptp(layout.xaxis.range) / np.ptp(layout.yaxis.range) <= width + 1


def test_distances_that_run_away_are_drawn_without_flattening_the_rest():
    after = {"paper": np.array([1.3, 35.0]), "bounded": np.array([1.2, 1.5])}
    drawn = drift_scatter(Drift(np.array([1.2, 1.4]), after))
    dots = [trace for trace in drawn.data if trace.mode == "markers"]
    assert sorted(y for trace in dots for y in trace.y) == [1.2, 1.3, 1.5, 35]
    assert all(lies_within(trace.y, drawn.layout.yaxis2 if trace.yaxis else drawn.layout.yaxis) for trace in dots)
    assert drawn.layout.yaxis.range[1] < 2.5


def test_the_picture_says_when_the_toy_diverges():
    (notice,) = length_curves(toy.longest_vectors(gamma=3)).layout.annotations
    assert "paper model diverged" in notice.text
    assert not length_curves(toy.longest_vectors(gamma=2)).layout.annotations
