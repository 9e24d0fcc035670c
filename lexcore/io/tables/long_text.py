"""The cells of a long text without quotes. Compiled loops spare making a Python string of each cell."""

import secrets
from collections.abc import Iterator

import numpy as np

from lexcore.compute import Ints, Progress, kernel, map_ahead
from lexcore.io.tables import limits

_BLOCK_CHARACTERS = 1 << 18
_LINE_END = ord("\n")
_OTHER_SPACES = [sign for sign in map(chr, range(0x3001)) if sign.isspace() and sign not in " \n"]


def numbered_cells(text: str, separator: str | None, place: str, progress: Progress) -> tuple[list[str], Ints, Ints]:
    """What `line.split(separator)` gives for each line: the distinct texts, each cell's number and each row's width.

    A text is known by its 128-bit hash. The mixers are drawn anew for each file, so its author cannot know them.
    """
    mixers = np.frombuffer(secrets.token_bytes(16), dtype=np.uint64) | np.uint64(1)
    numbering, total = _Numbering(), 0
    texts: list[str] = []
    ids, widths = [], []

    def split(block: str) -> tuple[bytes, tuple[Ints, Ints, Ints]]:
        content, parting = _with_one_parting(block, separator)
        return content, _split(np.frombuffer(content, np.uint8), parting, separator is not None, mixers)

    for content, (spans, hashes, row_widths) in map_ahead(split, _blocks(text, progress)):
        limits.CELLS.check(total := total + len(spans) + len(row_widths), place)
        numbers, new = numbering.add(hashes)
        texts += [content[start:end].decode() for start, end in zip(*spans[new].T.tolist(), strict=True)]
        ids.append(numbers)
        widths.append(row_widths)
    return texts, np.concatenate(ids), np.concatenate(widths)


class _Numbering:
    """Numbers hashes by first appearance, in a table that is never more than half full."""

    def __init__(self) -> None:
        self._slots, self._known, self._count = np.empty(0, np.int32), np.empty((0, 2), np.uint64), 0

    def add(self, hashes: Ints) -> tuple[Ints, Ints]:
        """Each one's number, and the positions of those that are new."""
        if (needed := self._count + len(hashes)) > len(self._known):
            room, known = 1 << needed.bit_length(), self._known[: self._count]
            self._slots, self._known = np.full(2 * room, -1, np.int32), np.empty((room, 2), np.uint64)
            _number(known, self._slots, self._known, 0)
        numbers, new = _number(hashes, self._slots, self._known, self._count)
        self._count += len(new)
        return numbers, new


def _blocks(text: str, progress: Progress) -> Iterator[str]:
    """Runs of whole lines."""
    start = 0
    while start < max(len(text), 1):
        progress(start / (len(text) + 1))
        end = text.find("\n", start + _BLOCK_CHARACTERS)
        end = len(text) - text.endswith("\n") if end < 0 else end
        yield text[start:end] + "\n"
        start = end + 1


def _with_one_parting(text: str, separator: str | None) -> tuple[bytes, int]:
    """The text's bytes, and the one byte that parts its cells. Decoded text holds no NUL, so that is free to use."""
    if separator is None:
        for sign in _OTHER_SPACES:
            text = text.replace(sign, " ")
        separator = " "
    elif len(separator.encode()) > 1:
        text, separator = text.replace(separator, "\0"), "\0"
    return text.encode(), ord(separator)


@kernel
def _split(data: Ints, parting: int, keeps_empty: bool, mixers: Ints) -> tuple[Ints, Ints, Ints]:
    """Each cell's start and end, the two halves of its hash, and each row's width."""
    room = 0
    for at in range(len(data)):
        room += (data[at] == parting) | (data[at] == _LINE_END)
    spans, hashes, widths = np.empty((room, 2), np.int32), np.empty((room, 2), np.uint64), np.empty(room, np.int32)
    high, low = high_mixer, low_mixer = mixers[0], mixers[1]
    cells = rows = row_start = start = 0
    for at in range(len(data)):
        byte = data[at]
        if byte != parting and byte != _LINE_END:
            high, low = _mixed(high, byte, high_mixer), _mixed(low, byte, low_mixer)
            continue
        if keeps_empty or at > start:
            spans[cells, 0], spans[cells, 1], hashes[cells, 0], hashes[cells, 1] = start, at, high, low
            cells += 1
        if byte == _LINE_END:
            widths[rows] = cells - row_start
            rows, row_start = rows + 1, cells
        start, high, low = at + 1, high_mixer, low_mixer
    return spans[:cells], hashes[:cells], widths[:rows].copy()


@kernel
def _mixed(state: np.uint64, byte: np.uint8, mixer: np.uint64) -> np.uint64:
    return ((state << np.uint64(23) | state >> np.uint64(41)) ^ np.uint64(byte)) * mixer


@kernel
def _number(hashes: Ints, slots: Ints, known: Ints, count: int) -> tuple[Ints, Ints]:
    """Looks each hash up among the `count` that are known, and enters it if it is new."""
    numbers, new, added = np.empty(len(hashes), np.int32), np.empty(len(hashes), np.int32), 0
    for cell in range(len(hashes)):
        high, low = hashes[cell, 0], hashes[cell, 1]
        slot = np.int64(high >> np.uint64(32)) & (len(slots) - 1)
        while slots[slot] >= 0 and (known[slots[slot], 0] != high or known[slots[slot], 1] != low):
            slot = (slot + 1) & (len(slots) - 1)
        if slots[slot] < 0:
            slots[slot], new[added] = count + added, cell
            known[count + added, 0], known[count + added, 1] = high, low
            added += 1
        numbers[cell] = slots[slot]
    return numbers, new[:added]
