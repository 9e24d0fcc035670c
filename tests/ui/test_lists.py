"""Expand's lists, and links that cannot hold what they were made from."""

import json

import pytest

from lexcore import Workspace
from lexcore.resources.project import project_bytes


@pytest.fixture
def river(visit):
    return visit.open("Expand", seeds="bank, river, shore", verdicts="y.lake\ny.creek", show="Your list")


def type_seeds(visit, text):
    visit.app.text_area("seeds").input(text)
    return visit.run()


def lists(visit):
    return {one.title: one.accepted for one in visit.workspace.word_lists}


def test_other_seeds_begin_another_list_and_the_first_is_kept(river):
    assert type_seeds(river, "bank, money, loan").app.code[0].value == "bank, money, loan"
    assert lists(river) == {"bank, river, shore": ["lake", "creek"]}
    assert river.press("bank, river, shore · 5").app.code[0].value == "bank, river, shore, lake, creek"


def test_changed_seeds_can_be_given_to_the_earlier_list(river):
    type_seeds(river, "river, shore").press("Give it these seeds instead")
    assert lists(river) == {"river, shore": ["lake", "creek"]}


def test_further_seeds_are_all_stored_and_undo_takes_them_back(river):
    type_seeds(river, "bank, river, shore, coast, qqqq")
    assert lists(river) == {"bank, river, shore, coast, qqqq": ["lake", "creek"]}
    type_seeds(river, "bank, river, shore, coast, beach")
    assert lists(river) == {"bank, river, shore, coast, beach": ["lake", "creek"]}
    river.press("Undo adding seeds").press("Undo adding seeds")
    assert river.app.code[0].value == "bank, river, shore, lake, creek"


def test_new_list_keeps_a_named_list_without_verdicts_and_inherits_nothing(visit):
    type_seeds(visit.open("Expand", show="Your list"), "red wine,").app.text_input("list-name").input("drinks")
    assert visit.run().press("New list").app.text_area("seeds").value == ""
    type_seeds(visit, "red wine, beer").press("New list")
    assert lists(visit) == {"beer, red wine": [], "drinks": []}
    assert visit.press("drinks · 1").app.code[0].value == "red wine"
    assert list(lists(visit.press("Delete this list"))) == ["beer, red wine"]


def test_a_seed_that_is_added_on_home_joins_the_list(river):
    river.open("Home").app.text_input("seeds").input("bank, river, shore, delta")
    assert lists(river.run()) == {"bank, river, shore, delta": ["lake", "creek"]}


def test_each_list_becomes_a_category_of_its_own_and_takes_nothing_from_it_later(visit):
    def hand_over(seeds, verdicts):
        visit.open("Expand", seeds=seeds, verdicts=verdicts, show="Your list").press("Go on in the Dictionary")
        return visit.workspace.dictionary.categories

    hand_over("bank, river", "n.creek")
    visit.open("Dictionary", part="Entries").app.text_input("more-entries").input("creek")
    visit.press("Add")
    assert "money" not in hand_over("bank, money", "y.loan")["bank"]
    categories = hand_over("bank, river", "n.creek")
    assert list(categories) == ["bank", "bank 2"] and "creek" in categories["bank"]


def test_a_word_has_the_same_forms_in_every_column(visit):
    columns = json.loads(visit.open("Expand").components[0].proto.json)["columns"]
    rows = {tuple(item["row"]["words"]) for column in columns for item in column["items"]}
    assert len({row[0] for row in rows}) == len(rows) and max(map(len, rows)) > 2


def test_an_address_without_settings_leaves_them_alone(visit):
    assert visit.open("Tune", alpha="7").open("Dictionary", part="Documents").workspace.settings.alpha == 7


def test_undoing_a_project_brings_the_typed_seeds_back(visit, small_vectors):
    type_seeds(visit.open("Expand"), "red, green")
    project = project_bytes(Workspace("hers", small_vectors, {}, view={"seeds": "hot, warm"}))
    visit.open("Data", about="Project").upload("Open a project, in place of what is loaded", ("p.zip", project))
    assert visit.open("Expand").app.text_area("seeds").value == "hot, warm"
    assert visit.press("Undo opening p.zip").app.text_area("seeds").value == "red, green"


def test_a_link_says_when_it_could_not_hold_the_words(visit, other_visit, starter_vectors):
    seeds = ", ".join(starter_vectors.words[5000:5450])
    link = dict(type_seeds(visit.open("Expand"), seeds).tab.address)
    assert "seeds" not in link and any("Too long for a link" in one.value for one in visit.app.caption)
    assert "“Seed words” was too long for the link" in other_visit.open("Expand", **link).messages
    assert "too long" in other_visit.run().messages
    assert "too long" not in type_seeds(other_visit, "red, green").messages

    assert "link" not in visit.open("Expand", **link).messages
    assert visit.app.text_area("seeds").value == seeds
    assert "keeps your long text" in visit.open("Expand", top="20").messages


def test_a_link_says_when_it_could_not_hold_the_verdicts(visit, other_visit, starter_vectors):
    verdicts = "\n".join(f"n.{word}" for word in starter_vectors.words[5000:5450])
    link = dict(visit.open("Expand", seeds="red, green", verdicts=verdicts).tab.address)
    assert "too many for the link" in other_visit.open("Expand", **link).messages
    assert "link" not in visit.open("Expand", **link).messages


def test_a_links_unusable_values_and_an_overlong_text_are_named(visit):
    messages = visit.open("Expand", alpha="11", top="many").messages
    assert "“alpha” cannot be used" in messages and "“Words in each list” cannot be used" in messages
    assert "more than 30,000 characters" in type_seeds(visit, "a" * 30_001).messages
    assert not visit.charts


def test_the_header_names_only_what_the_result_depends_on(visit):
    def header(page, **link):
        return visit.open(page, **link).app.caption[0].value

    assert header("Dictionary", part="Counts") == "Example dictionary · Example documents"
    assert header("Expand", on="original") == "Starter vectors"
    assert "lexicon" in header("Dictionary", part="Review") and "lexicon" in header("Expand", on="both")
