"""Evaluate and Sensitivity, while their results arrive and after."""

from itertools import islice
from threading import Event

import numpy as np
import pytest

import lexcore
from lexcore import PRESETS, Lexicon, Study, Vectors, Workspace
from lexcore.data import Analogies, RatedPairs
from lexcore.evaluation.scorer import Scorer
from lexcore.ui.evaluate import evaluations, reports
from lexcore.ui.sensitivity import sweeps

WORDS = [f"w{row}" for row in range(30)]
SYNONYMS, ANTONYMS = (list(zip(WORDS[::3], WORDS[first::3], strict=True)) for first in (1, 2))
TESTS = {
    "rated": RatedPairs("rated", tuple(SYNONYMS), tuple(range(10))),
    "analogies": Analogies("analogies", ((tuple(WORDS[:4]), tuple(WORDS[4:8])),)),
}


@pytest.fixture
def data(request):
    """Other vectors for each test, since the server would remember results."""
    vectors = Vectors(WORDS, np.random.default_rng(list(request.node.name.encode())).normal(size=(30, 6)))
    return Workspace("made up", vectors, {"pairs": Lexicon(SYNONYMS, ANTONYMS)}, test_sets=TESTS)


@pytest.fixture
def held(monkeypatch):
    """While this is clear, a study halts after its third setting."""
    released, run = Event(), Study.run

    def halting(study, plan, progress):
        points = run(study, plan, progress=progress)
        yield from islice(points, 3)
        while len(plan) > 3 and not released.wait(0.02):
            progress(0)
        yield from points

    halting.__qualname__ = run.__qualname__
    monkeypatch.setattr(Study, "run", halting)
    yield released
    released.set()


def captions(visit):
    return " ".join(caption.value for caption in visit.app.caption)


def test_scores_are_drawn_before_the_held_out_runs_and_end_as_in_python(visit, data, monkeypatch):
    drawn, chart = [], reports.score_chart
    first_drawn, held_out = Event(), Scorer.held_out

    def recording(results, **layout):
        drawn.append(results)
        first_drawn.set()
        return chart(results, **layout)

    def patient(*arguments):
        assert first_drawn.wait(60)
        return held_out(*arguments)

    patient.__qualname__ = held_out.__qualname__
    monkeypatch.setattr(reports, "score_chart", recording)
    monkeypatch.setattr(Scorer, "held_out", patient)
    visit.use(data).open("Evaluate")
    assert drawn[0] and not any(result.held_out for result in drawn[0])
    monkeypatch.undo()
    assert drawn[-1] == lexcore.evaluate(data.vectors, data.lexicon, test_sets=data.tuning_tests).results


def test_the_damage_tab_computes_only_what_it_shows(visit, data, monkeypatch):
    monkeypatch.delattr(evaluations, "Scorer")
    assert not visit.use(data).open("Evaluate", report="Damage").messages


def test_compare_shows_just_the_chosen_presets_and_ones_own_settings(visit, data):
    def compared(**link):
        return set(visit.open("Evaluate", report="Compare", **link).charts["Settings side by side"]) - {"held out"}

    visit.use(data)
    assert compared(compare="paper") == {"untuned", "paper"}
    assert "Comparison" in [button.label for button in visit.app.get("download_button")]
    assert compared(compare="paper", gamma="1") == {"untuned", "paper", "yours"}
    assert "Choose the settings" in visit.open("Evaluate", report="Compare", compare="none", model="bounded").messages


def test_mistakes_tells_no_questions_from_no_mistakes(visit, data):
    visit.use(data.changed(lexicons={"pairs": Lexicon(SYNONYMS)}))
    assert "no questions" in visit.open("Evaluate", mistakes="true").messages


@pytest.mark.parametrize("model", ["bounded", "paper"])
def test_curves_suggests_the_paper_model_unless_it_is_chosen(visit, data, model):
    visit.use(data).open("Sensitivity", model=model).finish()
    assert "Hardly" in captions(visit)
    assert ("Choose the paper model" in captions(visit)) == (model != "paper")


def test_the_warm_up_draws_an_outline_and_starts_no_study(visit, data, monkeypatch):
    monkeypatch.setattr(sweeps, "is_unseen", lambda: True)
    assert len(visit.use(data).open("Sensitivity").charts) == 5
    assert "sweep-curves" not in visit.tab.slots


def test_results_of_a_running_map_are_the_cells_on_screen_marked_as_partial(visit, data, held, monkeypatch):
    offered = {}
    monkeypatch.setattr(sweeps, "download_csv", lambda _, name, table, **options: offered.update({name: table()}))
    visit.use(data).open("Sensitivity", study="Heat map")
    cells = len(visit.run().charts["Antonym score"]["cells"]["customdata"])
    assert [record["partial"] for record in offered["map-partial"]] == [f"{cells} of 121 settings"] * cells != []
    held.set()
    visit.finish()
    assert len(offered["map"]) == 121
    assert "partial" not in offered["map"][0]


def test_a_cancelled_search_stays_cancelled_after_a_reload(visit, other_visit, data, held, monkeypatch):
    visit.use(data).open("Sensitivity", study="Search").press("Cancel")
    monkeypatch.setattr("lexcore.server.state.Server.admit", lambda *_, **__: visit.tab.visitor)
    assert "Cancelled" in captions(other_visit.open("Sensitivity", study="Search"))
    assert "sweep-search" not in other_visit.tab.slots
    held.set()
    assert "Cancelled" not in captions(other_visit.press("Continue").finish())


def test_a_finished_map_is_offered_back_when_new_settings_replace_it(visit, data, held):
    held.set()
    finished = visit.use(data).open("Sensitivity", study="Heat map").finish().charts
    held.clear()
    assert "The settings changed" in captions(visit.open("Sensitivity", study="Heat map", beta="1"))
    assert visit.press("Go back to it").charts == finished
    assert visit.workspace.settings == PRESETS["balanced"]
