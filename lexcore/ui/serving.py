"""What `st.App` is given, to wrap Streamlit's web server."""

import threading
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import streamlit as st
from starlette.middleware import Middleware

from lexcore.server.cookies import Doorkeeper

MIDDLEWARE = [Middleware(Doorkeeper)]


@asynccontextmanager
async def opening_a_browser(_: object) -> AsyncIterator[None]:
    """Streamlit opens one for a plain script, but not for an `st.App`."""
    if not st.get_option("server.headless"):
        address = st.get_option("server.address")
        host = "127.0.0.1" if address in (None, "0.0.0.0", "::") else f"[{address}]" if ":" in address else address
        url = f"http://{host}:{st.get_option('server.port')}/{st.get_option('server.baseUrlPath')}"
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
    yield
