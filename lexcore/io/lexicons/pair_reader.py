"""The one path from lines of words to pairs, and the notes that are kept on the way."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import compress, count
from typing import NamedTuple, TypeVar

import numpy as np

from lexcore.compute import Ints, Progress
from lexcore.data import RELATIONS, Lexicon, Relation
from lexcore.errors import LexcoreError
from lexcore.io.reading import ChoiceNeeded, Reading
from lexcore.io.tables import limits
from lexcore.io.tables.grid import ranges
from lexcore.io.tables.loading import watched
from lexcore.wording import counted, examples, quoted

LAYOUTS = {
    "list": "Head word and its list",
    "group": "Group of equals",
    "pairs": "Pair, ignoring the rest",
    "columns": "Word, synonyms, antonyms",
    "solr": "Solr rule",
}
WAY_OUT = "Choose the separator, the columns or a layout."
_FEW_ROWS = 2
_SHOWN_PAIRS = 3
_Item = TypeVar("_Item")


class Line(NamedTuple):
    """A head word and its list or, if `grouped`, words that all pair with each other."""

    words: Sequence[str]
    relation: Relation | None = None
    grouped: bool = False


class RelationNeeded(ChoiceNeeded):
    """Neither a file nor its name says which relation it holds. Ask again with `relation`."""


class NoPairs(LexcoreError):
    """A file or sheet holds nothing that could be a pair."""


class PairCollector:
    """The pairs of all the files of one call."""

    def __init__(self) -> None:
        self.index: dict[str, int] = defaultdict(count().__next__)
        self.pairs: dict[Relation, list[Ints]] = {relation: [np.empty((0, 2), np.int32)] for relation in RELATIONS}
        self.notes: list[str] = []
        self.size = 0

    def lexicon(self) -> Lexicon:
        return Lexicon.from_ids(list(self.index), *map(np.concatenate, self.pairs.values()), notes=self.notes)


@dataclass
class PairReader:
    """One file or sheet on its way into a collector. `relation` stands in where the content names none."""

    collector: PairCollector
    place: str
    relation: Relation | None
    relation_reason: str
    layout: str | None
    progress: Progress
    reading: Reading
    ways: dict[str, None] = field(default_factory=dict, init=False)
    _rows_read: int = field(default=0, init=False)
    _notes: list[str] = field(default_factory=list, init=False)
    _left_out: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list), init=False)
    _found: Counter[Relation] = field(default_factory=Counter, init=False)
    _rows_not_understood: int = field(default=0, init=False)
    _assumed: bool = field(default=False, init=False)

    @property
    def is_instructed(self) -> bool:
        """Whether the user said how to read the rows, and so vouches for the result."""
        return bool(self.layout or self.reading.choices.columns)

    def watch(self, items: Iterable[_Item], total: int) -> Iterator[_Item]:
        return watched(items, total, self.progress)

    def note(self, what: str) -> None:
        self._notes.append(f"In {self.place}, {what}.")

    def leave_out(self, rows: Iterable[Sequence[str]], why: str, understood: bool = False) -> None:
        """A note will name these rows. Too many that are not `understood` end in a refusal."""
        for row in rows:
            self._left_out[why].append(" ".join(filter(None, row)))
            self._rows_not_understood += not understood

    def add(self, lines: Iterable[Line], layout: str | None = None) -> None:
        """Pair the words of each line: with each other in a group, and otherwise with the first."""
        # For each kind of line: the words end to end, and how many each line has.
        batches: dict[tuple, tuple[array, array]] = defaultdict(lambda: (array("i"), array("i")))
        index: dict[str, int] = defaultdict(count().__next__)
        shortened = 0
        for line in lines:
            words = list(filter(None, line.words))
            if len(words) < 2:
                self.leave_out([words] if words else [], "with nothing to pair")
                continue
            if layout == "pairs" and len(words) > 2:
                words = words[:2]
                shortened += 1
            ids, lengths = batches[line.relation, line.grouped]
            ids.extend(map(index.__getitem__, words))
            lengths.append(len(words))
            limits.CELLS.check(len(ids), self.place)
        if shortened:
            self.note(f"ignored all but the first two words of {counted(shortened, 'row')}")
        for kind, (ids, lengths) in batches.items():
            self.add_many(Line(list(index), *kind), np.asarray(ids), np.asarray(lengths), layout)

    def add_many(self, kind: Line, ids: Ints, lengths: Ints, layout: str | None) -> None:
        """Lines of one `kind`, end to end, as positions in its words."""
        relation = kind.relation or self._assumed_relation()
        # Unless asked: two opposites of one word are more often alike than opposed.
        grouped = layout == "group" if layout else kind.grouped and relation != "antonym"
        self._rows_read += len(lengths)
        if lengths.max() == 2:
            self.ways["pairs"] = None
            self.add_pairs(kind.words, ids.reshape(-1, 2), relation)
            return
        self.ways["groups of equals" if grouped else "head words with lists"] = None
        longest = f"The row of {quoted(kind.words[ids[lengths[: lengths.argmax()].sum()]])} in {self.place}"
        (limits.GROUP_WORDS if grouped else limits.LIST_WORDS).check(lengths.max() - (not grouped), longest)
        # A word pairs with those after it in its line, if it is the first or the line is a group.
        places = ranges(0, lengths)
        later = np.repeat(lengths, lengths) - places - 1
        if not grouped:
            later[places > 0] = 0
        limits.PAIRS.check(later.sum(), self.place)
        partners = ranges(np.arange(1, len(ids) + 1), later)
        self.add_pairs(kind.words, np.column_stack([np.repeat(ids, later), ids[partners]]), relation)

    def add_pairs(self, words: Sequence[str], pairs: Ints, relation: Relation) -> None:
        """Add (m, 2) positions in `words`."""
        self.progress(1.0)
        self.collector.size += len(pairs)
        limits.PAIRS.check(self.collector.size, self.place)
        for first, second in pairs[: max(_SHOWN_PAIRS - self._found[relation], 0)].tolist():
            self.reading.rows.append({"word": words[first], "partner": words[second], "relation": relation})
        is_used = np.zeros(len(words), dtype=bool)
        is_used[pairs] = True
        used = list(compress(words, is_used.tolist()))
        limits.WORD_CHARACTERS.check(max(map(len, used), default=0), self.place)
        ids = np.zeros(len(words), dtype=np.int32)
        ids[is_used] = list(map(self.collector.index.__getitem__, used))
        self.collector.pairs[relation].append(ids.take(pairs))
        self._found[relation] += len(pairs)

    def _assumed_relation(self) -> Relation:
        if self.relation is None:
            question = f"Nothing in {self.place} or its name says whether it holds synonyms or antonyms."
            answers = {f"{relation.capitalize()} pairs": relation for relation in RELATIONS}
            raise RelationNeeded(question, "Name the relation.", "relation", answers, self.reading)
        self._assumed = True
        return self.relation

    def finish(self, form: str) -> None:
        """Say in one line how the file was read, and then what was left out."""
        for why, rows in self._left_out.items():
            self.note(f"left out {counted(len(rows), 'row')} {why}: {examples(rows)}")
        if not self._found.total():
            hint = self._notes[-1] if self._notes else "Put two or more words on each line."
            raise NoPairs(f"Found no pair of words in {self.place}. {hint} {WAY_OUT}")
        if self._rows_not_understood > max(self._rows_read, _FEW_ROWS) and not self.is_instructed:
            raise LexcoreError(
                f"Only {self._rows_read:,} of the {self._rows_read + self._rows_not_understood:,} rows of {self.place} "
                f"give a pair. {self._notes[-1]} {WAY_OUT}"
            )
        found = ", ".join(counted(self._found[name], f"{name} pair") for name in RELATIONS if self._found[name])
        self.reading.format = form.partition(" separated by")[0]
        self.reading.summary = "; ".join(filter(None, [self.reading.summary, found]))
        how = ", ".join(filter(None, [form, " and ".join(self.ways)]))
        reason = f" ({self.relation_reason})" if self._assumed else ""
        self.collector.notes += [f"Read {self.place} as {how}: {found}{reason}.", *self._notes]
