"""Lexicons in tables: their sections, and the columns of words, lists and labels in each."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise

import numpy as np

from lexcore.errors import LexcoreError
from lexcore.io.lexicons.header import header_position, holds_labels, is_header, is_heading
from lexcore.io.lexicons.pair_reader import LAYOUTS, WAY_OUT, Line, NoPairs, PairReader
from lexcore.io.lexicons.rows import Section
from lexcore.io.reading import ChoiceNeeded
from lexcore.io.tables import limits
from lexcore.io.tables.grid import EMPTY, Row
from lexcore.io.tables.labels import ROLES, is_number, plain, relation_named, role_named, share, truth_of
from lexcore.io.tables.lists import has_hashed_lists, has_lists
from lexcore.io.tables.loading import table_of
from lexcore.io.tables.needs import Need, chosen_columns, pick
from lexcore.io.tables.table import SAMPLE_ROWS, Column, Table, cell_at
from lexcore.wording import counted, examples, quoted

# `0042`, `Q42`, `n01234567`, `dog.n.01`, an address, or JSON. But `mp3` is a word.
_CODE = re.compile(r"(?![a-z_]+[1-9]\d*$|[a-z_]+0$)\S*\d\S*|\S+(?:\[|://)\S+|\{\".*")
_LABEL_HEADING = re.compile(r"relation(?:ship)?(?: type| name)?|rel|label")
_NEARLY_ALL = 0.9
_FEWEST_ROWS = 3
_MOST_COLUMNS = 20  # that are searched for labels, scores and codes


def read_lines(lines: Iterable[Line], reader: PairReader, whole_words: bool = False) -> None:
    """Rows that are already split, but may have a header, labels or scores."""
    alike = defaultdict(list)
    for line in lines:
        alike[line.relation, line.grouped].append(line.words)
    for (relation, grouped), rows in alike.items():
        read_section(Section(table_of(rows, reader.reading), reader, relation, grouped, whole_words))


def read_section(whole: Section) -> None:
    """A table may hold several, each under a heading such as `Antonyms:` or under a header of its own."""
    for section in _under_headings(whole):
        for table in _under_headers(section.table, whole.reader):
            if table.header or table.reading.choices.columns:
                _read_declared(replace(section, table=table))
            elif len(table):
                _read_unnamed(replace(section, table=table))


def _under_headings(whole: Section) -> Iterator[Section]:
    table = whole.table
    headings = {}
    for position in np.flatnonzero(table.grid.filled.take(table.numbers) == 1).tolist():
        text = table.row(position)[-1]
        if is_heading(text, first=position == 0 or 0 in headings):
            headings[position] = relation_named(text)
    for relation, part in table.split(headings, whole.relation).items():
        yield replace(whole, table=part, relation=relation)


def _under_headers(table: Table, reader: PairReader) -> list[Table]:
    if table.header or table.reading.choices.header is not None:
        return [table.headed(lambda row: is_header(row, [], first=True))]
    first = header_position(table.top(SAMPLE_ROWS))
    if first is None:
        return [_under_unknown_names(table)]
    header = table.row(first)
    headers = {first: _names(table, first)}
    if "label" not in map(role_named, header):  # Under a column of labels, `word, synonym, antonym` is a pair.
        alike = Column(table, 0).ids == table.grid.texts.index(header[0])
        for position in np.flatnonzero(alike)[:SAMPLE_ROWS].tolist():
            if position > first and is_header(table.row(position), [], first=False):
                headers[position] = _names(table, position)
    limits.HEADERS.check(len(set(headers.values())), table.place)
    # Sorting a sheet can move its header down among the pairs.
    titles = [at for at in range(first) if not _is_pair_above(table, at, first)]
    reader.leave_out(map(table.row, titles), "above the header", understood=True)
    parts = table.split(headers | dict.fromkeys(titles, headers[first]), headers[first])
    return [part.with_header(list(names)) for names, part in parts.items()]


def _under_unknown_names(table: Table) -> Table:
    """Only scores or parts of speech below them can show that they are names. In a pair, a number is a word."""
    columns = table.where(slice(len(table) // 2, None)).columns[:_MOST_COLUMNS]
    extra = [column.number for column in columns if column.holds_no_words and table.width > 2]
    if not extra and not table.reading.choices.columns:
        return table.with_header([])
    return table.headed(lambda row: any(role_named(cell_at(row, number)) == "extra" for number in extra))


def _names(table: Table, position: int) -> tuple[str, ...]:
    """With the empty cells at the end, under which a list may go on."""
    row = table.row(position)
    return (*row, *[""] * (table.widths[position] - len(row)))


def _is_pair_above(table: Table, position: int, header: int) -> bool:
    row = table.row(position)
    is_next = table.numbers[header] - table.numbers[position] == header - position
    is_alike = list(map(bool, row)) == list(map(bool, table.row(header)))
    return is_next and is_alike and (not "".join(row)[0].isupper() or any(map(relation_named, row)))


def _read_declared(section: Section) -> None:
    """Columns that are named in a header, or chosen."""
    table = section.table
    reader = section.reader
    chosen = chosen_columns(table)
    # One chosen column is the head word of whatever lists there are.
    lists = [column for column in (chosen if len(chosen) > 1 else table.columns) if relation_named(column.name)]
    label = _label_among(chosen[-1:]) if len(chosen) > 2 else None
    label = label or _label_among([column for column in table.columns if column.name])
    taken = {column.number for column in (*lists, label) if column}
    words = [column for column in chosen if column.number not in taken] or _word_columns(table, taken, bool(lists))
    if not chosen and not lists:
        _refuse_tables_side_by_side(words)
    if label:
        section = section.labelled(label, surely=True)
    if not lists:
        _read_words(section, words, open_ended=not (label or chosen))
    elif len(words) > 1 and all(truth_of(cell) is not None for column in lists for cell in column.sample):
        section.ticked(lists).add_rows(words[0], words[1:], "list")
    else:
        _read_lists(section, words, lists)
    used = [column.number for column in (*words, *lists, label) if column]
    reader.reading.show_columns(used, table.header)
    ignored = [name for number, name in enumerate(table.header) if name and number not in used]
    if ignored:
        reader.note(f"ignored {counted(len(ignored), 'column')}: {examples(ignored)}")
    if table.header:
        reader.ways = {f"under the header {quoted(', '.join(filter(None, table.header)))}": None}


def _word_columns(table: Table, taken: set[int], heads_lists: bool) -> list[Column]:
    """The head word of lists, which groups lack, or else the two words of a pair."""
    wanted = 1 if heads_lists else 2
    free = [column for column in table.columns if column.number not in taken]
    named = [column for column in free if role_named(column.name) == "word"]
    if len(named) >= wanted:
        return named
    # A column with no name continues the list on its left.
    fitting = [column for column in free if _may_hold_words(column) and (column.name or column.number == 0)]
    if len(fitting) < wanted:
        return [column for column in fitting if column.name.endswith("s")]
    need = Need("a word of each pair", (ROLES["word"], ROLES["partner"]), fitting.__contains__)
    return pick(table, *[need] * wanted)


def _may_hold_words(column: Column) -> bool:
    role = role_named(column.name)
    if role:
        return role in ("word", "partner")
    return column.holds_words or has_lists(column.sample)


def _label_among(columns: list[Column]) -> Column | None:
    free = [one for one in columns if not relation_named(one.name) and role_named(one.name) not in ("word", "partner")]
    filled = [column for column in free if holds_labels(column.sample)]
    named = [column for column in free if _LABEL_HEADING.fullmatch(plain(column.name))]
    both = [column for column in filled if column in named]
    return next(iter(both + filled + named), None)


def _read_words(section: Section, words: list[Column], open_ended: bool) -> None:
    table = section.table
    layout = section.reader.layout
    if not words:
        raise NoPairs(f"Found no pair of words in {table.place}, whose header names no columns of words. {WAY_OUT}")
    first, *others = words
    last = words[-1]
    named = [number for number, name in enumerate(table.header) if name]
    beyond = [Column(table, number) for number in range(max(named, default=table.width) + 1, table.width)]
    if open_ended and named and last.number == named[-1]:
        others += beyond  # The last name stands for all the cells after it, as in `word,variants`.
    elif beyond and beyond[0].distinct:
        section.reader.note(f"ignored cells beyond the header: {examples(beyond[0].distinct)}")
    if table.header:
        splits = last.name.lower().endswith("s") or _holds_json_lists(last)
    else:
        splits = len(words) <= 2 and layout != "pairs"
    if len(words) == 1:
        section.add_rows(None, [first, *others], "group", splits)
    else:
        section.add_rows(first, others, "list" if len(words) == 2 and table.header else layout, splits)


def _read_lists(section: Section, words: list[Column], lists: list[Column]) -> None:
    table = section.table
    if any(map(_holds_json_lists, words)):
        raise LexcoreError(f"{table.place} has a record with a list for its word. Give each word its own record.")
    if len({relation_named(column.name) for column in lists}) > 1:
        if not words:
            raise LexcoreError(f"{table.place} has columns of synonyms and antonyms but none of words. Add one.")
        # An unquoted list has spilled over, and nothing shows where the next one starts.
        spilled = Column(table, len(table.header)).ids != EMPTY
        section = section.without(spilled, "with more cells than the header")
    if not words:
        section = replace(section, relation=relation_named(lists[0].name), grouped=True)
        section.add_rows(None, [one for column in lists for one in _continued(column)], section.reader.layout, True)
        return
    for column in lists:
        # Tables may stand side by side, so a list belongs to the nearest word on its left.
        head = next((word for word in reversed(words) if word.number < column.number), words[0])
        replace(section, relation=relation_named(column.name)).add_rows(head, _continued(column), "list", True)


def _holds_json_lists(column: Column) -> bool:
    return column.table.reading.format == "JSON" and any(cell.startswith('["') for cell in column.sample)


def _continued(column: Column) -> list[Column]:
    """A column with no name continues the list on its left."""
    table = column.table
    end = next((at for at, name in enumerate(table.header) if name and at > column.number), table.width)
    return [Column(table, number) for number in range(column.number, end)]


def _read_unnamed(section: Section) -> None:
    """With no header, every column holds words unless it holds labels, numbers or parts of speech."""
    table = section.table
    reader = section.reader
    rows = [row for row in table.sample if sum(map(bool, row)) > 1]
    _refuse_numbers(rows, reader)
    ends_in_labels = all(len(row) > 2 and relation_named(row[-1]) for row in rows)
    if ends_in_labels and len(set(map(len, rows))) > 1:
        reader.add((Line(row[:-1], relation_named(row[-1]), section.grouped) for row in table.rows()), reader.layout)
        return
    full = [column for column in table.columns[:_MOST_COLUMNS] if 2 * len(column.sample) > len(rows)]
    label = _unnamed_label(full, reader)
    if reader.layout == "columns" or (not reader.layout and not label and _has_two_lists(section)):
        section = section.without(table.widths != 3, "without exactly three cells")
        _read_declared(replace(section, table=replace(section.table, header=["word", "synonyms", "antonyms"])))
        reader.ways = {"rows of a word, its synonyms and its antonyms": None}
        return
    extra = _extra_columns(full, label, reader) if reader.layout in (None, "pairs") else []
    skipped = {column.number for column in (*extra, label) if column}
    reader.reading.show_columns([column.number for column in table.columns if column.number not in skipped])
    if extra:
        reader.note(f"ignored {counted(len(extra), 'column')} beside the words: {examples(extra[0].sample)}")
    if not reader.is_instructed:
        _refuse_columns_without_words(table, skipped)
    if label:
        section = section.labelled(label, surely=False)
    # Among groups, the odd cell with a comma is a phrase.
    has_phrases = section.grouped and 4 * sum(has_lists(row[1:]) for row in rows) <= len(rows)
    splits = not (has_phrases or section.whole_words or reader.layout == "pairs")
    words = [Column(table, number) for number in range(table.width) if number not in skipped]
    section.add_rows(None, words, reader.layout, splits)


def _unnamed_label(full: list[Column], reader: PairReader) -> Column | None:
    def evidence(column: Column) -> tuple[int, int]:
        labels = list(filter(relation_named, column.sample))
        return len(labels), sum(bool(relation_named(label, surely=True)) for label in labels)

    if len(full) < 3:
        return None
    best = max(full, key=evidence)
    labels, sure = evidence(best)
    if labels == 1 and (len(best.sample) > 2 or (reader.relation and not sure)):
        return None  # as in `like, alike, similar`
    return best if holds_labels(best.sample) else None


def _has_two_lists(section: Section) -> bool:
    """Whether rows are like Fallows's: a word, its synonyms and its antonyms. Other pairs of lists may be anything."""
    table = section.table
    if section.whole_words or np.median(table.widths[:SAMPLE_ROWS]) != 3:
        return False
    if has_hashed_lists(Column(table, 1).sample):
        return True
    if has_lists(Column(table, 1).sample) and has_lists(Column(table, 2).sample):
        question = f"{table.place} has two columns of lists and no header."
        advice = "Add a header such as word,synonyms,antonyms or choose the layout columns."
        answers = {LAYOUTS[layout]: layout for layout in ("columns", "list")}
        raise ChoiceNeeded(question, advice, "layout", answers, table.reading)
    return False


def _extra_columns(full: list[Column], label: Column | None, reader: PairReader) -> list[Column]:
    """Row numbers, scores, parts of speech and what follows a labelled pair, if two columns of words remain."""
    # In a single row, `7` or `noun` may be a word.
    words = [one for one in full if not one.holds_no_words or (len(one.sample) == 1 and one.sample[0].isalnum())]
    extra = [column for column in full if column not in words]
    words = [column for column in words if column is not label]
    _refuse_tables_side_by_side(words)
    if len(words) < 2:
        return []
    if label and words[1].number < label.number:
        return [column for column in label.table.columns if column in extra or column.number > label.number]
    flags = [column for column in extra if column.number > 1 and set(column.sample) in ({"0", "1"}, {"-1", "1"})]
    if flags and not label and not reader.layout:
        raise LexcoreError(
            f"{reader.place} labels its pairs {examples(sorted(flags[0].distinct))}, which could mean either relation. "
            "Use the labels synonym and antonym."
        )
    return extra


def _refuse_tables_side_by_side(words: list[Column]) -> None:
    """Two blocks of word columns with a blank column between them would run together into one row of words."""
    for left, right in pairwise(words[1:-1]):
        if set(range(left.number, right.number)) - {column.number for column in left.table.columns}:
            raise LexcoreError(f"{left.table.place} has two tables side by side. Put one below the other.")


def _refuse_numbers(rows: list[Row], reader: PairReader) -> None:
    """Rows of one word at most, and fractions."""
    numbers = [list(filter(is_number, row)) for row in rows if sum(not is_number(text) for text in row if text) < 2]
    if 2 * sum(not "".join(row).isdigit() for row in numbers if row) > len(rows):
        raise NoPairs(f"{reader.place} holds numbers, not pairs of words. If they are vectors, load it as vectors.")


def _refuse_columns_without_words(table: Table, skipped: set[int]) -> None:
    """A column of codes, or one that repeats a word such as `and` between the others, would pair with every word."""
    body = table.where(slice(len(table) > _FEWEST_ROWS, None))  # The first row may be a header that we do not know.
    rows = [row for row in body.sample if sum(map(bool, row)) > 1]
    columns = [column for column in body.columns[:_MOST_COLUMNS] if column.number not in skipped]
    full = [column for column in columns if len(column.sample) >= max(_NEARLY_ALL * len(rows), _FEWEST_ROWS)]
    for column in full:
        place = f"Column {column.number + 1} of {table.place}"
        if share(_CODE.fullmatch, column.sample) >= _NEARLY_ALL:
            raise LexcoreError(f"{place} holds ids, codes or numbers, not words: {examples(column.sample)}. {WAY_OUT}")
        if share(lambda text: relation_named(text, surely=True), column.sample) >= _NEARLY_ALL:
            raise LexcoreError(f"{place} names relations, so two other columns should hold words. {WAY_OUT}")
        if len(full) > 2 and len(set(column.sample)) == 1 and any(row != rows[0] for row in rows):
            raise LexcoreError(f"{place} has {quoted(column.sample[0])} in every row, so it is no partner. {WAY_OUT}")
