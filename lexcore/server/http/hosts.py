"""The names under which the server answers, and what a visitor sees who came by another."""

import ipaddress
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from lexcore.errors import LexcoreError
from lexcore.wording import quoted

LOOPBACK = ("localhost", "127.0.0.1", "::1")
_NAME = re.compile(r"\*|(\*\.)?[\w-]+(\.[\w-]+)*")
# Hosting services ask for this by an address of their own.
_HEALTH_CHECK = "/_stcore/health"
_REFUSAL = """Lexcore does not answer to the name {name}.

It accepts only the names that it was started with, so that no other website can reach it through your browser.
Use the address that you were given. If you run this server, start it again with one of:

    lexcore app --allow-host {name}
    streamlit run app.py --server.allowedHosts {name}
"""


def host_name(typed: str) -> str:
    """The host in a name or address, as a browser sends it: `https://App.test:8793/Tune` gives `app.test`."""
    text = typed.strip()
    with suppress(ValueError):
        return str(ipaddress.ip_address(text))
    with suppress(ValueError):
        address = urlsplit(text if "://" in text else f"//{text}")
        _ = address.port  # Reading the port checks it.
        name = address.hostname or ""
        if ":" in name:
            return str(ipaddress.ip_address(name))
        name = name.encode("idna").decode().removesuffix(".")
        if _NAME.fullmatch(name):
            return name
    raise LexcoreError(f"{quoted(typed)} is not a host name or address, such as lexcore.example.org or 192.0.2.10.")


def allowed_hosts(typed: Iterable[str]) -> list[str]:
    """This machine's own names always work."""
    return list(dict.fromkeys([*LOOPBACK, *map(host_name, typed)]))


def in_url(name: str) -> str:
    return f"[{name}]" if ":" in name else name


class HostCheck:
    """ASGI middleware. Streamlit refuses such a visitor's WebSocket only, which leaves them a blank page."""

    def __init__(self, app: ASGIApp, is_allowed: Callable[[str], bool]) -> None:
        self._app = app
        self._is_allowed = is_allowed

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answer = self._app
        if scope["type"] == "http" and not scope["path"].endswith(_HEALTH_CHECK):
            host = Headers(scope=scope).get("host", "")
            if not self._is_allowed(host):
                answer = _refusal(host)
        await answer(scope, receive, send)


def _refusal(host: str) -> PlainTextResponse:
    try:
        return PlainTextResponse(_REFUSAL.format(name=host_name(host)), 403)
    except LexcoreError as error:
        return PlainTextResponse(str(error), 400)
