from dataclasses import replace
from itertools import combinations

import numpy as np
from hypothesis import given, strategies as st

import lexcore
from lexcore.evaluation.study import Point
from lexcore.inspection.word_map import word_map
from lexcore.plots.labels import place_labels
from lexcore.plots.study import heat_map, parameter_curve
from lexcore.plots.style import figure_table
from lexcore.plots.words import word_panel


@given(st.integers(0, 1000), st.sampled_from([0, 5, 40]))
def test_labels_stay_apart_and_inside_however_tight_the_clusters(seed, spread):
    random = np.random.default_rng(seed)
    anchors = np.repeat(random.uniform(50, 240, size=(3, 2)), 6, axis=0) + random.uniform(-spread, spread, size=(18, 2))
    halves = np.c_[random.uniform(12, 40, size=18), np.full(18, 8)]
    centres = place_labels(anchors, halves, (290, 400), np.empty((0, 2)))
    assert (centres - halves >= -1e-9).all()
    assert (centres + halves <= np.array([290, 400]) + 1e-9).all()
    for first, second in combinations(range(18), 2):
        assert (np.abs(centres[first] - centres[second]) >= halves[first] + halves[second] - 0.5).any()


def test_panels_share_a_range_and_keep_odd_words_as_text():
    words = ["</s>", "<b>x</b>", 'a&"b"']
    vectors = lexcore.Vectors(words, [[1, 0], [1, 1], [1, -0.2]])
    tuner = lexcore.Tuner(vectors, lexcore.Lexicon([words[:2]], [words[::2]]))
    shown = word_map(tuner.run(), [0])
    before, after = word_panel(shown, "Before", height=400), word_panel(shown, "After", height=400)
    assert before.layout.xaxis == after.layout.xaxis
    assert "of variance" in before.layout.xaxis.title.text
    assert before.data[-1].text == ("&lt;/s&gt;", "&lt;b&gt;x&lt;/b&gt;", 'a&amp;"b"')
    assert {record["label"] for record in figure_table(after)} == set(words)


def test_a_diverged_run_is_marked_and_never_drawn_as_a_score():
    base = lexcore.PRESETS["paper"]
    points = [Point(base, 0.5, 0.5, 0.2, 0), Point(replace(base, gamma=10), None, None, None, 0)]
    curve = {trace.name: trace for trace in parameter_curve(points, base, "gamma", height=300).data}
    assert curve["antonym score"].y == (0.5, None)
    assert curve["diverged"].x == (10,)
    drawn = heat_map(points, base, "gamma", "delta", "test", height=400)
    assert [cell for row in drawn.data[0].z for cell in row if cell is not None] == [0.5]
    unstable = sum(base.alpha + delta < 2 * gamma for gamma in range(11) for delta in range(11))
    assert len(next(trace.x for trace in drawn.data if trace.name == "unstable")) == unstable
