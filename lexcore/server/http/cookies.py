"""The cookie that names a browser."""

import hashlib
import re
import secrets
from collections.abc import Mapping

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

# One name for all ports, so that the work is found when the server comes back on another.
COOKIE = "lexcore"
LONGEST_LIFE = 400 * 86400  # Browsers allow no more.
_ID = re.compile(r"[\w-]{43}", re.ASCII)


def new_id() -> str:
    return secrets.token_urlsafe(32)


def key_of(cookies: Mapping[str, str]) -> str | None:
    """What a browser's work is filed under. The cookie cannot be worked out from it."""
    claimed = str(cookies.get(COOKIE))
    return hashlib.sha256(claimed.encode()).hexdigest() if _ID.fullmatch(claimed) else None


class SetCookie:
    """ASGI middleware. Only a page load sets the cookie, and never to another id, so no tab can displace it."""

    def __init__(self, app: ASGIApp, in_frames: bool = False) -> None:
        self._app = app
        self._in_frames = in_frames

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_cookie(message: Message) -> None:
            if message["type"] == "http.response.start":
                request = Request(scope)
                if request.method == "GET" and "text/html" in request.headers.get("accept", ""):
                    MutableHeaders(scope=message).append("set-cookie", _cookie_for(request, self._in_frames))
            await send(message)

        await self._app(scope, receive, send_with_cookie if scope["type"] == "http" else send)


def _cookie_for(request: Request, in_frames: bool) -> str:
    visitor_id = request.cookies[COOKIE] if key_of(request.cookies) else new_id()
    cookie = f"{COOKIE}={visitor_id}; Max-Age={LONGEST_LIFE}; Path=/; HttpOnly"
    if in_frames:
        # Each site that frames the app gets a cookie of its own, so none can show the work done in another.
        return f"{cookie}; SameSite=None; Secure; Partitioned"
    secure = "; Secure" if request.headers.get("x-forwarded-proto", request.url.scheme) == "https" else ""
    # A strict cookie is not sent along a link from another site, and would then be replaced.
    return f"{cookie}; SameSite=Lax{secure}"
