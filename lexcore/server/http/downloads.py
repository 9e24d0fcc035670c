"""The check that a download goes to its owner alone. One that names no owner goes to nobody."""

import re

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from lexcore.server.http.cookies import key_of

_DISPOSITION = re.compile(
    r"""(?P<start>attachment; filename(="|\*=utf-8''))(?P<rule>only|anyone)~(?P<key>[\w-]+)~(?P<end>.*)"""
)


def addressed(file_name: str, key: str, has_cookie: bool) -> str:
    """The name under which to offer a file. The browser gets `file_name` alone.

    A browser without a cookie cannot be told from others. Its key then only makes the file's address unguessable.
    """
    rule = "only" if has_cookie else "anyone"
    return f"{rule}~{key}~{file_name}"


class DownloadCheck:
    """ASGI middleware. It guards every attachment and all that is under `files_path`, so either sign is enough."""

    def __init__(self, app: ASGIApp, files_path: str, in_frames: bool = False) -> None:
        self._app = app
        self._files_path = files_path
        self._in_frames = in_frames

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        is_allowed = True

        async def send_if_allowed(message: Message) -> None:
            nonlocal is_allowed
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                if "content-disposition" in headers or scope["path"].startswith(self._files_path):
                    is_allowed = self._release(Request(scope), headers)
            if is_allowed:
                await send(message)

        await self._app(scope, receive, send_if_allowed)
        if not is_allowed:
            await Response("File not found", 404)(scope, receive, send)

    def _release(self, request: Request, headers: MutableHeaders) -> bool:
        """Take the owner off the file's name, and say whether this browser may have the file."""
        found = _DISPOSITION.fullmatch(headers.get("content-disposition", ""))
        if not found:
            return False
        headers["content-disposition"] = found["start"] + found["end"]
        headers["cache-control"] = "no-store"
        # Chromium sends a frame's download without the frame's cookie. The address still cannot be guessed.
        is_from_frame = self._in_frames and request.headers.get("sec-fetch-site") == "same-origin"
        return found["rule"] == "anyone" or is_from_frame or found["key"] == key_of(request.cookies)
