import pytest

from lexcore import LexcoreError
from lexcore.server.visitors import LIFETIME, VisitorStore


@pytest.fixture
def store():
    """Numbers stand in for workspaces, each its own size."""
    return VisitorStore(each=60, total=100, size_of=int)


def test_only_an_id_that_the_server_gave_out_is_honoured(store):
    first = store.admit("chosen-by-the-browser", 0)
    assert first.id != "chosen-by-the-browser"
    assert len(first.id) >= 43
    assert store.admit(first.id, 0) is first
    assert store.admit(None, 0) is not first


def test_a_refused_change_loses_nothing(store):
    first, second = store.admit(None, 0), store.admit(None, 0)
    store.update(first, lambda _: 60)
    store.update(second, lambda _: 10)
    with pytest.raises(LexcoreError, match="for each visitor"):
        store.update(second, lambda _: 61)
    with pytest.raises(LexcoreError, match="full"):
        store.update(second, lambda _: 50)
    assert (first.workspace, second.workspace) == (60, 10)


def test_a_visitor_who_left_makes_room(store):
    first, second = store.admit(None, 0), store.admit(None, 0)
    store.update(first, lambda _: 60)
    first.last_seen -= 600
    store.update(second, lambda _: 50)
    assert store.admit(first.id, 0).workspace == 0


def test_data_expire(store):
    old, recent = store.admit(None, 0), store.admit(None, 0)
    old.last_seen -= LIFETIME + 1
    store.expire()
    assert store.admit(old.id, 0) is not old
    assert store.admit(recent.id, 0) is recent
