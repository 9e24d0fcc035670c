import gc
import io
import weakref
import zipfile

import numpy as np
import pytest

from lexcore import PRESETS, Lexicon, Settings, Vectors, Workspace
from lexcore.io.vectors import load_vectors
from lexcore.resources.project import project_bytes
from lexcore.server.jobs.board import JobBoard
from lexcore.ui.learn.steps import STEPS
from lexcore.ui.shell import results, waiting
from lexcore.ui.shell.frame import PAGES
from lexcore.ui.shell.session import server

GLOVE = b"hot 1 0 0.1\nwarm 0.6 0.7 0\ncold 0.9 0.1 0.3\ntable 0 0 1\nchair 0 0.2 1\n"
VIEWS = [
    ("Home", {}),
    ("Tune", {}),
    *(("Data", {"about": tab}) for tab in ("Fit", "Edit pairs", "Priors", "Project")),
    *(("Explore", {"view": tab}) for tab in ("Neighbours", "Why it moved", "Overall effect")),
    ("Explore", {"space": "3D"}),
    *(("Map", {"map": tab}) for tab in ("All words", "Analogies", "Scales")),
    *(("Expand", {"show": tab}) for tab in ("Lists", "Why", "Priors", "Verdicts", "Your list")),
    *(("Evaluate", {"report": tab}) for tab in ("Scores", "Damage", "Compare", "Tasks", "Test sets")),
    *(("Sensitivity", {"study": tab}) for tab in ("Curves", "Heat map", "Search", "Algorithms", "Expansion")),
    *(("Learn", {"lesson": tab}) for tab in (*STEPS, "Exercises")),
]


def made_up(words, dimensions=6, lexicon=None):
    vectors = Vectors(words, np.random.default_rng(0).normal(size=(len(words), dimensions)))
    usual = Lexicon(zip(words[::3], words[1::3], strict=False), zip(words[::3], words[2::3], strict=False))
    return Workspace("made up", vectors, {"pairs": usual if lexicon is None else lexicon})


NUMBERED = [f"w{number}" for number in range(30)]
ODD_DATA = {
    "three words": (made_up(["a", "b", "c"]), {}),
    "one word": (made_up(["a"], dimensions=1), {}),
    "two dimensions": (made_up(NUMBERED, dimensions=2), {}),
    "no antonyms": (made_up(NUMBERED, lexicon=Lexicon([("w0", "w1")])), {}),
    "no overlap": (made_up(NUMBERED, lexicon=Lexicon([("x", "y")], [("x", "z")])), {}),
    "odd words": (
        made_up(["</s>", "**x**", "=1+1", "热", "温暖", "冷", "حار", "دافئ", "بارد", "a, b", "`", ":smile:"]),
        {},
    ),
    "sliders at 0": (made_up(NUMBERED), dict.fromkeys(("alpha", "beta", "gamma", "delta", "strength"), "0")),
    "sliders at 10": (made_up(NUMBERED), dict.fromkeys(("alpha", "beta", "gamma", "delta"), "10")),
    "diverging": (made_up(NUMBERED), {"model": "paper", "gamma": "10", "delta": "0", "sweeps": "50", "strength": "1"}),
    "a baseline": (made_up(NUMBERED), {"model": "retrofitting"}),
}
WITHOUT_CHARTS = ("Verdicts", "Your list", "Test sets", "Exercises")
FROM_TUNED_VECTORS = ("Analogies", "Scales", "Scores", "Damage", "Compare")
FIT = ("Fit", "Priors")  # The second is the former tab of an expander under the first.
UNREACHED = dict.fromkeys(FIT, ("no overlap",)) | dict.fromkeys(
    ("Verdicts", "Your list"), ("one word", "no antonyms", "no overlap")
)
NEEDS = {
    ("Expand", "Priors"): "its English priors need 80%",
    ("Evaluate", "Tasks"): "Use groups in the vectors' language",
    ("Sensitivity", "Expansion"): "Use groups in the vectors' language",
}
STUDIES = [("Sensitivity", tab) for tab in ("Curves", "Heat map", "Search", "Algorithms")]
FEW_ANTONYMS = dict.fromkeys(STUDIES, "needs a lexicon with a few antonym pairs")
NO_ANTONYMS = FEW_ANTONYMS | {("Learn", "5 Tests"): "needs a lexicon with antonym pairs"}
ENGLISH = {("Expand", "Priors"): None}
NEEDS_BY_CASE = {
    "three words": FEW_ANTONYMS | ENGLISH,
    "one word": NO_ANTONYMS
    | ENGLISH
    | {
        ("Explore", "Why it moved"): "No pair names this word",
        ("Explore", "Overall effect"): "needs words that have both",
        ("Expand", "Why"): "No other word",
        ("Map", "Scales"): "only one pole",
        ("Learn", "8 Bias"): "only one pole",
    },
    "no antonyms": NO_ANTONYMS,
    "no overlap": NO_ANTONYMS,
    "diverging": {("Sensitivity", "Algorithms"): "Every run diverged"},
    "a baseline": dict.fromkeys(STUDIES, "Choose the bounded or paper model"),
}


@pytest.mark.parametrize("page", PAGES)
def test_every_page_opens_on_a_real_result(visit, page):
    visit.open(page)
    assert not visit.messages
    assert page in ("Data", "Dictionary") or any(
        trace.get("x") for chart in visit.charts.values() for trace in chart.values()
    )


def test_every_view_works_on_real_data(visit, small_vectors, starter_lexicon):
    visit.use(Workspace("small", small_vectors, {"WordNet": starter_lexicon}))
    for page, link in VIEWS:
        assert not visit.open(page, **link).app.warning, (page, link)


@pytest.mark.parametrize("case", ODD_DATA)
def test_odd_data_works_on_every_view_or_the_page_says_what_it_needs(visit, case):
    workspace, settings = ODD_DATA[case]
    visit.use(workspace)
    for page, link in VIEWS:
        visit.open(page, **link, **settings)
        (view,) = link.values() or [page]
        if (page, view) in STUDIES:
            visit.finish()
        if case == "diverging" and (page == "Expand" or view in FROM_TUNED_VECTORS):
            assert "gives no results" in visit.messages and not visit.charts, view
        elif page == "Data" or view in WITHOUT_CHARTS:
            is_unreached = case in UNREACHED.get(view, ())
            assert (bool(visit.app.error), bool(visit.app.warning)) == (False, is_unreached), view
            assert ("No lexicon is loaded" in visit.messages) == (view in FIT and case == "one word"), view
        elif need := (NEEDS | NEEDS_BY_CASE.get(case, {})).get((page, view)):
            assert need in visit.messages, view
        else:
            has_points = any(trace.get("x") for chart in visit.charts.values() for trace in chart.values())
            # A lone word has nothing to be measured against, so some of its charts are empty.
            assert has_points or (case == "one word" and visit.charts), view


def test_a_slider_retunes_and_its_value_survives_a_change_of_page(visit):
    def antonym_distance():
        return visit.charts["True distances"]["antonym"]["y"][1]

    visit.open("Tune")
    far = antonym_distance()
    visit.app.slider("gamma").set_value(0.0)
    visit.run()
    assert antonym_distance() < far - 0.3
    assert visit.app.query_params["gamma"] in ("0", ["0"])
    assert visit.open("Data").open("Tune").app.slider("gamma").value == 0


def test_typed_words_follow_the_visitor_from_page_to_page(visit):
    visit.open("Home").app.text_input("seeds").input("sad, sorry")
    assert visit.run().open("Expand").app.text_area("seeds").value == "sad, sorry"
    assert visit.open("Home").open("Tune").app.text_input("word").value == "increase"


def test_a_link_overrules_what_was_set_before_and_bad_values_give_defaults(visit):
    visit.open("Tune", beta="2", word="happy").open(
        "Tune", gamma="2.5", alpha="nan", delta="11", sweeps="1e99", model="<x>"
    )
    balanced = PRESETS["balanced"]
    values = [visit.app.slider(name).value for name in ("alpha", "beta", "gamma", "delta")]
    assert values == [balanced.alpha, balanced.beta, 2.5, balanced.delta]
    assert visit.app.text_input("word").value == "increase"


def test_an_unknown_word_gets_suggestions_that_can_be_clicked(visit):
    assert "importnt" in visit.open("Tune", word="importnt").messages
    assert visit.press("important").charts["After tuning"]["word"]["hovertext"] == ["important"]


def test_a_large_table_waits_for_run(visit, monkeypatch):
    monkeypatch.setattr(results, "_LIVE_NUMBERS", 0)
    first = visit.use(made_up(NUMBERED)).open("Tune").charts["True distances"]
    visit.app.slider("gamma").set_value(0.0)
    assert visit.run().charts["True distances"] == first
    assert visit.press("Run").charts["True distances"] != first


def test_a_page_can_wait_twice_for_a_result_that_the_cache_dropped(visit, monkeypatch):
    monkeypatch.setattr(waiting, "_SILENT_POLLS", 0)
    monkeypatch.setattr(JobBoard, "find", lambda board, key: None)
    assert visit.use(made_up(NUMBERED)).open("Explore").charts


def test_starting_afresh_stops_a_load_that_is_under_way(visit, monkeypatch):
    def load_and_start_afresh(*arguments, **options):
        server().visitors.forget(visitor)
        return load_vectors(*arguments, **options)

    visitor = visit.open("Data").tab.visitor
    monkeypatch.setattr("lexcore.ui.data.vectors.load_vectors", load_and_start_afresh)
    visit.upload("Vector file", ("mine.txt", GLOVE))
    assert visit.workspace.vectors is server().starter.vectors
    assert "Cancelled" in visit.messages


def test_a_tab_does_not_keep_the_results_that_it_has_waited_for(visit, monkeypatch):
    monkeypatch.setattr(waiting, "_SILENT_POLLS", 0)
    visit.use(made_up(NUMBERED)).open("Explore", gamma="1.25")
    key = visit.tab.slots["Tuner.run"]
    result = weakref.ref(server().jobs.find(key).result)
    visit.open("Explore", gamma="1.75")
    monkeypatch.setattr("lexcore.server.jobs.board._HEAVY_RESULTS_LIVE", 0)
    server().jobs.tidy()
    gc.collect()
    assert result() is None


def test_a_bad_upload_names_its_fault_and_loses_nothing(visit, other_visit):
    visit.open("Data").upload("Vector file", ("mine.txt", GLOVE))
    visit.upload("Vector file", ("bad.txt", b"a 1 2 3\nb 4 5 6\nc 7 8\nd 1 1 1\n"))
    assert "line 3" in visit.messages.lower()
    assert visit.workspace.vectors.words == ("hot", "warm", "cold", "table", "chair")
    assert len(visit.upload("Vector file", ("good.txt", GLOVE + b"icy 1 1 1\n")).workspace.vectors) == 6
    assert not visit.messages
    assert len(other_visit.open("Data").workspace.vectors) > 70_000
    assert len(visit.press("Back to the starter").workspace.vectors) > 70_000


def test_the_page_asks_which_file_of_an_archive(visit):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("glove.2d.txt", "a 1 2\nb 3 4\n")
        archive.writestr("glove.3d.txt", GLOVE)
    visit.open("Data").upload("Vector file", ("glove.zip", packed.getvalue()))
    assert visit.press("glove.3d.txt").workspace.vectors.dimensions == 3


def test_the_page_asks_for_a_relation_and_the_reading_can_be_changed(visit):
    visit.open("Data").upload("Lexicon files", ("list.txt", b"hot warm boiling\nbig large huge\n"))
    assert "synonym" in visit.messages
    assert len(visit.press("Synonym pairs").workspace.lexicon) == 4
    next(menu for menu in visit.app.selectbox if menu.label == "Each line is").select("group")
    assert len(visit.run().workspace.lexicon) == 6


def test_pasted_lexicons_add_up(visit):
    visit.open("Data", **{"lexicon-from": "paste"})
    for text in ("hot, cold, antonym", "big, large, synonym"):
        visit.app.text_area("pasted").input(text)
        visit.press("Read")
    assert (list(visit.workspace.lexicon.antonyms), len(visit.workspace.lexicon)) == ([("cold", "hot")], 2)


def test_a_pair_added_on_explore_moves_its_words(visit):
    def distance():
        return float(visit.app.metric[0].value.split()[-1])

    visit.use(made_up(NUMBERED)).open("Explore", view="Why it moved", words="w0", other="w9")
    unlisted = distance()
    visit.app.button_group("relation").set_value("synonym")
    visit.run()
    assert ("w0", "w9") in visit.workspace.lexicon.synonyms
    assert distance() < unlisted


def test_accepted_words_join_the_list_and_the_lexicon_and_each_can_be_taken_back(visit):
    visit.open("Expand", seeds="Beijing shanghai qqqq", verdicts="y.tianjin\nn.taiwan\ny.wuhan")
    assert "qqqq" in visit.messages
    visit.open("Expand", **visit.tab.address, show="Verdicts").press("wuhan")
    visit.open("Expand", **visit.tab.address | {"show": "Your list", "take": "none"})
    assert visit.app.code[0].value == "beijing, shanghai, qqqq, tianjin"
    assert len(visit.press("Add to the lexicon as synonyms").workspace.added) == 6


def test_verdicts_lapse_with_the_seeds_that_they_were_given_for(visit):
    link = {"verdicts": "s.win\ns.gain\ny.earn", "show": "Your list", "take": "none"}
    assert visit.open("Expand", seeds="win, achieve", **link).app.code[0].value == "win, achieve, earn"
    assert visit.open("Expand", seeds="red, green", **link).app.code[0].value == "red, green"


def test_a_project_brings_back_data_and_settings(visit):
    saved = Workspace(
        "mine",
        made_up(NUMBERED).vectors,
        {},
        Lexicon([("w0", "w1")]),
        view={"word": "w1"},
        settings=Settings(gamma=1.5),
    )
    visit.open("Data", about="Project").upload(
        "Open a project, in place of what is loaded", ("p.zip", project_bytes(saved))
    )
    assert visit.open("Tune").app.slider("gamma").value == 1.5
    assert visit.charts["After tuning"]["synonym"]["hovertext"] == ["w0"]


def test_an_uploaded_test_joins_the_evaluation(visit):
    visit.use(made_up(NUMBERED)).open("Evaluate", report="Test sets")
    visit.upload("Your test of tuning", ("quiz.txt", b"w0: w1 w2 w4 :: w2\nw3: w4 w5 w7 :: w5\n"))
    after = visit.open("Evaluate", report="Scores").charts["Scores, with 95% intervals"]["after"]
    assert dict(zip(after["hovertext"], after["x"], strict=True))["quiz"] == 1
