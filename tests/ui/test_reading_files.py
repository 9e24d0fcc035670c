"""Uploads, and the box that says how each was read."""

from lexcore.ui.shell.session import server
from lexcore.ui.widgets import loading

GLOVE = b"hot 1 0 0\ncold 0 1 0\nwarm 1 1 0\ncool 0 1 1\n"


def test_tests_that_share_a_stem_all_survive(visit, small_vectors):
    visit.use(visit.open("Data").workspace.changed(vectors=small_vectors)).open("Evaluate", report="Test sets")
    for suffix, separator in {"txt": " ", "csv": ",", "tsv": "\t"}.items():
        visit.upload(
            "Your test of tuning", (f"mytest.{suffix}", "hot cold 1\nbig large 9".replace(" ", separator).encode())
        )
    assert [test.name for test in visit.workspace.test_sets.values()] == ["mytest", "mytest.csv", "mytest.tsv"]


def test_the_limit_on_words_is_noted_and_serves_one_upload(visit):
    visit.open("Data").app.number_input("first").set_value(2)
    assert visit.upload("Vector file", ("a.txt", GLOVE)).workspace.vectors.notes == ("Read only the first 2 words.",)
    assert len(visit.upload("Vector file", ("b.txt", GLOVE)).workspace.vectors) == 4


def control(visit, kind, label):
    return next(one for one in visit.app.get(kind) if one.label == label)


def boxes(visit):
    return [box.label for box in visit.app.expander if box.label.startswith("How to read")]


def reloaded(visit, other_visit):
    """A new tab of the same browser."""
    other_visit.open("Data").tab.visitor = visit.tab.visitor
    return other_visit


def test_the_columns_of_vectors_can_be_changed_without_another_upload(visit):
    control(visit.open("Data").upload("Vector file", ("a.txt", GLOVE)), "text_input", "Columns").input("1,2,3")
    assert visit.run().workspace.vectors.dimensions == 2


def test_two_lexicons_of_one_name_are_both_kept(visit):
    visit.open("Data").upload("Lexicon files", ("synonyms.csv", b"big,large"), ("synonyms.csv", b"fast,quick"))
    assert list(visit.workspace.lexicons) == ["synonyms.csv", "synonyms.csv (2)"]
    assert list(visit.workspace.lexicon.synonyms) == [("big", "large"), ("fast", "quick")]


def test_a_test_and_groups_of_one_name_are_both_kept(visit, small_vectors):
    visit.use(visit.open("Data").workspace.changed(vectors=small_vectors)).open("Evaluate", report="Test sets")
    visit.upload("Your test of tuning", ("mine.txt", b"hot cold 1\nbig large 9"))
    visit.upload("Your groups for expansion", ("mine.txt", b"big large huge\nhot warm"))
    assert [type(test).__name__ for test in visit.workspace.test_sets.values()] == ["RatedPairs", "Groups"]


def test_starting_afresh_removes_a_corpus(visit):
    visit.open("Data", **{"vectors-from": "train"}).upload("Text to learn from", ("diary.txt", b"a private text"))
    assert not control(visit, "button", "Train").disabled
    server().visitors.forget(visit.tab.visitor)
    assert control(visit.run(), "button", "Train").disabled
    assert not boxes(visit) and not visit.tab.visitor.uploads


def test_a_question_outlasts_a_reload_and_its_answer_loads_the_file(visit, other_visit):
    visit.open("Map", map="Scales", along="ratings").upload(
        "Your ratings", ("n.csv", b"word,joy,fear\nwar,1,9\nfun,8,2")
    )
    again = reloaded(visit, other_visit).open("Map", map="Scales", along="ratings")
    assert "which column" in again.messages and not again.workspace.ratings
    assert again.press("“fear”").workspace.ratings.by_word == {"war": 9, "fun": 2}
    assert "2 ratings" in boxes(again)[0] and "from fear" in boxes(again)[0]


def test_another_reading_of_a_dictionary_replaces_the_first(visit):
    visit.open("Dictionary", part="Open and save").upload("A dictionary", ("d.csv", b"sky,fog\nfood,bun\ntool,axe"))
    assert {"sky", "fog"} <= set(visit.workspace.dictionary.categories)
    control(visit, "selectbox", "Layout").select("rows")
    assert dict(visit.run().workspace.dictionary.categories) == {"sky": ("fog",), "food": ("bun",), "tool": ("axe",)}


def test_the_header_can_be_corrected(visit):
    visit.open("Data").upload("Lexicon files", ("synonyms.csv", b"links,rechts\nbig,large"))
    control(visit, "checkbox", "The first row is a header").check()
    assert list(visit.run().workspace.lexicon.synonyms) == [("big", "large")]


def test_only_so_much_is_kept_but_a_file_that_waits_for_an_answer_is(visit, monkeypatch):
    monkeypatch.setattr(loading, "_KEPT_BYTES", 5)
    visit.open("Data").upload("Vector file", ("a.txt", GLOVE)).upload("Lexicon files", ("b.txt", b"hot cold"))
    assert [files[0].nbytes for files in visit.tab.visitor.uploads.values()] == [0, 8]
    assert list(visit.press("Antonym pairs").workspace.lexicon.antonyms) == [("cold", "hot")]
    assert [files[0].nbytes for files in visit.tab.visitor.uploads.values()] == [0, 0]


def test_training_asks_for_the_column_and_then_trains(visit):
    table = b"title,story\n" + b"Fog at sea,The ferry stayed in port\nRain again,The fair was put off\n" * 5
    visit.open("Data", **{"vectors-from": "train"}).upload("Text to learn from", ("news.csv", table)).press("Train")
    assert "which column" in visit.messages
    assert "ferry" in visit.press("“story”").workspace.vectors.words
    assert visit.workspace.vectors_name == "skip-gram on news.csv"


def test_documents_are_asked_about_too(visit):
    table = b"title,story\nFog at sea,The ferry stayed in port\nRain again,The fair was put off\n"
    visit.open("Dictionary", part="Documents").upload("Your documents", ("news.csv", table))
    assert visit.press("“title”").workspace.documents.texts == ("Fog at sea", "Rain again")


def test_the_box_shows_the_rows_either_way_without_tabs(visit):
    visit.open("Data").upload("Lexicon files", ("synonyms.csv", b"big,large"))
    (box,) = [box for box in visit.app.expander if box.label.startswith("How to read")]
    assert not box.tabs
    assert list(box.dataframe[0].value) == ["word", "partner", "relation"]
    control(visit, "button_group", "Rows").set_value("In the file")
    assert ["1", "2"] in [list(table.value) for table in visit.run().app.dataframe]
