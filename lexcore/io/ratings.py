"""People's ratings of single words, to score a scale against."""

import math

from lexcore.arguments import checked
from lexcore.errors import LexcoreError
from lexcore.io.sources import SourceOrFile
from lexcore.io.tables.rows import Row, read_rows


@checked
def load_ratings(source: SourceOrFile) -> dict[str, float]:
    """Rows of a word and a number. In a wider table they are the first text and the first number after it."""
    with read_rows(source, None) as rows:
        if not any(map(_rated_word, rows.sample)):
            raise LexcoreError(f"{rows.place} holds no ratings. Each row should be a word and a number.")
        return dict(rows.parse(_rated_word, "a word and a number", lambda row: len(row) > 1))


def _rated_word(row: Row) -> tuple[str, float] | None:
    cells = row if len(row) > 1 else row[0].rsplit(maxsplit=1)
    numbers = list(map(_number, cells))
    at = next((at for at, cell in enumerate(cells[:-1]) if cell and numbers[at] is None), 0)
    rating = next((number for number in numbers[at + 1 :] if number is not None), None) if cells[at] else None
    has_gap = not all(cells[at + 1 : at + 2])
    return None if rating is None or has_gap else (cells[at], rating)


def _number(cell: str) -> float | None:
    try:
        number = float(cell.replace(",", "."))
    except ValueError:
        return None
    return number if math.isfinite(number) else None
