"""A limit on drawing never changes a result, and nothing stands in for something else."""

import json
from threading import Event

import numpy as np
import pytest

import lexcore
from lexcore import Workspace
from lexcore.maps import atlas
from lexcore.ui.map import all_words
from lexcore.ui.widgets import output


@pytest.fixture
def small(visit, small_vectors, starter_lexicon):
    return visit.use(Workspace("small", small_vectors, {"WordNet": starter_lexicon}))


@pytest.fixture
def tables(monkeypatch):
    """What each figure's CSV button would give, by the figure's name."""
    offered = {}
    monkeypatch.setattr(output, "download_csv", lambda _, name, table, **options: offered.update({name: table()}))
    return offered


@pytest.fixture
def words(small_vectors):
    return [word for word in small_vectors.words[1000:1200] if word.isalpha()]


def captions(visit):
    return " ".join(caption.value for caption in visit.app.caption)


@pytest.mark.parametrize(
    ("page", "link", "figure"),
    [("Map", {"map": "Scales", "along": "groups"}, "groups"), ("Learn", {"lesson": "8 Bias"}, "lesson")],
)
def test_a_bias_test_counts_every_word_of_its_groups(small, small_vectors, tables, words, page, link, figure):
    high, low = ["she", "her", "woman", "girl"], ["he", "him", "man", "boy"]
    typed = {"first": words[:32], "second": words[32:64], "high": high, "low": low}
    small.open(page, **link, **{key: ", ".join(value) for key, value in typed.items()})

    cosines = (
        small_vectors.unit(small_vectors.vocabulary.rows(words[:64]))
        @ small_vectors.unit(small_vectors.vocabulary.rows(high + low)).T
    )
    scores = cosines[:, :4].mean(axis=1) - cosines[:, 4:].mean(axis=1)
    assert small.app.metric[0].value == f"{(scores[:32].mean() - scores[32:].mean()) / scores.std(ddof=1):.2f}"
    assert len(tables[figure]) == 2 * 64
    assert len(small.charts["Two groups on the scale"]["second group"]["x"]) == 2 * 32


@pytest.mark.parametrize(("link", "figure"), [({}, "line"), ({"plane": "true"}, "plane")])
def test_the_csv_of_a_scale_has_the_words_that_do_not_fit_the_picture(small, tables, words, link, figure):
    small.open("Map", map="Scales", scored=", ".join(words[:60]), **link)
    assert {record["word"] for record in tables[figure]} == set(words[:60])
    assert "26 of 60 words" in captions(small)


def test_the_mean_distance_on_tune_is_that_of_all_the_irrelevant_words(small, small_vectors, words):
    others = [word for word in words if word not in small.workspace.lexicon.partners("hot").words][:60]
    small.open("Tune", word="hot", irrelevant=", ".join(others))
    expected = np.mean([1 - lexcore.similarity(small_vectors, "hot", word) for word in others])
    assert small.charts["True distances"]["irrelevant"]["y"][0] == pytest.approx(expected, abs=1e-5)


def test_explore_names_the_words_that_it_has_no_room_for(small):
    assert "left out: “city”" in small.open("Explore", words="hot, big, good, east, city").messages


def test_colouring_by_a_scale_names_the_words_that_it_lacks(visit):
    assert "“goood”" in visit.open("Map", colour="scale", high="nice, goood", low="bad").messages


def test_a_diverged_run_cannot_be_downloaded(small):
    small.open("Tune", model="paper", gamma="10", sweeps="60")
    assert next(one for one in small.app.get("download_button") if one.label == "Download").proto.disabled


@pytest.fixture
def halting_map(monkeypatch):
    """Makes a map stop for good after so many drafts."""
    released = Event()

    def halt_after(count):
        def halting(vectors, top, like, progress):
            draft = atlas.Atlas(like.words, like.points[::-1], is_finished=False)
            yield from [draft] * count
            while not released.wait(0.02):
                progress(0)

        halting.__qualname__ = "drafts"
        monkeypatch.setattr(all_words, "drafts", halting)

    yield halt_after
    released.set()


def test_the_untuned_map_never_stands_in_for_the_tuned_one(visit, halting_map):
    halt = {"stage": "after", "gamma": "4"}
    halting_map(0)
    assert not visit.open("Map", **halt).components
    assert not visit.press("Cancel").components
    assert "The map after tuning is not made yet" in captions(visit)


def test_a_cancelled_draft_of_a_map_says_so_and_is_not_saved_as_the_map(visit, halting_map):
    halting_map(1)
    (canvas,) = visit.open("Map", stage="after", gamma="4").press("Cancel").components
    assert json.loads(canvas.proto.json)["name"] == "map-after-draft"
    assert "unfinished draft" in captions(visit)
    assert visit.app.get("download_button")[-1].proto.disabled
