"""Every result is a table, every figure is in lexcore.plots, and options go by name."""

import inspect
import pkgutil
from collections.abc import Iterator
from importlib import import_module
from typing import get_args, get_origin, get_type_hints

import pytest
from plotly.graph_objects import Figure

import lexcore
from lexcore.data import Tabular
from lexcore.plots import style

FUNCTIONS = dict(inspect.getmembers(lexcore, inspect.isfunction))
# These give data to work on, or an array or DataFrame already.
DATA_PREFIXES = ("load_", "save_", "starter_", "from_", "to_", "train_", "priors_from_")
NOT_RESULTS = {"public_groups", "gre_questions", "with_forms", "similarity", "score_documents", "count"}
RESULTS = [name for name in FUNCTIONS if not name.startswith(DATA_PREFIXES) and name not in NOT_RESULTS]


@pytest.mark.parametrize("name", RESULTS)
def test_every_result_has_to_frame(name):
    result = get_type_hints(FUNCTIONS[name])["return"]
    if get_origin(result) is Iterator:
        (result,) = get_args(result)
    assert issubclass(get_origin(result) or result, Tabular)


def test_only_the_options_that_the_manual_or_a_page_shows_by_position_are_taken_so():
    figures = {name: getattr(lexcore.plots, name) for name in lexcore.plots.__all__}
    by_position = {
        f"{name}({parameter.name})"
        for name, function in (FUNCTIONS | figures).items()
        for parameter in inspect.signature(function).parameters.values()
        if parameter.kind is parameter.POSITIONAL_OR_KEYWORD and parameter.default is not parameter.empty
    }
    assert by_position == {
        "compare(test_sets)",
        "evaluate(settings)",
        "evaluate(test_sets)",
        "expand(method)",
        "scale(tuned)",
        "tune(settings)",
        "word_map(irrelevant)",
    }


def test_every_figure_is_in_plots():
    modules = [import_module(f"lexcore.plots.{found.name}") for found in pkgutil.iter_modules(lexcore.plots.__path__)]
    figures = {
        name
        for module in modules
        for name, function in inspect.getmembers(module, inspect.isfunction)
        if function.__annotations__.get("return") is Figure and function is not style.figure and name[0] != "_"
    }
    assert figures == set(lexcore.plots.__all__)


def test_lists_and_dicts_of_results_are_tables_and_still_plain_values(small_vectors, starter_lexicon):
    tuning = lexcore.tune(small_vectors, starter_lexicon)
    shares = lexcore.shift_shares(tuning, "hot")
    assert dict(shares.to_frame().values) == shares
    moved = lexcore.moved_most(small_vectors, tuning.vectors, top=3)
    assert [(row.word, row.distance) for row in moved.to_frame().itertuples()] == moved
    forces = lexcore.force_sizes(tuning, "hot")
    assert forces.to_frame().set_index("force").loc["gamma", "size"] == forces[2]
    stages = lexcore.contrast(tuning)
    means = stages.to_frame().set_index(["stage", "relation"])["mean distance"]
    assert means["after", "antonym"] == pytest.approx(stages["after"].distances["antonym"].mean())

    shown = lexcore.word_map(tuning, "hot")
    last = lexcore.sweep_points(tuning, shown).to_frame().tail(len(shown.chosen.words))
    assert tuple(last.word) == shown.chosen.words
    assert last[["x", "y"]].values == pytest.approx(shown.projection.points[1], abs=1e-4)


def test_pictures_of_words_are_tables(small_vectors, starter_lexicon):
    shapes = lexcore.parallelograms("father - man + woman", small_vectors)
    assert shapes.to_frame().word.tolist()[:4] == ["father", "man", "woman", "the sum"]
    seeds = lexcore.seed_map(small_vectors, [lexcore.expand(small_vectors, "sad, sorry")]).to_frame()
    assert seeds[seeds.role == "seed"].word.tolist() == ["sad", "sorry"]
    toy = lexcore.toy_after(sweeps=2)
    assert toy.to_frame()[["x", "y"]].values == pytest.approx(toy.points)
    lengths = lexcore.longest_vectors(gamma=3).to_frame()
    assert lengths[lengths.model == "bounded"].length.values == pytest.approx(1, abs=1e-4)
    drift = lexcore.irrelevant_drift(lexcore.Tuner(small_vectors, starter_lexicon), delta=4)
    assert drift.to_frame().query("model == 'paper'").after.values == pytest.approx(drift.after["paper"])


def test_settings_of_any_name_can_be_compared_and_drawn(small_vectors, starter_lexicon):
    compared = lexcore.compare(small_vectors, starter_lexicon, {"mine": lexcore.Settings(gamma=2)}, public=False)
    assert set(compared.to_frame().settings) == {"mine"}
    assert len(compared["mine"].damage.to_frame()) == 500
    assert "mine" in [
        trace.name for trace in lexcore.plots.comparison_chart(lexcore.comparison_table(compared), ["mine"]).data
    ]
