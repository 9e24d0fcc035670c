"""A command writes over no file but the one that the user named as its output."""

from collections.abc import Iterable
from pathlib import Path

import lexcore
from lexcore.cli.printing import progress_bar, say
from lexcore.errors import LexcoreError


def protect_inputs(output: str | None, inputs: Iterable[str | None]) -> None:
    """Refuse an output that is one of the inputs under any name, a folder around one, or a file of an input folder."""
    if output is None:
        return
    target = Path(output).expanduser().resolve()
    if not target.exists():
        return
    for name in filter(None, inputs):
        source = Path(name).expanduser().resolve()
        if source.exists() and (source.samefile(target) or target in source.parents or source in target.parents):
            raise LexcoreError(f"Saving to {output} would write over the input {name}. Choose another --output.")


def protect_side_file(vectors: "lexcore.Vectors", output: str | None) -> None:
    """Refuse to replace the Projector's list of words with another. The same list may stay, so a command can rerun."""
    from lexcore.io.vectors.saving import clashing_side_file

    side_file = clashing_side_file(vectors.vocabulary, Path(output)) if output else None
    if side_file:
        raise LexcoreError(
            f"Saving to {output} would also write over {side_file}. Move it, or choose another --output."
        )


def save(vectors: "lexcore.Vectors", output: str) -> None:
    with progress_bar("Saving") as progress:
        notes = lexcore.save_vectors(vectors, output, progress=progress)
    say(*notes, f"Saved {output}.")
