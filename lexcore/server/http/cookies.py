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

    def __init__(self, app: ASGIApp, in_frames: bool = False) -> None:
        self._app, self._in_frames = app, in_frames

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
                    refused = not self._may_download(request, owner.partition(";")[0])
                    headers.update({"content-type": media_type, "cache-control": "no-store"})
                elif request.method == "GET" and "text/html" in request.headers.get("accept", ""):
                    headers.append("set-cookie", _cookie_for(request, self._in_frames))
            if not refused:
                await send(message)

        await self._app(scope, receive, checked)
        if refused:
            await Response("File not found", 404)(scope, receive, send)
        return None

    def _may_download(self, request: Request, owner: str) -> bool:
        # Chromium sends a frame's download without the frame's cookie. The address still cannot be guessed.
        is_from_frame = self._in_frames and request.headers.get("sec-fetch-site") == "same-origin"
        return is_from_frame or owner == key_of(request.cookies)


def _cookie_for(request: Request, in_frames: bool) -> str:
    visitor_id = request.cookies[COOKIE] if key_of(request.cookies) else new_id()
    cookie = f"{COOKIE}={visitor_id}; Max-Age={LONGEST_LIFE}; Path=/; HttpOnly"
    if in_frames:
        # Each site that frames the app gets a cookie of its own, so none can show the work done in another.
        return f"{cookie}; SameSite=None; Secure; Partitioned"
    secure = "; Secure" if request.headers.get("x-forwarded-proto", request.url.scheme) == "https" else ""
    # A strict cookie is not sent along a link from another site, and would then be replaced.
    return f"{cookie}; SameSite=Lax{secure}"
