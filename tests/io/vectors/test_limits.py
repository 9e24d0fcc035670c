import gzip
import io
import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, strategies as st
from numpy.lib import format as npy_format

from lexcore import LexcoreError, Vectors
from lexcore.io.vectors import FORMATS, vector_file

ROOT = Path(__file__).parents[3]
SAMPLES = [path.read_bytes() for path in sorted((ROOT / "tests/cases/vectors").glob("*.*")) if path.stat().st_size]
SAMPLES += [vector_file(Vectors("ab", [[0.5, 1], [2, 3]]), format) for format in FORMATS]

UNDER_A_CAP = """
import json, pathlib, resource, sys
resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))
from lexcore import LexcoreError
from lexcore.io.vectors import load_vectors

messages = {}
for folder in pathlib.Path(sys.argv[1]).iterdir():
    try:
        load_vectors(*folder.iterdir())
    except LexcoreError as error:
        messages[folder.name] = str(error)
print(json.dumps(messages))
"""


def npy_header(shape, descr="<f4"):
    stream = io.BytesIO()
    npy_format.write_array_header_1_0(stream, {"shape": shape, "descr": descr, "fortran_order": False})
    return stream.getvalue()


def endless(start, repeated):
    """Ten gigabytes, as gzip members end to end."""
    return gzip.compress(start) + gzip.compress(repeated * (10**7 // len(repeated))) * 1000


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces a cap on address space.")
def test_absurd_files_are_refused_under_a_memory_cap(tmp_path, zipped, npy):
    row, words = b" 0.5" * 300 + b"\n", npy(np.array(["a"]))
    absurd = {
        "text header": ("1,000,000,000 words", b"1000000000 300\na" + row),
        "binary header": ("1,000,000,000 words", b"1000000000 2\na " + bytes(8)),
        "wide header": ("dimensions", b"1 1000000000\na " + bytes(8)),
        "endless line": ("longer than the limit", endless(b"a", b" 0.5")),
        "endless word": ("damaged", endless(b"1 2\na " + bytes(8), b"x")),
        "endless rows": ("100 times", endless(b"", b"a" + row)),
        "endless binary rows": ("100 times", endless(b"2 300\n", b"a " + bytes(1200))),
        "endless blanks": ("100 times", endless(b"a 0.5 1\n", b" " * 999 + b"\n")),
        "short rows after a wide one": ("Line 3 ", b"9 60000\na" + b" 1" * 60000 + b"\n" + b"b 1\n" * 500_000),
        "tall npy": ("too large", npy_header((10**12, 300)), b"a\n"),
        "wide npy": ("dimensions", npy_header((1, 10**12)), b"a\n"),
        "negative npy": ("damaged", npy_header((-1, 3)), b"a\n"),
        "npy with a long header": ("damaged", b"\x93NUMPY\x02\x00\xff\xff\xff\xff{", b"a\n"),
        "npy of objects": ("pickled", npy_header((10**12,), "|O")),
        "tall npz": ("too large", zipped({"words.npy": words, "vectors.npy": npy_header((10**12, 300))})),
        "npz of many words": ("limit", zipped({"w.npy": npy_header((10**12,), "<U1"), "v.npy": npy(np.eye(1))})),
        "npz of a long word": ("no array", zipped({"w.npy": npy_header((1,), "<U500000000"), "v.npy": npy(np.eye(1))})),
    }
    for name, (_, *contents) in absurd.items():
        (tmp_path / name).mkdir()
        for index, content in enumerate(contents):
            (tmp_path / name / str(index)).write_bytes(content)
    done = subprocess.run([sys.executable, "-c", UNDER_A_CAP, tmp_path], cwd=ROOT, capture_output=True, text=True)
    assert not done.stderr
    messages = json.loads(done.stdout)
    assert {name: messages.get(name) for name in absurd if absurd[name][0] not in messages.get(name, "")} == {}


@pytest.mark.parametrize("format", FORMATS)
def test_most_bytes_limits_the_matrix_and_first_gets_under_it(format, large, load):
    content = vector_file(large, format)
    assert len(load(content, most_bytes=large.nbytes)) == len(large)
    with pytest.raises(LexcoreError, match="too large"):
        load(content, most_bytes=large.nbytes - 1)
    assert len(load(content, most_bytes=4000, first=10)) == 10


def test_words_count_against_the_limit_too(load):
    with pytest.raises(LexcoreError, match=r"words of .* limit"):
        load((b"x" * 1000 + b" 0.5\n") * 3000, most_bytes=2_500_000)


def test_the_top_of_a_file_too_large_to_load_still_loads(load):
    assert len(load("3000000 2\na 0.5 1\nb 2 3\n", most_bytes=1000)) == 2


@pytest.mark.parametrize("first", [0, -1, 2.5])
def test_first_must_be_a_count(first, load):
    with pytest.raises(LexcoreError, match="whole number"):
        load("a 0.5 1\n", first=first)


@pytest.mark.filterwarnings("error")
@given(st.lists(st.tuples(st.floats(0, 1), st.integers(0, 9), st.binary(max_size=4)), min_size=1, max_size=3))
def test_damage_raises_only_our_error(load, edits):
    for content in SAMPLES:
        for share, dropped, added in edits:
            place = int(share * len(content))
            content = content[:place] + added + content[place + dropped :]
        try:
            vectors = load(content)
        except LexcoreError as error:
            assert len(str(error).splitlines()) == 1
        else:
            assert np.isfinite(vectors.matrix).all()
