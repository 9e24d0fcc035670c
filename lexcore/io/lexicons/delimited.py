"""Lexicons in plain text: telling tables from Solr's rules and typed lines, and tidying what has no header."""

import re

from lexcore.errors import LexcoreError
from lexcore.io.lexicons import solr, typed
from lexcore.io.lexicons.header import header_position, is_header, is_heading
from lexcore.io.lexicons.pair_reader import PairReader
from lexcore.io.lexicons.rows import Section
from lexcore.io.lexicons.tables import read_section
from lexcore.io.reading import SEPARATOR_NAMES, SPACES
from lexcore.io.tables.labels import relation_in_name, relation_named
from lexcore.io.tables.loading import text_table
from lexcore.io.tables.spreadsheet import cell_text, split_off_separator
from lexcore.io.tables.table import SAMPLE_ROWS
from lexcore.io.text import first_lines
from lexcore.wording import counted, examples, quoted

_OWN_HEADER = "word1,word2,relation\n"
_SHORT_COMMENT = re.compile(r"^#+ *(\w.{0,80})$", re.MULTILINE)
_COMMENT_LINE = re.compile(r"^[ \t]*#.*", re.MULTILINE)
_COMMENT = re.compile(_COMMENT_LINE.pattern + r"|[ \t]# .*", re.MULTILINE)
_RULE = re.compile(r"^[-=_*|:+ ]{3,}$", re.MULTILINE)
_SPACED_HEADER = re.compile(r"\A\s*(word|term) [1a] +\1 [2b]\b", re.IGNORECASE)
_TITLE = re.compile(r"\s*((?:[^\sa-z].*\n){1,3}?)(?:([ \t]*\n)|(?=[ \t]*[a-z]))")
_REMARK = re.compile(r"""\((?<![^\s,;|]\()(?!['"])[^()\n]+\)(?! ")(?: (?=\w))?""")
_OTHER_FILES = {
    r"(?:  .*\n)*+(?:\d{8} \d\d [nvars] |\S+ [nvar] \d+ \d+ .*\d{8}\s)": (
        "is part of WordNet's database, not a list of words. Use its Prolog senses (wn_s.pl), a .tab file or WN-LMF."
    ),
    r"(?:%.*\n|\s)*+[a-z]+\(\d{9},": "is Prolog that links WordNet's ids, with no words. Use its senses, wn_s.pl.",
    r"\[\S+\] \|\|\| ": "is raw PPDB. Choose the separator ||| and the columns 2,3,6, or take PPDB from the catalogue.",
    r'(?:"[^"\n]+,[^"\n]+",?\s*\n)++\s*$': "has quotes around each whole line. Take them away.",
}


def read_text(text: str, reader: PairReader) -> str:
    """Reads any text that is neither JSON nor a thesaurus, and names its form."""
    choices = reader.reading.choices
    if text.startswith(solr.DECLARATION) or reader.layout == "solr":
        return solr.read_solr(text, reader)
    is_chosen = choices.separator or choices.columns or choices.header
    for opening, fault in _OTHER_FILES.items():
        if not is_chosen and re.match(opening, text):
            raise LexcoreError(f"{reader.place} {fault}")
    text = _SHORT_COMMENT.sub(_uncommented, text) if "#" in text else text
    text, separator = split_off_separator(text, choices.separator or ("," if text.startswith(_OWN_HEADER) else None))
    # Looking for one sign is far quicker than looking for three.
    text = _RULE.sub("", text) if any(sign in text and sign * 3 in text for sign in "-=") else text
    if not is_chosen and not (separator and _has_header(text, separator)):
        text = _without_comments(text, separator, reader)
        if solr.uses_syntax(text):
            return solr.read_solr(text, reader)
        text, separator = split_off_separator(_tidied(text, reader))
        if typed.is_needed(text, separator):
            return typed.read_typed(text, separator, reader)
    table = text_table(text, separator, reader.reading, progress=reader.progress)
    read_section(Section(table, reader, grouped=separator in typed.GROUPING))
    sign = separator or SPACES
    return f"text separated by {SEPARATOR_NAMES.get(sign, quoted(sign))}"


def _uncommented(comment: re.Match[str]) -> str:
    """A comment that is a heading or the header is kept for what it says."""
    if relation_named(comment[1], surely=True):
        return comment[1] + ":"
    return comment[1] if comment.start() == 0 and is_header(re.split(r"[,;\t]", comment[1]), [], False) else comment[0]


def _has_header(text: str, separator: str) -> bool:
    rows = ([cell_text(cell).strip('"') for cell in line.split(separator)] for line in first_lines(text, SAMPLE_ROWS))
    return header_position(list(filter(any, rows))) is not None


def _without_comments(text: str, separator: str | None, reader: PairReader) -> str:
    if "#" not in text:
        return text
    hashtags = re.findall(r"^#\w.*", text, re.MULTILINE)
    if hashtags:
        reader.note(f"took {counted(len(hashtags), 'line')} starting with # for comments: {examples(hashtags)}")
    # Among commas, as in Solr's files, a # inside a line belongs to a word.
    return (_COMMENT_LINE if separator == "," else _COMMENT).sub("", text)


def _tidied(text: str, reader: PairReader) -> str:
    """The text without a title or remarks in brackets, and with tabs in place of the spaces that line up columns."""
    if _SPACED_HEADER.match(text):
        text = _SPACED_HEADER.sub("word1 word2", text, count=1)
    top = _TITLE.match(text)
    if top and _is_title(top[1].splitlines(), bool(top[2]), text[top.end() : top.end() + 10_000]):
        reader.note(f"left out the title {examples(top[1].splitlines())}")
        text = text[top.end() :]
    remarks = {found for found in _REMARK.findall(text) if not relation_named(found)} if "(" in text else set()
    if remarks:
        reader.note(f"left out {counted(len(remarks), 'different remark')} in brackets: {examples(sorted(remarks))}")
        text = _REMARK.sub(lambda found: "" if found[0] in remarks else found[0], text)
    is_lined_up = all("  " in line and isinstance(typed.shape_of(line), int) for line in first_lines(text, SAMPLE_ROWS))
    return re.sub(r"  +", "\t", text) if is_lined_up else text


def _is_title(lines: list[str], set_apart: bool, rest: str) -> bool:
    """Whether opening lines could hardly be words to pair: they name the relation, or are shaped unlike the rest."""
    body = [line for line in first_lines(rest, SAMPLE_ROWS)[:-1] or [rest] if not is_heading(line)]
    if not body or any(map(typed.labelled_list, [*lines, body[0]])):
        return False
    if any(typed.separator_in(line) or is_heading(line) or is_header(line.split(), [], False) for line in lines):
        return False
    if all(relation_in_name(line + ".") and len(line.split()) > 3 for line in lines):
        return True
    usual, *others = set(map(typed.shape_of, body))
    stands_out = set_apart or len(body) > 3 or isinstance(usual, str)
    return stands_out and not others and usual not in map(typed.shape_of, lines)
