"""Writes the Embedding Projector's pair of files: rows of numbers, and one word on each line with no heading."""

import zipfile
from collections.abc import Sequence
from typing import IO

from lexcore.compute import Floats, Progress
from lexcore.io.vectors.blocks import row_blocks
from lexcore.io.vectors.text import number_lines


def write_numbers(stream: IO[bytes], matrix: Floats, progress: Progress) -> None:
    for block in row_blocks(matrix, progress):
        stream.write(b"\n".join([*number_lines(matrix[block], b"\t"), b""]))


def write_metadata(stream: IO[bytes], words: Sequence[str]) -> None:
    stream.write("\n".join([*words, ""]).encode())


def write_zipped_pair(stream: IO[bytes], words: Sequence[str], matrix: Floats, progress: Progress) -> None:
    with zipfile.ZipFile(stream, "w") as archive:
        with archive.open("vectors.tsv", "w", force_zip64=True) as member:
            write_numbers(member, matrix, progress)
        with archive.open("metadata.tsv", "w") as member:
            write_metadata(member, words)
