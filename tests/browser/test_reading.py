"""Correcting how a file is read, and judging pairs, in a real browser."""

from playwright.sync_api import expect

from tests.browser.steps import send_file, settle


def choose_columns(page, columns):
    for column in columns:
        page.get_by_role("combobox", name="Columns").click()
        page.get_by_role("option", name=column, exact=True).click()
        settle(page)
        page.keyboard.press("Escape")


def test_a_refused_lexicon_loads_once_its_columns_are_chosen(new_visitor):
    page = new_visitor("Data")
    send_file(page, "Lexicon files", "antonyms.txt", b"hot and cold\nup and down\nwet and dry\n")
    expect(page.get_by_role("alert").filter(has_text="in every row")).to_be_visible()
    choose_columns(page, ["1", "3"])
    expect(page.get_by_text("antonyms.txt: 3 pairs")).to_be_visible()
    expect(page.get_by_text("Columns: 1, 3.")).to_be_visible()


def test_one_key_judges_a_pair(new_visitor):
    page = new_visitor("Data")
    page.get_by_role("radio", name="Judge pairs").click()
    expect(page.locator("ol li")).to_have_count(8)
    for key, added in (("s", "1 pair"), ("n", "1 pair"), ("a", "2 pairs")):
        before = page.locator("li[aria-current=true] b").inner_text()
        page.keyboard.press(key)
        expect(page.locator("li[aria-current=true] b")).not_to_have_text(before)
        expect(page.get_by_text(f"{added} added")).to_be_visible()
