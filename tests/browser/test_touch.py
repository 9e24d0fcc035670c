"""Fingers on charts and on the map, and the Copy button."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import figure, settle


@pytest.fixture
def on_phone(new_visitor):
    def open_address(address):
        page = new_visitor(address, is_mobile=True, has_touch=True, user_agent="Mobile")
        page.set_viewport_size({"width": 390, "height": 700})
        return page

    return open_address


def swipe(page, *fingers):
    """Each finger is a start and an end."""
    screen = page.context.new_cdp_session(page)
    for step in range(9):
        spots = [[start + (end - start) * step / 8 for start, end in zip(*finger, strict=True)] for finger in fingers]
        points = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(spots)]
        screen.send("Input.dispatchTouchEvent", {"type": "touchMove" if step else "touchStart", "touchPoints": points})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    settle(page)


def scrolled(page):
    return page.get_by_test_id("stMain").evaluate("main => main.scrollTop")


def bring_up(page, picture):
    expect(picture).to_be_visible()
    settle(page)
    picture.evaluate("element => element.scrollIntoView({block: 'end'})")
    return scrolled(page)


def test_a_swipe_on_a_chart_scrolls_the_page(on_phone):
    page = on_phone("Learn?lesson=4+Runaway")
    plot = figure(page, "lesson").locator(".js-plotly-plot")
    before = bring_up(page, plot)
    expect(page.get_by_test_id("stSlider")).to_be_in_viewport(ratio=1)
    expect(plot.get_by_text("diverged")).to_be_in_viewport()
    swipe(page, ((150, 400), (200, 560)))
    assert scrolled(page) < before and plot.evaluate("plot => plot._fullLayout.xaxis.autorange") is True


def test_one_finger_scrolls_past_the_map_and_two_zoom_it(on_phone):
    page = on_phone("Map")
    before = bring_up(page, page.locator("canvas"))
    swipe(page, ((170, 500), (120, 450)), ((220, 550), (270, 600)))
    zoomed = page.evaluate("wordAtlas.camera")
    assert zoomed["zoom"] == pytest.approx(3, rel=0.05) and scrolled(page) == before
    swipe(page, ((150, 400), (160, 560)))
    assert scrolled(page) < before and page.evaluate("wordAtlas.camera") == zoomed


def test_code_can_be_copied(new_visitor):
    page = new_visitor("Map?map=Analogies", permissions=["clipboard-read"])
    page.get_by_text("Reproduce this").click()
    block = page.get_by_test_id("stCode").first
    block.get_by_role("button", name="Copy").click()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert "import lexcore\n" in copied and copied.strip() == block.locator("code").inner_text().strip()


def test_expand_opens_on_a_list_and_does_not_slide_sideways(on_phone):
    page = on_phone("Expand")
    expect(page.locator(".column", has_text="Focused").locator("li").first).to_be_in_viewport()
    assert page.get_by_test_id("stMain").evaluate("main => main.scrollWidth - main.clientWidth") == 0
