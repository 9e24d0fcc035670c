"""WordNet's database files, read into synsets that point to each other."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

PARTS = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}

# The symbols of its links.
ANTONYM = "!"
SIMILAR = "&"
ALSO_SEE = "^"
VERB_GROUP = "$"
DERIVED = "+"
PERTAINS = "\\"
HYPERNYM = "@"
HYPONYM = "~"
USAGE = ";u"

PEOPLE_TOPIC = 18  # the lexicographer file noun.person


class Pointer(NamedTuple):
    symbol: str
    target: "Synset"
    words: tuple[str, str] | None  # set where the link joins two single words, not their whole synsets


@dataclass(eq=False)
class Synset:
    part: str
    topic: int  # the number of its lexicographer file
    name: str  # its first word
    words: list[str]
    gloss: str
    pointers: list[Pointer] = field(default_factory=list, repr=False)

    def linked(self, symbols: str) -> list["Synset"]:
        return [pointer.target for pointer in self.pointers if pointer.symbol in symbols]

    def with_all_kinds(self) -> set["Synset"]:
        """This noun synset, its hyponyms, theirs, and so on."""
        return {self}.union(*(kind.with_all_kinds() for kind in self.linked(HYPONYM)))


def read_synsets(folder: Path) -> dict[tuple[str, str], Synset]:
    """Every synset, by part of speech and offset."""
    synsets = {}
    pointer_fields = {}
    for part, name in PARTS.items():
        for line in content_lines(folder / f"data.{name}"):
            head, _, gloss = line.partition(" | ")
            offset, topic, _, word_count, *rest = head.split()
            words_end = 2 * int(word_count, 16)
            words = [word.partition("(")[0] for word in rest[:words_end:2]]
            pointer_count, *fields = rest[words_end:]
            synsets[part, offset] = Synset(part, int(topic), words[0], words, gloss.strip())
            pointer_fields[part, offset] = fields[: 4 * int(pointer_count)]
    for key, fields in pointer_fields.items():
        source = synsets[key]
        for start in range(0, len(fields), 4):
            symbol, offset, part, ends = fields[start : start + 4]
            target = synsets[part, offset]
            source_word = int(ends[:2], 16)  # counted from 1, or 0 for the whole synset
            target_word = int(ends[2:], 16)
            joined = (source.words[source_word - 1], target.words[target_word - 1]) if source_word else None
            source.pointers.append(Pointer(symbol, target, joined))
    return synsets


def content_lines(path: Path) -> list[str]:
    """The lines below the licence, which is indented."""
    return [line for line in path.read_text(encoding="utf-8").splitlines() if not line.startswith(" ")]
