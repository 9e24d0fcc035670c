"""The workspace has the one copy of the state, and every tab follows it."""

import pytest
from playwright.sync_api import expect

from benchmarks import running
from tests.browser.steps import another_tab, enter, go_to, hide, press, saved_project, settle, slider, status, upload
from tests.browser.test_restarts import wait_for_connection


def set_alpha_to_10_with_something_to_redo(page):
    slider(page, "α").press("End")
    expect(status(page)).to_contain_text("Undo changing the settings")
    page.get_by_text("gentle", exact=True).click()
    press(page, "Undo choosing the gentle preset")
    expect(slider(page, "α")).to_have_value("10")
    settle(page)


def assert_nothing_was_undone(page):
    page.reload()
    expect(slider(page, "α")).to_have_value("10")
    expect(page.locator(".st-key-redo button").first).to_be_enabled()


@pytest.mark.parametrize("address", ["Data?about=Project", "Tune"])
def test_a_tab_that_reconnects_brings_no_old_settings_back(new_browser, tmp_path, address):
    with running.dashboard(LEXCORE_WORK=str(tmp_path)) as server:
        old = new_browser(server.url, address)
        old.wait_for_function("window.lexcoreSync")
        settle(old)
        old.evaluate("lexcoreSync.otherTabs.onmessage = null")
        new = another_tab(old, "Tune")
        set_alpha_to_10_with_something_to_redo(new)
    wait_for_connection(old, is_up=False)
    with running.dashboard(port=server.port, LEXCORE_WORK=str(tmp_path)):
        expect(status(old)).to_contain_text("Undo changing the settings")
        settle(old)
        assert "alpha=10" in old.url and address.partition("?")[2] in old.url
        assert_nothing_was_undone(new)


def test_a_hidden_tab_saves_the_new_settings_and_its_reload_is_no_link(new_visitor):
    old = new_visitor("Data?about=Project")
    old.wait_for_function("window.lexcoreSync")
    settle(old)
    hide(old)
    set_alpha_to_10_with_something_to_redo(new := another_tab(old, "Tune"))
    assert saved_project(old).settings.alpha == 10
    old.reload()
    expect(old.get_by_role("button", name="Save the project")).to_be_visible()
    settle(old)
    assert "outdated" not in old.url
    assert_nothing_was_undone(new)


def test_a_tab_follows_when_it_is_in_sight_and_stays_on_its_own_panel(new_visitor):
    first = new_visitor("Expand?show=Your+list")
    first.wait_for_function("window.lexcoreSync")
    settle(first)
    second = another_tab(first, "Expand")
    second.get_by_role("tab", name="Why").click()
    enter(second, "Seed words", "red, green")
    expect(first.locator("code")).to_have_text("red, green")
    hide(first)
    enter(second, "Seed words", "hot, warm")
    expect(first.locator("code")).to_have_text("red, green")
    hide(first, False)
    expect(first.locator("code")).to_have_text("hot, warm")
    settle(first)
    assert "outdated" not in first.url


def test_rejecting_the_others_in_an_old_tab_spares_what_was_accepted_since(new_visitor):
    old = new_visitor("Dictionary")
    expect(old.locator("ol li")).to_have_count(20)
    hide(old)
    new = another_tab(old, "Dictionary")
    expect(new.locator("ol li")).to_have_count(20)
    new.keyboard.type("yyyyy")
    expect(new.get_by_text("5 accepted, 0 rejected")).to_be_visible()
    old.locator("section.rounds").press("Shift+Enter")
    expect(old.get_by_text("5 accepted, 15 rejected")).to_be_visible()


def test_start_afresh_empties_the_other_tab_too(new_visitor):
    other = new_visitor("Expand")
    enter(other, "Seed words", "private, secret")
    hide(other)
    page = another_tab(other, "Data?about=Project")
    press(page, "Start afresh")
    press(page, "Yes, forget")
    other.get_by_role("tab", name="Why").click()
    expect(other.get_by_role("textbox", name="Seed words")).to_have_value("acquire, win, gain")
    go_to(other, "Home")
    assert "seeds" not in saved_project(another_tab(page, "Data?about=Project")).view


def cell(page, row, column):
    """The table is a canvas, with a column of 50 pixels for selecting rows and then three equal ones."""
    table = page.locator("[class*='st-key-pairs-'] .dvn-scroller")
    table.scroll_into_view_if_needed()
    box = table.bounding_box()
    across = 18 if column is None else 50 + (box["width"] - 50) * (column + 0.5) / 3
    return box["x"] + across, box["y"] + 33 * (row + 1.5)


def with_three_pairs(new_visitor):
    page = new_visitor("Data?about=Edit+pairs")
    upload(page, "Lexicon files", "mine.csv", b"big,large,synonym\ncold,icy,synonym\nhot,warm,synonym\n")
    return page


def pairs_of(page):
    return set(saved_project(another_tab(page, "Data?about=Project")).lexicon.synonyms)


def test_a_pair_is_deleted_in_each_of_two_tabs(new_visitor):
    first = with_three_pairs(new_visitor)
    second = another_tab(first, first.url)
    hide(second)
    for edits, (page, row) in enumerate([(first, 0), (second, 2)], start=1):
        page.mouse.click(*cell(page, row, None))
        page.get_by_role("button", name="Delete row").click()
        expect(status(page)).to_contain_text(f"{edits} edit")
    assert pairs_of(first) == {("cold", "icy")}


def test_both_words_of_a_row_are_retyped(new_visitor):
    page = with_three_pairs(new_visitor)
    for column, word in enumerate(["tiny", "small"]):
        page.mouse.dblclick(*cell(page, 1, column))
        page.locator(".gdg-input").fill(word)
        page.keyboard.press("Enter")
        expect(page.get_by_role("button", name=f"{word} – " if column else f"– {word}")).to_be_visible()
        settle(page)
    assert pairs_of(page) == {("big", "large"), ("small", "tiny"), ("hot", "warm")}
