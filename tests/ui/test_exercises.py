"""Each test opens an exercise's link, and checks what its answer claims."""

from dataclasses import replace

import pytest

import lexcore
from lexcore.evaluation.scorer import OWN_WORDS
from lexcore.space.neighbours import neighbours
from lexcore.ui.learn.exercises import EXERCISES

BY_TITLE = {exercise.title: exercise for exercise in EXERCISES}


@pytest.fixture
def follow(visit):
    return lambda title: visit.open(BY_TITLE[title].page, **BY_TITLE[title].address)


def test_false_friends(follow, starter_vectors, starter_lexicon):
    row = starter_vectors.vocabulary.index[follow("False friends").app.text_input("words").value]
    tuned = lexcore.tune(starter_vectors, starter_lexicon).vectors
    before, after = (neighbours(table, table.words[row], top=15).words for table in (starter_vectors, tuned))
    assert before[0] == "west"
    assert ("east", "west") in starter_lexicon.antonyms
    assert "west" not in after


def test_pulling_is_not_enough(follow):
    def order(visit):
        groups = visit.charts["True distances"]
        return sorted(("synonym", "irrelevant", "antonym"), key=lambda role: groups[role]["y"][1])

    visit = follow("Pulling is not enough")
    assert order(visit)[-1] == "irrelevant"
    visit.app.slider("gamma").set_value(5.0)
    assert order(visit.run()) == ["synonym", "irrelevant", "antonym"]


def test_words_outside_the_lexicon(follow, starter_lexicon):
    before, after = map(float, follow("Words outside the lexicon").app.metric[0].value.split(" → "))
    assert round(before, 1) == 0.5
    assert after > 0.8
    assert "likes" not in starter_lexicon.words
    assert ("like", "dislike") in starter_lexicon.antonyms


def test_the_tipping_point(follow, starter_vectors, starter_lexicon):
    visit = follow("The tipping point")
    visit.app.slider("gamma").set_value(2.5)
    assert not visit.run().messages
    visit.app.slider("gamma").set_value(3.0)
    assert "diverged" in visit.run().messages
    assert replace(lexcore.PRESETS["paper"], gamma=2.51).instability
    assert not lexcore.tune(starter_vectors, starter_lexicon, lexcore.PRESETS["paper"]).diverged


def test_too_good_to_be_true(follow):
    scores = follow("Too good to be true").app.dataframe[0].value.set_index("test").loc[OWN_WORDS]
    assert scores["after"] > 0.9
    assert scores["held out"] == pytest.approx(0.47, abs=0.025)
    assert scores["chance"] == pytest.approx(0.2)


def test_the_odd_one_out(follow):
    def listed(visit, method):
        visit.open("Expand", **visit.tab.address | {"show": "Your list", "take": method})
        return visit.app.code[0].value.split(", ")

    visit = follow("The odd one out")
    assert "lose" in listed(visit, "focused")
    visit.app.button_group("on").set_value("both")
    assert "lose" not in listed(visit.run(), "focused")
    assert "lose" in listed(visit, "cosine")


def test_a_forbidden_answer(follow):
    visit = follow("A forbidden answer")
    assert visit.charts["Before tuning"]["answer"]["hovertext"][0] == "physician"
    assert any("“doctor” would win" in caption.value for caption in visit.app.columns[2].caption)


def test_his_and_hers(follow):
    before, after = follow("His and hers").app.metric
    for effect in (before, after):
        assert float(effect.value) > 1.5
        assert float(effect.proto.delta_description.split()[-1]) < 0.01


def test_every_exercise_is_checked():
    assert {f"test_{title.lower().replace(' ', '_')}" for title in BY_TITLE} <= globals().keys()
