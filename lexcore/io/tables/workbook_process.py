"""Run as a program: takes a workbook on standard input, and prints its sheets as lines of JSON.

The library lays each sheet out in full, so one stray cell in a far corner can exhaust memory, and it then ends
the process. Here that harms nobody.
"""

import io
import json
import sys
from contextlib import suppress
from itertools import islice

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

DAMAGED = 3
_BATCH_CELLS = 50_000


def main(most_memory: int, most_output: int) -> None:
    with suppress(ImportError, ValueError, OSError):  # not every system can cap memory
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_AS, (most_memory, most_memory))
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
    for about in workbook.sheets_metadata:
        if about.typ != SheetTypeEnum.WorkSheet:
            continue
        sheet = workbook.get_sheet_by_name(about.name, load_merged_cells=False)
        if sheet.start is None:
            continue
        print(json.dumps([about.name, about.visible == SheetVisibleEnum.Visible, sheet.total_height]))
        rows = sheet.iter_rows()
        for first in rows:
            batch = [list(map(_text, row)) for row in (first, *islice(rows, _BATCH_CELLS // sheet.width))]
            most_output -= sys.stdout.write(json.dumps(batch) + "\n")
            if most_output < 0:
                raise MemoryError


def _text(value: object) -> str:
    """Excel turns a typed `true` into a truth value, and `7` into 7.0."""
    if isinstance(value, str):
        return value.replace("\0", "")
    return str(value).lower().removesuffix(".0")


if __name__ == "__main__":
    try:
        main(*map(int, sys.argv[1:]))
    except CalamineError as error:
        sys.exit(1 if "limit" in str(error) else DAMAGED)
