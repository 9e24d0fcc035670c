"""The folder in which the operator keeps large files. Visitors pick from its list, and never give a path."""

import os
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from lexcore.errors import LexcoreError
from lexcore.wording import quoted

MOST_FILES = 2_000
_MOST_ENTRIES = 20_000


def data_folder() -> Path | None:
    """The folder that LEXCORE_DATA names, if it exists."""
    named = os.environ.get("LEXCORE_DATA")
    if not named:
        return None
    folder = Path(named).expanduser().resolve()
    return folder if folder.is_dir() else None


def list_files() -> list[str]:
    """Names relative to the folder. Where there are too many, those nearest the top are listed."""
    return sorted(_files())


def resolve(name: str) -> Path:
    """The file behind a listed name."""
    path = _files().get(name)
    if path:
        return path
    raise LexcoreError(f"{quoted(name)} is not in the data folder. Pick a file from the list.")


def _files() -> dict[str, Path]:
    folder = data_folder()
    if folder is None:
        return {}
    offered = (path for path in islice(_walk(folder), _MOST_ENTRIES) if _is_offered(path, folder))
    return {path.relative_to(folder).as_posix(): path for path in islice(offered, MOST_FILES)}


def _walk(folder: Path) -> Iterator[Path]:
    """Breadth first, through neither hidden folders nor links."""
    waiting = deque([folder])
    while waiting:
        with suppress(OSError), os.scandir(waiting.popleft()) as entries:
            for entry in entries:
                if not entry.name.startswith("."):
                    yield Path(entry)
                    if entry.is_dir(follow_symlinks=False):
                        waiting.append(Path(entry))


def _is_offered(path: Path, folder: Path) -> bool:
    """Whether it is an ordinary file and, if a link, one to a visible file in the folder."""
    try:
        return path.is_file() and not any(part.startswith(".") for part in path.resolve().relative_to(folder).parts)
    except (OSError, ValueError):
        return False
