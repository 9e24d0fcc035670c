"""Choosing lexicons: uploads, pasted text, the operator's folder and the catalogue. Several merge into one."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from itertools import count

import streamlit as st

from lexcore.compute import Progress
from lexcore.data import RELATIONS, Lexicon, Workspace
from lexcore.io.lexicons import LAYOUTS, load_lexicon
from lexcore.io.recognising import Content
from lexcore.io.sources import Upload, size_in_words
from lexcore.resources import catalogue, data_folder
from lexcore.resources.starter import STARTER_LEXICON_NAME
from lexcore.ui.data.proposals import proposals_panel
from lexcore.ui.shell import controls, tasks
from lexcore.ui.shell.frame import is_phone
from lexcore.ui.shell.session import change_workspace, server, workspace
from lexcore.ui.shell.text import literal, show_notes
from lexcore.ui.widgets.loading import Loader, forget, take
from lexcore.ui.widgets.reading import show_readings
from lexcore.ui.widgets.uploader import uploader
from lexcore.wording import counted

_SLOT = "lexicons"
_SOURCES = {
    "upload": "Upload",
    "paste": "Paste",
    "folder": "Data folder",
    "catalogue": "Catalogue",
    "judge": "Judge pairs",
}
_FORMATS = "Pair lists, CSV, TSV, Excel, JSON, adjacency lists, Solr synonyms, a LibreOffice thesaurus or a wordnet."


def lexicons_panel() -> None:
    error = tasks.outcome(_SLOT, "Reading the lexicon")
    loaded = workspace().lexicons
    with st.container(horizontal=True, vertical_alignment="center", horizontal_alignment="distribute"):
        st.header("Lexicon", anchor=False, width="content")
        if STARTER_LEXICON_NAME not in loaded:
            st.button(
                "Add the starter lexicon",
                on_click=change_workspace,
                args=("adding the starter lexicon", partial(_with, server().starter.lexicons)),
                size="small",
            )
    # One container, however many lexicons there are, keeps the controls below from being rebuilt.
    with st.container(gap="xsmall"):
        _list_loaded(loaded)

    source = controls.choice(
        "Lexicon from", "lexicon-from", _SOURCES, menu=is_phone(), per_tab=True, label_visibility="collapsed"
    )
    with st.container():
        if source == "upload":
            uploader("Lexicon files", _SLOT, _take, help=_FORMATS)
        elif source == "paste":
            _offer_pasting()
        elif source == "folder":
            _offer_folder()
        elif source == "catalogue":
            _offer_catalogue()
        else:
            proposals_panel()
    show_readings(_SLOT, error)


def _offer_pasting() -> None:
    example = "hot, cold, antonym\nbig, large, synonym"
    st.text_area("One pair, list or group to a line", key="pasted", placeholder=example, persist_state="session")
    if st.button("Read", on_click=_take_pasted) and not st.session_state.pasted.strip():
        st.info("The box is empty. Paste or type some pairs first, such as `hot, cold, antonym`.")


def _list_loaded(loaded: Mapping[str, Lexicon]) -> None:
    def remove(name: str) -> None:
        change_workspace(f"removing {name}", partial(_without, name))

    for name, lexicon in loaded.items():
        with st.container(horizontal=True, vertical_alignment="center", wrap=False):
            st.markdown(f"**{literal(name)}**: {counted(len(lexicon), 'pair')}", width="stretch")
            st.button("Remove", key=f"remove-{name}", type="tertiary", size="small", on_click=remove, args=(name,))
        show_notes(lexicon.notes)
    if loaded and STARTER_LEXICON_NAME not in loaded:
        st.markdown(":material/info: Your lexicon is used in place of the starter's. Add that to use both.")


def _with(lexicons: Mapping[str, Lexicon], data: Workspace) -> Workspace:
    return replace(data, lexicons={**data.lexicons, **lexicons})


def _without(name: str, data: Workspace) -> Workspace:
    return replace(data, lexicons={key: lexicon for key, lexicon in data.lexicons.items() if key != name})


def _with_own(lexicons: Mapping[str, Lexicon], data: Workspace) -> Workspace:
    """Someone who brings a lexicon expects to see what it does alone. One click brings the starter back."""
    return _with(lexicons, _without(STARTER_LEXICON_NAME, data) if len(data.lexicons) == 1 else data)


_LOADER = Loader(
    _SLOT,
    Content.LEXICON,
    load_lexicon,
    _with_own,
    lambda name, data: data.lexicons[name].fingerprint if name in data.lexicons else None,
    files="each",
    columns="the words, then perhaps the relation",
    menus={"relation": ("Its pairs are", {name: name for name in RELATIONS}), "layout": ("Each line is", LAYOUTS)},
)
_take = partial(take, _LOADER)


def _take_pasted() -> None:
    if not st.session_state.pasted.strip():
        return
    names = (f"pasted text {number}" for number in count(1))
    name = next(name for name in names if name not in workspace().lexicons)
    _take([Upload(name, st.session_state.pasted.encode())])


def _offer_folder() -> None:
    names = data_folder.list_files()
    if not names:
        st.caption("No data folder is set.")
        return
    with st.container(horizontal=True, vertical_alignment="bottom"):
        picked = st.multiselect("Files", names, key="folder-lexicons")
        st.button(
            "Add", key="add-folder", disabled=not picked, on_click=lambda: _take(list(map(data_folder.resolve, picked)))
        )


def _offer_catalogue() -> None:
    entries = {entry.title: entry for entry in catalogue.ENTRIES if entry.form == "lexicon"}

    def add() -> None:
        entry = entries[st.session_state.public_lexicon]

        def work(progress: Progress) -> tasks.Change:
            catalogue.download(entry, progress)
            lexicon = catalogue.load_entry(entry)
            assert isinstance(lexicon, Lexicon)
            return partial(_with, {entry.name: lexicon})

        forget(_SLOT)
        tasks.start(_SLOT, f"adding {entry.name}", work)

    with st.container(horizontal=True, vertical_alignment="bottom"):
        entry = entries[st.selectbox("Public lexicon (type a language)", list(entries), key="public_lexicon")]
        st.button(
            "Merge in" if catalogue.locate(entry) else f"Download {size_in_words(entry.bytes)} and merge in",
            on_click=add,
        )
    st.caption(literal(f"By {entry.credit}. Terms: {entry.terms}."))
