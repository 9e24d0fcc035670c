"""The dashboard in Chromium, which shares the two cores with the server."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.running import chromium, dashboard
from benchmarks.timing import Row

FIRST_FIGURES = {
    "Tune": "after",
    "Explore": "journey",
    "Expand": "full-space",
    "Evaluate": "scores",
    "Learn": "lesson",
    "Home": "after",
    "Sensitivity": "curve-gamma",
}
_DRAWN = """([name, title, old]) => {
  const points = document.querySelectorAll(`.st-key-figure-${name} .point`);
  const now = [...points].map(point => point.getAttribute("transform") ?? "bar").join();
  const isFresh = document.title.startsWith(title) && !document.querySelector(`[data-stale=true] .js-plotly-plot`);
  return isFresh && now !== old && now;
}"""


def until_drawn(page: Any, title: str, action: Callable[[], object], changed: bool = False) -> float:
    """Seconds from an action until the page's first figure has points, or other points than it had."""
    figure = FIRST_FIGURES[title]
    old = page.evaluate(_DRAWN, [figure, title, ""]) if changed else ""
    start = time.perf_counter()
    action()
    page.wait_for_function(_DRAWN, arg=[figure, title, old], polling=20, timeout=300_000)
    elapsed = time.perf_counter() - start
    page.wait_for_selector("[data-test-script-state=notRunning]", timeout=300_000)
    page.wait_for_timeout(700)
    return elapsed


def go_to(page: Any, title: str) -> float:
    link = page.get_by_role("link", name=title, exact=True).element_handle()
    return until_drawn(page, title, lambda: link.evaluate("link => link.click()"))


def slider_moves(page: Any, name: str, while_dragging: bool = False) -> float:
    box = page.locator(f".st-key-{name}").bounding_box()
    times = []
    for share in (0.15, 0.25, 0.35, 0.75, 0.85, 0.95, 0.3):
        page.get_by_role("slider").and_(page.locator(f".st-key-{name} *")).locator("..").hover(force=True)
        page.mouse.down()
        drag = partial(page.mouse.move, box["x"] + share * box["width"], box["y"] + box["height"] - 20)
        if while_dragging:
            times.append(until_drawn(page, "Tune", drag, changed=True))
            page.mouse.up()
            page.wait_for_timeout(1500)
        else:
            drag(steps=3)
            times.append(until_drawn(page, "Tune", page.mouse.up, changed=True))
    return median(times)


def measure() -> Iterator[Row]:
    with chromium() as browser, TemporaryDirectory() as compiled:
        for remark in ("nothing compiled yet", "a later start"):
            page = browser.new_page(viewport={"width": 1366, "height": 768})
            start = time.perf_counter()
            with dashboard(NUMBA_CACHE_DIR=compiled) as server:
                started = time.perf_counter() - start
                drawn = until_drawn(page, "Home", lambda: page.goto(server.url, wait_until="commit"))  # noqa: B023
                yield Row("Page: `lexcore app` to first plot", started + drawn, remark=remark)
                if remark == "a later start":
                    yield from _browse(page)
            page.close()


def _browse(page: Any) -> Iterator[Row]:
    first = {title: go_to(page, title) for title in FIRST_FIGURES}
    page.wait_for_selector("[data-testid=stProgress]", state="detached", timeout=300_000)
    warm = {
        title: median(times)
        for title, *times in zip(first, *([go_to(page, one) for one in first] for _ in range(3)), strict=True)
    }
    for label, times in (("first visit to a page", first), ("change of page, warm", warm)):
        slowest = max(times, key=times.__getitem__)
        yield Row(f"Page: {label}", median(times.values()), remark=f"slowest: {slowest}, {times[slowest]:.2f} s")
    go_to(page, "Tune")
    yield Row("Page: γ slider released to new plot", slider_moves(page, "gamma"), remark="a new run each time")
    yield Row("Page: strength slider dragged to moved points", slider_moves(page, "strength", while_dragging=True))
