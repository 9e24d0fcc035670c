"""How large a table of words may be."""

from dataclasses import dataclass

from lexcore.errors import LexcoreError


@dataclass(frozen=True)
class Limit:
    most: int
    unit: str
    fix: str = "Use a smaller file."

    def check(self, count: float, place: str) -> None:
        if count > self.most:
            raise LexcoreError(f"{place} is over the limit of {self.most:,} {self.unit}. {self.fix}")


FILE_BYTES = 250_000_000
SMALL_FILE_BYTES = 20_000_000  # for test sets and ratings
WORKBOOK_MEMORY_BYTES = 1_000_000_000
WORKBOOK_BYTES = Limit(500_000_000, "bytes when unpacked", "Save it as CSV.")
LINE_BYTES = Limit(1_000_000, "bytes in a line", "Put each pair, list or group on a line of its own.")
LINES = Limit(5_000_000, "lines")
CELLS = Limit(20_000_000, "cells")
PAIRS = Limit(10_000_000, "pairs", "Use fewer or, if each line is a head word and its list, choose that layout.")
LIST_WORDS = Limit(10_000, "words in a list", "Put each list on a line of its own.")
GROUP_WORDS = Limit(1_000, "words in a group", "Split it or, if it is a head word and its list, choose that layout.")
WORD_CHARACTERS = Limit(1_000, "characters in a word", "Check that the file is a lexicon.")
HEADERS = Limit(20, "different header rows", "Put each table in a file of its own.")
JSON_VALUES = Limit(15_000_000, "JSON values", "Save it as CSV.")
JSON_FIELDS = Limit(200, "different fields", "Give all records the same fields.")
