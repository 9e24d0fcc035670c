import re

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.browser.steps import figure, settle, upload

VECTORS = "\n".join(
    f"thing{row} {' '.join(map(str, numbers))}"
    for row, numbers in enumerate(np.random.default_rng(0).normal(size=(30, 4)))
)
PAIRS = "\n".join(f"thing{row},thing{row + 1},synonym\nthing{row},thing{row + 2},antonym" for row in range(0, 30, 3))


@pytest.mark.parametrize(("width", "has_touch"), [(1024, False), (390, True)])
def test_the_first_click_in_the_corner_of_a_cell_gives_that_cells_setting(new_visitor, width, has_touch):
    page = new_visitor("Data", has_touch=has_touch)
    upload(page, "Vector file", "mine.txt", VECTORS.encode())
    upload(page, "Lexicon files", "mine.csv", PAIRS.encode())
    page.set_viewport_size({"width": width, "height": 768})
    page.goto("Sensitivity?study=Heat+map")
    expect(figure(page, "map-test").locator(".barlayer .point")).to_have_count(121)
    expect(page.get_by_role("button", name="Cancel")).to_be_hidden()
    settle(page)
    cells = figure(page, "map-test").locator(".nsewdrag")
    box = cells.bounding_box()
    corner = {"x": box["width"] * 3.85 / 11, "y": box["height"] * (1 - 7.15 / 11)}
    (cells.tap if has_touch else cells.click)(position=corner, force=True)
    expect(page).to_have_url(re.compile(r"/Tune\?.*gamma=3&delta=7"))
