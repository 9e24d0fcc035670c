"""When one of these fails, a new Streamlit has changed what lexcore/ui/shell/internals.py relies on."""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import Mock

from streamlit.proto.WidgetStates_pb2 import WidgetStates
from streamlit.runtime import Runtime, RuntimeConfig
from streamlit.runtime.memory_media_file_storage import MemoryMediaFileStorage
from streamlit.runtime.memory_uploaded_file_manager import MemoryUploadedFileManager
from streamlit.runtime.scriptrunner_utils.script_requests import RerunData, ScriptRequests
from streamlit.testing.v1 import AppTest
from streamlit.web.server import Server

from lexcore.resources.places import APP_FOLDER
from lexcore.ui.shell import internals


def uploading():
    import streamlit as st
    from streamlit.runtime.scriptrunner import get_script_run_ctx

    from lexcore.ui.shell import internals

    def held():
        return len(get_script_run_ctx().uploaded_file_mgr.get_files(internals.connection_id(), [file.file_id]))

    if file := st.file_uploader("File"):
        before = held()
        internals.release_upload(file)
        st.session_state.seen = before, held(), file.getvalue()


def test_an_upload_is_released_and_can_still_be_read():
    app = AppTest.from_function(uploading, default_timeout=60).run()
    app.file_uploader[0].upload("a.txt", b"hot")
    assert app.run().session_state.seen == (1, 0, b"hot")


def test_the_real_server_holds_uploads_in_the_manager_that_we_know(monkeypatch):
    monkeypatch.setattr(Runtime, "_instance", None)
    Server("app.py", is_hello=False)
    assert isinstance(Runtime.instance().uploaded_file_mgr, MemoryUploadedFileManager)


def test_a_tab_is_connected_until_it_leaves(monkeypatch):
    async def visit():
        runtime = Runtime(RuntimeConfig("app.py", MemoryMediaFileStorage("/media"), MemoryUploadedFileManager("/up")))
        await runtime.start()
        connection = runtime.connect_session(Mock(), {})
        seen = [internals.is_connected(connection)]
        runtime.disconnect_session(connection)
        seen.append(internals.is_connected(connection))
        runtime.stop()
        await runtime.stopped
        return seen

    monkeypatch.setattr(Runtime, "_instance", None)
    # Playwright may have left an event loop on this thread.
    with ThreadPoolExecutor(1) as pool:
        assert pool.submit(asyncio.run, visit()).result() == [True, False]


def interrupted():
    import streamlit as st
    from streamlit.runtime.scriptrunner import RerunData, get_script_run_ctx

    from lexcore.ui.shell import internals

    def clicked():
        get_script_run_ctx().script_requests.request_rerun(RerunData())  # as the next click does
        st.session_state.finished = True

    internals.let_callbacks_finish()
    st.button("Go", on_click=clicked)


def test_a_callback_finishes_although_the_next_click_arrives():
    app = AppTest.from_function(interrupted, default_timeout=60).run()
    assert app.button[0].click().run().session_state.finished


def test_a_waiting_value_outlasts_a_change_of_page():
    internals.keep_waiting_values()
    requests = ScriptRequests()
    requests.request_rerun(RerunData(widget_states=WidgetStates(widgets=[{"id": "alpha", "double_value": 7}])))
    requests.request_rerun(RerunData(widget_states=WidgetStates(), page_script_hash="another"))
    (state,) = requests.on_scriptrunner_ready().rerun_data.widget_states.widgets
    assert (state.id, state.double_value) == ("alpha", 7)


def reporting():
    import streamlit as st

    from lexcore.ui.shell import internals

    st.session_state.had_widgets = internals.has_widgets_on_screen()
    st.checkbox("Any")


def test_only_a_page_that_was_drawn_before_has_widgets_on_screen():
    app = AppTest.from_function(reporting, default_timeout=60)
    assert [app.run().session_state.had_widgets for _ in range(2)] == [False, True]


def test_streamlits_markup_is_named_in_one_place_and_all_of_it_is_used():
    kinds = ("py", "js", "css", "html")
    sources = [path for kind in kinds for path in (APP_FOLDER / "lexcore" / "ui").rglob(f"*.{kind}")]
    text = "".join(
        path.read_text("utf-8") for path in [*sources, *APP_FOLDER.glob("pages/*.py")] if path.stem != "internals"
    )
    assert not re.findall(r"data-test|data-dragging|\.st[A-Z]|st-emotion|js-plotly-plot", text)
    assert set(re.findall(r"\$([a-z_]+)", text)) == set(internals.MARKUP)
