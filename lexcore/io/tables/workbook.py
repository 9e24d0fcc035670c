"""Excel and OpenDocument workbooks."""

import io
import json
import subprocess
import sys
import zipfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import dataclass

from lexcore.compute import Progress
from lexcore.errors import LexcoreError
from lexcore.io.tables import limits, workbook_process


@dataclass(frozen=True)
class Sheet:
    name: str
    visible: bool
    height: int
    batches: list[bytes]

    def rows(self) -> Iterator[list[str]]:
        return (row for batch in self.batches for row in json.loads(batch))


def read_sheets(place: str, content: bytes, progress: Progress) -> list[Sheet]:
    """The sheets that are not empty."""
    with suppress(zipfile.BadZipFile), zipfile.ZipFile(io.BytesIO(content)) as archive:
        limits.WORKBOOK_BYTES.check(sum(entry.file_size for entry in archive.infolist()), place)
    bounds = map(str, (limits.WORKBOOK_MEMORY_BYTES, limits.FILE_BYTES))
    command = [sys.executable, "-P", workbook_process.__file__, *bounds]
    pipe = subprocess.PIPE
    with (
        subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL) as process,
        ThreadPoolExecutor(1) as pool,
    ):
        try:
            output = pool.submit(process.communicate, content)
            while not wait([output], timeout=0.1).done:
                progress(0.0)
        finally:
            process.kill()
    if process.returncode == workbook_process.DAMAGED:
        raise LexcoreError(f"{place} is damaged, has a password or is not a workbook. Save it as .xlsx or CSV.")
    if process.returncode:
        raise LexcoreError(
            f"{place} is too large to read, or has a stray cell far from the rest. Delete that, or save it as CSV."
        )
    sheets: list[Sheet] = []
    for line in output.result()[0].splitlines():
        if line.startswith(b"[["):
            sheets[-1].batches.append(line)
        else:
            name, visible, height = json.loads(line)
            sheets.append(Sheet(name, visible, height, []))
    return sheets
