"""Refusing a file that is no list of words, or a reading of it that makes no sense."""

import re

from lexcore.errors import LexcoreError
from lexcore.io.lexicons.pair_reader import WAY_OUT, NoPairs, PairReader
from lexcore.io.tables.cells import Cells
from lexcore.io.tables.labels import column, is_number, relation_named, share
from lexcore.wording import examples, quoted

_SAVE_AS_TEXT = "not a list of words. Save the list as plain text or CSV."
_OTHER_FILES = {
    r"\s*<(?i:!doctype|html|\?xml)": f"is a web page or XML, {_SAVE_AS_TEXT}",
    r"%PDF-|\{\\rtf": f"is a formatted document, {_SAVE_AS_TEXT}",
    r"(?:  .*\n)*+(?:\d{8} \d\d [nvars] |\S+ [nvar] \d+ \d+ .*\d{8}\s)": (
        "is part of WordNet's database, not a list of words. Use its Prolog senses (wn_s.pl), a .tab file or WN-LMF."
    ),
    r"(?:%.*\n|\s)*+[a-z]+\(\d{9},": "is Prolog that links WordNet's ids, with no words. Use its senses, wn_s.pl.",
    r"\[\S+\] \|\|\| ": "is raw PPDB. Choose the separator ||| and the columns 2,3,6, or take PPDB from the catalogue.",
}
# `0042`, `Q42`, `n01234567`, `dog.n.01`, an address, or JSON. But `mp3` is a word.
_CODE = re.compile(r"(?![a-z_]+[1-9]\d*$|[a-z_]+0$)\S*\d\S*|\S+(?:\[|://)\S+|\{\".*")
_NEARLY_ALL, _FEWEST_ROWS, _MOST_COLUMNS = 0.9, 3, 20


def refuse_other_formats(text: str, reader: PairReader) -> None:
    for opening, fault in _OTHER_FILES.items():
        if re.match(opening, text) and not reader.reading.choices.columns:
            raise LexcoreError(f"{reader.place} {fault}")


def refuse_numbers(rows: list[list[str]], reader: PairReader) -> None:
    """Rows of one word at most, and fractions."""
    numbers = [list(filter(is_number, row)) for row in rows if sum(not is_number(text) for text in row if text) < 2]
    if 2 * sum(not "".join(row).isdigit() for row in numbers if row) > len(rows):
        raise NoPairs(f"{reader.place} holds numbers, not pairs of words. If they are vectors, load it as vectors.")


def refuse_columns_without_words(cells: Cells, reader: PairReader) -> None:
    """A column of codes, or one that repeats a word such as `and` between the others, would pair with every word."""
    rows = [] if reader.is_instructed else cells.spread_sample()
    rows = rows[1:] if len(rows) > _FEWEST_ROWS else rows  # The first may be a header that we do not know.
    wide = all(sum(map(bool, row)) > 2 for row in rows) and any(row != rows[0] for row in rows)
    for number in range(_MOST_COLUMNS):
        values = column(rows, number)
        if len(values) < max(_NEARLY_ALL * len(rows), _FEWEST_ROWS):
            continue
        place = f"Column {number + 1} of {reader.place}"
        if share(_CODE.fullmatch, values) >= _NEARLY_ALL:
            raise LexcoreError(f"{place} holds ids, codes or numbers, not words: {examples(values)}. {WAY_OUT}")
        if share(lambda text: relation_named(text, surely=True), values) >= _NEARLY_ALL:
            raise LexcoreError(f"{place} names relations, so two other columns should hold words. {WAY_OUT}")
        if wide and len(set(values)) == 1:
            raise LexcoreError(f"{place} has {quoted(values[0])} in every row, so it is no partner. {WAY_OUT}")
