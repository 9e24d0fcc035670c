"""What the loaded data hold, how they fit each other, and the table for editing pairs."""

import pandas as pd
import streamlit as st

from lexcore.data import RELATIONS
from lexcore.inspection.listing import MOST_LISTED, pair_table, vector_preview
from lexcore.io.lexicons import lexicon_csv, lexicon_solr
from lexcore.language.audit import audit
from lexcore.server.edits import apply_table
from lexcore.tuning.tuner import FOREIGN
from lexcore.ui.shell import controls, results
from lexcore.ui.shell.session import change_workspace, workspace
from lexcore.ui.shell.text import show_notes
from lexcore.ui.widgets.edits import edits_list
from lexcore.ui.widgets.output import download, show_table
from lexcore.wording import percent


def fit_panel() -> None:
    data, links = workspace(), results.tuner().links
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
        show_table(vector_preview(data.vectors), height=220)


def _show_share(label: str, share: float, whole: int, tip: str) -> None:
    st.metric(label, percent(share), delta_description=f"{round(share * whole):,} of {whole:,}", help=tip)


def pairs_panel() -> None:
    data = workspace()
    lexicon = data.lexicon
    side, main = st.columns([1, 2], gap="medium")
    with side:
        word = controls.text("Pairs of the word", "pairs", placeholder="Any word")
        st.caption(
            f"Change a cell, fill in the empty row at the end, or select rows and delete them. "
            f"Pairs that you added come first, and {MOST_LISTED} are listed at most."
        )
        with st.container(horizontal=True):
            download("Lexicon as CSV", "lexicon.csv", lambda: lexicon_csv(lexicon))
            download(
                "As Solr synonyms", "synonyms.txt", lambda: lexicon_solr(lexicon), help="This format has no antonyms."
            )
    with main:
        shown = pair_table(data, word)
        columns = {"relation": st.column_config.SelectboxColumn(options=RELATIONS)}
        frame = pd.DataFrame(shown, columns=["first", "second", "relation"], dtype="string")
        # A new key empties the editor of changes that have been applied, or that were made to another table.
        applied = st.session_state.get("tables_applied", 0)
        key = f"pairs-{applied}-{lexicon.fingerprint}-{word}"
        edited = st.data_editor(
            frame, key=key, num_rows="dynamic", hide_index=True, column_config=columns, height=320, placeholder=""
        )
        rows = list(edited.astype(object).fillna("").itertuples(index=False, name=None))
        if apply_table(data, shown, rows) is not data:
            st.session_state.tables_applied = applied + 1
            change_workspace("editing pairs", lambda now: apply_table(now, shown, rows), then=st.rerun)
    edits_list()
