"""What `st.App` is given, to wrap Streamlit's web server. `lexcore app` and `streamlit run` both come through here."""

import asyncio
import ctypes
import os
import platform
import posixpath
import threading
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import streamlit as st
from starlette.middleware import Middleware

from lexcore.server.http.cookies import SetCookie
from lexcore.server.http.downloads import DownloadCheck
from lexcore.server.http.hosts import HostCheck, allowed_hosts, in_url
from lexcore.ui.shell.internals import allow_hosts, is_host_allowed
from lexcore.ui.shell.session import server
from lexcore.ui.shell.spellings import AnyCase
from lexcore.ui.shell.warming import warm_up

_M_ARENA_MAX = -8  # from glibc's malloc.h
_IN_FRAMES = st.get_option("server.xsrfCookieSameSite").lower() == "none"
_FILES_PATH = posixpath.join("/", st.get_option("server.baseUrlPath").strip("/"), "media/")

MIDDLEWARE = [
    Middleware(HostCheck, is_allowed=is_host_allowed),
    Middleware(SetCookie, in_frames=_IN_FRAMES),
    Middleware(DownloadCheck, files_path=_FILES_PATH, in_frames=_IN_FRAMES),
    Middleware(AnyCase),
]


@asynccontextmanager
async def starting_up(_: object) -> AsyncIterator[None]:
    # To Streamlit, an empty list means any host.
    allow_hosts(allowed_hosts(st.get_option("server.allowedHosts") or ["*"]))
    _prepare_process()
    server()
    if not st.get_option("server.headless"):
        _open_browser()
    warming = None if os.environ.get("LEXCORE_NO_WARM_UP") else asyncio.create_task(warm_up())
    yield
    if warming:
        warming.cancel()


def _prepare_process() -> None:
    os.environ.setdefault("HF_HUB_DISABLE_XET", "1")  # A plain download reports its progress, and so can be cancelled.
    if platform.libc_ver()[0] == "glibc" and "MALLOC_ARENA_MAX" not in os.environ:
        # With glibc's eight arenas a core, memory that threads free is seldom handed back.
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 2)


def _open_browser() -> None:
    """Streamlit opens one for a plain script, but not for an `st.App`."""
    address = st.get_option("server.address")
    host = "127.0.0.1" if address in (None, "0.0.0.0", "::") else in_url(address)
    url = f"http://{host}:{st.get_option('server.port')}/{st.get_option('server.baseUrlPath')}"
    threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
