"""Typed words: finding their rows, and offering suggestions for the ones that have none."""

from collections.abc import Sequence

import streamlit as st

from lexcore.language.matching import match_seeds, match_words
from lexcore.language.spelling import suggestions
from lexcore.ui import controls
from lexcore.ui.session import workspace
from lexcore.ui.text import literal
from lexcore.wording import quoted

_MOST_SUGGESTED_FOR = 3


def word_input(label: str, key: str, default: int, **options: object) -> int:
    """The row of one typed word. An unknown word gets suggestions, and the default row meanwhile."""
    vectors = workspace().vectors
    typed = controls.text(label, key, vectors.words[default], **options)
    row = vectors.vocabulary.find(typed)
    if row is None and typed.strip():
        _suggest(key, typed, [typed.strip()], f" Showing {quoted(vectors.words[default])} instead.")
    return default if row is None else row


def words_input(label: str, key: str, default: Sequence[str], most: int | None = None, **options: object) -> list[int]:
    """The rows of any number of typed words. Unknown ones are named, and the rest still count."""
    vectors = workspace().vectors
    typed = controls.text(label, key, joined(default), **options)
    known, unknown = (list(default), []) if typed == joined(default) else match_words(vectors, typed)
    if unknown:
        _suggest(key, typed, unknown)
    if most and len(known) > most:
        st.caption(f"Only the first {most} fit in the picture.")
    return vectors.vocabulary.rows(known[:most]).tolist()


def seeds_input(label: str, key: str, default: Sequence[str], **options: object) -> list[str]:
    """The typed words that have vectors, then the phrases that can be composed from such words."""
    typed = controls.text_area(label, key, joined(default), **options)
    if typed == joined(default):
        return list(default)
    known, phrases, unknown = match_seeds(workspace().vectors, typed)
    if unknown:
        _suggest(key, typed, unknown)
    return [*known, *phrases]


def joined(words: Sequence[str]) -> str:
    return ", ".join(words)


def _suggest(key: str, typed: str, unknown: Sequence[str], meanwhile: str = "") -> None:
    st.warning(literal(f"Not in the vectors: {joined(list(map(quoted, unknown[:20])))}.{meanwhile}"))
    with st.container(horizontal=True, gap="xxsmall"):
        for word in list(dict.fromkeys(unknown))[:_MOST_SUGGESTED_FOR]:
            for suggestion in suggestions(workspace().vectors.vocabulary, word, most=4):
                mended = {key: suggestion.join(typed.rsplit(word, 1))}
                button_key = f"suggestion-{key}-{word}-{suggestion}"
                st.button(literal(suggestion), button_key, on_click=controls.assign, kwargs=mended, size="small")
