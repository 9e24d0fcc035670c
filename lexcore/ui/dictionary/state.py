"""The dictionary and documents on show: the visitor's own, or else the example."""

from collections.abc import Callable

from lexcore.data.dictionary import Dictionary
from lexcore.data.documents import Documents
from lexcore.resources.example import dictionary_or_example, example_documents
from lexcore.texts.counting import Tally, tally
from lexcore.ui.shell import results
from lexcore.ui.shell.session import change_workspace, workspace


def dictionary() -> Dictionary:
    return dictionary_or_example(workspace())


def documents() -> Documents:
    return workspace().documents or example_documents()


def counts() -> Tally:
    return results.cached("Counting", tally, dictionary(), documents())


def edit(action: str, change: Callable[[Dictionary], Dictionary], then: Callable[[], object] | None = None) -> None:
    """A change to the example makes it the visitor's own."""
    change_workspace(action, lambda data: data.changed(dictionary=change(dictionary_or_example(data))), then)
