import json
from base64 import b64decode

import pytest

import lexcore
from lexcore import Workspace
from lexcore.data.dictionary import Dictionary
from lexcore.ui.shell.session import server


def canvas(visit):
    """What the finished map is given to draw."""
    if key := visit.tab.slots.get("atlas"):
        assert server().jobs.find(key).finished.wait(100)
        visit.run()
    (drawn,) = visit.components
    return json.loads(drawn.proto.json)


@pytest.fixture
def small(visit, small_vectors, starter_lexicon):
    data = Workspace("small", small_vectors, {"WordNet": starter_lexicon})
    return visit.use(data.changed(dictionary=Dictionary({"weather": ["rain", "snow*"]})))


def test_the_starter_opens_with_every_word_and_lines_to_partners(visit, starter_vectors):
    before = canvas(visit.open("Map", place="hot"))
    assert json.loads(before["words"]) == list(starter_vectors.words)
    linked = {mark["word"] for mark in before["marks"] if mark["isLinked"]}
    assert before["marks"][0]["word"] == "hot" and "cold" in linked
    after = canvas(visit.open("Map", place="hot", stage="after"))
    assert after["points"] != before["points"] and after["codes"] == before["codes"]


@pytest.mark.parametrize(
    ("colour", "word", "named"),
    [("scale", "excellent", "good"), ("coverage", "hot", "has antonyms"), ("category", "snow", "weather")],
)
def test_colours_follow_their_legend(small, small_vectors, colour, word, named):
    pytest.importorskip("openTSNE")
    drawn = canvas(small.open("Map", colour=colour, high="good", low="bad"))
    code = b64decode(drawn["codes"])[small_vectors.words.index(word)]
    assert drawn["palette"][code] == dict(drawn["legend"])[named]


def test_a_category_on_a_scale(small):
    along = small.open("Map", map="Scales", along="category").charts["Along the scale"]
    assert set(along["after"]["hovertext"]) == {"rain", "snow"}


def test_a_plane_carries_its_poles_names(small):
    small.open("Map", map="Scales", plane="true", high="good", low="bad", top="rich", bottom="poor")
    layout = json.loads(small.app.get("plotly_chart")[0].proto.spec)["layout"]
    assert "good →" in layout["xaxis"]["title"]["text"] and "← poor" in layout["yaxis"]["title"]["text"]


def test_ratings_score_a_scale(small):
    small.open("Map", map="Scales", along="ratings")
    small.upload("Your ratings", ("mine.csv", b"war,1\nkill,2\ntable,5\nfriend,8\nbeautiful,9\nzzz,3\n"))
    assert [float(metric.value) > 0.5 for metric in small.app.metric] == [True] * 3
    assert any("5 of 6 words" in caption.value for caption in small.app.caption)


def test_ratings_outlast_a_bad_upload_and_go_into_a_project(small, tmp_path):
    small.open("Map", map="Scales", along="ratings")
    small.upload("Your ratings", ("mine.csv", b"war,1\nkill,2\ntable,5\nfriend,8.5\n"))
    small.upload("Your ratings", ("words.txt", b"war\nkill\n"))
    assert "holds no ratings" in small.messages
    lexcore.save_project(small.workspace, tmp_path / "project.zip")
    ratings = lexcore.load_project(tmp_path / "project.zip").ratings
    assert (ratings.name, ratings.by_word) == ("mine.csv", {"war": 1, "kill": 2, "table": 5, "friend": 8.5})


def test_an_unknown_word_in_a_question_gets_suggestions(small):
    assert "Did you mean “woman”" in small.open("Map", map="Analogies", question="father - man + womna").messages


def test_explore_shows_a_word_without_partners_among_its_neighbours(visit):
    assert "france" in visit.open("Explore", words="paris").charts["From before to after"]["neighbour"]["hovertext"]
    assert "neighbour" not in visit.open("Explore", words="hot").charts["From before to after"]
