import stat
from dataclasses import fields
from pathlib import Path

import numpy as np
import pytest

import lexcore
from lexcore import LexcoreError
from lexcore.data import WordList
from lexcore.errors import Cancelled
from lexcore.server.work import blobs
from lexcore.server.work.store import MOST_UNDOS
from lexcore.server.work.visitors import LIFETIME
from tests.server.host import STARTER, Host, described, parts_in

SAMPLE = Path(__file__).parents[1] / "io" / "projects" / "version-2.zip"


@pytest.fixture(params=["on disk", "in memory"])
def host(request, folder):
    return Host(folder if request.param == "on disk" else None)


def test_every_field_the_view_and_the_history_outlive_a_restart(folder):
    before, project = Host(folder), lexcore.load_project(SAMPLE)
    before.change(action="opening", **{field.name: getattr(project, field.name) for field in fields(project)})
    before.load(5)
    before.move()
    before.change(view={"seeds": "hot"})
    visitor = Host(folder).admit(had_work=True)
    assert described(visitor.workspace) == described(project.changed(view={"seeds": "hot"}))
    assert (visitor.position.undo, visitor.position.redo) == ("opening", "loading 5")
    assert (visitor.workspace.view, visitor.lost) == ({"seeds": "hot"}, "")
    assert Host(folder).admit("him").workspace is STARTER


def test_undo_goes_back_fifty_steps_and_redo_returns(host):
    for size in range(1, MOST_UNDOS + 3):
        host.change(vectors=lexcore.Vectors(map(str, range(size)), np.ones((size, 2))))
    assert [len(host.move().vectors) for _ in range(MOST_UNDOS)] == list(range(MOST_UNDOS + 1, 1, -1))
    assert host.admit().position.undo is None
    assert len(host.move(back=False).vectors) == 3
    host.load(99)
    assert (host.admit().position.undo, host.admit().position.redo) == ("loading 99", None)


def test_a_run_of_slider_moves_is_one_step_and_no_change_is_none(host):
    host.load(5)
    host.load(5)
    for gamma in (1, 2, 3):
        host.change(merge=True, settings=lexcore.Settings(gamma=gamma))
    assert host.move().settings == STARTER.settings
    assert host.move().vectors is STARTER.vectors


def test_undo_and_redo_put_back_only_the_controls_that_the_step_altered(host):
    host.change(view={"seeds": "hot", "word": "east"})
    assert host.admit().position.undo is None
    host.load(5, view={"word": "east", "pole": "good"})
    host.change(view={"word": "west", "pole": "good"})
    assert host.move().view == {"seeds": "hot", "word": "west"}
    host.change(view={"seeds": "hot", "word": "north"})
    assert host.move(back=False).view == {"word": "north", "pole": "good"}


def test_a_view_over_the_limit_is_refused(host):
    host.change(view={"seeds": "hot"})
    with pytest.raises(LexcoreError, match="500,000 characters"):
        host.change(view={"seeds": "hot " * 200_000})
    assert host.admit().workspace.view == {"seeds": "hot"}


def test_a_change_is_worked_out_again_if_another_server_writes_first(folder):
    one, other = Host(folder), Host(folder)

    def type_seeds(data):
        if not data.view:
            other.change(view={"word": "east"})
        return data.changed(view={**data.view, "seeds": "hot"})

    one.visitors.update(one.admit(), "typing", type_seeds)
    assert other.admit().workspace.view == {"word": "east", "seeds": "hot"}


def test_starting_afresh_empties_the_uploads_of_every_server(folder):
    one, other = Host(folder), Host(folder)
    for host in (one, other):
        host.admit().uploads["corpus"] = "private"
    one.visitors.forget(one.admit())
    assert one.admit().uploads == other.admit().uploads == {}


def test_a_table_is_stored_once_for_the_owner_alone_and_a_verdict_leaves_it_be(folder):
    host = Host(folder)
    host.load(300)
    (table,) = parts_in(folder)
    written = table.stat().st_mtime_ns
    host.load(300, "him")
    host.change(word_lists=(WordList(("w0",)).judged("w1", True),))
    assert (parts_in(folder), table.stat().st_mtime_ns) == ([table], written)
    assert not any(stat.S_IMODE(path.stat().st_mode) & 0o077 for path in (folder, *folder.rglob("*")))


def test_visitors_who_return_to_one_table_share_it_in_memory(folder):
    for key in ("her", "him"):
        Host(folder).change(key, vectors=lexcore.Vectors(["hot"], [[1, 2]], notes=["A note."]))
    host = Host(folder)
    assert host.admit("her").workspace.vectors is host.admit("him").workspace.vectors


def test_starting_afresh_leaves_no_trace_and_spares_what_others_use(folder):
    host = Host(folder)
    host.load(5, "him")
    host.load(5)
    host.load(7, word_lists=(WordList(("w0",)).judged("confidential", True),))
    host.visitors.forget(host.admit())
    assert len(parts_in(folder)) == 1
    assert not any(b"confidential" in path.read_bytes() for path in folder.glob("history*"))
    assert (Host(folder).admit().workspace, len(Host(folder).admit("him").workspace.vectors)) == (STARTER, 5)


def test_a_damaged_table_is_named_the_rest_is_kept_and_loading_it_again_mends_it(folder):
    lists = (WordList(("w0",)).judged("w1", True),)
    Host(folder).load(5, word_lists=lists)
    parts_in(folder)[0].write_bytes(b"damage")
    host = Host(folder)
    visitor = host.admit()
    assert (visitor.lost, visitor.workspace.vectors_name, visitor.workspace.word_lists) == ("vectors", "starter", lists)
    host.load(5)
    assert len(host.admit().workspace.vectors) == len(Host(folder).admit().workspace.vectors) == 5


def test_two_servers_on_one_folder_build_on_each_others_changes(folder):
    one, other = Host(folder), Host(folder)
    visitor = one.admit()
    other.load(5)
    one.visitors.update(visitor, "editing", lambda data: data.edited(lexcore.Lexicon([("w0", "w1")])))
    assert (len(other.admit().workspace.vectors), other.admit().workspace.edits) == (5, 1)


def test_a_refused_change_loses_nothing(host):
    host.load(600)
    host.load(100, "him")
    with pytest.raises(LexcoreError, match="for each visitor"):
        host.load(660, "him")
    with pytest.raises(LexcoreError, match="full"):
        host.load(500, "him")
    assert [len(host.admit(key).workspace.vectors) for key in ("her", "him")] == [600, 100]


def test_a_change_that_is_cancelled_or_cannot_be_written_is_not_made(folder, monkeypatch):
    def cancel(_):
        raise Cancelled

    def fail(_):
        raise OSError(28, "No space left on device")

    host = Host(folder)
    host.load(5)
    with pytest.raises(Cancelled):
        host.visitors.update(host.admit(), "renaming", lambda data: data.changed(vectors_name="x"), progress=cancel)
    monkeypatch.setattr(blobs.os, "fsync", fail)
    with pytest.raises(LexcoreError, match="No space"):
        host.load(7)
    assert host.admit().workspace.vectors_name == Host(folder).admit().workspace.vectors_name == "5"
    assert len(parts_in(folder)) == 1


def test_a_visitor_who_left_makes_room_and_loses_only_what_was_not_stored(host):
    host.load(600)
    host.admit().last_seen -= 600
    host.load(500, "him")
    assert "her" not in host.visitors
    host.admit("him").last_seen -= 600
    visitor = host.admit(had_work=True)
    assert (visitor.workspace.vectors_name, visitor.lost) == (("600", "") if host.store.folder else ("starter", "work"))


def test_work_in_memory_expires():
    host = Host(None)
    host.load(5)
    host.load(5, "him")
    host.admit().last_seen -= LIFETIME + 1
    host.visitors.expire()
    assert [host.admit(key).workspace.vectors_name for key in ("her", "him")] == ["starter", "5"]
