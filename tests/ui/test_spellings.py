import asyncio

import pytest
import streamlit as st
from starlette.responses import Response

from lexcore.ui.shell.frame import PAGES
from lexcore.ui.shell.spellings import AnyCase


def sent_on_to(address):
    path, _, query = address.partition("?")
    messages = []

    async def send(message):
        messages.append(message)

    asyncio.run(AnyCase(Response())({"type": "http", "path": path, "query_string": query.encode()}, None, send))
    return dict(messages[0]["headers"]).get(b"location", b"").decode()


@pytest.mark.parametrize("page", sorted(PAGES.keys() - {"Home"}))
def test_every_page_opens_in_any_letter_case(page):
    assert sent_on_to(f"/{page.lower()}") == f"./{page}"
    assert sent_on_to(f"/{page.upper()}?word=a%20b") == f"./{page}?word=a%20b"
    assert not sent_on_to(f"/{page}")


def test_only_pages_are_sent_on(monkeypatch):
    assert sent_on_to("/home") == sent_on_to("/Home") == "./"
    assert not any(map(sent_on_to, ("/", "/static/map", "/other")))
    monkeypatch.setattr(st, "get_option", {"server.baseUrlPath": "data"}.get)
    assert sent_on_to("/data/tune") == "./Tune" and not sent_on_to("/data")
