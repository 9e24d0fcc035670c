import hashlib
import re
import threading
from contextlib import suppress
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from lexcore import Cancelled, LexcoreError
from lexcore.resources import catalogue
from lexcore.resources.catalogue import ENTRIES, download, load_entry, locate

CONTENT = b"hot\tcold\t1.5\n" * 5_000
finished = threading.Event()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        if self.path == "/stalled":
            finished.wait(10)
            return
        self.send_response(404 if self.path == "/missing" else 200)
        if self.path != "/endless":
            self.send_header("Content-Length", str(len(CONTENT)))
        self.end_headers()
        with suppress(OSError):
            self.wfile.write({"/altered": CONTENT.upper(), "/cut": CONTENT[:100]}.get(self.path, CONTENT))
            while self.path == "/endless":
                self.wfile.write(CONTENT)

    def log_message(self, *arguments):
        """Keeps the test output clean."""


@pytest.fixture(scope="module")
def server():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield f"http://127.0.0.1:{server.server_port}"
        finished.set()
        server.shutdown()


@pytest.fixture
def entry_at(server, tmp_path, monkeypatch):
    monkeypatch.setenv("LEXCORE_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("LEXCORE_DATA", str(tmp_path / "data"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    fields = {"name": "Mine", "form": "rated", "path": "sets/mine.txt", "bytes": len(CONTENT)}
    entry = replace(ENTRIES[0], sha256=hashlib.sha256(CONTENT).hexdigest(), **fields)
    return lambda route: replace(entry, address=f"{server}/{route}")


def test_entries_are_distinct_credited_and_pinned():
    for field in ("key", "name", "path", "sha256"):
        assert len({getattr(entry, field) for entry in ENTRIES}) == len(ENTRIES)
    for entry in ENTRIES:
        assert entry.credit and entry.terms and entry.bytes > 0
        assert re.fullmatch(r"https://raw\.githubusercontent\.com/[^/]+/[^/]+/[0-9a-f]{40}/.+", entry.address)


def test_a_download_is_kept_and_loads(entry_at, tmp_path):
    entry, shares = entry_at("good"), []
    with pytest.raises(LexcoreError, match="Download it"):
        load_entry(entry)
    assert download(entry, shares.append) == locate(entry) == tmp_path / "cache/sets/mine.txt"
    assert shares == sorted(shares) and shares[-1] == 1
    assert (load_entry(entry).name, len(load_entry(entry).pairs)) == ("Mine", 5_000)
    assert download(entry_at("missing")) == locate(entry)


@pytest.mark.parametrize(
    ("route", "cause"),
    [
        ("missing", "404"),
        ("altered", "checksum"),
        ("endless", "checksum"),
        ("cut", "broke off"),
        ("stalled", "in time"),
    ],
)
def test_a_failed_download_leaves_nothing(entry_at, tmp_path, monkeypatch, route, cause):
    if route == "stalled":
        monkeypatch.setattr(catalogue, "TIMEOUT_SECONDS", 0.1)
    with pytest.raises(LexcoreError, match=cause):
        download(entry_at(route))
    assert not list(tmp_path.iterdir())


def test_a_cancelled_download_leaves_nothing(entry_at, tmp_path):
    def cancel(done):
        if done > 0:
            raise Cancelled

    with pytest.raises(Cancelled):
        download(entry_at("good"), cancel)
    assert not list(tmp_path.iterdir())


def test_a_cache_that_cannot_be_made(entry_at, tmp_path):
    (tmp_path / "cache").touch()
    with pytest.raises(LexcoreError, match="LEXCORE_CACHE"):
        download(entry_at("good"))


@pytest.mark.parametrize("name", ["sets/mine.txt", "mine.txt", "good"])
def test_the_data_folder_comes_first_unless_its_copy_is_altered(entry_at, tmp_path, name):
    entry, copy = entry_at("good"), tmp_path / "data" / name
    cached = download(entry)
    copy.parent.mkdir(parents=True)
    copy.write_bytes(CONTENT)
    assert locate(entry) == copy
    copy.write_bytes(CONTENT.upper())
    assert locate(entry) == cached
