"""The store deletes only on evidence, and finds a way on when its disk is full or its files are damaged."""

import os
import sqlite3
import time
from contextlib import closing

import pytest

import lexcore
from lexcore import LexcoreError
from lexcore.data.documents import Documents
from lexcore.server.work.blobs import DiskBlobs
from lexcore.server.work.database import Database
from tests.server.host import STARTER, Host, parts_in

DAY = 86400
PAGE = 1024
TEXTS = Documents("texts.csv", {"text": tuple(f"Text {number}." for number in range(100))})


class Crash(BaseException):
    """Stands for the end of the process."""


@pytest.fixture
def wait(monkeypatch):
    def wait(seconds):
        later = time.time() + seconds
        monkeypatch.setattr(time, "time", lambda: later)

    return wait


def keep_house(host):
    host.visitors.expire()
    host.store.expire(present=host.visitors)
    host.store.tidy()


def names_of(folder, keys):
    return [Host(folder).admit(key).workspace.vectors_name for key in keys]


def test_parts_outlive_a_history_that_is_moved_away_and_back(folder, tmp_path, wait):
    Host(folder).load(5)
    (folder / "history.sqlite").rename(tmp_path / "away")
    wait(1000 * DAY)
    host = Host(folder, total=1)
    with pytest.raises(LexcoreError, match="full"):
        host.load(5)
    keep_house(host)
    (tmp_path / "away").replace(folder / "history.sqlite")
    assert len(Host(folder).admit().workspace.vectors) == 5


@pytest.mark.parametrize(("days", "name"), [(1, "starter"), (30, "5"), (float("inf"), "5")])
def test_the_days_that_count_are_those_that_the_server_has_now(folder, wait, days, name):
    Host(folder, seconds=DAY).load(5)
    wait(2 * DAY)
    keep_house(Host(folder, seconds=days * DAY))
    assert names_of(folder, ["her"]) == [name]


def test_stored_work_expires_unless_its_owner_is_on_some_server_or_keeps_it_for_good(folder, wait):
    Host(folder).load(3, "operator")
    Host(folder, seconds=DAY).load(4, "gone")
    here, beside = Host(folder, seconds=DAY), Host(folder, seconds=DAY)
    here.load(5, "here")
    beside.load(6, "beside")
    wait(2 * DAY)
    beside.visitors.expire()
    keep_house(here)
    lost = {key: Host(folder).admit(key, had_work=True).lost for key in ("operator", "gone", "here", "beside")}
    assert lost == {"operator": "", "gone": "work", "here": "", "beside": ""}
    assert len(parts_in(folder)) == 3


@pytest.mark.parametrize(
    "damage",
    [lambda content: content[: len(content) * 2 // 5], lambda content: content.replace(b"Text 7.", b"Text 8.")],
    ids=["cut", "altered"],
)
def test_a_damaged_part_does_not_load_as_whole(folder, damage):
    Host(folder).change(documents=TEXTS)
    (path,) = parts_in(folder)
    path.write_bytes(damage(path.read_bytes()))
    visitor = Host(folder).admit()
    assert (visitor.workspace.documents, visitor.lost) == (None, "documents")


def test_undo_from_a_damaged_table_brings_back_the_earlier_one_by_its_name(folder):
    Host(folder).load(5)
    earlier = parts_in(folder)
    Host(folder).change(vectors=lexcore.Vectors(["hot"], [[1, 2]]))
    (later,) = set(parts_in(folder)).difference(earlier)
    later.write_bytes(b"damage")
    workspace = Host(folder).move()
    assert (workspace.vectors_name, len(workspace.vectors)) == ("5", 5)


def test_one_part_does_not_pass_for_another(folder):
    Host(folder).load(5)
    (hers,) = parts_in(folder)
    Host(folder).load(6, "him")
    (his,) = set(parts_in(folder)) - {hers}
    hers.write_bytes(his.read_bytes())
    assert Host(folder).admit().lost == "vectors"


def test_typing_does_not_give_up_a_part_that_cannot_be_read_for_now(folder, tmp_path):
    Host(folder).load(5)
    (path,) = parts_in(folder)
    path.rename(tmp_path / "away")
    Host(folder).change(view={"seeds": "hot"})
    (tmp_path / "away").rename(path)
    assert names_of(folder, ["her"]) == ["5"]


def crash_while_loading(folder, key, monkeypatch):
    def write_half(blobs, name, part):
        (folder / "parts" / f".{name}~crash.partial").write_bytes(b"private")
        raise Crash

    host = Host(folder)
    with monkeypatch.context() as patch, pytest.raises(Crash):
        patch.setattr(DiskBlobs, "write", write_half)
        patch.setattr(host.store, "take_back", lambda *_: None)
        host.load(len(key), key)


def test_starting_afresh_takes_ones_own_partial_files_and_time_takes_the_rest(folder, monkeypatch, wait):
    crash_while_loading(folder, "somebody", monkeypatch)
    others = parts_in(folder)
    crash_while_loading(folder, "her", monkeypatch)
    (folder / "parts" / ".0123456789abcdef.partial").touch()
    host = Host(folder)
    host.visitors.forget(host.admit())
    assert parts_in(folder) == others
    wait(DAY)
    (folder / "parts" / "somebody's notes.txt").touch()
    keep_house(host)
    assert [path.name for path in parts_in(folder)] == ["somebody's notes.txt"]


def test_a_full_disk_lets_a_visitor_in_and_start_afresh(folder, monkeypatch, wait):
    Host(folder).load(5)
    wait(DAY)
    write = Database.write

    def write_if_room(database, *arguments):
        if (folder / "reserve").exists():
            raise LexcoreError("database or disk is full")
        return write(database, *arguments)

    monkeypatch.setattr(Database, "write", write_if_room)
    host = Host(folder)
    with pytest.raises(LexcoreError, match="full"):
        host.load(6)
    host.visitors.forget(host.admit())
    assert (host.admit().workspace, parts_in(folder)) == (STARTER, [])
    assert (folder / "reserve").stat().st_size > 0


def test_old_steps_give_way_to_a_visitors_quota(folder):
    host = Host(folder, each=500_000)
    for size in (200, 201, 202):
        host.load(size)
    assert len(parts_in(folder)) == 2
    assert host.move().vectors_name == "201"


@pytest.mark.parametrize("is_undone", [False, True])
def test_history_gives_way_to_others_work_but_not_to_work_that_cannot_fit(folder, is_undone):
    host = Host(folder, total=700_000)
    for size in (200, 201, 202):
        host.load(size)
    if is_undone:
        host.move()
        host.move()
    with pytest.raises(LexcoreError, match="disk is full"):
        host.load(550, "him")
    assert len(parts_in(folder)) == 3
    host.load(400, "him")
    assert names_of(folder, ["her", "him"]) == ["200" if is_undone else "202", "400"]
    assert (host.admit().position.undo, host.admit().position.redo, len(parts_in(folder))) == (None, None, 2)


def test_free_pages_do_not_count_against_the_quota(folder):
    host = Host(folder, total=400_000)
    host.change(view={"seeds": "hot " * 100_000})
    host.visitors.forget(host.admit())
    host.load(300)
    assert (folder / "history.sqlite").stat().st_size > 400_000
    assert names_of(folder, ["her"]) == ["300"]


def test_no_lock_is_held_while_a_table_is_written(folder, monkeypatch):
    write = DiskBlobs.write

    def write_after_another_server(*arguments):
        Host(folder).change(view={"seeds": "hot"})
        write(*arguments)

    monkeypatch.setattr(DiskBlobs, "write", write_after_another_server)
    Host(folder).load(5)
    workspace = Host(folder).admit().workspace
    assert (workspace.vectors_name, workspace.view) == ("5", {"seeds": "hot"})


def test_the_journal_needs_no_shared_memory(folder):
    host = Host(folder)
    host.load(5)
    assert sorted(path.name for path in folder.glob("history*")) == ["history.sqlite", "history.sqlite-journal"]


def test_a_folder_of_a_later_version_is_left_alone(folder):
    Host(folder)
    with closing(sqlite3.connect(folder / "history.sqlite")) as database:
        database.execute("PRAGMA user_version = 99")
    with pytest.raises(LexcoreError, match="later version"):
        Host(folder)


def fill(folder, keys):
    """Each visitor's settings and words are long enough to have pages of their own."""
    host = Host(folder)
    for key in keys:
        host.load(len(key), key)
        host.change(key, vectors_name=f"{key} " * 800, view={"seeds": f"{key}, " * 600})
    return host


def overwrite(folder, page, filler=b"\xff"):
    with (folder / "history.sqlite").open("r+b") as stream:
        stream.seek(page * PAGE)
        stream.write(filler * PAGE)


def test_a_corrupt_page_costs_its_owner_a_step_and_others_nothing(folder):
    beside = fill(folder, ["her", "him"])
    content = (folder / "history.sqlite").read_bytes()
    overwrite(folder, content.index(b"her " * 250) // PAGE)
    damaged = (folder / "history.sqlite").read_bytes()
    host = Host(folder)
    her = host.admit()
    assert (her.lost, her.workspace.vectors_name, her.workspace.view["seeds"]) == ("latest changes", "3", "her, " * 600)
    him = host.admit("him")
    assert (him.lost, him.workspace.vectors_name, him.position.undo) == ("", "him " * 800, "changing")
    (kept,) = folder.glob("damaged-*")
    assert kept.read_bytes()[PAGE:] == damaged[PAGE:]
    assert beside.admit().lost == "latest changes"
    beside.load(7)
    assert names_of(folder, ["her"]) == ["7"]


def test_a_corrupt_page_that_only_leads_to_rows_costs_nothing(folder):
    keys = [f"visitor {number}" for number in range(8)]
    fill(folder, keys)
    with closing(sqlite3.connect(folder / "history.sqlite")) as database:
        roots = database.execute("SELECT rootpage FROM sqlite_master WHERE name IN ('steps', 'visitors')").fetchall()
    for (page,) in [(1,), *roots]:
        overwrite(folder, page - 1)
    host = Host(folder)
    for key in keys:
        visitor = host.admit(key, had_work=True)
        assert (visitor.lost, visitor.workspace.vectors_name) == ("", f"{key} " * 800)
        assert visitor.workspace.view == {"seeds": f"{key}, " * 600}


@pytest.mark.parametrize("damage", ["zeros", "ones", "cut"])
def test_whichever_page_is_damaged_all_can_work_on_and_none_loses_work_unawares(folder, tmp_path, monkeypatch, damage):
    monkeypatch.setattr(os, "fsync", lambda _: None)
    keys = ["her", "other"]
    fill(folder, keys)
    content = (folder / "history.sqlite").read_bytes()
    parts = {path.name: path.read_bytes() for path in parts_in(folder)}
    for page in range(len(content) // PAGE):
        copy = tmp_path / str(page)
        (copy / "parts").mkdir(parents=True)
        for name, part in parts.items():
            (copy / "parts" / name).write_bytes(part)
        (copy / "history.sqlite").write_bytes(content[: page * PAGE] if damage == "cut" else content)
        if damage != "cut":
            overwrite(copy, page, b"\0" if damage == "zeros" else b"\xff")
        host = Host(copy)
        for key in keys:
            visitor = host.admit(key, had_work=True)
            host.change(key, settings=lexcore.Settings(gamma=3))
            is_whole = visitor.workspace.vectors_name == f"{key} " * 800 and visitor.workspace.view
            assert is_whole or visitor.lost, page
            assert Host(copy).admit(key).workspace.settings.gamma == 3
        keep_house(host)
        assert {path.name for path in parts_in(copy)} == set(parts), page
