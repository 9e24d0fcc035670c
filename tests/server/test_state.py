import gc
import os
import time
import weakref
from types import SimpleNamespace

import pytest

from lexcore.compute import silent
from lexcore.server import state
from lexcore.server.work.visitors import LIFETIME


@pytest.fixture
def server(monkeypatch, tmp_path):
    monkeypatch.setenv("LEXCORE_WORK", str(tmp_path))
    return state.Server(is_shared=True, upload_bytes=10_000)


@pytest.fixture
def path(tmp_path):
    (tmp_path / "table.txt").write_text("hot 1 0.5\ncold 0.5 1\n")
    return tmp_path / "table.txt"


def test_visitors_share_a_public_table_at_no_cost_to_their_allowance(server, path):
    first, second = (server.public_vectors([path], None, None, silent) for _ in range(2))
    assert first is second
    assert len(server.public_vectors([path], 1, None, silent)) == 1
    visitor = server.admit("key", had_work=False)
    server.visitors.update(visitor, "loading", lambda data: data.changed(vectors=first))
    assert visitor.nbytes == 0
    restarted = state.Server(is_shared=True, upload_bytes=10_000)
    restarted.visitors.catch_up(again := restarted.admit("key", had_work=True))
    assert (again.workspace.vectors.words, again.nbytes) == (first.words, 0)


def test_a_public_table_is_read_again_once_changed_and_freed_once_unused(server, path):
    old = server.public_vectors([path], None, None, silent)
    path.write_text("new 1 0.5\nold 0.5 1\n")
    os.utime(path, ns=(0, 0))
    assert server.public_vectors([path], None, None, silent).words == ("new", "old")
    old = weakref.ref(old)
    gc.collect()
    assert old() is None


def test_housekeeping_drops_expired_visitors_and_stale_results(server):
    tab = SimpleNamespace(owner="", slots={}, waiting_since=0)
    visitor, job = server.admit(None, had_work=False), server.jobs.submit(tab, "slot", "key", lambda _: 7)
    assert job.finished.wait(20)
    server.tidy()
    assert server.jobs.find("key") is job
    assert visitor.key in server.visitors
    visitor.last_seen = job.last_used = time.monotonic() - 2 * LIFETIME
    server.tidy()
    assert server.jobs.find("key") is None
    assert visitor.key not in server.visitors
