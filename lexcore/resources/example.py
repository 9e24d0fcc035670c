"""What the Dictionary page opens on: three categories, and made-up notes from the reports of made-up companies."""

from dataclasses import replace
from functools import cache
from importlib.resources import files

from lexcore.data import Workspace
from lexcore.data.dictionary import Dictionary
from lexcore.data.documents import Documents
from lexcore.io.documents import load_documents
from lexcore.io.sources import Upload

EXAMPLE_DICTIONARY = Dictionary(
    {
        "risk": ["risk", "risks", "danger", "dangers", "threat*", "credit crunch"],
        "trust": ["honest", "integrity", "reliable", "code of conduct"],
        "growth": ["growth", "expand*", "increas*", "profit", "profits"],
    }
)


@cache
def example_documents() -> Documents:
    content = (files("lexcore.resources") / "example_documents.csv").read_bytes()
    return replace(load_documents(Upload("example.csv", content), encoding="utf-8"), name="Example documents", notes=())


def dictionary_or_example(data: Workspace) -> Dictionary:
    return data.dictionary or EXAMPLE_DICTIONARY
