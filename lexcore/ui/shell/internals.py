"""Every use of what Streamlit does not document. The tests named test_*internals.py fail when one of them changes.

Besides the functions and `MARKUP` here, our scripts rely on these habits of its page:

- It adds an entry to the history for each change of the address, by `history.pushState` (page.js).
- A slider's hidden input follows a drag, before the server hears of it (strength.js).
- Plotly is at `window.Plotly`, and a chart takes over its plot's figure at `plotly_redraw` (strength.js, redraw.js).
- A component's script is called anew, on the same element, whenever its data change (every component).
"""

import asyncio
import json
import re
from contextvars import ContextVar
from functools import cache
from importlib.resources import files
from typing import Any

import streamlit as st
from streamlit import config, runtime
from streamlit.elements.lib.layout_utils import LayoutConfig
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.PlotlyChart_pb2 import PlotlyChart
from streamlit.proto.WidgetStates_pb2 import WidgetStates
from streamlit.runtime.memory_uploaded_file_manager import MemoryUploadedFileManager
from streamlit.runtime.scriptrunner import get_script_run_ctx
from streamlit.runtime.scriptrunner_utils import script_requests
from streamlit.runtime.scriptrunner_utils.script_requests import ScriptRequests
from streamlit.runtime.state import SafeSessionState
from streamlit.typing import UploadedFile
from streamlit.web.server.starlette import starlette_websocket

from lexcore.server.http.hosts import in_url

# What our scripts and styles know of the page that Streamlit draws. They write each as $name.
MARKUP = {
    "app": "[data-testid='stApp']",
    "connected": "[data-test-connection-state='CONNECTED']",
    "connection_state": "data-test-connection-state",
    "main": "[data-testid='stMainBlockContainer']",
    "header": "[data-testid='stHeader']",
    "bottom": "[data-testid='stBottomBlockContainer']",
    "row": "[data-testid='stHorizontalBlock']",
    "column": "[data-testid='stColumn']",
    "page_link": "[data-testid='stPageLink-NavLink']",
    "heading": "[data-testid='stHeading']",
    "caption": "[data-testid='stCaptionContainer']",
    "code": "[data-testid='stCode']",
    "element": "[data-testid='stElementContainer']",
    "table": "[data-testid='stDataFrame']",
    "plot": ".js-plotly-plot",
    "slider_value": "input[type='range']",
    "dragged_thumb": "[data-dragging]",
}
_in_callbacks = ContextVar("in_callbacks", default=False)


def web_file(package: str, name: str) -> str:
    """A script or style sheet of ours, with each $name of `MARKUP` filled in."""
    text = (files(package) / name).read_text("utf-8")
    return re.sub(r"\$([a-z_]+)", lambda found: MARKUP[found[1]], text)


@cache
def let_callbacks_finish() -> None:
    """Streamlit would end a click's callback wherever it is when the next click arrives, and so lose the first."""
    run_callbacks = SafeSessionState.on_script_will_rerun
    look_for_interruption = ScriptRequests.on_scriptrunner_yield

    def run_all_callbacks(*arguments: Any, **options: Any) -> None:
        token = _in_callbacks.set(True)
        try:
            run_callbacks(*arguments, **options)
        finally:
            _in_callbacks.reset(token)

    def look_later(requests: ScriptRequests) -> Any:
        return None if _in_callbacks.get() else look_for_interruption(requests)

    SafeSessionState.on_script_will_rerun = run_all_callbacks  # type: ignore[method-assign]
    ScriptRequests.on_scriptrunner_yield = look_later  # type: ignore[method-assign, assignment]


@cache
def keep_waiting_values() -> None:
    """A change of page names no widgets, so merged with a click that is still waiting it would drop its value."""
    merge = script_requests._coalesce_widget_states

    def merge_all(old_states: WidgetStates | None, new_states: WidgetStates | None) -> WidgetStates | None:
        merged = merge(old_states, new_states)
        if merged is not None and old_states is not None:
            named = {state.id for state in merged.widgets}
            merged.widgets.extend([state for state in old_states.widgets if state.id not in named])
        return merged

    script_requests._coalesce_widget_states = merge_all


def has_widgets_on_screen() -> bool:
    """Whether the browser sent widgets' values with this run. A page that has only just been opened has none."""
    context = get_script_run_ctx()
    return bool(context and context.session_state._state._new_widget_state.states)


class UnseenTab:
    """A visitor with no browser. Make and use it in the server's event loop."""

    client_context = None

    def __init__(self) -> None:
        self._finished = asyncio.Event()
        self._connection = runtime.get_instance().connect_session(self, {})

    async def open(self, page: str) -> None:
        self._finished.clear()
        request = BackMsg()
        request.rerun_script.page_name = page
        runtime.get_instance().handle_backmsg(self._connection, request)
        await self._finished.wait()

    def write_forward_msg(self, msg: ForwardMsg) -> None:
        if msg.HasField("script_finished") and msg.script_finished != msg.FINISHED_EARLY_FOR_RERUN:
            self._finished.set()


def lasting_chart(spec: str, key: str, config: dict[str, Any], alt: str, height: int) -> None:
    """`st.plotly_chart`, but known by its key alone. The browser then keeps the plot, and ignores later specs."""
    chart = PlotlyChart(id=f"$$ID-lasting-{key}", spec=spec, config=json.dumps(config), theme="streamlit", alt=alt)
    st._main._enqueue("plotly_chart", chart, layout_config=LayoutConfig(width="stretch", height=height))


def connection_id() -> str:
    """Names the tab whose script is running."""
    context = get_script_run_ctx()
    return context.session_id if context else ""


def is_connected(connection: str) -> bool:
    return runtime.exists() and runtime.get_instance().is_active_session(connection)


def is_unseen() -> bool:
    """Whether the tab whose script is running is an `UnseenTab`."""
    return runtime.exists() and isinstance(runtime.get_instance().get_client(connection_id()), UnseenTab)


def came_by_history() -> bool:
    """Whether the browser's Back or Forward started this run."""
    context = get_script_run_ctx()
    return bool(context and context.is_history_navigation)


def is_chosen(option: str) -> bool:
    """Whether a file, a variable or a flag gives this option, rather than Streamlit's default."""
    return config.is_manually_set(option)


def is_host_allowed(host: str) -> bool:
    return starlette_websocket.is_host_allowed(host)


def allow_hosts(names: list[str]) -> None:
    """As origins too, for a hosting service whose proxy puts its own address in the Host header."""
    origins = [f"https://{in_url(name)}" for name in names]
    config.set_option("server.allowedHosts", names)
    config.set_option("server.corsAllowedOrigins", [*config.get_option("server.corsAllowedOrigins"), *origins])


def allow_uploads_of(megabytes: int) -> None:
    """`st.set_option` refuses the server's options, although this one is read at each upload."""
    config.set_option("server.maxUploadSize", megabytes)


def release_upload(file: UploadedFile) -> None:
    """Streamlit would keep every upload's bytes until the tab closes."""
    context = get_script_run_ctx()
    if context and isinstance(context.uploaded_file_mgr, MemoryUploadedFileManager):
        context.uploaded_file_mgr.remove_file(context.session_id, file.file_id)
