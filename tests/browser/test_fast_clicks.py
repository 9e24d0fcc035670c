"""Every action is stored once, however fast it follows the last on a slow line."""

from contextlib import closing
from dataclasses import replace
from itertools import permutations

import pytest
from playwright.sync_api import expect

from lexcore import PRESETS
from tests.browser.proxy import Proxy
from tests.browser.steps import another_tab, go_to, press, saved_project, settle, status

DELAY = 0.3
SLIDERS = ("alpha", "beta", "gamma", "delta", "strength")


@pytest.fixture
def proxy(server):
    with closing(Proxy(server.port)) as started:
        yield started


@pytest.fixture
def slow_page(new_browser, proxy):
    def open_address(address, ready="ol li"):
        page = new_browser(proxy.url, address)
        expect(page.locator(ready).first).to_be_visible()
        page.wait_for_function("window.lexcoreSync")
        settle(page)
        proxy.delay = DELAY
        return page

    return open_address


def come_to_rest(page):
    page.wait_for_timeout(4000 * DELAY)
    page.wait_for_function("!lexcoreSync.queue.length")
    settle(page)


def stored(page, server):
    with closing(another_tab(page, f"{server.url}Data?about=Project&outdated=1")) as tab:
        return saved_project(tab)


def steps_of_undo(page, proxy):
    proxy.delay = 0
    undo, count = page.locator(".st-key-undo button").first, 0
    while undo.is_enabled():
        label = undo.inner_text()
        undo.click()
        expect(undo).not_to_have_text(label, use_inner_text=True)
        count += 1
    return count


def centres(locator):
    boxes = [one.bounding_box() for one in locator.all()]
    return [(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) for box in boxes]


def click_down(page, rows, choices, count, pause=0):
    """By position, as a hand does. Gives each row's name and its choice."""
    names = rows.locator("b").all_inner_texts()[:count]
    places = {choice: centres(rows.locator(f"button.{choice}")) for choice in choices}
    given = {name: choices[number % len(choices)] for number, name in enumerate(names)}
    for number, choice in enumerate(given.values()):
        page.mouse.click(*places[choice][number])
        page.wait_for_timeout(pause)
    return given


def having(given, choice):
    return [name for name in given if given[name] == choice]


@pytest.mark.parametrize("pause", [0, 300])
def test_expands_lists(slow_page, server, proxy, pause):
    page = slow_page("Expand?seeds=red,+green&fold=false")
    given = click_down(page, page.locator(".column").nth(1).locator("li"), ["accept", "reject"], 8, pause)
    come_to_rest(page)
    (word_list,) = stored(page, server).word_lists
    assert list(word_list.verdicts) == [(word, choice == "accept") for word, choice in given.items()]
    page.mouse.move(0, 0)
    expect(page.locator("li.accepted, li.rejected")).to_have_count(0)
    assert steps_of_undo(page, proxy) == 8


def test_remarks_that_come_and_go_with_verdicts_do_not_move_the_rows(slow_page):
    page = slow_page("Expand?seeds=red")
    expect(remark := page.get_by_text("One seed has no variance")).to_be_visible()
    before = centres(page.locator("ol li"))
    page.locator("li .accept").first.click()
    expect(remark).to_be_hidden()
    assert centres(page.locator("ol li")) == before


def test_review(slow_page, server, proxy):
    page = slow_page("Dictionary")
    given = click_down(page, page.locator("ol li"), ["accept", "reject", "accept"], 12)
    page.get_by_role("button", name="Reject the other 8 and go on").click()
    go_to(page, "Learn")
    come_to_rest(page)
    category = stored(page, server).dictionary.category("risk")
    assert category.reviewed[:12] == tuple(given) and category.yields() == [(8, 20)]
    assert set(having(given, "accept")) <= set(category.entries)
    assert steps_of_undo(page, proxy) == 13


def test_judge_pairs(slow_page, server, proxy):
    page = slow_page("Data", ready=".st-key-undo")
    page.get_by_text("Judge pairs", exact=True).click()
    expect(page.locator("ol li")).to_have_count(8)
    settle(page)
    given = click_down(page, page.locator("ol li"), ["synonym", "antonym", "neither"], 6)
    come_to_rest(page)
    project = stored(page, server)
    held = {"synonym": project.added.synonyms, "antonym": project.added.antonyms, "neither": project.unrelated}
    for choice, pairs in held.items():
        assert set(pairs) == {tuple(sorted(name.split(" – "))) for name in having(given, choice)}

    proxy.delay = 0
    press(page, "Undo marking")
    page.reload()
    expect(page.locator("ol li b").first).to_have_text(list(given)[-1])
    assert steps_of_undo(page, proxy) == 5


def test_verdicts_that_the_server_never_got_are_sent_after_a_reload(slow_page, server, proxy):
    page = slow_page("Dictionary")
    proxy.cut()
    page.keyboard.type("yny")
    proxy.delay = 0
    page.goto("about:blank")
    proxy.mend()
    page.goto("Learn")
    expect(status(page)).to_contain_text("Undo accepting")
    assert stored(page, server).dictionary.category("risk").yields() == [(2, 3)]


def slider_values(page):
    return {name: float(page.locator(f".st-key-{name} input").input_value()) for name in SLIDERS}


def test_each_pair_of_sliders_after_a_preset(slow_page, server, proxy):
    page = slow_page("Tune", ready=".js-plotly-plot .textpoint")
    for number, (first, second) in enumerate(permutations(SLIDERS, 2)):
        # The preset goes dark at the first click, and the second is sent while the browser still has it lit.
        preset = ("gentle", "balanced")[number % 2]
        proxy.delay = 0
        page.get_by_text(preset, exact=True).click()
        expect(status(page)).to_contain_text(f"Undo choosing the {preset} preset")
        settle(page)
        proxy.delay = DELAY
        expected = slider_values(page)
        for name in (first, second):
            page.locator(f".st-key-{name} input").press("ArrowLeft")
            expected[name] = slider_values(page)[name]
            page.wait_for_timeout(100 * (number % 3))
        come_to_rest(page)
        assert slider_values(page) == expected
        assert sum(value != getattr(PRESETS[preset], name) for name, value in expected.items()) == 2
        expect(status(page)).to_contain_text("Undo changing the settings")
    assert stored(page, server).settings == replace(PRESETS[preset], **expected)


def test_a_slider_straight_after_a_preset_keeps_the_rest_of_the_preset(slow_page, server):
    page = slow_page("Tune", ready=".js-plotly-plot .textpoint")
    page.get_by_text("contrast", exact=True).click()
    page.locator(".st-key-delta input").press("End")
    come_to_rest(page)
    assert stored(page, server).settings == replace(PRESETS["contrast"], delta=10)


def test_the_sliders_end_where_the_last_of_two_crossing_clicks_put_them(slow_page, server):
    page = slow_page("Tune", ready=".js-plotly-plot .textpoint")
    for preset in ("gentle", "balanced"):
        page.get_by_text(preset, exact=True).click()
        page.wait_for_timeout(1000 * DELAY)
    come_to_rest(page)
    assert slider_values(page)["strength"] == PRESETS["balanced"].strength

    page.get_by_text("contrast", exact=True).click()
    page.wait_for_timeout(1000 * DELAY)
    page.locator(".st-key-beta input").press("Home")
    come_to_rest(page)
    expected = replace(PRESETS["contrast"], beta=0)
    assert slider_values(page) == {name: getattr(expected, name) for name in SLIDERS}
    assert stored(page, server).settings == expected


def test_a_reload_before_the_address_has_caught_up_undoes_nothing(slow_page, server, proxy):
    page = slow_page("Tune", ready=".js-plotly-plot .textpoint")
    page.locator(".st-key-alpha input").press("End")
    page.wait_for_timeout(1500 * DELAY)
    proxy.delay = 0
    page.reload()
    expect(status(page)).to_contain_text("Undo changing the settings")
    assert stored(page, server).settings.alpha == 10


def test_going_on_twice_or_typing_ahead_reaches_no_unseen_word(slow_page, server, proxy):
    page = slow_page("Dictionary")
    for key in ("y", "Shift+Enter", "y"):
        page.keyboard.press(key)
    come_to_rest(page)
    expect(page.locator("li.accepted, li.rejected")).to_have_count(0)
    (place,) = centres(page.get_by_role("button", name="Reject the other"))
    for count in (1, 2):
        page.mouse.move(*place)
        page.mouse.down(click_count=count)
        page.mouse.up(click_count=count)
        come_to_rest(page)
    assert stored(page, server).dictionary.category("risk").yields() == [(1, 20), (0, 20)]


def test_entries_typed_one_after_another(slow_page, server):
    page = slow_page("Dictionary?part=Entries", ready="canvas")
    page.get_by_role("textbox", name="Add entries").click()
    for word in ("qqa", "qqb", "qqc"):
        page.keyboard.type(f"{word}\n", delay=120)
    come_to_rest(page)
    assert stored(page, server).dictionary.categories["risk"][-3:] == ("qqa", "qqb", "qqc")


def test_sliders_straight_before_a_change_of_page(slow_page, server):
    page = slow_page("Tune", ready=".js-plotly-plot .textpoint")
    for name in ("alpha", "beta", "delta"):
        page.locator(f".st-key-{name} input").press("End")
    go_to(page, "Learn")
    assert stored(page, server).settings == replace(PRESETS["balanced"], alpha=10, beta=10, delta=10)


@pytest.mark.parametrize(("delay", "gap"), [(0, 0), (0, 400), (DELAY, 100)])
def test_a_double_click_deletes_one_category(slow_page, server, proxy, delay, gap):
    page = slow_page("Dictionary?part=Entries", ready="canvas")
    page.get_by_role("button", name="Rename or delete").click()
    expect(delete := page.get_by_role("button", name="Delete this category")).to_be_visible()
    page.wait_for_timeout(300)
    proxy.delay = delay
    (place,) = centres(delete)
    for _ in range(2):
        page.mouse.click(*place)
        page.wait_for_timeout(gap)
    come_to_rest(page)
    assert list(stored(page, server).dictionary.categories) == ["trust", "growth"]
