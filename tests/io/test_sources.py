import bz2
import gzip
import io
import zipfile
from pathlib import Path

import pytest
from hypothesis import given, strategies as st

from lexcore import LexcoreError
from lexcore.io.sources import ChooseMember, Upload, archive_members, atomic_write, open_source, read_source

CASES = Path(__file__).parents[1] / "cases"
TEXT = b"hot cold\n" * 500


def zipped(members, method=zipfile.ZIP_DEFLATED):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return packed.getvalue()


WRAPPED = {
    "pairs.txt": TEXT,
    "pairs.txt.gz": gzip.compress(TEXT),
    "pairs.txt.bz2": bz2.compress(TEXT),
    "folder.zip": zipped({"a/": "", "a/pairs.txt": TEXT, "a/.DS_Store": "x", "__MACOSX/a/._pairs.txt": "x"}),
    "twice.zip": zipped({"pairs.txt.gz": gzip.compress(TEXT)}),
}


@pytest.mark.parametrize("name", WRAPPED)
def test_wrappers_come_off_paths_and_uploads(name, tmp_path):
    (tmp_path / name).write_bytes(WRAPPED[name])
    for source in (tmp_path / name, str(tmp_path / name), Upload(name, WRAPPED[name])):
        assert read_source(source, len(TEXT)) == ("pairs.txt", TEXT)


@pytest.mark.parametrize("name", WRAPPED)
def test_the_limit_counts_unpacked_bytes(name):
    with pytest.raises(LexcoreError, match="limit of 4 kB"):
        read_source(Upload(name, WRAPPED[name]), 4000)


def test_the_wrapper_is_told_from_the_content():
    assert read_source(Upload("pairs.txt", gzip.compress(TEXT)), 10**6)[1] == TEXT
    assert read_source(Upload("pairs.gz", b"BZh is a word"), 10**6)[1] == b"BZh is a word"


def test_several_members_need_a_choice():
    upload = Upload("two.zip", zipped({"a.txt": "first", "b.txt": "second"}))
    assert archive_members(upload) == ["a.txt", "b.txt"]
    with pytest.raises(ChooseMember) as refusal:
        read_source(upload, 100)
    assert refusal.value.members == ("a.txt", "b.txt")
    with open_source(upload, 100, "b.txt") as stream:
        assert (stream.read(), stream.share_read()) == (b"second", 1)


def test_a_workbook_is_not_a_wrapper():
    path = CASES / "lexicons" / "workbook.xlsx"
    assert archive_members(path) == []
    assert read_source(path, 10**6) == (path.name, path.read_bytes())


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (CASES / "absent.txt", "does not exist"),
        (CASES, "folder"),
        (CASES / "vectors" / "download_b.bin", "LFS"),
        (Upload("a", b""), "empty"),
        (Upload("a", gzip.compress(b"")), "empty"),
        (Upload("a", zipped({})), "empty"),
        (Upload("a", gzip.compress(TEXT)[:-9]), "cut short"),
        (Upload("a", zipped({"a": TEXT})[:-30]), "cut short"),
        (Upload("a", zipped({"a": TEXT}, zipfile.ZIP_BZIP2)), "unusual method"),
        (Upload("a", b"\xfd7zXZ\0\0"), "xz"),
    ],
)
def test_refusals_name_the_cause(source, cause):
    with pytest.raises(LexcoreError, match=cause):
        read_source(source, 10**6)


@given(st.sampled_from(list(WRAPPED)), st.integers(0, 400), st.binary(min_size=1, max_size=4))
def test_damage_raises_only_our_error(name, place, noise):
    content = WRAPPED[name]
    place %= len(content)
    try:
        _, read = read_source(Upload(name, content[:place] + noise + content[place + len(noise) :]), 10**6)
    except LexcoreError as error:
        assert "\n" not in str(error)
    else:
        assert read


def test_a_write_appears_whole_with_usual_permissions(tmp_path):
    with atomic_write(tmp_path / "new") as stream:
        stream.write(b"all")
        assert not (tmp_path / "new").exists()
    (tmp_path / "usual").touch()
    assert (tmp_path / "new").read_bytes() == b"all"
    assert (tmp_path / "new").stat().st_mode == (tmp_path / "usual").stat().st_mode


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path):
    (tmp_path / "kept").write_bytes(b"old")
    with pytest.raises(KeyboardInterrupt), atomic_write(tmp_path / "kept") as stream:
        stream.write(b"half")
        raise KeyboardInterrupt
    assert [(path.name, path.read_bytes()) for path in tmp_path.iterdir()] == [("kept", b"old")]


def test_a_write_to_a_missing_folder_is_refused(tmp_path):
    with pytest.raises(LexcoreError, match="Cannot write"), atomic_write(tmp_path / "absent" / "file"):
        pass
