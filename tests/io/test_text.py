import pytest
from hypothesis import given, strategies as st

from lexcore import LexcoreError
from lexcore.io.text import decode, each_line

letters = st.characters(exclude_categories=("Cc", "Cs", "Cf"))


@given(st.text(letters, min_size=1), st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]))
def test_unicode_is_never_mistaken_however_odd_its_words(text, encoding):
    assert decode("x", text.encode(encoding)) == text


def test_windows_text_with_one_late_accent():
    assert decode("x", b"a b\r\n" * 10_000 + b"v\x9cu") == "a b\n" * 10_000 + "vœu"


def test_binary_is_refused():
    with pytest.raises(LexcoreError, match="not text"):
        decode("x", bytes(range(256)))


def test_lines_keep_their_ends():
    assert list(each_line("a\n\nb\rc")) == ["a\n", "\n", "b\r", "c"]


def test_a_stray_byte_spoils_nothing_else_and_is_noted():
    notes = []
    assert decode("x", "un café\nl".encode() + b"\x92eau", notes=notes) == "un café\nl\ufffdeau"
    assert "1 character" in notes[0]
    assert "line 2" in notes[0]


def test_an_old_cyrillic_encoding():
    text = "Утром над рекой стоял густой туман, и паром долго не мог отойти от берега."
    assert decode("x", text.encode("iso8859-5")) == text
