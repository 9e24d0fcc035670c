"""Some libraries have no wheel for some platforms."""

import sys
from importlib.metadata import PackageNotFoundError
from unittest.mock import Mock

import pytest

import lexcore
from lexcore.errors import MissingLibrary
from lexcore.io.sources import Upload
from lexcore.resources import places
from lexcore.training import train_vectors


@pytest.mark.parametrize(
    ("library", "module", "feature"),
    [
        ("gensim", "gensim.models", lambda _: train_vectors(Upload("a.txt", b"a b a b"), "cbow")),
        ("gensim", "gensim.models", lambda vectors: lexcore.to_keyed_vectors(vectors)),
        ("openTSNE", "openTSNE", lambda vectors: lexcore.atlas(vectors, top=50)),
    ],
)
def test_a_feature_says_what_to_install(library, module, feature, small_vectors, monkeypatch):
    monkeypatch.setitem(sys.modules, module, None)
    with pytest.raises(MissingLibrary, match=f"pip install {library}"):
        feature(small_vectors)


def test_the_sets_that_come_with_gensim_say_so(monkeypatch):
    monkeypatch.setattr(places, "distribution", Mock(side_effect=PackageNotFoundError))
    with pytest.raises(MissingLibrary, match="pip install gensim"):
        places.gensim_file("simlex999.txt")
