"""The cookie that names a browser, and the check that a download goes to that browser alone."""

import hashlib
import re
import secrets
from collections.abc import Mapping

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

# One name for all ports, so that the work is found when the server comes back on another.
COOKIE = "lexcore"
LONGEST_LIFE = 400 * 86400  # Browsers allow no more.
_ID = re.compile(r"[\w-]{43}", re.ASCII)
_OWNER = "; owner="


def new_id() -> str:
    return secrets.token_urlsafe(32)


def key_of(cookies: Mapping[str, str]) -> str | None:
    """What a browser's work is filed under. The cookie cannot be worked out from it."""
    claimed = str(cookies.get(COOKIE))
    return hashlib.sha256(claimed.encode()).hexdigest() if _ID.fullmatch(claimed) else None


def owned(media_type: str, key: str, has_cookie: bool) -> str:
    """A download of this type is refused to every other browser.

    One without a cookie cannot be told from others. Its key then only makes the download's address unguessable.
    """
    return media_type + (_OWNER if has_cookie else "; salt=") + key


class Doorkeeper:
    """ASGI middleware. Only a page load sets the cookie, and never to another id, so no tab can displace it."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        request, refused = Request(scope), False

        async def checked(message: Message) -> None:
            nonlocal refused
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                media_type, _, owner = headers.get("content-type", "").partition(_OWNER)
                if owner:
                    refused = owner.partition(";")[0] != key_of(request.cookies)
                    headers.update({"content-type": media_type, "cache-control": "no-store"})
                elif request.method == "GET" and "text/html" in request.headers.get("accept", ""):
                    headers.append("set-cookie", _cookie_for(request))
            if not refused:
                await send(message)

        await self._app(scope, receive, checked)
        if refused:
            await Response("File not found", 404)(scope, receive, send)
        return None


def _cookie_for(request: Request) -> str:
    visitor_id = request.cookies[COOKIE] if key_of(request.cookies) else new_id()
    secure = "; Secure" if request.headers.get("x-forwarded-proto", request.url.scheme) == "https" else ""
    # A strict cookie is not sent along a link from another site, and would then be replaced.
    return f"{COOKIE}={visitor_id}; Max-Age={LONGEST_LIFE}; Path=/; HttpOnly; SameSite=Lax{secure}"
