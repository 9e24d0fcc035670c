import gzip
import threading

import numpy as np
import pytest

from lexcore import Cancelled, Dictionary, LexcoreError, count
from lexcore.io.sources import Upload
from lexcore.training import train_vectors

pytest.importorskip("gensim")

TOPICS = [[f"{topic}{index}" for index in range(40)] for topic in ("pet", "car")]


@pytest.fixture(scope="module")
def text():
    random = np.random.default_rng(0)
    lines = (" ".join(random.choice(TOPICS[line % 2], 8)) for line in range(3000))
    return Upload("topics.txt.gz", gzip.compress("\n".join(lines).encode()))


@pytest.mark.parametrize("algorithm", ["cbow", "skip-gram"])
def test_words_that_occur_together_end_up_together(algorithm, text):
    vectors = train_vectors(text, algorithm, dimensions=16, epochs=10)
    pets, cars = (vectors.unit(vectors.vocabulary.rows(words)) for words in TOPICS)
    assert (pets @ pets.T).min() > (pets @ cars.T).max() + 0.3


def test_the_seed_and_the_algorithm_decide_the_result(text):
    runs = [("cbow", 0), ("cbow", 0), ("cbow", 1), ("skip-gram", 0)]
    prints = [train_vectors(text, algorithm, dimensions=8, epochs=1, seed=seed).fingerprint for algorithm, seed in runs]
    assert prints[0] == prints[1] and len(set(prints)) == 3


def test_words_are_lower_cased_and_lose_their_punctuation():
    text = "“Don’t,” the well-known CAFE\u0301 said -- हिन्दी new_york!\r\nThe end. " * 2 + "once"
    vectors = train_vectors(Upload("a.txt", text.encode()), "cbow", dimensions=4)
    assert vectors.words[0] == "the"
    assert set(vectors.words) == {"don't", "the", "well-known", "café", "said", "हिन्दी", "new_york", "end"}


def test_training_finds_the_words_that_counting_finds():
    text = "China's l’Europe İyi Straße :D سَلَام 金融 风险"
    vectors = train_vectors(Upload("a.txt", text.encode()), "cbow", dimensions=4, min_count=1)
    assert set(vectors.words) == {"china", "l", "europe", "iyi", "straße", "سلام", "金融", "风险"}
    assert count(Dictionary({"all": vectors.words}), text)["all"].tolist() == [len(vectors)]


def test_cancelling_stops_at_once_and_leaves_no_thread(text):
    threads, shares = threading.active_count(), []

    def cancel(done):
        shares.append(done)
        if done > 0.1:
            raise Cancelled

    with pytest.raises(Cancelled):
        train_vectors(text, "skip-gram", epochs=1000, progress=cancel)
    assert shares[-1] < 0.11 and threading.active_count() == threads


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"algorithm": "glove"}, "cbow or skip-gram"),
        ({"dimensions": 0}, "dimensions"),
        ({"seed": -1}, "seed"),
        ({"min_count": 10**6}, "longer text"),
        ({"most_bytes": 1000}, "limit"),
        ({"most_bytes": 200_000, "dimensions": 1000}, "too large"),
    ],
)
def test_refusals_name_the_cause(settings, cause, text):
    with pytest.raises(LexcoreError, match=cause):
        train_vectors(text, **{"algorithm": "cbow", **settings})
