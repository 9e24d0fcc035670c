"""When one of these fails, a new Streamlit has changed what lexcore/ui/shell/internals.py says of its page."""

import re

import pytest
from playwright.sync_api import expect

from lexcore.ui.shell.internals import MARKUP
from tests.browser.steps import figure, go_to, settle, slider


@pytest.fixture(scope="module")
def page(browser, server):
    with browser.new_context(viewport={"width": 1366, "height": 768}, base_url=server.url) as context:
        page = context.new_page()
        page.goto("Tune")
        expect(figure(page, "cost")).to_be_visible()
        for expander in ("Each word's cosine distance", "Reproduce this"):
            page.get_by_text(expander).click()
            settle(page)
        yield page


@pytest.mark.parametrize("name", sorted(MARKUP.keys() - {"connection_state", "dragged_thumb", "bottom"}))
def test_the_page_has(page, name):
    expect(page.locator(MARKUP[name]).first).to_be_attached()


def test_the_app_says_whether_it_is_connected(page):
    expect(page.locator(MARKUP["app"] + MARKUP["connected"])).to_have_attribute(MARKUP["connection_state"], "CONNECTED")


def test_a_chart_keeps_a_redrawn_figure_through_a_change_of_size(page):
    plot = figure(page, "cost").locator(MARKUP["plot"])
    plot.evaluate("plot => { Plotly.react(plot, [{ y: [7] }], { ...plot.layout }); plot.emit('plotly_redraw'); }")
    width = plot.evaluate("plot => plot.layout.width")
    page.set_viewport_size({"width": 1300, "height": 768})
    page.wait_for_function("([plot, width]) => plot.layout.width !== width", arg=[plot.element_handle(), width])
    assert plot.evaluate("plot => plot.data[0].y") == [7]


def test_a_dragged_slider_is_marked_and_its_input_follows(page):
    strength = page.locator(".st-key-strength")
    strength.scroll_into_view_if_needed()
    before = strength.locator(MARKUP["slider_value"]).get_attribute("value")
    box = strength.locator(MARKUP["slider_value"]).locator("../..").bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.mouse.down()
    page.mouse.move(box["x"] - 80, box["y"], steps=3)
    expect(strength.locator(MARKUP["dragged_thumb"]).first).to_be_attached()
    expect(strength.locator(MARKUP["slider_value"])).not_to_have_attribute("value", before)
    page.mouse.up()
    settle(page)


def test_a_change_of_the_address_passes_through_push_state_and_progress_has_the_bottom_bar(page):
    page.evaluate(
        "() => { const push = history.pushState; history.pushState = (...all) => push(...(window.pushed = all)); }"
    )
    page.get_by_text("counter-fitting", exact=True).click()
    expect(page).to_have_url(re.compile("counter-fitting"))
    assert "counter-fitting" in page.evaluate("String(pushed[2])")
    page.locator(MARKUP["bottom"]).get_by_role("button", name="Cancel").click()
    page.get_by_text("balanced", exact=True).click()
    expect(slider(page, "β")).to_have_value("8")


def test_a_component_keeps_its_element_when_its_data_change(page):
    go_to(page, "Dictionary")
    section = page.locator("section.rounds")
    section.evaluate("section => (section.isMarked = true)")
    page.keyboard.type("y")
    expect(page.get_by_text("1 accepted")).to_be_visible()
    settle(page)
    assert section.evaluate("section => section.isMarked")


def test_the_navigation_has_room_for_two_more_pages(page):
    page.set_viewport_size({"width": 1280, "height": 720})
    tops = page.locator(".st-key-navigation").evaluate(
        """(bar, link) => {
          for (const [group, name] of [[1, "Sentences"], [3, "Texts"]]) {
            const row = bar.querySelector(`.st-key-group-${group}`);
            row.append(row.lastElementChild.cloneNode(true));
            row.lastElementChild.querySelector("p").textContent = name;
          }
          return [...bar.querySelectorAll(link)].map((one) => one.getBoundingClientRect().top);
        }""",
        MARKUP["page_link"],
    )
    assert len(tops) == 12 and max(tops) - min(tops) < 5
