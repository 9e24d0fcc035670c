"""What the loaded data hold, and how they fit each other."""

import streamlit as st

from lexcore.data import Records, Vectors
from lexcore.language.audit import audit
from lexcore.tuning.tuner import FOREIGN
from lexcore.ui.shell import results
from lexcore.ui.shell.session import workspace
from lexcore.ui.shell.text import show_notes
from lexcore.ui.widgets.output import show_table
from lexcore.wording import percent


def fit_panel() -> None:
    data = workspace()
    links = results.tuner().links
    found = results.cached("Checking the fit", audit, data.vectors, data.lexicon, links)
    numbers, missing, preview = st.columns([1.1, 0.7, 1.5], gap="medium")
    with numbers:
        with st.container(horizontal=True):
            _show_share(
                "Pairs covered", found.coverage, len(data.lexicon), "The lexicon's pairs whose two words have vectors."
            )
            _show_share("Words reached", found.reach, len(data.vectors), "The vectors' words that are in such a pair.")
        show_table(
            found.relations,
            {name: st.column_config.NumberColumn(format="localized") for name in ("pairs", "with vectors")},
        )
        if results.tuner().is_foreign:
            st.warning(FOREIGN)
        elif not len(data.lexicon):
            st.info("No lexicon is loaded, so tuning will change nothing. Add one above.")
        elif not found.coverage:
            st.warning(
                "No pair has vectors for both of its words, so tuning will change nothing. Are both in one language?"
            )
        own_notes = {note for lexicon in data.lexicons.values() for note in lexicon.notes}
        show_notes([*found.notes, *(note for note in data.lexicon.notes if note not in own_notes)])
    with missing:
        st.markdown("**Commonest missing words**")
        if found.missing:
            show_table(found.missing, height=220)
        elif len(data.lexicon):
            st.caption("Every word of the lexicon has a vector.")
    with preview:
        st.markdown("**The first rows**")
        show_table(_first_rows(data.vectors), height=220)


def _first_rows(vectors: Vectors, words: int = 100, dimensions: int = 6) -> Records:
    rows = vectors.matrix[:words, :dimensions].tolist()
    return [
        {"word": word} | {str(column): value for column, value in enumerate(row, start=1)}
        for word, row in zip(vectors.words, rows, strict=False)
    ]


def _show_share(label: str, share: float, whole: int, tip: str) -> None:
    st.metric(label, percent(share), delta_description=f"{round(share * whole):,} of {whole:,}", help=tip)
