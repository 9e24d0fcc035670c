import pytest

from lexcore import LexcoreError
from lexcore.resources import data_folder


@pytest.fixture
def folder(tmp_path, monkeypatch):
    for name in ("data/a.vec", "data/sets/b.txt", "data/.hidden", "data/.git/config", "outside/c.txt"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(name)
    folder = tmp_path / "data"
    links = {"alias": "a.vec", "out": "../outside/c.txt", "away": "../outside", "peek": ".hidden", "loop": "loop"}
    for name, target in links.items():
        (folder / name).symlink_to(target)
    monkeypatch.setenv("LEXCORE_DATA", str(folder))
    return folder


def test_only_visible_files_inside_are_listed(folder):
    assert data_folder.list_files() == ["a.vec", "alias", "sets/b.txt"]
    assert data_folder.resolve("sets/b.txt").read_text() == "data/sets/b.txt"


@pytest.mark.parametrize("name", ["../outside/c.txt", "out", "away/c.txt", ".hidden", "sets", "", "sets/../a.vec"])
def test_only_listed_names_resolve(folder, name):
    with pytest.raises(LexcoreError, match="not in the data folder"):
        data_folder.resolve(name)


def test_a_long_list_keeps_the_files_nearest_the_top(folder, monkeypatch):
    monkeypatch.setattr(data_folder, "MOST_FILES", 2)
    assert data_folder.list_files() == ["a.vec", "alias"]


@pytest.mark.parametrize("named", ["", "no/such/folder"])
def test_without_a_folder(monkeypatch, named):
    monkeypatch.setenv("LEXCORE_DATA", named)
    assert (data_folder.data_folder(), data_folder.list_files()) == (None, [])
