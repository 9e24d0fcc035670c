import numpy as np
import pytest

from lexcore import Dictionary, Lexicon, Vectors, Workspace

PARTS = ("Review", "Entries", "Conflicts", "Documents", "Counts", "Read", "Scale", "Open and save")


def test_every_part_opens_on_the_example(visit):
    for part in PARTS:
        assert not visit.open("Dictionary", part=part).messages, part
    assert visit.open("Dictionary", part="Counts").charts["Rates by outlook"]["risk"]["x"] == ["hopeful", "worried"]
    assert not visit.workspace.dictionary


def test_a_first_category_replaces_the_example_and_brings_its_forms(visit):
    visit.open("Dictionary", part="Entries")
    visit.app.text_input("new-seeds").input("threat, code of conduct")
    assert visit.press("Add category").workspace.dictionary.categories == {
        "threat": ("threat", "threats", "code of conduct")
    }


def test_own_files_are_counted_settled_trained_on_and_classified(visit):
    words = [f"w{number}" for number in range(20)]
    vectors = Vectors(words, np.random.default_rng(0).normal(size=(20, 6)))
    visit.use(Workspace("made up", vectors, {"pairs": Lexicon([("w0", "w1")])}))
    visit.open("Dictionary", part="Open and save").upload("A dictionary", ("d.csv", b"<b>,*x*\nw1,w1\nw2,w3\n"))
    table = "kind,text\n" + "".join(f"{'ab'[number % 2]},{word} w1 {word}\n" for number, word in enumerate(words))
    visit.open("Dictionary", part="Documents").upload("Your documents", ("d.csv", table.encode()))
    visit.open("Dictionary", part="Conflicts").press(r"Only \<b\>")
    assert visit.workspace.dictionary == Dictionary({"<b>": ["w1", "w2"], "*x*": ["w3"]}).reject("*x*", "w1")
    assert visit.open("Dictionary", part="Counts").charts["Rates by kind"]["*x*"]["y"] == [0, 1000 * 2 / 30]
    assert "before" in visit.open("Evaluate", report="Your task").app.header[0].value
    pytest.importorskip("gensim")
    visit.open("Dictionary", part="Documents").press("Train vectors on them")
    assert (visit.workspace.vectors_name, set(visit.workspace.vectors.words)) == ("skip-gram on d.csv", set(words))
    for part in PARTS:
        assert not visit.open("Dictionary", part=part).app.error, part


def test_expand_hands_on_only_what_was_accepted(visit):
    link = {"seeds": "honest, code of conduct", "verdicts": "s.honest\ny.integrity\nn.liar", "show": "Your list"}
    dictionary = visit.open("Expand", **link).press("Go on in the Dictionary").workspace.dictionary
    assert dictionary == Dictionary({"honest": ["honest", "code of conduct", "integrity"]}).reject("honest", "liar")


def test_vectors_that_lack_the_example_get_a_message_and_still_count(visit):
    visit.use(Workspace("odd", Vectors(["</s>", "热"], np.eye(2)), {}))
    assert "needs a seed with a vector" in visit.open("Dictionary").messages
    assert visit.open("Dictionary", part="Counts").charts
    visit.app.text_input("new-seeds").input("热")
    visit.press("Add category")
    for part in PARTS:
        assert not visit.open("Dictionary", part=part).app.error, part


def test_the_dictionary_serves_as_groups_and_phrases_alone_expand(visit, small_vectors):
    dictionary = Dictionary({"colour": ["red", "green", "blue", "yellow", "black", "white", "brown", "pink"]})
    visit.use(Workspace("small", small_vectors, {}, dictionary=dictionary))
    charts = visit.open("Evaluate", report="Expansion", groups="Your dictionary").charts
    assert any("Your dictionary" in title for title in charts)
    for tab in ("Lists", "Why", "Priors"):
        assert visit.open("Expand", seeds="red wine, white bread", show=tab).charts, tab
