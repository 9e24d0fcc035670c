"""WordStat's .cat: indented categories, and under each its entries with a weight in brackets."""

import re

from lexcore.errors import LexcoreError
from lexcore.io.text import first_lines
from lexcore.wording import counted, examples, quoted

_ENTRY = re.compile(r"(.*\S)\s\((-?[\d.,]+)\)")


def is_wordstat(text: str) -> bool:
    lines = first_lines(text, 50)
    return 2 * sum(bool(_ENTRY.fullmatch(line)) for line in lines) >= len(lines) > 0


def read_wordstat(place: str, text: str, notes: list[str]) -> dict[str, list[str]]:
    """Nested names are joined with a full stop, as quanteda joins them."""
    categories: dict[str, list[str]] = {}
    above: dict[int, str] = {}  # the open categories, by their indentation
    skipped = []
    for line in filter(str.strip, text.splitlines()):
        depth = len(line) - len(line.lstrip())
        if not (entry := _ENTRY.fullmatch(line.strip())):
            above = {at: name for at, name in above.items() if at < depth} | {depth: line.strip()}
        elif not above:
            raise LexcoreError(f"{place} has {quoted(line.strip())} under no category. Put a name above it.")
        elif entry[1].startswith("@") or entry[2] == "0":
            skipped.append(entry[1])
        else:
            names = [name for at, name in above.items() if at < depth] or above.values()
            categories.setdefault(".".join(names), []).append(entry[1].replace("_", " "))
    if skipped:
        notes.append(f"Left out {counted(len(skipped), 'line')} with a rule or a weight of 0: {examples(skipped)}.")
    return categories
