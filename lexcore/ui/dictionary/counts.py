"""What the documents hold: counts, one document with its matches marked, and scores on a scale."""

from collections.abc import Sequence
from html import escape

import streamlit as st

from lexcore.data import Records
from lexcore.directions.scales import scale
from lexcore.language.forms import MOST_WORDS
from lexcore.plots.dictionary import category_colours, entry_bars, rate_bars, score_boxes
from lexcore.texts.averages import score_documents, scores_table
from lexcore.texts.context import marked
from lexcore.ui.dictionary.state import counts, dictionary, documents
from lexcore.ui.shell import controls, results
from lexcore.ui.shell.text import literal
from lexcore.ui.widgets.expansions import tables
from lexcore.ui.widgets.notices import show_tuning_notice
from lexcore.ui.widgets.output import download_csv, show_figure, show_table
from lexcore.wording import counted, percent, quoted

_ROWS_SHOWN = 1000
_CHARACTERS_SHOWN = 50_000
_DOMINANT_SHARE = 1 / 3
_ENOUGH_MATCHES = 30
_POLES = {"high": "good, excellent, success, happy, strong", "low": "bad, terrible, failure, sad, weak"}


def counts_panel(name: str) -> None:
    found = counts()
    with st.container(horizontal=True, vertical_alignment="bottom"):
        by, labels = _grouping()
        download_csv("Each document", "counts", found.table)
        download_csv("Each entry", "entries", found.entries)
    rates, entries = st.columns([1.5, 1], gap="medium")
    with rates:
        show_figure(rate_bars(found, labels, by, height=330), "rates", found.by(labels))
    with entries:
        show_figure(
            entry_bars(found, name, height=330),
            "entry-shares",
            [one for one in found.entries() if one["category"] == name],
        )
    uses = found.uses[name]
    for entry, count in uses.most_common(1):
        share = count / max(uses.total(), 1)
        if uses.total() >= _ENOUGH_MATCHES and share > _DOMINANT_SHARE:
            finding = f"{quoted(entry)} makes {percent(share)} of {quoted(name)}."
            st.info(literal(f"{finding} Check under Read that it means that."))
    _show_first(found.table(_ROWS_SHOWN))


def reading_panel(name: str) -> None:
    found = counts()
    texts = documents()
    order = (-found.counts[:, found.names.index(name)]).argsort(kind="stable")
    place = controls.number(
        literal(f"Document, from those with most of {quoted(name)}"), "document", 1, (1, len(texts)), 1, width=340
    )
    at = int(order[place - 1])
    st.text(" · ".join([f"Row {at + 1:,}", *(f"{column}: {cells[at][:80]}" for column, cells in texts.others.items())]))
    colours = category_colours(found.names)

    def mark(text: str, names: list[str]) -> str:
        if not names:
            return escape(text)
        shades = ", ".join(f"{colours[one]}55" for one in (names * 2 if len(names) == 1 else names))
        style = f"background: linear-gradient({shades}); color: inherit; border-radius: 0.2rem"
        return f'<mark title="{escape(", ".join(names))}" style="{style}">{escape(text)}</mark>'

    own = zip(found.names, found.counts[at].tolist(), strict=True)
    st.html("&emsp;".join(mark(f"{one}: {count:,}", [one]) for one, count in own))
    body = "".join(mark(*stretch) for stretch in marked(dictionary(), texts.texts[at][:_CHARACTERS_SHOWN]))
    with st.container(border=True, height=380):
        st.html(f'<div dir="auto" style="white-space: pre-wrap; line-height: 1.7">{body}</div>')
    if len(texts.texts[at]) > _CHARACTERS_SHOWN:
        st.caption(f"Showing the first {_CHARACTERS_SHOWN:,} characters. All of them are counted.")


def scale_panel() -> None:
    with st.container(horizontal=True, vertical_alignment="bottom"):
        poles = [controls.text(f"Words at the {end} end", end, words) for end, words in _POLES.items()]
        by, labels = _grouping()
    settings = results.settings_to_show()
    with st.container():
        show_tuning_notice(results.tuning(settings))
    vectors, tuned = tables(settings, "both")
    texts = documents()
    words = results.cached("Making the scale", scale, vectors, *poles, tuned=tuned)
    scores = results.cached("Scoring the documents", score_documents, vectors, words.scores, texts)
    show_figure(score_boxes(scores, labels, by, height=300), "document-scores")
    with st.container(horizontal=True, vertical_alignment="center"):
        download_csv("Each document", "document-scores-table", lambda: scores_table(texts, scores))
        st.caption("A document's score is the mean of its words' places on the scale. Negation is not seen.")
        if len(vectors) > MOST_WORDS:
            st.caption(f"Only the first {MOST_WORDS:,} words of the vectors count.")
    _show_first(scores_table(texts, scores, _ROWS_SHOWN))


def _grouping() -> tuple[str, Sequence[str]]:
    """A column and its cells. The default has the fewest values, but more than one."""
    texts = documents()
    columns = texts.others or {"document": tuple(map(str, range(1, len(texts) + 1)))}
    sizes = {name: len(set(cells)) for name, cells in columns.items()}
    default = min(sizes, key=lambda name: (sizes[name] < 2, sizes[name]))
    by = controls.choice("Chart by", "group", {name: name for name in columns}, default, menu=True, width=200)
    return by, columns[by]


def _show_first(table: Records) -> None:
    show_table(table, height=250 if len(table) > 6 else "content")
    if len(documents()) > len(table):
        st.caption(f"The first {counted(len(table), 'document')}. The download has all {len(documents()):,}.")
