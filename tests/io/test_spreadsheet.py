import codecs

from hypothesis import given, strategies as st

from lexcore.io.tables.spreadsheet import cell_text, csv_bytes, split_rows


def test_words_stay_text_and_numbers_stay_numbers():
    content = csv_bytes(["=word", "score"], [["-ish", -0.5], ["été", 3], ["@a,b", None], ["\t+1", 1e-9]])
    assert content.startswith(codecs.BOM_UTF8)
    lines = ["'=word,score", "'-ish,-0.5", "été,3", '"\'@a,b",', "'\t+1,1e-09"]
    assert content.decode("utf-8-sig").splitlines() == lines


@given(st.lists(st.text("=+-@'\",#; \nab", min_size=1).filter(lambda word: word == word.strip()), min_size=1))
def test_cells_read_back(words):
    (row,) = split_rows("the file", csv_bytes(words, []).decode("utf-8-sig").replace("\r\n", "\n"), ",")
    assert not any(cell.startswith(tuple("=+-@")) for cell in row)
    assert list(map(cell_text, row)) == words


def test_formulas_are_guarded_in_every_spelling_and_after_another_separator():
    words = ["\n=1", "＝1", "＋1", "－1", "＠a", "a;=1", "a\t@b", "a;b"]
    (row,) = split_rows("the file", csv_bytes(words, []).decode("utf-8-sig").removesuffix("\r\n"), ",")
    assert row == ["'\n=1", "'＝1", "'＋1", "'－1", "'＠a", "a;'=1", "a\t'@b", "a;b"]
    assert list(map(cell_text, row)) == words
