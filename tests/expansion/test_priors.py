import gzip
import io
import sys
from types import SimpleNamespace

import numpy as np
import pytest

import lexcore
from lexcore import LexcoreError, load_priors, priors_from_text, save_priors
from lexcore.expansion.expander import expand
from lexcore.expansion.profiles import priors_for, word_priors
from lexcore.io.priors import priors_bytes
from lexcore.io.sources import Upload

TREEBANK = """# sent_id = a
1 Bush Bush PROPN NNP _ 2 nsubj _ NER=B-PER
2 spoke speak VERB VBD _ 0 root _ _
2.1 said say VERB VBD _ _ _ 2:conj _
3 . . PUNCT . _ 2 punct _ _

# sent_id = b
1 A a DET DT _ 2 det _ _
2-3 bush's _ _ _ _ _ _ _ _
2 bush bush NOUN NN _ 0 root _ SpaceAfter=No|NER=O
3 's 's PART POS _ 2 case _ _
""".replace(" ", "\t").replace("#\tsent_id\t=\t", "# sent_id = ")
UNTAGGED = TREEBANK.replace("NER=B-PER", "_").replace("|NER=O", "")
ENTITIES = "# sent_id = b\n1\tA\tO\n2\tbush\tO\n3\t's\tO\n\n# sent_id = a\n1\tBush\tB-PER\n2\tspoke\tO\n3\t.\tO\n"
BUSH = {
    "part of speech": {"nn": 0.5, "nnp": 0.5},
    "entity": {"none": 0.5, "person": 0.5},
    "dependency": {"case_pre": 0.25, "det_pre": 0.25, "nsubj_post": 0.25, "root_post": 0.25},
}


def upload(text, name="tree.conllu"):
    return Upload(name, text.encode())


def archive(**arrays):
    stream = io.BytesIO()
    np.savez(stream, **dict(np.load(io.BytesIO(priors_bytes(load_priors(upload(TREEBANK)))))) | arrays)
    return Upload("priors.npz", stream.getvalue())


def test_a_treebank_is_counted_by_equation_one(random_table):
    priors = load_priors(upload(TREEBANK))
    found = word_priors(random_table(["Bush", "tree"]), "bush", priors=priors)
    assert (priors.words, priors.tokens, found.occurrences) == (("bush", "'s", "a", "spoke"), 5, 2)
    assert found.probabilities == {label: pytest.approx(shares) for label, shares in BUSH.items()}


@pytest.mark.parametrize(
    "sources",
    [
        [upload("\ufeff" + TREEBANK.replace("\n", "\r\n"))],
        [Upload("tree.conllu.gz", gzip.compress(TREEBANK.encode()))],
        [upload(TREEBANK.replace("NER=B-", "name=S-"))],
        [upload(part) for part in TREEBANK.split("\n\n")],
        [upload(ENTITIES, "tree.iob2"), upload(UNTAGGED)],
        [upload(UNTAGGED), upload(ENTITIES.replace("# sent_id", "# id"), "tags.txt")],
    ],
)
def test_treebanks_as_people_have_them(sources):
    assert load_priors(*sources).fingerprint == load_priors(upload(TREEBANK)).fingerprint


def test_very_many_fine_tags_give_way_to_universal_ones():
    text = "".join(f"1\tslovo\t_\tNOUN\tN{tag}\t_\t0\troot\t_\t_\n\n" for tag in range(200))
    assert load_priors(upload(text)).features == (("part of speech", "noun"), ("dependency", "root_post"))


@pytest.mark.parametrize(
    ("sources", "message"),
    [
        ([upload("Just some prose.")], "not CoNLL-U in sentence 1"),
        ([upload(TREEBANK.removesuffix("\tcase\t_\t_\n"))], "not CoNLL-U in sentence 2"),
        ([upload("# only a comment")], "No word has"),
        ([upload(ENTITIES)], "only entity tags"),
        ([upload(UNTAGGED), upload("1\tother\tO\n")], "shares no sentence"),
        ([archive(), upload(TREEBANK)], "either one file"),
        ([archive(entries=np.array([[99], [0], [1]]))], "damaged"),
        ([archive(entries=np.array(3))], "damaged"),
        ([archive(words=np.array([print], dtype=object))], "damaged"),
    ],
)
def test_bad_files_are_refused_with_the_cause(sources, message):
    with pytest.raises(LexcoreError, match=message):
        load_priors(*sources)


def test_saved_priors_come_back_the_same(tmp_path):
    priors = load_priors(upload(TREEBANK))
    save_priors(priors, tmp_path / "mine.npz")
    assert load_priors(tmp_path / "mine.npz").fingerprint == priors.fingerprint


class Tagger:
    """Calls every word a noun that depends on the first of its passage."""

    def pipe(self, passages, batch_size):
        for passage in passages:
            assert len(passage) <= 5000
            words = passage.split()
            head, fixed = SimpleNamespace(i=0, text=words[0]), {"tag_": "NN", "ent_type_": "", "ent_iob_": "O"}
            yield [
                SimpleNamespace(i=at, text=word, head=head, dep_="dep" if at else "ROOT", **fixed)
                for at, word in enumerate(words)
            ]


def test_raw_text_is_counted_through_a_pipeline(random_table):
    priors = priors_from_text(upload("Cats chase\nmice\n\ncats\n\n" + "long " * 3000), pipeline=Tagger())
    assert (priors.words, priors.occurrences.tolist()) == (("long", "cats", "chase", "mice"), [3000, 2, 1, 1])
    roles = word_priors(random_table(["cats"]), "cats", priors=priors).probabilities["dependency"]
    assert roles == pytest.approx({"dep_pre": 0.5, "root_post": 0.5})


def test_without_spacy_the_message_says_how_to_get_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "spacy", None)
    with pytest.raises(LexcoreError, match="pip install spacy"):
        priors_from_text(upload("Some text."))


def test_sparse_overlaps_match_dense_ones():
    priors = lexcore.starter_priors()
    positions = np.array([0, 900, -1, 20_000, len(priors) - 1])
    profile = np.random.default_rng(0).random(len(priors.features))
    dense = (priors.membership * profile) @ np.sqrt(priors.probabilities(positions)).T
    assert priors.overlaps(positions, profile) == pytest.approx(dense, abs=1e-5)
    assert not dense[:, 2].any()


def test_the_starter_counts_bush_and_estimates_what_its_corpus_lacks(starter_vectors):
    bush, rare = (word_priors(starter_vectors, word) for word in ("bush", "sauteing"))
    assert bush.counted and [next(iter(bush.probabilities[label])) for label in list(BUSH)[:2]] == ["nnp", "person"]
    assert not rare.counted and "vbg" in list(rare.probabilities["part of speech"])[:2]
    assert [sum(shares.values()) for shares in rare.probabilities.values()] == pytest.approx([1, 1, 1], abs=1e-4)


def test_only_english_vectors_get_the_starters_priors(starter_vectors, subset, random_table):
    for renamed in (str.title, "/c/en/{}".format):
        assert priors_for(subset(starter_vectors.words[:300], renamed))[0] is lexcore.starter_priors()
    french = random_table(
        ["pain", "chat", "table", "fromage", "beurre", "maison", "chien", "voiture", "être", "manger"]
    )
    priors, reason = priors_for(french)
    assert priors is None and "80%" in reason
    assert "priors" not in expand(french, "pain beurre").parts
    with pytest.raises(LexcoreError, match="no priors"):
        word_priors(french, "pain")


@pytest.mark.parametrize("method", ["focused", "paper"])
def test_priors_that_lack_labels_or_words_still_work(random_table, method):
    tags_only = load_priors(upload("1\tw1\t_\tNOUN\t_\t_\t_\t_\t_\t_\n"))
    assert np.isfinite(expand(random_table(30), "w1 w2", method, priors=tags_only).scores).sum() == 10
    assert "none of the words" in priors_for(random_table("abc"), tags_only)[1]
    assert sorted(expand(random_table("abc"), "a", method, priors=tags_only).words) == ["b", "c"]


def test_spaces_around_a_word_are_dropped():
    padded = TREEBANK.replace("\tspoke\t", "\t spoke \t")
    assert priors_bytes(load_priors(upload(padded))) == priors_bytes(load_priors(upload(TREEBANK)))
