"""The catalogue's and the hub's buttons, against a loopback server that refuses, hangs, damages and succeeds."""

import hashlib
import sys
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
import pytest
from playwright.sync_api import expect
from safetensors.numpy import save

from benchmarks import running
from lexcore.resources.hub import HUB_ENTRIES
from tests.browser.redirected_app import CONTENT
from tests.browser.steps import settle

FILES = {
    "pairs.csv": CONTENT,
    "vocab.txt": b"[PAD]\nhot\ncold\nwarm\n",
    "model.safetensors": save({"word_embeddings.weight": np.arange(1, 9, dtype=np.float32).reshape(4, 2)}),
}


class Handler(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.do_GET()

    def do_GET(self):
        manner, content = self.server.manner, FILES.get(self.path.rpartition("/")[2])
        if manner == "hangs":
            self.server.released.wait(30)
            return
        if manner == "refuses" or content is None:
            self.send_error(403)
            return
        self.send_response(200)
        self.send_header("Content-Length", str(len(content)))
        self.send_header("ETag", hashlib.sha256(content).hexdigest())
        self.send_header("X-Repo-Commit", HUB_ENTRIES["minilm"].revision)
        self.end_headers()
        if self.command == "GET":
            with suppress(OSError):
                self.wfile.write(b"?" * len(content) if manner == "damages" else content)

    def log_message(self, *arguments):
        """Keeps the test output clean."""


@pytest.fixture(scope="module")
def source():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as source:
        source.manner, source.released = "succeeds", threading.Event()
        threading.Thread(target=source.serve_forever, args=(0.01,)).start()
        yield source
        source.released.set()
        source.shutdown()


@pytest.fixture(scope="module")
def server(browser, source, tmp_path_factory):
    folder = tmp_path_factory.mktemp("downloads")
    environment = {
        "HF_ENDPOINT": f"http://127.0.0.1:{source.server_port}",
        "HF_HUB_CACHE": str(folder / "hub"),
        "LEXCORE_CACHE": str(folder / "cache"),
        "no_proxy": "127.0.0.1",
    }
    with running.dashboard(command=(sys.executable, "-m", "tests.browser.redirected_app"), **environment) as started:
        yield started


def fail_in_turn(page, source, button, causes):
    for source.manner, cause in causes.items():
        button.click()
        expect(page.get_by_role("alert").filter(has_text=cause).filter(has_text="unchanged")).to_be_visible()
        settle(page)
    source.manner = "succeeds"
    button.click()


def test_the_catalogue(new_visitor, source):
    page = new_visitor("Data")
    page.get_by_role("radio", name="Catalogue").click()
    causes = {"refuses": "answered 403", "hangs": "did not answer in time", "damages": "checksum"}
    fail_in_turn(page, source, page.get_by_role("button", name="and merge in"), causes)
    expect(page.get_by_text("Mine: 2 pairs")).to_be_visible()


def test_the_hub(new_visitor, source):
    page = new_visitor("Data")
    page.get_by_role("radio", name="Model hub").click()
    page.get_by_role("combobox", name="Model").click()
    page.get_by_role("option", name="all-MiniLM").click()
    causes = {"hangs": "Could not download", "damages": "was damaged", "refuses": "Could not download"}
    fail_in_turn(page, source, page.get_by_role("button", name="Download 90.9 MB"), causes)
    expect(page.get_by_text("3 words × 2 dimensions")).to_be_visible()
