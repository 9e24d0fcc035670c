"""Home, Tune, Explore and Expand say what is so."""

import json

import pytest

import lexcore
from lexcore import Workspace

WHY = {"view": "Why it moved"}


@pytest.fixture
def small(visit, small_vectors, starter_lexicon):
    return visit.use(Workspace("small", small_vectors, {"WordNet": starter_lexicon}))


def test_an_edits_effect_stands_beside_the_value_without_it_and_the_next_word_starts_afresh(small):
    untuned, tuned = small.open("Explore", words="east", **WHY).app.metric[0].value.split(" → ")
    assert small.app.text_input("other").value == "west"
    small.app.button_group("relation").set_value("unlisted")
    whole, effect = (metric.value.split(" → ") for metric in small.run().app.metric)
    assert (whole, effect[0]) == ([untuned, effect[1]], tuned)
    assert float(effect[1]) < float(tuned) - 0.3

    small.app.text_input("words").input("happy")
    partners = small.workspace.lexicon.partners("happy")
    assert small.run().app.text_input("other").value in (*partners.synonyms, *partners.antonyms)
    small.app.text_input("words").input("east")
    assert small.run().app.metric[1].value.split(" → ") == effect


def test_a_form_that_follows_its_lemma_says_so_and_shows_the_lemmas_causes(small):
    of_lemma = small.open("Explore", words="city", **WHY).charts["What moved it"]
    assert small.open("Explore", words="cities", **WHY).charts["What moved it"] == of_lemma
    assert any("follows its lemma, “city”" in text.value for text in small.app.markdown)


@pytest.mark.parametrize(("page", "key", "shown"), [("Explore", "words", "“increase”"), ("Home", "seeds", "“gain”")])
def test_the_words_that_stand_in_for_an_unknown_one_are_named(small, page, key, shown):
    assert f"{shown} instead" in small.open(page, **{key: "hapy"}).messages


def test_a_suggestion_leaves_the_other_seeds_alone(small):
    small.open("Expand", seeds="happ, happiness, joy").press("happy")
    assert small.app.text_area("seeds").value == "happy, happiness, joy"


def test_tune_says_when_an_irrelevant_word_is_not(small):
    assert "“cold” (antonym)" in small.open("Tune", word="hot", irrelevant="cold, pear").messages.replace("\\", "")


@pytest.mark.parametrize(
    ("fault", "link"), [("diverged", {"gamma": "10", "delta": "0", "sweeps": "50"}), ("collapsed", {"delta": "10"})]
)
def test_a_spoilt_run_gets_the_same_red_notice_on_every_page(small, fault, link):
    pages = ("Home", "Tune", "Explore", "Expand")
    (notice,) = {small.open(page, model="paper", strength="1", **link).app.error[0].value for page in pages}
    assert fault in notice


@pytest.mark.parametrize(
    ("view", "call"), [("Neighbours", "journey"), ("Why it moved", "shift_shares"), ("Overall effect", "moved_most")]
)
def test_each_view_of_explore_offers_its_own_code(small, view, call):
    small.open("Explore", view=view).app.session_state["snippet"] = True
    assert call in small.run().app.code[0].value


def test_home_opens_on_seeds_where_cosine_fails_and_leads_each_person_on(visit, starter_vectors, starter_lexicon):
    seeds = visit.open("Home").app.text_input("seeds").value
    tuned = lexcore.tune(starter_vectors, starter_lexicon).vectors
    focused, cosine = (
        set(lexcore.expand(starter_vectors, seeds, method, top=10, tuned=tuned).words)
        for method in ("focused", "cosine")
    )
    assert len(focused & cosine) <= 3
    assert "lose" in cosine - focused
    folded = listed(visit)
    assert "lose" in folded["Cosine"] and "lose" not in folded["Focused"]
    assert not {"gaining", "gained", "winning"} & {*folded["Cosine"], *folded["Focused"]}
    assert any("▲ only in Focused" in caption.value for caption in visit.app.caption)
    led_to = {link.proto.page for link in visit.app.get("page_link") if " " in link.proto.label}
    assert led_to >= {"Data", "Learn", "Evaluate", "Dictionary"}


def listed(visit):
    """The words in each list on the page, by its title."""
    lists = [json.loads(component.proto.json) for component in visit.components if component.proto.json]
    return {one["title"]: {item["word"]: item for item in one["items"]} for one in lists if "items" in one}


def test_explore_folds_inflections_unless_told_not_to(visit):
    before = listed(visit.open("Explore", words="increase"))["Neighbours before"]
    assert len(before) == 15 and not {"increases", "increased", "increasing", "decreased"} & set(before)
    assert "decreased" in before["decrease"]["forms"] and before["decrease"]["remark"] == "antonym"
    assert "increases" in listed(visit.open("Explore", words="increase", fold="false"))["Neighbours before"]


def test_the_map_names_one_form_of_each_neighbour(visit):
    labels = visit.open("Map", place="increase").charts["Partners and neighbours"]["before"]["hovertext"]
    words = {label.split()[0] for label in labels}
    assert "decrease" in words and not {"increases", "increased", "increasing", "decreased"} & words
