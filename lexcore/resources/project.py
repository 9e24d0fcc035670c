"""Project files, which name the starter vectors instead of holding them."""

import io
from os import PathLike

from lexcore.arguments import checked
from lexcore.compute import Progress, silent
from lexcore.data import Workspace
from lexcore.io.project.archive import read_project, write_project
from lexcore.io.sources import SourceOrFile, as_source, atomic_write
from lexcore.io.vectors.limits import MOST_BYTES
from lexcore.resources.starter import starter_workspace


@checked
def load_project(source: SourceOrFile, *, most_bytes: int = MOST_BYTES, progress: Progress = silent) -> Workspace:
    return read_project(as_source(source), starter_workspace(), most_bytes, progress)


@checked
def save_project(workspace: Workspace, path: str | PathLike[str]) -> None:
    with atomic_write(path) as stream:
        write_project(workspace, starter_workspace(), stream)


def project_bytes(workspace: Workspace) -> bytes:
    stream = io.BytesIO()
    write_project(workspace, starter_workspace(), stream)
    return stream.getvalue()
