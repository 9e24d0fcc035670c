"""Works out from the top of a text file how it is laid out, and where its vectors begin."""

import csv
import re
from dataclasses import dataclass, replace
from itertools import chain, islice
from statistics import mode

from lexcore.errors import LexcoreError
from lexcore.io.reading import Reading
from lexcore.io.sources import Stream
from lexcore.io.tables.labels import TALLY_NAMES, plain, role_named
from lexcore.io.tables.spreadsheet import split_off_separator
from lexcore.io.vectors.blocks import line_blocks
from lexcore.io.vectors.layout import FILLERS, SPACE, Layout, is_number, is_value
from lexcore.wording import counted, examples, quoted

WORD_HEADINGS = ("word", "words", "token", "tokens", "term", "name", "key", "text", "vocab", "label")
_SCORE_HEADINGS = {"score", "rating", "avg", "mean", "similarity"}
_SAMPLE_LINES = 16
_FURTHEST_LOOK = 1000

_COUNTS = re.compile(rb'[\s"]*+(\d{1,30})[\s,;"]++(\d{1,30})[\s,;"]*+')
_POINT_FRACTION = re.compile(rb'(?<![^\s,;|"\[])[-+]?\d*+(?:\.\d++(?:[eE][-+]?\d++)?|[eE]-\d++)(?![^\s,;|"\]])')
_COMMA_FRACTION = re.compile(rb'(?<=[\s;|"])[-+]?\d++,\d++(?:[eE][-+]?\d++)?(?![^\s;|"])')


@dataclass(frozen=True)
class Shape:
    """What the top of a file shows. The first `skipped` lines are not vectors."""

    layout: Layout
    dimensions: int
    skipped: int
    notes: list[str]
    promised: int | None = None  # by word2vec's line of counts
    order: list[int] | None = None  # of the dimensions, if the user chose another


def sniff(stream: Stream, reading: Reading, with_words: bool = True) -> Shape | None:
    """The shape of a file of numbers, or None if it is not one. What the user chose is not guessed."""
    top = enumerate(islice(chain.from_iterable(line_blocks(stream, 1 << 16)), _FURTHEST_LOOK))
    sample = dict(islice(((place, line) for place, line in top if line.strip(FILLERS)), _SAMPLE_LINES))
    lines = list(sample.values())
    is_chosen = bool(reading.choices.separator or reading.choices.columns)
    counts_at = _line_of_counts(lines) if with_words and not is_chosen else None
    body = lines if counts_at is None else lines[counts_at + 1 :]
    if not body:
        return None
    promised, stated = (None, None) if counts_at is None else map(int, re.findall(rb"\d+", lines[counts_at]))
    layout = _spelling(body, reading.choices.separator, stated)
    cells = [_cells(line, layout, reading.choices.encoding) for line in body]
    reading.separator = layout.separator.decode()
    reading.show_cells(cells)
    if counts_at is not None:
        return Shape(layout, stated or 0, list(sample)[counts_at + 1], _notes(lines[:counts_at], layout), promised)

    order = None
    if is_chosen:
        columns, order = _chosen_columns(cells, reading)
    else:
        columns = _found_columns(cells, layout, with_words)
    layout = replace(layout, columns=columns, chosen=is_chosen)
    dimensions = mode([width for width in map(layout.width, reversed(lines)) if width] or [0])
    start = next((at for at in range(len(lines)) if _is_data(lines[at:], layout, dimensions)), len(lines))
    if reading.choices.header is not None:
        start = int(reading.choices.header)
    headings = cells[start - 1] if start else []
    reading.header = bool(start)
    if is_chosen and not (dimensions and lines[start:]):
        place = quoted(stream.name)
        raise LexcoreError(f"The chosen columns of {place} are not a word and its numbers. Choose the word's first.")
    if not (is_chosen or _are_vectors(lines[start:], headings, layout, dimensions)):
        return None
    notes = _notes(lines[:start], layout)
    ignored = [headings[at] if any(headings[at : at + 1]) else str(at + 1) for at in _places("X", columns)]
    if ignored and not is_chosen:
        notes.append(f"Ignored {counted(len(ignored), 'column')} of row numbers, counts or text: {examples(ignored)}.")
    reading.show_columns(_places("W", columns) + _places("N", columns), headings)
    return Shape(layout, dimensions, list(sample)[start], notes, order=order)


def _line_of_counts(lines: list[bytes]) -> int | None:
    """Which line states word2vec's words and dimensions. It comes before any vector, and is no word with one number."""
    for at, line in enumerate(lines):
        counts = _COUNTS.fullmatch(line)
        if counts:
            is_repeated = any(map(_COUNTS.fullmatch, lines[at + 1 : at + 2]))
            return None if is_repeated and int(counts[2]) != 1 else at
        if len(_POINT_FRACTION.findall(line[-200:])) > 1:
            break
    return None


def _spelling(lines: list[bytes], separator: str | None, stated: int | None) -> Layout:
    """The separator, quotes and decimal mark, in a layout with the word first. A line of counts `stated` the size."""
    ends = b"\n".join(line[-200:] for line in lines)
    commas = len(_COMMA_FRACTION.findall(ends))
    decimal_comma = commas > len(_POINT_FRACTION.findall(ends)) and 3 * commas >= len(lines)
    all_quoted = not stated and all(line.lstrip().startswith(b'"') for line in lines[-3:])
    spaced = Layout(SPACE, "WN", decimal_comma, all_quoted)
    sign = (separator or split_off_separator(b"\n".join(lines).decode(errors="replace"))[1] or " ").encode()
    if sign == SPACE or (stated and _mostly([spaced.width(line) == stated for line in lines])):
        return spaced
    # The programs that write a line of counts do not quote their words.
    layout = Layout(sign, "WN", decimal_comma, quoted=not (stated and sign == b"\t"))
    if separator:
        return layout
    # The sign may belong to a few words, or stand only between the numbers, or in them.
    is_in_words = not _mostly([sign in line and layout.split(line)[1] != [] for line in lines])
    after_words = [line.partition(sign)[0].partition(SPACE)[2] for line in lines]
    is_between_numbers = _mostly([_fractions(text, spaced) > 0 for text in after_words])
    is_decimal_mark = sign == b"," and decimal_comma and b',"' not in ends
    return spaced if is_in_words or is_between_numbers or is_decimal_mark else layout


def _cells(line: bytes, layout: Layout, encoding: str | None) -> list[str]:
    text = line.decode(encoding or "utf-8", "replace").replace("\r", "")
    separator = layout.separator.decode()
    if separator == " ":
        return re.findall(r"[^ \t]+", text)
    cells = next(csv.reader([text], delimiter=separator)) if len(separator) == 1 else text.split(separator)
    return list(map(str.strip, cells))


def _chosen_columns(cells: list[list[str]], reading: Reading) -> tuple[str, list[int] | None]:
    """The columns, and the order of the numbers. With only the word's column chosen, they are all that follow it."""
    word, *numbers = reading.choices.locate(cells, quoted(reading.name))[0] or [0]
    numbers = numbers or list(range(word + 1, max(map(len, cells))))
    roles = dict.fromkeys(numbers, "N") | {word: "W"}
    in_file = {number: at for at, number in enumerate(sorted(numbers))}
    order = None if numbers == list(in_file) else [in_file[number] for number in numbers]
    return "".join(roles.get(at, "X") for at in range(max(roles) + 1)), order


def _found_columns(cells: list[list[str]], layout: Layout, with_words: bool) -> str:
    """The word is in the column of text with such a heading, or else in the first."""
    width = mode(map(len, reversed(cells)))
    columns = list(zip(*(row for row in cells if len(row) == width), strict=True))
    filled = [[cell.encode() for cell in column if cell] for column in columns]
    texts = [at for at, own in enumerate(filled) if _mostly([not _holds_numbers(cell, layout) for cell in own])]
    first = next((at for at, own in enumerate(filled) if own), 0)
    integers = list(filter(bytes.isdigit, filled[first]))
    is_numbered = len(integers) >= max(len(filled[first]) - 1, 1)
    has_text = [not all(_holds_numbers(cell, layout) for cell in own[1:] or own) for own in filled]
    lacks_words = not (texts or has_text[first]) and any(_fractions(cell, layout) for cell in filled[first])
    if lacks_words or not with_words:
        has_fractions = _fractions(" ".join(cells[-1]).encode(), layout)
        return "XN" if is_numbered and len(integers) > 1 and _counts_up(integers) and has_fractions else "N"
    if layout.separator == SPACE:
        return "XWN" if is_numbered and not has_text[0] and any(has_text[1:2]) else "WN"
    return _table_columns([column[0] for column in columns], texts, first, is_numbered)


def _table_columns(top: list[str], texts: list[int], first: int, is_numbered: bool) -> str:
    """`top` is the first row, which may hold headings. `first` is the first column that is not empty."""
    names = list(map(plain, top))
    named = [at for heading in WORD_HEADINGS for at in texts if names[at] == heading]
    word = (named or texts or [first])[0]
    ignored = {*range(first), *texts}
    if is_numbered:
        ignored.add(first)
    # Beside d1, d2 and d3, a heading with no number names something else, such as a cluster.
    has_numbered_headings = bool(named) and _mostly([cell[-1:].isdigit() for at, cell in enumerate(top) if at != word])
    for at, cell in enumerate(top):
        is_unnumbered = cell.replace("_", "").replace(" ", "").isalpha() and not is_value(cell.encode())
        if names[at] in TALLY_NAMES or (has_numbered_headings and is_unnumbered):
            ignored.add(at)
    roles = ["X" if at in ignored else "N" for at in range(len(top))]
    roles[word] = "W"
    return "".join(roles)


def _is_data(lines: list[bytes], layout: Layout, dimensions: int) -> bool:
    """Whether the first line is a vector, even a faulty one, as opposed to a title or a row of headings."""
    word, fields = layout.split(lines[0])
    if not _counts_up(fields):
        unclosed = layout.quoted and lines[0].startswith(b'"') and lines[0].count(b'"') == 1
        mostly_numbers = 2 * sum(map(is_number, fields)) > max(dimensions, len(fields))
        # One fraction may be a version in a title.
        return unclosed or mostly_numbers or _fractions(lines[0], layout) >= (2 if dimensions > 2 else 1)
    # `word,0,1,2` is a row of headings, and `hot 1 2 3` is a vector.
    heading = layout.unquoted(word).decode(errors="replace").lower()
    named = heading in ("", *WORD_HEADINGS) or role_named(heading) == "word"
    among_fractions = any(_fractions(line, layout) for line in lines[1:3])
    in_a_table = layout.separator != SPACE and "W" in layout.columns and (named or dimensions > 3)
    is_spelled_as_data = b"." in lines[0] and bool(layout.unquoted(word) or "W" not in layout.columns)
    looks_like_headings = [named, among_fractions, in_a_table].count(True) >= 2 and not is_spelled_as_data
    return len(fields) == dimensions and not looks_like_headings


def _are_vectors(rows: list[bytes], headings: list[str], layout: Layout, dimensions: int) -> bool:
    """Not a lexicon or a test set, that is, with scores for each word or pair."""
    names = list(map(plain, headings)) if len(headings) > max(dimensions, 2) else []
    if sum(role_named(name) == "word" for name in names) == 2 or _SCORE_HEADINGS & set(" ".join(names).split()):
        return False
    phrases = _mostly([len(layout.split(row)[0].split()) > 1 for row in rows])
    two_words = "WX" in layout.columns or (phrases and (layout.separator == SPACE or dimensions == 1))
    return _mostly([layout.width(row) > 0 for row in rows]) and not (two_words and dimensions <= 2)


def _notes(titles: list[bytes], layout: Layout) -> list[str]:
    notes = []
    if titles:
        shown = examples(title.decode(errors="replace").strip() for title in titles)
        notes.append(f"Skipped {counted(len(titles), 'line')} of titles or headings: {shown}.")
    if layout.decimal_comma:
        notes.append("Read commas in numbers as decimal points.")
    return notes


def _places(role: str, columns: str) -> list[int]:
    return [at for at, own in enumerate(columns) if own == role]


def _holds_numbers(cell: bytes, layout: Layout) -> bool:
    fields = layout.fields(cell)
    return bool(fields) and all(map(is_value, fields))


def _fractions(text: bytes, layout: Layout) -> int:
    return len((_COMMA_FRACTION if layout.decimal_comma else _POINT_FRACTION).findall(SPACE + text[-200:]))


def _counts_up(fields: list[bytes]) -> bool:
    values = [float(field) if is_number(field) else None for field in fields]
    return bool(values) and values in (list(range(len(values))), list(range(1, len(values) + 1)))


def _mostly(answers: list[bool]) -> bool:
    return 2 * sum(answers) > len(answers)
