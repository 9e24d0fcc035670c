"""Judging suggestions on the Dictionary page."""

from playwright.sync_api import expect

import lexcore
from benchmarks import running
from tests.browser.steps import another_tab, press, saved, saved_project, settle


def words(page):
    expect(page.locator("ol li b")).to_have_count(20)
    return page.locator("ol li b").all_inner_texts()


def test_quick_verdicts_all_arrive_while_the_list_holds_still_and_outlive_a_crash(new_browser, tmp_path):
    with running.dashboard(LEXCORE_WORK=str(tmp_path)) as server:
        page = new_browser(server.url, "Dictionary")
        first = words(page)
        for key in "ynynynynyn":
            page.keyboard.press(key)
        page.get_by_role("button", name=f"accept {first[15]}", exact=True).click()
        expect(page.get_by_text("6 accepted, 5 rejected")).to_be_visible()
        assert words(page) == first

        press(page, "Undo accepting")
        expect(page.locator("li.accepted")).to_have_count(5)
        assert words(page) == first
        form = page.locator("li.accepted .forms button").first
        struck = form.inner_text()
        form.click()
        page.keyboard.press("Shift+Enter")
        expect(page.get_by_text("5/20")).to_be_visible()
        expect(page.locator("ol li b").first).not_to_have_text(first[0])
        assert not set(words(page)) & set(first)
        settle(page)

    with running.dashboard(port=server.port, LEXCORE_WORK=str(tmp_path)):
        other = another_tab(page, "Dictionary?part=Open+and+save")
        exported = lexcore.load_dictionary(saved(other, other.get_by_role("button", name="LIWC"))).categories["risk"]
        assert [word for word in first if word in exported] == first[:10:2] and struck not in exported


def test_y_and_n_work_straight_after_adding_a_category_but_not_while_typing(new_visitor):
    page = new_visitor("Dictionary")
    words(page)
    page.get_by_role("textbox", name="Seeds, separated by commas").press_sequentially("funny, witty")
    press(page, "Add category")
    expect(page.get_by_role("button", name="funny ·")).to_be_visible()
    settle(page)
    page.keyboard.type("yyn")
    expect(page.get_by_text("2 accepted, 1 rejected")).to_be_visible()


def test_the_last_accepted_word_can_be_struck_and_is_not_among_the_others(new_visitor):
    page = new_visitor("Dictionary")
    first = words(page)
    for word in first[:3]:
        page.get_by_role("button", name=f"accept {word}", exact=True).click()
    expect(page.get_by_text("3 accepted, 0 rejected")).to_be_visible()
    settle(page)
    form = page.locator("ol li").nth(2).locator(".forms button").first
    struck = form.inner_text()
    form.click()
    press(page, "Reject the other 17 and go on")
    expect(page.get_by_text("3 accepted, 17 rejected")).to_be_visible()
    entries = saved_project(another_tab(page, "Data?about=Project")).dictionary.categories["risk"]
    assert set(first[:3]) <= set(entries) and struck not in entries


def test_a_round_waits_through_another_category_and_a_reload(new_visitor):
    page = new_visitor("Dictionary")
    first = words(page)
    page.keyboard.type("ynynyn")
    press(page, "trust ·")
    expect(page.locator("ol li b").first).not_to_have_text(first[0])
    page.keyboard.type("y")
    expect(page.get_by_text("1 accepted, 0 rejected")).to_be_visible()
    press(page, "risk ·")
    for _ in range(2):
        expect(page.locator("li.accepted, li.rejected")).to_have_count(6)
        assert words(page) == first
        page.reload()
