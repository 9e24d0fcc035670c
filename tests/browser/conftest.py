from functools import partial

import pytest
from playwright.sync_api import expect

from benchmarks import running

PATIENCE = 45_000
expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="module")
def browser():
    if not running.chromium_path():
        pytest.skip("Chromium is not installed.")
    with running.chromium() as launched:
        yield launched


@pytest.fixture(scope="module")
def server(browser):
    with running.dashboard() as started:
        yield started


@pytest.fixture
def new_browser(browser):
    """Opens an address in a browser of its own, with no cookies unless it is given an earlier one's `storage_state`."""
    contexts = []

    def open_address(url, address, **options):
        contexts.append(browser.new_context(viewport={"width": 1366, "height": 768}, base_url=url, **options))
        contexts[-1].set_default_timeout(PATIENCE)
        page = contexts[-1].new_page()
        page.goto(address)
        return page

    yield open_address
    for context in contexts:
        context.close()


@pytest.fixture
def new_visitor(new_browser, server):
    return partial(new_browser, server.url)
