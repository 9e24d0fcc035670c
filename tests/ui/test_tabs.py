"""The tabs of the whole product."""

from collections import Counter

import pytest

from lexcore import Workspace
from lexcore.ui.shell.frame import PAGES


@pytest.fixture
def small(visit, small_vectors, starter_lexicon):
    return visit.use(Workspace("small", small_vectors, {"WordNet": starter_lexicon}))


def test_no_page_but_learn_has_over_five_tabs_and_no_name_is_used_twice(small):
    tabs = {page: [tab.label for tab in small.open(page).app.tabs] for page in PAGES}
    assert [page for page, labels in tabs.items() if len(labels) > 5] == ["Learn"]
    assert [page for page, labels in tabs.items() if not labels] == ["Home", "Tune"]
    names = Counter(name.casefold() for page, labels in tabs.items() for name in (page, *labels))
    assert [name for name, uses in names.items() if uses > 1] == []


@pytest.mark.parametrize(
    ("page", "link", "shown"),
    [
        ("Explore", {"view": "Map"}, "From before to after"),
        ("Explore", {"view": "All words"}, "Are antonyms farthest?"),
        ("Map", {"map": "All words"}, "Fly to a word"),
        ("Evaluate", {"report": "Mistakes"}, "the farthest candidate was not the answer"),
        ("Evaluate", {"report": "Expansion"}, "hit@k"),
        ("Evaluate", {"report": "Your task"}, "documents with a column of labels"),
        ("Sensitivity", {"study": "Map"}, "Antonym score"),
        ("Sensitivity", {"study": "Algorithms"}, "One point for each seed"),
    ],
)
def test_a_link_to_a_former_tab_leads_to_its_content_and_stays_there(small, page, link, shown):
    def is_shown():
        labels = [box.label for box in small.app.text_input]
        captions = [caption.value for caption in small.app.caption]
        return shown in [*small.charts, *labels] or any(shown in caption for caption in captions)

    small.open(page, model="bounded", **link)
    assert is_shown()
    small.run()
    assert is_shown()
