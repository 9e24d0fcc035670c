"""The dictionary files of other programs. Nested names are joined with a full stop, as quanteda joins them."""

import re
from collections import defaultdict
from pathlib import PurePath
from typing import Any
from xml.etree import ElementTree

import yaml

from lexcore.errors import LexcoreError
from lexcore.io.reading import Reading
from lexcore.io.signatures import Format, wrong_format
from lexcore.io.tables.categories import Named
from lexcore.io.tables.labels import is_number, share
from lexcore.io.tables.records import parse_json
from lexcore.io.text import first_lines
from lexcore.wording import counted, examples, quoted

_LIWC_FENCE = re.compile(r"^[ \t]*%[ \t]*$", re.MULTILINE)
_LIWC_LEGEND = re.compile(r"(\d{1,9})\s+([^\t]+).*")
_LIWC_CONDITION = re.compile(r"\(.+\) .+|.+ \(.+\)")
_LIWC_SPACED_NUMBERS = re.compile(r"  +(?=[\d ]+\t)")
_YAML_START = re.compile(r"(?:\s*+(?:#.*+|---))*+\s*+(?:\{|[^\n:,\t]++:\s*+(?:-\s|\[))")
_WORDSTAT_ENTRY = re.compile(r"(.*\S)\s\((-?[\d.,]+)\)")
_LEXICODER_NAME = re.compile(r"\+([^\W\d][^\t#]*)(?:#\w*)?")
_MPQA_LINE = re.compile(r"^type=\w+ .*\bword1=(\S+) .*\bpriorpolarity=(\w+)", re.MULTILINE)
_DEEPEST = 20


def named_entries(text: str, found: Format | None, reading: Reading) -> Named | None:
    """None if the text is in none of these formats."""
    suffix = PurePath(reading.name).suffix.lower()
    opening = first_lines(text, 50) or [""]
    if found is Format.XML:
        reading.format = "Yoshikoder or Lexicoder XML"
        return _yoshikoder(text, reading)
    if found is Format.JSON and suffix not in (".yml", ".yaml"):
        reading.format = "JSON"
        return _json(text, reading)
    if _LIWC_FENCE.search(text[:2000]) or suffix == ".dic":
        reading.format = "LIWC"
        return _liwc(text, reading)
    if suffix in (".yml", ".yaml") or _YAML_START.match(text):
        reading.format = "YAML"
        return _yaml(text, reading)
    if suffix == ".cat" or share(_WORDSTAT_ENTRY.fullmatch, opening) >= 0.5:
        reading.format = "WordStat"
        return _wordstat(text, reading)
    if suffix == ".lc3" or _LEXICODER_NAME.fullmatch(opening[0]):
        reading.format = "Lexicoder"
        return _lexicoder(text, reading)
    if _MPQA_LINE.match(opening[0]):
        reading.format = "MPQA"
        return ((polarity, [word]) for word, polarity in _MPQA_LINE.findall(text))
    return None


def _liwc(text: str, reading: Reading) -> Named:
    """A legend of numbered categories between two % lines, then each entry with its numbers."""
    place = quoted(reading.name)
    parts = _LIWC_FENCE.split(text, 2)
    if len(parts) < 3:
        raise LexcoreError(f"{place} is not a LIWC dictionary: its legend must lie between two lines with only a %.")
    legend = {}
    for line in _filled_lines(parts[1]):
        numbered = _LIWC_LEGEND.fullmatch(line)
        if not numbered:
            raise LexcoreError(f"The legend of {place} has {quoted(line)}. Each line must be a number and a name.")
        legend[numbered[1].lstrip("0")] = numbered[2]
        yield numbered[2], []
    faults = defaultdict(list)
    for line in _filled_lines(parts[2]):
        entry, numbers = _entry_and_numbers(line)
        if re.search("[(<]", " ".join(numbers)) or _LIWC_CONDITION.fullmatch(entry):
            faults["with a condition on the words around it"].append(entry)
            numbers = [] if "(" in entry else list(filter(str.isdigit, numbers))
        elif not numbers or not all(number.lstrip("0") in legend for number in numbers):
            faults["with no category, or one that the legend lacks"].append(entry)
        for number in numbers:
            if number.lstrip("0") in legend:
                yield legend[number.lstrip("0")], [entry]
    for fault, entries in faults.items():
        reading.notes.append(f"Left out {counted(len(entries), 'rule')} {fault}: {examples(entries)}.")


def _entry_and_numbers(line: str) -> tuple[str, list[str]]:
    if "\t" in line:
        entry, numbers = _LIWC_SPACED_NUMBERS.sub("\t", line).split("\t", 1)
        return entry, numbers.replace(",", " ").split()
    words = line.split()
    end = next((end for end in range(len(words), 1, -1) if not words[end - 1].isdigit()), 1)
    return " ".join(words[:end]), words[end:]


def _yaml(text: str, reading: Reading) -> Named:
    """Every value is text, even `yes` and `null`."""
    place = quoted(reading.name)
    text = re.sub(r"(?<=[,\[]) *\t+", " ", text)  # quanteda's parser takes a tab in a list, and ours does not.
    try:
        _refuse_growth(place, text)
        return _leaves(_plain(yaml.compose(text, yaml.BaseLoader)), (), place)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        line = f" at line {mark.line + 1:,}" if mark else ""
        advice = "Indent with spaces, not tabs, and put quotes around an entry with * or a colon."
        raise LexcoreError(f"{place} is not valid YAML{line}. {advice}") from None


def _refuse_growth(place: str, text: str) -> None:
    """With aliases, a few lines can stand for millions."""
    depth = 0
    for event in yaml.parse(text, yaml.BaseLoader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if isinstance(event, yaml.AliasEvent):
            raise LexcoreError(f"{place} has a YAML alias. Put quotes around any entry that begins with *.")
        _check_depth(depth, place)


def _plain(node: Any) -> Any:
    """A mapping becomes a tuple of its items, so that a name that comes twice keeps both of its lists."""
    if isinstance(node, yaml.MappingNode):
        return tuple((str(key.value), _plain(value)) for key, value in node.value)
    if isinstance(node, yaml.SequenceNode):
        return list(map(_plain, node.value))
    return node.value if node else ()


def _json(text: str, reading: Reading) -> Named | None:
    """Names with lists of entries. Records and scores are left to the table reader."""
    place = quoted(reading.name)
    tree = parse_json(text, reading, object_pairs_hook=tuple, parse_int=str, parse_float=str)
    if not isinstance(tree, tuple):
        return None
    has_records = any(isinstance(value, list) and value and isinstance(value[0], tuple) for _, value in tree)
    has_scores = all(isinstance(value, str) and is_number(value) for _, value in tree)
    return None if has_records or has_scores else _leaves(tree, (), place)


def _leaves(tree: Any, names: tuple[str, ...], place: str, depth: int = 0) -> Named:
    _check_depth(depth, place)
    if isinstance(tree, tuple):
        for name, branch in tree:
            yield from _leaves(branch, (*names, name), place, depth + 1)
    elif isinstance(tree, list) and tree:
        for branch in tree:
            yield from _leaves(branch, names, place, depth + 1)
    elif names:
        yield ".".join(names), [tree] if isinstance(tree, str) else []
    else:
        raise LexcoreError(f"{place} has entries under no name. Begin each category with its name and a colon.")


def _yoshikoder(text: str, reading: Reading) -> Named:
    """A `cnode` is a category, and a `pnode` an entry."""
    place = quoted(reading.name)
    if "<cnode" not in text or "<!ENTITY" in text:
        raise wrong_format(reading.name, Format.XML, "a dictionary of Yoshikoder or Lexicoder")
    try:
        root = ElementTree.fromstring(text.strip())
    except ElementTree.ParseError as error:
        raise LexcoreError(f"{place} is not valid XML: {error}. Mend it there.") from None
    tops = root.findall("cnode")
    if len(tops) == 1 and tops[0].find("pnode") is None:  # Yoshikoder wraps all in one node with the title.
        tops = tops[0].findall("cnode")
    waiting = [(node, [node.get("name", "")]) for node in reversed(tops)]
    while waiting:
        node, names = waiting.pop()
        _check_depth(len(names), place)
        waiting += [(inner, [*names, inner.get("name", "")]) for inner in reversed(node.findall("cnode"))]
        for entry in node.findall("pnode"):
            yield ".".join(names), [entry.get("name", "")]


def _wordstat(text: str, reading: Reading) -> Named:
    """Indented categories, and under each its entries with a weight in brackets."""
    above: dict[int, str] = {}  # the open categories, by their indentation
    skipped = []
    for line in filter(str.strip, text.splitlines()):
        depth = len(line) - len(line.lstrip())
        outer = {at: name for at, name in above.items() if at < depth}
        entry = _WORDSTAT_ENTRY.fullmatch(line.strip())
        if not entry:
            above = outer | {depth: line.strip()}
        elif not above:
            raise _no_category(line, reading)
        elif entry[1].startswith("@") or entry[2] == "0":
            skipped.append(entry[1])
        else:
            yield ".".join((outer or above).values()), [entry[1].replace("_", " ")]
    if skipped:
        left_out = counted(len(skipped), "line")
        reading.notes.append(f"Left out {left_out} with a rule or a weight of 0: {examples(skipped)}.")


def _lexicoder(text: str, reading: Reading) -> Named:
    """A line such as `+gloomy#AA0000` opens each category."""
    name = ""
    for line in _filled_lines(text):
        if line.startswith("+"):
            name = line[1:].partition("#")[0]
        elif name:
            yield name, [line]
        else:
            raise _no_category(line, reading)


def _filled_lines(text: str) -> list[str]:
    return list(filter(None, map(str.strip, text.splitlines())))


def _no_category(line: str, reading: Reading) -> LexcoreError:
    return LexcoreError(f"{quoted(reading.name)} has {quoted(line.strip())} under no category. Put a name above it.")


def _check_depth(depth: int, place: str) -> None:
    if depth > _DEEPEST:
        raise LexcoreError(f"{place} is nested past the limit of {_DEEPEST} levels. Use fewer.")
