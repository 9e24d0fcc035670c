import re
from itertools import combinations

import pytest
from playwright.sync_api import expect

import lexcore
from tests.browser.steps import distance_label, enter, figure, go_to, press, saved, settle, upload

ODD_WORDS = ["</s>", "**x**", "=1+1", ":smile:", "a_b_c", "www.x.org", "-->", "`$y$`", "热", "حار"]


def test_upload_tune_read_the_plot_expand_and_reload(new_visitor, small_vectors, tmp_path):
    lexcore.save_vectors(small_vectors, tmp_path / "mine.vec")
    page = new_visitor("Data")
    upload(page, "Vector file", "mine.vec", (tmp_path / "mine.vec").read_bytes())

    go_to(page, "Tune")
    enter(page, "Word", "important")
    expect(figure(page, "after").locator("text", has_text="important").first).to_be_visible()
    near, between, far = (
        float(distance_label(page, role).text_content()[:4]) for role in ("synonym", "irrelevant", "antonym")
    )
    assert near < between < far
    page.get_by_role("slider", name="γ · push antonyms").press("Home")
    expect(distance_label(page, "antonym")).to_have_text(re.compile(r"^0\."))
    tuned = lexcore.load_vectors(saved(page, page.get_by_role("button", name="Download")))
    assert tuned.words == small_vectors.words

    go_to(page, "Expand")
    page.get_by_role("button", name="beijing, shanghai, nanjing").click()
    page.get_by_role("button", name="accept guangzhou").first.click()
    expect(page.get_by_text("Accepted: guangzhou")).to_be_visible()
    page.reload()
    expect(page.get_by_text("Accepted: guangzhou")).to_be_visible()
    go_to(page, "Data")
    expect(page.locator("strong", has_text="mine.vec").first).to_be_visible()

    (cookie,) = (one for one in page.context.cookies() if one["name"] == "lexcore")
    assert cookie["value"] not in page.url
    expect(new_visitor(page.url).locator("strong", has_text="Starter vectors").first).to_be_visible()


def test_a_copied_link_reopens_the_view(new_visitor):
    page = new_visitor("Tune")
    page.get_by_text("contrast", exact=True).click()
    settle(page)
    enter(page, "Word", "similar")
    expect(page).to_have_url(re.compile("word=similar"))
    expect(figure(page, "after").locator("text", has_text="similar").first).to_be_visible()
    copy = new_visitor(page.url)
    expect(copy.get_by_role("textbox", name="Word", exact=True)).to_have_value("similar")
    expect(distance_label(copy, "antonym")).to_have_text(distance_label(page, "antonym").text_content())


def test_a_sweep_can_be_cancelled_and_a_click_carries_a_setting_to_tune(new_visitor):
    page = new_visitor("Sensitivity?study=Map&beta=7")
    cells = figure(page, "map-test").locator(".barlayer .point")
    expect(cells.first).to_be_attached()
    page.get_by_role("button", name="Cancel").click()
    expect(page.get_by_role("button", name="Continue")).to_be_visible()
    settle(page)
    assert cells.count() < 121
    cells.first.click(force=True)
    expect(page).to_have_url(re.compile(r"/Tune\?.*beta=7&gamma=0&delta=0"))


def test_a_click_on_a_neighbour_goes_to_it(new_visitor):
    page = new_visitor("Explore")
    page.get_by_role("button", name="decrease", exact=True).first.click()
    expect(page.get_by_role("textbox", name="Words")).to_have_value("decrease")


def test_a_figure_downloads_as_png_svg_and_csv(new_visitor):
    page = new_visitor("")
    expect(figure(page, "after").locator(".point").first).to_be_attached()
    settle(page)
    files = {
        kind: saved(page, figure(page, "after").locator("button", has_text=kind)).read_bytes()
        for kind in ("PNG", "SVG", "CSV")
    }
    assert files["PNG"].startswith(b"\x89PNG")
    assert files["SVG"].startswith(b"<svg")
    assert b"antonym,decrease," in files["CSV"]


@pytest.mark.parametrize(
    ("address", "name"), [("Tune", "after"), ("Tune?word=important", "before"), ("Expand", "sub-space")]
)
def test_labels_do_not_overlap_and_the_picture_is_on_the_first_screen(new_visitor, address, name):
    page = new_visitor(address)
    labels = figure(page, name).locator(".textpoint text")
    expect(labels.nth(5)).to_be_visible()
    settle(page)
    boxes = labels.evaluate_all("texts => texts.map(text => text.getBoundingClientRect().toJSON())")
    assert max(box["bottom"] for box in boxes) < 768
    for one, other in combinations(boxes, 2):
        wide = min(one["right"], other["right"]) - max(one["left"], other["left"])
        # A text's box is a few pixels taller than its letters.
        assert wide <= 0 or min(one["bottom"], other["bottom"]) - max(one["top"], other["top"]) <= 4


def test_odd_words_stay_text(new_visitor):
    page = new_visitor("Data")
    rows = (f"{word} 1 {number / 10} {number % 3}\n" for number, word in enumerate(ODD_WORDS))
    upload(page, "Vector file", "odd.txt", "".join(rows).encode())
    go_to(page, "Tune")
    enter(page, "Irrelevant words", ", ".join(ODD_WORDS[1:]))
    expect(figure(page, "before").locator(".textpoint text")).to_have_text(ODD_WORDS)
    enter(page, "Irrelevant words", ", ".join(f"{word}?{word}" for word in ODD_WORDS))
    expect(warning := page.get_by_test_id("stAlert").filter(has_text="Not in the vectors")).to_be_visible()
    assert all(f"“{word}?{word}”" in warning.text_content().replace("\u2060", "") for word in ODD_WORDS)
    assert warning.locator("a").count() == 0


def test_settings_in_the_popover_are_the_current_ones_however_late_it_opens(new_visitor):
    page = new_visitor("Evaluate?report=Test+sets&gamma=2.5")
    page.get_by_role("tab", name="Tasks").click()
    settle(page)
    page.get_by_role("button", name="Tuning").click()
    expect(page.get_by_role("slider", name="γ · push antonyms")).to_have_value("2.5")
    page.get_by_role("radio", name="paper").click()
    expect(page).to_have_url(re.compile("model=paper"))
    settle(page)
    page.get_by_text("More settings").click()
    expect(page.get_by_role("spinbutton", name="Sweeps")).to_have_value("10")
    page.get_by_text("sampling", exact=True).click()
    expect(page).to_have_url(re.compile("gamma=3&.*sweeps=10&algorithm=sampling"))


def test_the_menu_with_the_themes_can_be_reached(new_visitor):
    page = new_visitor("Learn")
    expect(menu := page.get_by_role("button", name="Main menu")).to_be_in_viewport()
    menu.click()
    expect(page.get_by_text("Dark")).to_be_visible()


def test_back_leaves_the_page_in_one_step(new_visitor):
    page = new_visitor("Learn")
    go_to(page, "Tune")
    for word in ("happy", "similar"):
        enter(page, "Word", word)
        expect(page).to_have_url(re.compile(f"word={word}"))
    page.go_back()
    expect(page).to_have_title("Learn · Lexcore")


def test_a_pair_typed_into_an_empty_table_joins_the_lexicon(new_visitor):
    page = new_visitor("Data?about=Edit+pairs&pairs=zzz")
    grid = page.get_by_test_id("stDataFrame")
    expect(grid.locator("canvas").first).to_be_visible()
    settle(page)
    grid.click(position={"x": 120, "y": 52})
    for word in ("zzz", "sleep"):
        settle(page)
        page.keyboard.type(word, delay=150)
        page.keyboard.press("Tab")
    settle(page)
    page.keyboard.press("Enter")
    page.get_by_role("option", name="synonym").click()
    expect(page.get_by_role("button", name="sleep – zzz: synonym")).to_be_visible()
    lexicon = lexcore.load_lexicon(saved(page, page.get_by_role("button", name="Lexicon as CSV")))
    assert ("zzz", "sleep") in lexicon.synonyms


def test_the_plots_follow_a_drag_of_strength_and_stay_so_after_it(new_visitor):
    def drawn():
        marks = page.locator(":is(.st-key-figure-after, .st-key-figure-distances) .scatterlayer :is(path, text)")
        boxes = marks.evaluate_all("all => all.flatMap(one => Object.values(one.getBoundingClientRect().toJSON()))")
        return marks.all_text_contents(), boxes

    page = new_visitor("Tune")
    expect(label := distance_label(page, "antonym")).to_have_text(re.compile(r"^1\."))
    settle(page)
    at_first, box = label.text_content(), page.locator(".st-key-strength").bounding_box()
    page.get_by_role("slider", name="Strength").locator("..").hover(force=True)
    page.mouse.down()
    page.mouse.move(box["x"] + 0.3 * box["width"], box["y"] + box["height"] - 20)
    expect(label).to_have_text(re.compile(r"^0\."))
    assert "strength" not in page.url
    (texts, boxes), text = drawn(), label.text_content()
    page.mouse.up()
    expect(page).to_have_url(re.compile("strength=0.3"))
    settle(page)
    expect(label).to_have_text(text)
    expect(figure(page, "after").locator(".textpoint text").first).to_be_visible()
    assert drawn() == (texts, pytest.approx(boxes, abs=0.05))  # Plotly rounds to 0.01 pixels.
    press(page, "Undo")
    expect(label).to_have_text(at_first)


def test_plots_redrawn_in_place_are_those_of_a_fresh_page_and_stay_so(new_visitor):
    def drawn():
        page.wait_for_timeout(700)
        marks = page.locator(".js-plotly-plot :is(.point, .js-line)")
        places = marks.evaluate_all("all => all.map(one => one.getBBox().height + one.getCTM().e + one.getCTM().f)")
        return places, sorted(page.locator(".js-plotly-plot text").all_text_contents())

    def comes_back():
        return any(drawn() == (pytest.approx(places, abs=1), texts) for _ in range(30))

    page = new_visitor("Tune")
    expect(label := distance_label(page, "antonym")).to_have_text(re.compile(r"^1\."))
    plot = figure(page, "after").locator(".js-plotly-plot").element_handle()
    enter(page, "Word", "good")
    page.get_by_role("slider", name="γ · push antonyms").press("Home")
    expect(label).to_have_text(re.compile(r"^0\."))
    settle(page)
    (places, texts), size = drawn(), page.viewport_size
    assert plot.evaluate("plot => plot.isConnected")
    assert ">good<" in saved(page, figure(page, "after").get_by_role("button", name="SVG")).read_text()

    plot.evaluate("plot => void Plotly.relayout(plot, {'xaxis.range': [0, 0.1]})")
    figure(page, "after").locator(".nsewdrag").dblclick(force=True, delay=20)
    page.mouse.move(0, 0)
    page.set_viewport_size({"width": 1000, "height": 700})
    page.emulate_media(color_scheme="dark")
    assert drawn()[0] != pytest.approx(places, abs=1)
    page.set_viewport_size(size)
    page.emulate_media(color_scheme="light")
    assert comes_back()
    go_to(page, "Home")
    page.go_back()
    assert comes_back()
    page.reload()
    assert comes_back()


def test_on_a_phone_the_plot_and_a_divergence_are_in_sight_of_the_sliders(new_visitor):
    page = new_visitor("Tune?model=paper&gamma=10&delta=0&sweeps=50", has_touch=True, user_agent="Mobile")
    page.set_viewport_size({"width": 390, "height": 750})
    expect(plot := page.locator(".st-key-tune-after")).to_have_css("position", "sticky")
    expect(plot.locator(".point").first).to_be_visible()
    settle(page)
    for name in ("alpha", "strength"):
        slider = page.locator(f".st-key-{name}")
        slider.evaluate("slider => slider.scrollIntoView({block: 'center'})")
        page.get_by_test_id("stMain").evaluate("main => main.scrollBy(0, -100)")
        notice = page.get_by_test_id("stAlert").filter(has_text="diverged")
        above, middle, below = (part.bounding_box() for part in (plot, slider, notice))
        assert 0 <= above["y"] < above["y"] + above["height"] <= middle["y"]
        assert middle["y"] + middle["height"] <= below["y"] < 750 - 80


def test_the_sweeps_play_by_keyboard(new_visitor):
    page = new_visitor("Explore")
    settle(page)
    button = page.locator(".updatemenu-button[role=button]")
    expect(button).to_be_visible()
    figure(page, "journey").locator(".js-plotly-plot").evaluate(
        "plot => plot.on('plotly_animatingframe', () => plot.dataset.frames = Number(plot.dataset.frames ?? 0) + 1)"
    )
    button.press("Enter")
    expect(page.locator(".js-plotly-plot[data-frames='7']")).to_be_visible()
