"""A page's address may be typed in any letter case."""

import streamlit as st
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from lexcore.ui.shell.frame import PAGES

_ADDRESSES = {name.lower(): name for name in PAGES} | {"home": ""}


class AnyCase:
    """ASGI middleware that sends `/tune` on to `/Tune`, which is the only spelling that Streamlit knows."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answer = _redirection(scope) if scope["type"] == "http" else None
        await (answer or self._app)(scope, receive, send)


def _redirection(scope: Scope) -> RedirectResponse | None:
    folder, _, typed = scope["path"].rpartition("/")
    page = _ADDRESSES.get(typed.lower(), typed)
    if page == typed or folder.strip("/") != st.get_option("server.baseUrlPath").strip("/"):
        return None
    # A relative address stays right behind a proxy that adds a prefix.
    return RedirectResponse(f"./{page}?{scope['query_string'].decode('latin-1')}".removesuffix("?"))
