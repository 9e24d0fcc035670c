"""What a visitor sees who came by a name that the server does not answer to."""

from collections.abc import Callable

from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from lexcore.errors import LexcoreError
from lexcore.server.http.hosts import host_name

# Hosting services ask for this by an address of their own.
_HEALTH_CHECK = "/_stcore/health"
_REFUSAL = """Lexcore does not answer to the name {name}.

It accepts only the names that it was started with, so that no other website can reach it through your browser.
Use the address that you were given. If you run this server, start it again with one of:

    lexcore app --allow-host {name}
    streamlit run app.py --server.allowedHosts {name}
"""


class HostCheck:
    """ASGI middleware. Streamlit refuses such a visitor's WebSocket only, which leaves them a blank page."""

    def __init__(self, app: ASGIApp, is_allowed: Callable[[str], bool]) -> None:
        self._app, self._is_allowed = app, is_allowed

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
