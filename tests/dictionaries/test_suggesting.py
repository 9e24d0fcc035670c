from collections import Counter

import numpy as np
import pytest

import lexcore
from lexcore import Dictionary, Documents, LexcoreError, Vectors, suggest
from lexcore.evaluation.task import TaskScores
from lexcore.texts.entries import described


@pytest.fixture(scope="module")
def vectors():
    return lexcore.starter_vectors()


def clusters(*names):
    """Thirty words around each of several directions, among words that lie anywhere.

    In 40 dimensions some of those would fall within a cluster, even by plain cosine.
    """
    random = np.random.default_rng(0)
    words = [f"{name}{number}" for name in names for number in range(30)] + [f"x{number}" for number in range(300)]
    matrix = random.normal(size=(len(words), 100))
    matrix[: 30 * len(names)] += 13 * np.repeat(np.eye(100)[: len(names)], 30, axis=0)
    return Vectors(words, matrix)


def kinds(found):
    return Counter(word[0] for word in found.words)


def test_it_holds_several_clusters_and_learns_from_rejections_and_rivals():
    table, both = clusters("a", "b", "c"), Dictionary({"mine": ["a0", "a1", "b0", "b1"]})
    first = kinds(suggest(table, both, "mine", top=45))
    assert set(first) == {"a", "b"} and min(first.values()) >= 17
    against = [f"b{number}" for number in range(2, 12)]
    assert set(kinds(suggest(table, both.reject("mine", against), "mine"))) == {"a"}
    found = suggest(table, both.accept("other", against), "mine", top=40)
    assert {word[0] for word in found.words[:20]} == {"a"}
    rivals = {(word[0], rival) for word, rival in zip(found.words, found.rivals, strict=True)}
    assert rivals == {("a", ""), ("b", "other")}


def test_no_form_of_a_judged_word_comes_back(vectors):
    dictionary = Dictionary({"risk": ["risks", "threat*", "credit crunch", "zzzq"], "other": ["harm"]})
    found = suggest(vectors, dictionary.reject("risk", "hazards"), "risk", top=200)
    offered = found.with_forms()
    assert len(found.words) == 200 and len(set(offered)) == len(offered)
    assert not {"risk", "risks", "threatened", "hazard", "harmed", "crunch"} & set(offered)
    assert "dangers" in found.forms[found.words.index("danger", 0, 20)]


def test_a_struck_form_does_not_count_against_its_word(vectors):
    dictionary = Dictionary({"risk": ["risk", "danger"]})
    struck = dictionary.reject("risk", "risking")
    assert suggest(vectors, struck, "risk").words == suggest(vectors, dictionary, "risk").words
    assert lexcore.with_forms(vectors, struck).categories["risk"] == ("risk", "danger", "risks", "dangers")


def test_suggestions_can_keep_to_the_documents(vectors):
    dictionary, documents = Dictionary({"risk": ["risk", "danger"]}), Documents("d", {"text": ("Perils, risk, soup",)})
    assert suggest(vectors, dictionary, "risk", within=documents).words == ["peril", "soup"]
    assert suggest(vectors, dictionary.reject("risk", ["peril", "soup"]), "risk", within=documents).words == []


def test_entries_say_what_they_stand_for(vectors):
    documents = Documents("d", {"text": ("threatz",)})
    notes = [row["note"] for row in described(vectors, documents, ["risk", "threat*", "code of conduct", "zzzq"])]
    assert notes[0] == "" and notes[1].startswith("matches threatz, threat, ")
    assert "composed" in notes[2] and "no vector" in notes[3]
    with pytest.raises(LexcoreError, match="needs a seed with a vector"):
        suggest(vectors, Dictionary({"a": ["zzzq"]}), "a")


@pytest.mark.parametrize("method", ["focused", "paper", "cosine", "averaged"])
def test_a_phrase_is_one_seed_in_expansion(vectors, method):
    found = lexcore.expand(vectors, "integrity, code of conduct", method)
    assert (found.seeds, found.phrases, found.unknown) == (["integrity"], ["code of conduct"], [])
    assert "composed" in found.notes[0] and not {"code", "of", "conduct"} & set(found.words)
    assert found.words != lexcore.expand(vectors, "integrity, conduct", method).words


@pytest.mark.parametrize(("first", "second", "verdict"), [(0, 1, "helps"), (1, 0, "hurts"), (1, 1, "no difference")])
def test_the_task_verdict_follows_the_vectors(first, second, verdict):
    telling = clusters("a", "b")
    tables = [Vectors(telling.words, np.random.default_rng(1).normal(size=telling.matrix.shape)), telling]
    texts = list(telling.words[:60])
    scores = lexcore.evaluate_task(
        tables[first], tables[second], [*texts, "a0", "?"], [*(t[0] for t in texts), "a", "b"]
    )
    assert (scores.verdict, scores.documents) == (verdict, 60)
    assert max(scores.before, scores.after) > 0.9 and scores.low <= scores.after - scores.before <= scores.high
    with pytest.raises(LexcoreError, match="two labels"):
        lexcore.evaluate_task(telling, telling, texts, texts)


def test_a_task_without_any_doubt_claims_no_interval():
    assert TaskScores(1, 1, 0, 0, 80, 2, ()).summary.endswith("100.0% after.")
    assert "between -1.0 and +3.0 points" in TaskScores(0.8, 0.81, -0.01, 0.03, 80, 2, ()).summary
