from itertools import combinations
from xml.etree import ElementTree

from playwright.sync_api import expect

from tests.browser.steps import enter, saved, settle


def labels(page):
    page.wait_for_function("window.wordAtlas?.scene && !wordAtlas.motions.size && !wordAtlas.frame")
    return page.evaluate("wordAtlas.scene.labels")


def overlap(first, second):
    across = first["x"] < second["x"] + second["width"] and second["x"] < first["x"] + first["width"]
    return across and abs(first["y"] - second["y"]) < (first["size"] + second["size"]) / 2


def test_fly_click_lasso_save_and_reload(new_visitor):
    page = new_visitor("Map")
    afar = labels(page)
    settle(page)
    enter(page, "Fly to a word", "paris")
    page.wait_for_url("**at=*")
    near = labels(page)
    assert len(near) > 2 * len(afar) and {"paris", "lyon"} <= {label["text"] for label in near}
    assert not any(overlap(*pair) for shown in (afar, near) for pair in combinations(shown, 2))

    canvas, label = page.locator("canvas"), next(label for label in near if label["text"] == "lyon")
    canvas.click(position={"x": label["x"] + 5, "y": label["y"]})
    expect(page.get_by_role("textbox", name="Fly to a word")).to_have_value("lyon")
    settle(page)
    picture = ElementTree.parse(saved(page, page.locator("button[name=svg]")))
    assert "lyon" in [text.text for text in picture.findall(".//{*}text")]

    box = canvas.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.get_by_role("button", name="Lasso").click()
    page.mouse.move(x - 30, y - 30)
    page.mouse.down()
    for corner in ((x + 30, y - 30), (x + 30, y + 30), (x - 30, y + 30)):
        page.mouse.move(*corner)
    page.mouse.up()
    page.wait_for_url("**lassoed=*paris*")

    zoom = page.evaluate("wordAtlas.camera.zoom")
    page.reload()
    labels(page)
    assert abs(page.evaluate("wordAtlas.camera.zoom") - zoom) < 0.01
    page.get_by_role("link", name="Use as seeds").click()
    page.wait_for_url("**/Expand?*seeds=*paris*")
