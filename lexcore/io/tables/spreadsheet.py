"""CSV and its relatives, as spreadsheets write and read them."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from lexcore.errors import LexcoreError
from lexcore.io.reading import SPACES
from lexcore.io.tables import limits
from lexcore.io.text import each_line, first_lines

SEPARATORS = ("\t", ";", "|", ",", "；", "，", "、")
_PROSE_SEPARATORS = (",", "\t", ";", "|")
# A spreadsheet would run these as formulas, and we would take `# ` for a comment.
# Counting apostrophes in makes the guard reversible.
_FORMULA = re.compile(r"'*(?:[=+\-@＝＋－＠\t\r\n]|#+ )")
# Where semicolons or tabs separate the cells, as in German Excel, a formula may also start inside our cell.
_INNER_FORMULA = re.compile(r"""(?:(?<=;)|(?<=.[\t\r\n]))(?=['" ]*[=+\-@＝＋－＠])""", re.DOTALL)
_INNER_GUARD = re.compile(_INNER_FORMULA.pattern + "'", re.DOTALL)
_DECLARATION = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
_COMMENT = re.compile(r"^ *#+(?: .*)?$", re.MULTILINE)
_INVISIBLE = "\ufeff\u200b"
_QUOTED = re.compile(r'(?<![^\s,;|])"(?:[^"]|"")*+"(?![^\s,;|])')
_SPACED_CELL = re.compile(r'"(?!\s)((?:[^"\\]|\\.)*+)"(?!\S)|(\S+)')  # R quotes its words, and writes \" inside.
_DECIMAL_COMMA = re.compile(r"((?:[\s;|]-?|^(?=.* ))\d+),(?=\d+(?:[\s;|]|$))")
_SAMPLE_LINES = 200
_SAMPLE_CHARACTERS = 500_000

# The usual limit of 131,072 characters in a cell is less than an annual report.
csv.field_size_limit(limits.FILE_BYTES)


def csv_bytes(header: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    """A table that Excel opens as it is: accents survive, words stay text and numbers stay numbers."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(map(_guarded, header))
    writer.writerows(map(_guarded, row) for row in rows)
    return text.getvalue().encode("utf-8-sig", errors="replace")


def cell_text(cell: str) -> str:
    """A cell without the space around it, or the apostrophe that kept it from being a formula."""
    cell = cell.strip().strip(_INVISIBLE)
    if "'" not in cell:
        return cell
    return _INNER_GUARD.sub("", cell[1:] if cell[0] == "'" and _FORMULA.match(cell) else cell)


def split_off_separator(text: str, chosen: str | None = None, prose: bool = False) -> tuple[str, str | None]:
    """The text with its comments blanked, and its separator, or None for spaces. `prose` has no comments."""
    if "#" in text and not prose:
        text = _COMMENT.sub("", text)
    declared = _DECLARATION.match(text)
    if declared:
        text = text[declared.end() - 1 :]
        chosen = chosen or declared[1]
    if chosen:
        return text, None if chosen == SPACES else chosen
    lines = first_lines(_QUOTED.sub("x", text[:_SAMPLE_CHARACTERS]), _SAMPLE_LINES)
    if not prose:
        lines = [line for line in lines if not line.startswith("#")] or lines
    lines = [_DECIMAL_COMMA.sub(r"\1", line) for line in lines]

    def evidence(separator: str) -> tuple[int, int]:
        """How many lines hold it, and how many of them agree on the number of cells."""
        counts = Counter(line.count(separator) for line in lines if separator in line)
        return counts.total(), max(counts.values(), default=0)

    if 2 * evidence("\t")[0] > len(lines):
        return text, "\t"
    if prose:
        best = max(_PROSE_SEPARATORS, key=lambda separator: evidence(separator)[1])
        return text, best if 2 * evidence(best)[1] > len(lines) else ","
    best = max(SEPARATORS, key=evidence)
    return text, best if 5 * evidence(best)[0] >= max(len(lines), 1) else None


def split_rows(place: str, text: str, separator: str | None) -> Iterator[list[str]]:
    """The cells of each row, blank rows included, so that messages can count rows."""
    lines = each_line(text)
    if separator is None:
        return (_spaced_cells(line) if '"' in line else line.split() for line in lines)
    if len(separator) > 1 or (separator == "\t" and not _is_quoted_soundly(text)):
        return (line.split(separator) for line in lines)
    return _csv_rows(place, lines, separator)


def _spaced_cells(line: str) -> list[str]:
    return [bare or inside.replace('\\"', '"') for inside, bare in _SPACED_CELL.findall(line)]


def _guarded(value: object) -> object:
    if not isinstance(value, str) or value.isalnum():
        return value
    return ("'" if _FORMULA.match(value) else "") + _INNER_FORMULA.sub("'", value)


def _is_quoted_soundly(text: str) -> bool:
    """Spreadsheets quote tab-separated cells, but other programs leave quotes in them bare."""
    try:
        rows = csv.reader(each_line(text), delimiter="\t", strict=True)
        # Two stray quotes would swallow the rows between them.
        return '"' not in text or not any("\t" in cell and "\n" in cell for row in rows for cell in row)
    except csv.Error:
        return False


def _csv_rows(place: str, lines: Iterable[str], separator: str) -> Iterator[list[str]]:
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    sound_lines = 0
    try:
        for row in reader:
            sound_lines = reader.line_num
            yield row
    except csv.Error:
        raise LexcoreError(
            f"Line {sound_lines + 1:,} of {place} opens a quote that does not close at the end of a cell. "
            "Mend the quote."
        ) from None
