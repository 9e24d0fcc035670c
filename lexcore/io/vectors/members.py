"""Which files of a zip archive hold the vectors."""

import re
from difflib import get_close_matches
from functools import partial
from typing import Literal

from lexcore.errors import LexcoreError
from lexcore.io.sources import ChooseMember, Source, archive_members, open_source, source_name
from lexcore.io.vectors.kinds import WORD_LIST_NAME, Kind, is_bare_matrix, kind_of
from lexcore.io.vectors.limits import ReadOptions
from lexcore.io.vectors.sniffing import sniff

_PAPERWORK = re.compile(r"(?i)(^|/)(readme|licen[cs]e|copying|changelog)[^/]*$|\.(md|pdf|html|pbtxt|py|png|jpg)$")
_MOST_TRIED = 32
_Content = Literal["vectors", "matrix"] | None


def members_to_read(source: Source, member: str | None, options: ReadOptions, alone: bool) -> list[str | None]:
    """The member with the vectors and, if the archive comes `alone` and they lack words, the one with the words."""
    members = archive_members(source)
    if len(members) < 2:
        return [None]
    members = [name for name in members if name == member or not _PAPERWORK.search(name)] or members
    holds = partial(_holds, source, options, any(map(WORD_LIST_NAME.search, members)))
    if member is None:
        candidates = members if len(members) > _MOST_TRIED else _candidates({name: holds(name) for name in members})
        if len(candidates) > 1:
            raise ChooseMember(source_name(source), candidates)
        # Where nothing fits, reading the first file gives the reason.
        member = (candidates or members)[0]
    lists = [name for name in members if name != member]
    if not (alone and lists and holds(member) == "matrix"):
        return [member]
    return [member, *get_close_matches(member, list(filter(WORD_LIST_NAME.search, lists)) or lists, n=1, cutoff=0)]


def _candidates(contents: dict[str, _Content]) -> list[str]:
    held = [name for name, content in contents.items() if content]
    # Words with their counts read as vectors too, but not where a matrix is waiting for them.
    if "matrix" in contents.values():
        return [name for name in held if not WORD_LIST_NAME.search(name)] or held
    return held


def _holds(source: Source, options: ReadOptions, has_word_list: bool, member: str) -> _Content:
    try:
        with open_source(source, options.most_file_bytes, member) as stream:
            kind = kind_of(stream)
            shape = sniff(stream) if kind is Kind.TEXT else None
            # Alone, whole numbers at the start of each line pass for words, and a single column for no vectors.
            if kind is Kind.TEXT and has_word_list and not (shape and shape.promised) and sniff(stream, False):
                return "matrix"
    except LexcoreError:
        return None
    if is_bare_matrix(kind, shape):
        return "matrix"
    return "vectors" if shape or kind not in (Kind.TEXT, Kind.NPY_WORDS) else None
