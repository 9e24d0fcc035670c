"""Every use of what Streamlit does not document. tests/ui/test_internals.py fails when one of them changes."""

from streamlit import config, runtime
from streamlit.runtime.memory_uploaded_file_manager import MemoryUploadedFileManager
from streamlit.runtime.scriptrunner import get_script_run_ctx
from streamlit.typing import UploadedFile


def connection_id() -> str:
    """Names the tab whose script is running."""
    context = get_script_run_ctx()
    return context.session_id if context else ""


def is_connected(connection: str) -> bool:
    return runtime.exists() and runtime.get_instance().is_active_session(connection)


def came_by_history() -> bool:
    """Whether the browser's Back or Forward started this run."""
    context = get_script_run_ctx()
    return bool(context and context.is_history_navigation)


def allow_uploads_of(megabytes: int) -> None:
    """`st.set_option` refuses the server's options, although this one is read at each upload."""
    config.set_option("server.maxUploadSize", megabytes)


def release_upload(file: UploadedFile) -> None:
    """Streamlit would keep every upload's bytes until the tab closes."""
    context = get_script_run_ctx()
    if context and isinstance(context.uploaded_file_mgr, MemoryUploadedFileManager):
        context.uploaded_file_mgr.remove_file(context.session_id, file.file_id)
