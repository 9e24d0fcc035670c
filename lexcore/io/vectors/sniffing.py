"""Works out from the top of a text file how it is laid out, and where its vectors begin."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from itertools import chain, islice

from lexcore.io.sources import Stream
from lexcore.io.vectors.headings import WORD_HEADINGS, name_scores, tally_columns
from lexcore.io.vectors.layout import FILLERS, SPACE, WORD_FIRST, Layout, is_number
from lexcore.io.vectors.lines import line_blocks
from lexcore.wording import counted, examples

# Where two layouts fit equally well, the earlier one wins.
_DELIMITERS = (b"\t", b";", b"|", b",", SPACE)
_COLUMNS = (WORD_FIRST, "IWN", "INW", "NW", "WXN", "IWXN", "WNX", "IWNX")
_SAMPLE_LINES, _FURTHEST_LOOK, _SAMPLE_BLOCK = 16, 1000, 1 << 16

_COUNTS = re.compile(rb'[\s"]*+(\d{1,30})[\s,;"]++(\d{1,30})[\s,;"]*+')
_LETTER = re.compile(rb"[A-Za-z\x80-\xff]")
_POINT_FRACTION = re.compile(rb'(?<![^\s,;|"\[])[-+]?\d*+(?:\.\d++(?:[eE][-+]?\d++)?|[eE]-\d++)(?![^\s,;|"\]])')
_COMMA_FRACTION = re.compile(rb'(?<=[\s;|"])[-+]?\d++,\d++(?:[eE][-+]?\d++)?(?![^\s;|"])')


@dataclass(frozen=True)
class Shape:
    """What the top of a file shows. The first `skipped` lines are not vectors."""

    layout: Layout
    dimensions: int
    skipped: int
    promised: int | None
    notes: tuple[str, ...]
    tallies: tuple[int, ...] = ()  # which of the numbers in a row are no dimensions


def sniff(stream: Stream, with_words: bool = True) -> Shape | None:
    """The shape of a file of numbers, or None if it is not one."""
    top = enumerate(islice(chain.from_iterable(line_blocks(stream, _SAMPLE_BLOCK)), _FURTHEST_LOOK))
    sample = dict(islice(((place, line) for place, line in top if line.strip(FILLERS)), _SAMPLE_LINES))
    rows, titles, promised = list(sample.values()), [], None
    layout, dimensions = _best_layout(rows, with_words)
    while rows:
        if with_words and promised is None and (counts := _counts(rows)):
            promised, rows = counts[0], rows[1:]
            layout, dimensions = _best_layout(rows, with_words, counts[1])
        elif _begins_with_data(rows, layout, dimensions):
            break
        else:
            titles.append(rows.pop(0))
    if not rows or (promised is None and not _are_vectors(rows, layout, dimensions)):
        return None
    if with_words and promised is None and _lack_words(rows, layout):
        return sniff(stream, with_words=False)
    if not with_words and dimensions > 1 and _are_numbered(rows, layout):
        layout, dimensions = replace(layout, columns="IN"), dimensions - 1
    headings = titles[-1] if titles and promised is None and layout.has_words else b""
    if len(layout.split(headings)[1]) >= dimensions and name_scores(headings, layout):
        return None
    tallies = tally_columns(headings, layout, dimensions)
    return Shape(layout, dimensions, list(sample)[-len(rows)], promised, _notes(titles, layout, tallies), tallies)


def _best_layout(lines: list[bytes], with_words: bool, stated: int | None = None) -> tuple[Layout, int]:
    """The layout under which most lines have a word and equally many numbers, and how many."""
    lines = [line for line in lines if not _COUNTS.fullmatch(line)] or lines
    fits = []
    for layout in _candidates(lines, with_words, stated is not None):
        widths = Counter(map(layout.width, lines))
        del widths[0]
        usual = max(widths, key=lambda width: (widths[width], width), default=0) if stated is None else stated
        wordy = [_is_wordy(layout.split(line)[0], layout) for line in lines]
        if layout.columns == WORD_FIRST or not with_words or 3 * sum(wordy) > len(lines):
            fits.append(((widths[usual], sum(wordy)), layout, usual))
    return max(fits, key=lambda fit: fit[0])[1:]


def _candidates(lines: list[bytes], with_words: bool, has_counts: bool) -> list[Layout]:
    ends = b"\n".join(line[-200:] for line in lines)
    commas = len(_COMMA_FRACTION.findall(ends))
    decimal_comma = commas > len(_POINT_FRACTION.findall(ends)) and 3 * commas >= len(lines)
    if not with_words:
        return [Layout(SPACE, "N", decimal_comma)]
    delimiters = [mark for mark in _DELIMITERS if mark == SPACE or any(mark in line for line in lines)]
    if decimal_comma and b',"' not in ends:
        delimiters = [mark for mark in delimiters if mark != b","]
    if has_counts:
        # The programs that write a line of counts put the word first, and do not quote it.
        return [Layout(mark, WORD_FIRST, decimal_comma, mark not in b" \t") for mark in reversed(delimiters)]
    all_quoted = all(line.lstrip().startswith(b'"') for line in lines[-3:])
    return [
        Layout(mark, columns, decimal_comma, quoted=mark != SPACE or all_quoted)
        for mark in delimiters
        for columns in (_COLUMNS[:2] if mark == SPACE else _COLUMNS)
    ]


def _counts(lines: list[bytes]) -> tuple[int, int] | None:
    """The words and dimensions that word2vec's first line states, unless it is a word with a single number."""
    if not (match := _COUNTS.fullmatch(lines[0])):
        return None
    words, dimensions = map(int, match.groups())
    return None if dimensions != 1 and lines[1:] and _COUNTS.fullmatch(lines[1]) else (words, dimensions)


def _begins_with_data(lines: list[bytes], layout: Layout, dimensions: int) -> bool:
    """Whether the first line is a vector, even a faulty one, as opposed to a title or a row of headings."""
    word, fields = layout.split(lines[0])
    if not _counts_up(fields):
        unclosed = layout.quoted and lines[0].startswith(b'"') and lines[0].count(b'"') == 1
        mostly_numbers = 2 * sum(map(is_number, fields)) > max(dimensions, len(fields))
        # One fraction may be a version in a title.
        return unclosed or mostly_numbers or _fractions(lines[0], layout) >= (2 if dimensions > 2 else 1)
    # `word,0,1,2` is a row of headings, and `hot 1 2 3` is a vector.
    named = layout.unquoted(word).decode(errors="replace").lower() in ("", *WORD_HEADINGS)
    among_fractions = any(_fractions(line, layout) for line in lines[1:3])
    in_a_table = layout.delimiter != SPACE and (named or dimensions > 3)
    is_spelled_as_data = b"." in lines[0] and bool(layout.unquoted(word) or not layout.has_words)
    looks_like_headings = [named, among_fractions, in_a_table].count(True) >= 2 and not is_spelled_as_data
    return len(fields) == dimensions and not looks_like_headings


def _are_vectors(rows: list[bytes], layout: Layout, dimensions: int) -> bool:
    """Not a lexicon, that is, even one with scores for each pair."""
    phrases = _mostly([len(layout.split(row)[0].split()) > 1 for row in rows])
    two_words = "X" in layout.columns or (phrases and (layout.delimiter == SPACE or dimensions == 1))
    return _mostly([layout.width(row) > 0 for row in rows]) and not (two_words and dimensions <= 2)


def _lack_words(rows: list[bytes], layout: Layout) -> bool:
    words = [layout.unquoted(layout.split(row)[0]) for row in rows]
    all_numbers = all(is_number(word.translate(layout.spelling)) for word in words)
    return _mostly([not word for word in words]) or (all_numbers and any(_fractions(word, layout) for word in words))


def _are_numbered(rows: list[bytes], layout: Layout) -> bool:
    firsts = [field for row in rows for field in layout.fields(row)[:1] if field.isdigit()]
    return len(firsts) == len(rows) > 1 and _counts_up(firsts) and _fractions(rows[0], layout) > 0


def _is_wordy(word: bytes, layout: Layout) -> bool:
    """Whether this is a word with no index before it and no part of the row after it."""
    word = layout.unquoted(word)
    if not _LETTER.search(word) or word[-1] in FILLERS:
        return False
    pieces = word.split()
    return not is_number(pieces[0]) and not _fractions(pieces[-1], layout)


def _fractions(text: bytes, layout: Layout) -> int:
    return len((_COMMA_FRACTION if layout.decimal_comma else _POINT_FRACTION).findall(SPACE + text[-200:]))


def _counts_up(fields: list[bytes]) -> bool:
    values = [float(field) if is_number(field) else None for field in fields]
    return bool(values) and values in (list(range(len(values))), list(range(1, len(values) + 1)))


def _mostly(answers: list[bool]) -> bool:
    return 2 * sum(answers) > len(answers)


def _notes(titles: list[bytes], layout: Layout, tallies: tuple[int, ...]) -> tuple[str, ...]:
    shown = examples(title.decode(errors="replace").strip() for title in titles)
    notes = {
        f"Skipped {counted(len(titles), 'line')} of titles or headings: {shown}.": bool(titles),
        "Ignored the first column, which numbers the rows.": layout.columns.startswith("I"),
        f"Ignored {counted(len(tallies), 'column')} of counts or ids.": bool(tallies),
        "Ignored a column of other text.": "X" in layout.columns,
        "Read commas in numbers as decimal points.": layout.decimal_comma,
    }
    return tuple(note for note, applies in notes.items() if applies)
