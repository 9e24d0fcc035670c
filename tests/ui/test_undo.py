import pytest

from lexcore import Lexicon, Workspace
from lexcore.ui.shell.frame import PAGES


@pytest.fixture
def edited(small_vectors):
    workspace = Workspace("**mine**.vec", small_vectors, {"a.csv": Lexicon([("big", "large")]), "b.csv": Lexicon()})
    return workspace.edited(Lexicon([("red", "blue")], [("hot", "cold")]), remove=[("big", "large")])


def test_every_page_names_what_is_loaded(visit, edited):
    visit.use(edited)
    for page in PAGES:
        assert visit.open(page).app.caption[0].value == r"\*\*mine\*\*.vec · a.csv \+ 1 more · 3 edits"


def test_each_edit_can_be_removed_alone_and_that_can_be_undone(visit, edited):
    visit.use(edited).open("Data", about="Edit pairs").press("big – large: removed").press("cold – hot: antonym")
    assert (set(visit.workspace.lexicon.synonyms), visit.workspace.edits) == ({("big", "large"), ("blue", "red")}, 1)
    assert visit.press("Undo removing the edit cold – hot").workspace.edits == 2
    assert visit.press("Redo").workspace.edits == 1


def test_an_edit_among_many_can_be_found(visit, edited):
    many = edited.edited(Lexicon([("word", f"w{number}") for number in range(100)]))
    visit.use(many).open("Data", about="Edit pairs").app.text_input("find-edits").input("W99")
    assert visit.run().press("w99 – word: synonym").workspace.edits == many.edits - 1


def test_undo_puts_the_sliders_back(visit, edited):
    before = visit.use(edited).open("Tune").app.slider("gamma").value
    for gamma in (0.5, 1.0):
        visit.app.slider("gamma").set_value(gamma)
        visit.run()
    assert visit.press("Undo changing the settings").app.slider("gamma").value == before
    assert visit.press("Redo").app.slider("gamma").value == 1


def test_a_link_with_other_verdicts_says_that_the_view_differs(visit):
    visit.open("Expand", seeds="red, green", verdicts="y.blue", show="Verdicts")
    assert not visit.messages
    assert "differs" in visit.open("Expand", seeds="red, green", verdicts="y.pink", show="Verdicts").messages
    assert visit.workspace.word_lists[0].accepted == ["blue"]


def test_verdicts_on_words_that_the_vectors_lack_are_kept_and_do_no_harm(visit, edited):
    visit.use(edited).open("Expand", seeds="red, green", verdicts="y.qqqq\nn.zzzz")
    assert visit.charts and not visit.app.warning
    assert len(visit.workspace.word_lists[0].verdicts) == 2
