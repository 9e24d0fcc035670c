"""Which words are synonyms or antonyms, and which are loosely related or contrasting."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import astuple, dataclass
from functools import cached_property
from itertools import chain, repeat
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from lexcore.arguments import checked
from lexcore.compute import Flags, Ints, fingerprint_of, frozen
from lexcore.compute.pairs import among, common, distinct_keys, key_pairs, pair_keys, partners_in, settle
from lexcore.data.records import Records
from lexcore.data.results import Tabular
from lexcore.data.vocabulary import Vocabulary
from lexcore.errors import LexcoreError
from lexcore.wording import counted, examples

Pair = tuple[str, str]
Relation = Literal["synonym", "antonym", "related", "contrasting"]
RELATIONS: tuple[Relation, ...] = ("synonym", "antonym", "related", "contrasting")
MOST_FIRM = 2000  # pairs in a list that someone has probably read, unlike a thesaurus
_NO_PAIRS = frozen(np.empty((0, 2), dtype=np.int32))


class Pairs(Set[Pair]):
    """A set of word pairs. Each comes once, in alphabetical order, and `in` accepts either order."""

    def __init__(self, words: tuple[str, ...], ids: Ints) -> None:
        self.words = words
        self.ids = frozen(ids)

    def __len__(self) -> int:
        return len(self.ids)

    def __iter__(self) -> Iterator[Pair]:
        first, second = (map(self.words.__getitem__, column) for column in self.ids.T.tolist())
        return zip(first, second, strict=True)

    def __contains__(self, pair: object) -> bool:
        if not isinstance(pair, tuple | list) or len(pair) != 2:
            return False
        return bool(among(pair_keys(np.array([[self._id(word) for word in pair]])), self._keys)[0])

    def __repr__(self) -> str:
        return f"<{counted(len(self), 'pair')}>"

    @classmethod
    def _from_iterable(cls, pairs: Iterable) -> frozenset:
        return frozenset(pairs)

    @cached_property
    def _keys(self) -> Ints:
        return pair_keys(self.ids)

    def _id(self, word: str) -> int:
        position = bisect_left(self.words, word)
        return position if self.words[position : position + 1] == (word,) else -1


class Lexicon:
    """Word pairs, each in one of four relations. Related and contrasting pairs are loose synonyms and antonyms.

    The pairs of a short list are `firm`, and stay so in a merge: tuning takes them as meant.
    """

    words: tuple[str, ...]  # sorted; every one is in some pair
    synonyms: Pairs
    antonyms: Pairs
    related: Pairs
    contrasting: Pairs
    firm: Pairs
    notes: tuple[str, ...]

    def __init__(
        self,
        synonyms: Iterable[Sequence[str]] = (),
        antonyms: Iterable[Sequence[str]] = (),
        related: Iterable[Sequence[str]] = (),
        contrasting: Iterable[Sequence[str]] = (),
        *,
        notes: Iterable[str] = (),
    ) -> None:
        listed = [_flatten(pairs) for pairs in (synonyms, antonyms, related, contrasting)]
        words = list(dict.fromkeys(chain(*listed)))
        index = _index(words)
        ids = [_ids(index, flat).reshape(-1, 2) for flat in listed]
        self._fill(words, ids, tuple(notes), note_repairs=True)

    @classmethod
    def of(cls, pairs: Mapping[Relation, Iterable[Sequence[str]]]) -> "Lexicon":
        return cls(*(pairs.get(relation, ()) for relation in RELATIONS))

    @classmethod
    def from_ids(
        cls, words: Sequence[str], *pairs: Ints, notes: Iterable[str] = (), firm: Ints | None = None
    ) -> "Lexicon":
        """From distinct words and, in the order of `RELATIONS`, (m, 2) positions in them. Large files need this."""
        ids = [*pairs, *[_NO_PAIRS] * (len(RELATIONS) - len(pairs))]
        return object.__new__(cls)._fill(words, ids, tuple(notes), firm, note_repairs=True)

    def __len__(self) -> int:
        return sum(map(len, self.relations.values()))

    def __repr__(self) -> str:
        sizes = (counted(len(pairs), f"{relation} pair") for relation, pairs in self.relations.items() if pairs)
        return f"<Lexicon: {', '.join(sizes) or 'no pairs'}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Lexicon) and self._pairs_fingerprint == other._pairs_fingerprint

    def __hash__(self) -> int:
        return hash(self._pairs_fingerprint)

    def __or__(self, other: "Lexicon") -> "Lexicon":
        """Where the two disagree on a pair, a firm one wins. Otherwise an antonym does."""
        if not isinstance(other, Lexicon):
            return NotImplemented
        words = list(dict.fromkeys(self.words + other.words))
        # This lexicon's words keep their positions, and the other's are renumbered.
        renumbered = _ids(_index(words), other.words)
        own_firm = distinct_keys(self.firm.ids)
        other_firm = distinct_keys(renumbered[other.firm.ids])
        only_own_firm = np.setdiff1d(own_firm, other_firm)
        only_other_firm = np.setdiff1d(other_firm, own_firm)

        ids = []
        listed = {}
        for relation in RELATIONS:
            own = self.relations[relation].ids
            others = renumbered[other.relations[relation].ids]
            listed[relation] = (own, others)
            ids.append(np.concatenate([_less(own, only_other_firm), _less(others, only_own_firm)]))
        synonyms = distinct_keys(np.concatenate(listed["synonym"]))
        antonyms = distinct_keys(np.concatenate(listed["antonym"]))
        found = _conflicts(words, synonyms, antonyms, decided=np.union1d(only_own_firm, only_other_firm))
        firm = np.concatenate([self.firm.ids, renumbered[other.firm.ids]])
        notes = dict.fromkeys((*self.notes, *other.notes, *found))
        return object.__new__(Lexicon)._fill(words, ids, tuple(notes), firm)

    @property
    def relations(self) -> dict[Relation, Pairs]:
        return dict(zip(RELATIONS, (self.synonyms, self.antonyms, self.related, self.contrasting), strict=True))

    @property
    def nbytes(self) -> int:
        return sum(pairs.ids.nbytes for pairs in self.relations.values()) + 64 * len(self.words)

    @cached_property
    def fingerprint(self) -> str:
        return fingerprint_of(self._pairs_fingerprint, self.firm.ids)

    @cached_property
    def _pairs_fingerprint(self) -> str:
        return fingerprint_of("\0".join(self.words), *(pairs.ids for pairs in self.relations.values()))

    @checked
    def partners(self, word: str) -> "Partners":
        """A word's partners in each relation. It is found as in a table of vectors, in any letter case."""
        own = self._vocabulary.find(word)
        found = (partners_in(pairs.ids, -1 if own is None else own) for pairs in self.relations.values())
        return Partners(*([self.words[partner] for partner in ids] for ids in found))

    def without(self, pairs: Iterable[Sequence[str]]) -> "Lexicon":
        """This lexicon less those pairs, in either order and in every relation."""
        unwanted = distinct_keys(_ids(_index(self.words), _flatten(pairs)).reshape(-1, 2))
        return self.where(lambda ids: ~among(pair_keys(ids), unwanted))

    def where(self, keep: Callable[[Ints], Flags]) -> "Lexicon":
        """The pairs that pass a test on their (m, 2) positions in `words`."""
        *ids, firm = (pairs.ids[keep(pairs.ids)] for pairs in (*self.relations.values(), self.firm))
        return object.__new__(Lexicon)._fill(self.words, ids, self.notes, firm)

    @cached_property
    def _vocabulary(self) -> Vocabulary:
        return Vocabulary(self.words)

    def _fill(
        self,
        words: Sequence[str],
        ids: list[Ints],
        notes: tuple[str, ...],
        firm: Ints | None = None,
        note_repairs: bool = False,
    ) -> "Lexicon":
        """Bring the pairs into one canonical form, so that equal lexicons have equal fingerprints."""
        used = np.zeros(len(words), dtype=bool)
        for pairs in ids:
            used[pairs.compress(pairs[:, 0] != pairs[:, 1], axis=0)] = True
        order = sorted(np.flatnonzero(used).tolist(), key=words.__getitem__)
        renumbered = np.full(len(words), -1, dtype=np.int32)
        renumbered[order] = np.arange(len(order))
        self.words = tuple(map(words.__getitem__, order))
        keys = [distinct_keys(renumbered[pairs]) for pairs in ids]
        self.notes = notes
        if note_repairs:
            self.notes += (*_repairs(words, ids, sum(map(len, keys))), *_conflicts(self.words, keys[0], keys[1]))
        settled = settle(*keys)
        self.synonyms, self.antonyms, self.related, self.contrasting = (Pairs(self.words, pairs) for pairs in settled)
        if firm is None:
            firm = np.concatenate(ids) if len(self) <= MOST_FIRM else _NO_PAIRS
        self.firm = Pairs(self.words, key_pairs(distinct_keys(renumbered[firm])))
        return self


@dataclass(frozen=True)
class Partners(Tabular):
    synonyms: list[str]
    antonyms: list[str]
    related: list[str]
    contrasting: list[str]

    @property
    def words(self) -> list[str]:
        return list(chain(*astuple(self)))

    def table(self) -> Records:
        by_relation = zip(RELATIONS, astuple(self), strict=True)
        return [{"word": word, "relation": relation} for relation, words in by_relation for word in words]


def _flatten(pairs: Iterable[Sequence[str]]) -> list[str]:
    flat: list[str] = []
    for pair in pairs if isinstance(pairs, Iterable) else [pairs]:
        try:
            first, second = () if isinstance(pair, str) else pair
        except (TypeError, ValueError):
            raise LexcoreError(f"A pair must be two words, but one is {pair!r:.60}.") from None
        flat += first, second
    if not all(issubclass(kind, str) for kind in set(map(type, flat))):
        raise LexcoreError("Every word in a pair must be a string.")
    return flat


def _index(words: Sequence[str]) -> dict[str, int]:
    return dict(zip(words, range(len(words)), strict=True))


def _ids(index: dict[str, int], words: Sequence[str]) -> Ints:
    return np.fromiter(map(index.get, words, repeat(-1)), dtype=np.int32, count=len(words))


def _repairs(words: Sequence[str], ids: list[Ints], distinct: int) -> Iterator[str]:
    selves = np.concatenate([pairs[pairs[:, 0] == pairs[:, 1], 0] for pairs in ids])
    if len(selves):
        yield f"Left out {counted(len(selves), 'pair')} of a word with itself: {examples(words[i] for i in selves)}."
    repeats = sum(map(len, ids)) - distinct - len(selves)
    if repeats:
        yield f"Counted {counted(repeats, 'repeated pair')} once, whatever the order of the two words."


def _less(pairs: Ints, unwanted_keys: Ints) -> Ints:
    return pairs[~among(pair_keys(pairs), unwanted_keys)]


def _conflicts(words: Sequence[str], synonyms: Ints, antonyms: Ints, decided: ArrayLike = ()) -> Iterator[str]:
    """The pairs come as sorted keys. `decided` has those for which a short list overrules a long one."""
    both = common(synonyms, antonyms)
    is_decided = np.isin(both, decided)
    for keys, outcome in (both[~is_decided], "as antonyms only"), (both[is_decided], "as the short list has them"):
        if len(keys):
            named = examples(f"{words[first]} – {words[second]}" for first, second in key_pairs(keys))
            yield f"Kept {counted(len(keys), 'pair')} listed as both synonyms and antonyms {outcome}: {named}."
