"""WordNet's database files, read into synsets that point to each other."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

PARTS = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}

ANTONYM, SIMILAR, ALSO_SEE, VERB_GROUP, DERIVED, PERTAINS, HYPERNYM, HYPONYM = "!&^$+\\@~"
USAGE = ";u"


class Pointer(NamedTuple):
    symbol: str
    target: "Synset"
    words: tuple[str, str] | None  # set where the link joins two single words, not their whole synsets


@dataclass(eq=False)
class Synset:
    part: str
    name: str  # its first word
    words: list[str]
    gloss: str
    pointers: list[Pointer] = field(default_factory=list, repr=False)

    def linked(self, symbols: str) -> list["Synset"]:
        return [pointer.target for pointer in self.pointers if pointer.symbol in symbols]


def read_synsets(folder: Path) -> dict[tuple[str, str], Synset]:
    """Every synset, by part of speech and offset."""
    synsets, pointer_fields = {}, {}
    for part, name in PARTS.items():
        for line in content_lines(folder / f"data.{name}"):
            head, _, gloss = line.partition(" | ")
            offset, _, _, count, *rest = head.split()
            end = 2 * int(count, 16)
            words = [word.partition("(")[0] for word in rest[:end:2]]
            synsets[part, offset] = Synset(part, words[0], words, gloss.strip())
            pointer_fields[part, offset] = rest[end + 1 : end + 1 + 4 * int(rest[end])]
    for key, fields in pointer_fields.items():
        for start in range(0, len(fields), 4):
            symbol, offset, part, ends = fields[start : start + 4]
            source, target = synsets[key], synsets[part, offset]
            first, second = int(ends[:2], 16), int(ends[2:], 16)
            joined = (source.words[first - 1], target.words[second - 1]) if first else None
            source.pointers.append(Pointer(symbol, target, joined))
    return synsets


def content_lines(path: Path) -> list[str]:
    """The lines below the licence, which is indented."""
    return [line for line in path.read_text(encoding="utf-8").splitlines() if not line.startswith(" ")]
