import asyncio
from concurrent.futures import ThreadPoolExecutor
from http.cookies import SimpleCookie

import pytest
from starlette.datastructures import Headers
from starlette.responses import Response

from lexcore.server.http.cookies import COOKIE, SetCookie, key_of, new_id
from lexcore.server.http.downloads import DownloadCheck, addressed


def get(media_type, in_frames=False, path="/", disposition=None, **headers):
    """The status, headers and body that a request gets for a file of this type."""
    sent = []

    async def send(message):
        sent.append(message)

    scope = {"type": "http", "method": "GET", "path": path, "headers": Headers(headers).raw}
    # Playwright may have left an event loop on this thread.
    with ThreadPoolExecutor(1) as pool:
        file = Response("secret", media_type=media_type, headers=disposition and {"content-disposition": disposition})
        guarded = SetCookie(DownloadCheck(file, "/media/", in_frames), in_frames)
        pool.submit(asyncio.run, guarded(scope, None, send)).result()
    start, body = sent
    return start["status"], Headers(raw=start["headers"]), body["body"]


def cookie_given(**headers):
    return SimpleCookie(get("text/html", accept="text/html", **headers)[1]["set-cookie"])[COOKIE]


def test_a_page_load_keeps_an_id_and_replaces_a_made_up_one():
    first = cookie_given()
    assert len(first.value) >= 43 and first["httponly"] and not first["secure"]
    assert cookie_given().value != first.value
    assert cookie_given(cookie=f"{COOKIE}={first.value}").value == first.value
    assert key_of({COOKIE: "chosen-by-the-browser"}) is None
    assert key_of({COOKIE: cookie_given(cookie=f"{COOKIE}=chosen-by-the-browser").value})
    assert cookie_given(**{"x-forwarded-proto": "https"})["secure"]
    assert "set-cookie" not in get("text/css")[1]


def test_only_on_request_is_the_cookie_sent_in_frames_and_then_each_site_has_its_own():
    usual, framed = (get("text/html", in_frames, accept="text/html")[1]["set-cookie"] for in_frames in (False, True))
    assert usual.endswith("; HttpOnly; SameSite=Lax")
    assert framed.endswith("; HttpOnly; SameSite=None; Secure; Partitioned")


def download(cookie_id, has_cookie=True, form='attachment; filename="{}"', **options):
    name = addressed("words.csv", key_of({COOKIE: cookie_id}), has_cookie)
    return get("text/csv", path="/media/1.csv", disposition=form.format(name), **options)


@pytest.mark.parametrize("form", ['attachment; filename="{}"', "attachment; filename*=utf-8''{}"])
def test_a_download_goes_to_its_owner_alone(form):
    hers = new_id()
    status, headers, body = download(hers, form=form, cookie=f"{COOKIE}={hers}")
    assert (status, headers["cache-control"], body) == (200, "no-store", b"secret")
    assert headers["content-disposition"] == form.format("words.csv")
    for stranger in ({}, {"cookie": f"{COOKIE}={new_id()}"}):
        assert download(hers, form=form, **stranger)[::2] == (404, b"File not found")


def test_a_browser_without_a_cookie_can_download():
    assert download(new_id(), has_cookie=False)[::2] == (200, b"secret")


@pytest.mark.parametrize(
    ("path", "disposition"),
    [
        ("/media/1.csv", 'attachment; filename="words.csv"'),
        ("/media/1.csv", None),
        ("/moved/1.csv", 'attachment; filename="words.csv"'),
    ],
)
def test_a_file_that_names_no_owner_goes_to_nobody(path, disposition):
    assert get("text/csv", path=path, disposition=disposition, cookie=f"{COOKIE}={new_id()}")[0] == 404


def test_only_where_frames_are_allowed_may_our_own_page_download_without_the_cookie():
    assert download(new_id(), in_frames=True, **{"sec-fetch-site": "same-origin"})[0] == 200
    for in_frames, site in [(False, "same-origin"), (True, "cross-site"), (True, "none")]:
        assert download(new_id(), in_frames=in_frames, **{"sec-fetch-site": site})[0] == 404
