"""work-folder-1.zip was written by the first release, and copied while its server ran, with its write-ahead log.

"her" opened version-2-analyst.zip, loaded texts and analogies, accepted a word, undid that, and typed.
"operator" changed a setting on a server that keeps work for good.
"""

import sqlite3
import time
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

import lexcore
from tests.server.host import STARTER, Host, described, parts_in

SAMPLE = Path(__file__).with_name("work-folder-1.zip")
PROJECT = Path(__file__).parents[1] / "io" / "projects" / "version-2-analyst.zip"
TYPED = {"word": "cold", "fold": True}


@pytest.fixture(autouse=True)
def sample(folder):
    with zipfile.ZipFile(SAMPLE) as archive:
        archive.extractall(folder)


def test_it_opens_whole_with_its_view_and_history(folder):
    host = Host(folder)
    visitor = host.admit(had_work=True)
    assert (visitor.position.undo, visitor.position.redo) == ("loading texts", "accepting peril")
    assert visitor.workspace.view == TYPED
    assert visitor.workspace.documents.texts == tuple(f"Text {number} is 热." for number in range(100))
    assert visitor.workspace.test_sets["capitals"].sections == ((("hot", "cold", "warm", "cool"),),)
    assert host.move(back=False).dictionary.categories["heat"] == ("hot", "warm*", "peril")
    host.move()
    assert described(host.move()) == described(lexcore.load_project(PROJECT).changed(view=TYPED))
    assert described(host.move()) == described(STARTER.changed(view=TYPED))
    assert visitor.lost == ""


def test_work_goes_on_from_it_and_can_be_deleted(folder):
    Host(folder).change(view={"word": "hot"})
    assert Host(folder).admit().position.redo == "accepting peril"
    Host(folder).change(settings=lexcore.Settings(gamma=3))
    host = Host(folder)
    assert (len(host.move().documents), host.admit().lost) == (100, "")
    host.visitors.forget(host.admit())
    assert parts_in(folder) == []


def test_its_days_count_from_the_upgrade_and_what_was_kept_for_good_stays(folder, monkeypatch):
    host = Host(folder, seconds=100)
    host.store.expire(present=())
    assert host.store.snapshot("her").position.step
    later = time.time() + 200
    monkeypatch.setattr(time, "time", lambda: later)
    host.store.expire(present=())
    assert host.admit(had_work=True).lost == "work"
    assert host.admit("operator").workspace.settings.gamma == 3


def test_no_cut_part_loads_as_whole(folder):
    for path in parts_in(folder):
        content = path.read_bytes()
        for end in {len(content) // 2, len(content) - 8, content.rfind(b"\n", 0, -1) + 1}:
            path.write_bytes(content[:end])
            host = Host(folder)
            for back in (False, True, True, False):
                host.move(back)
            assert host.admit().lost, (path.name, end)
        path.write_bytes(content)


def test_it_opens_with_a_corrupt_first_page(folder):
    with closing(sqlite3.connect(folder / "history.sqlite")) as database:
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    with (folder / "history.sqlite").open("r+b") as stream:
        stream.write(bytes(1024))
    visitor = Host(folder).admit()
    assert (len(visitor.workspace.documents), visitor.workspace.view, visitor.lost) == (100, TYPED, "")


def test_altered_texts_do_not_load(folder):
    for path in (folder / "parts").glob("documents*"):
        path.write_bytes(path.read_bytes().replace(b"Text 7 ", b"Text 8 "))
    assert Host(folder).admit().lost == "documents"
