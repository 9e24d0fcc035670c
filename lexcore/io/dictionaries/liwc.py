"""LIWC's .dic: a legend of numbered categories between two % lines, then each entry with its numbers."""

import re
from collections import defaultdict

from lexcore.errors import LexcoreError
from lexcore.wording import counted, examples, quoted

_FENCE = re.compile(r"^[ \t]*%[ \t]*$", re.MULTILINE)
_LEGEND_LINE = re.compile(r"(\d{1,9})\s+([^\t]+).*")
_CONDITION = re.compile(r"[(<]")


def is_liwc(text: str) -> bool:
    return bool(_FENCE.search(text[:2000]))


def read_liwc(place: str, text: str, notes: list[str]) -> dict[str, list[str]]:
    if len(parts := _FENCE.split(text, 2)) < 3:
        raise LexcoreError(f"{place} is not a LIWC dictionary: its legend must lie between two lines with only a %.")
    legend = {}
    for line in filter(None, map(str.strip, parts[1].splitlines())):
        if not (match := _LEGEND_LINE.fullmatch(line)):
            raise LexcoreError(f"The legend of {place} has {quoted(line)}. Each line must be a number and a name.")
        legend[match[1].lstrip("0")] = match[2]
    categories: dict[str, list[str]] = {name: [] for name in legend.values()}
    faults = defaultdict(list)
    for line in filter(None, map(str.strip, parts[2].splitlines())):
        entry, numbers = _parted(line)
        if _CONDITION.search(" ".join(numbers)) or re.fullmatch(r"\(.+\) .+|.+ \(.+\)", entry):
            faults["with a condition on the words around it"].append(entry)
            numbers = [] if "(" in entry else [number for number in numbers if number.isdigit()]
        elif not numbers or not all(number.lstrip("0") in legend for number in numbers):
            faults["with no category, or one that the legend lacks"].append(entry)
        for name in filter(None, (legend.get(number.lstrip("0")) for number in numbers)):
            categories[name].append(entry)
    notes += [f"Left out {counted(len(found), 'rule')} {fault}: {examples(found)}." for fault, found in faults.items()]
    return categories


def _parted(line: str) -> tuple[str, list[str]]:
    if "\t" in line:
        entry, numbers = line.split("\t", 1)
        return entry, numbers.replace(",", " ").split()
    words = line.split()
    end = next((end for end in range(len(words), 1, -1) if not words[end - 1].isdigit()), 1)
    return " ".join(words[:end]), words[end:]
