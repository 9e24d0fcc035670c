"""Choosing lexicons: uploads, pasted text, the operator's folder and the catalogue. Several merge into one."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import count

import streamlit as st

from lexcore.compute import Progress, stage
from lexcore.data import RELATIONS, Lexicon, Workspace
from lexcore.io.lexicons import LAYOUTS, RelationNeeded, load_lexicon
from lexcore.io.recognising import Content
from lexcore.io.sources import Source, Upload, size_in_words, source_name
from lexcore.resources import catalogue, data_folder
from lexcore.resources.starter import STARTER_LEXICON_NAME
from lexcore.ui.data.proposals import proposals_panel
from lexcore.ui.shell import tasks
from lexcore.ui.shell.session import change_workspace, server, session, workspace
from lexcore.ui.shell.text import literal, show_notes
from lexcore.ui.widgets.misplaced import expecting
from lexcore.ui.widgets.reading import (
    forget_choices,
    is_correctable,
    reading_box,
    reading_options,
    readings,
    results_of,
)
from lexcore.ui.widgets.uploader import uploader
from lexcore.wording import counted

_SLOT = "lexicons"
_FORMATS = "Pair lists, CSV, TSV, Excel, JSON, adjacency lists, Solr synonyms, a LibreOffice thesaurus or a wordnet."
_OWN_CHOICES = ("relation", "layout")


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
    # One container, however many lexicons there are, keeps the tabs below from being rebuilt.
    with st.container(gap="xsmall"):
        _list_loaded(loaded)

    upload, paste, folder, public, proposals = st.tabs(
        ["Upload", "Paste", "Data folder", "Catalogue", "Judge pairs"], key="lexicon-source", on_change="rerun"
    )
    with upload:
        uploader("Lexicon files", _SLOT, _take, help=_FORMATS)
    with paste:
        st.text_area(
            "One pair, list or group to a line", key="pasted", placeholder="hot, cold, antonym\nbig, large, synonym"
        )
        if st.button("Read", on_click=_take_pasted) and not st.session_state.pasted.strip():
            st.info("The box is empty. Paste or type some pairs first, such as `hot, cold, antonym`.")
    with folder:
        _offer_folder()
    with public:
        _offer_catalogue()
    if proposals.open:  # Its keys must not work while it is out of sight.
        with proposals:
            proposals_panel()
    if isinstance(error, RelationNeeded):
        st.info(literal(f"{error} Choose below."))
    else:
        tasks.show_error(error)
    for name in map(source_name, session().lexicon_sources):
        if is_correctable(error) or (name in loaded and loaded[name].fingerprint == results_of(_SLOT).get(name)):
            _show_reading(name)


def _list_loaded(loaded: Mapping[str, Lexicon]) -> None:
    def remove(name: str) -> None:
        change_workspace(f"removing {name}", partial(_without, name))
        session().lexicon_sources = [source for source in session().lexicon_sources if source_name(source) != name]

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


def _take(sources: Sequence[Source]) -> None:
    session().lexicon_sources = list({source_name(source): source for source in sources}.values())
    for source in sources:
        forget_choices(source_name(source), *_OWN_CHOICES)
    readings(_SLOT).clear()
    _read()


def _take_pasted() -> None:
    if not st.session_state.pasted.strip():
        return
    name = next(name for number in count(1) if (name := f"pasted text {number}") not in workspace().lexicons)
    _take([Upload(name, st.session_state.pasted.encode())])


def _read() -> None:
    sources, results = session().lexicon_sources, results_of(_SLOT)
    options = [reading_options(_SLOT, name, name, *_OWN_CHOICES) for name in map(source_name, sources)]

    def work(progress: Progress) -> tasks.Change:
        read = {}
        for at, source in enumerate(sources):
            with expecting(Content.LEXICON, [source]):
                lexicon = load_lexicon(source, progress=stage(progress, at, len(sources)), **options[at])
            read[source_name(source)], results[source_name(source)] = lexicon, lexicon.fingerprint
        # Someone who brings a lexicon expects to see what it does alone. One click brings the starter back.
        return lambda data: _with(read, _without(STARTER_LEXICON_NAME, data) if len(data.lexicons) == 1 else data)

    action = f"loading {', '.join(map(source_name, sources))}"
    tasks.start(_SLOT, action, work, tasks.size_of([one for one in sources if isinstance(one, Upload)]) or None)


def _show_reading(name: str) -> None:
    with reading_box(_SLOT, name, "the words, then perhaps the relation, as in `3,4,2`", _read, key=name) as shared:
        st.selectbox("Its pairs are", RELATIONS, None, key=f"relation-{name}", **shared)
        st.selectbox("Each line is", list(LAYOUTS), None, LAYOUTS.__getitem__, key=f"layout-{name}", **shared)


def _offer_folder() -> None:
    if not (names := data_folder.list_files()):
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

        session().lexicon_sources = []
        tasks.start(_SLOT, f"adding {entry.name}", work)

    with st.container(horizontal=True, vertical_alignment="bottom"):
        entry = entries[st.selectbox("Public lexicon (type a language)", list(entries), key="public_lexicon")]
        st.button(
            "Merge in" if catalogue.locate(entry) else f"Download {size_in_words(entry.bytes)} and merge in",
            on_click=add,
        )
    st.caption(literal(f"By {entry.credit}. Terms: {entry.terms}."))
