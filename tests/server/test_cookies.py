import asyncio
from concurrent.futures import ThreadPoolExecutor
from http.cookies import SimpleCookie

from starlette.datastructures import Headers
from starlette.responses import Response

from lexcore.server.http.cookies import COOKIE, Doorkeeper, key_of, new_id, owned


def get(media_type, in_frames=False, **headers):
    """The status, headers and body that a request gets for a file of this type."""
    sent = []

    async def send(message):
        sent.append(message)

    scope = {"type": "http", "method": "GET", "path": "/", "headers": Headers(headers).raw}
    # Playwright may have left an event loop on this thread.
    with ThreadPoolExecutor(1) as pool:
        keeper = Doorkeeper(Response("secret", media_type=media_type), in_frames)
        pool.submit(asyncio.run, keeper(scope, None, send)).result()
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


def test_a_download_goes_to_its_owner_alone():
    hers = new_id()
    media_type = owned("text/csv", key_of({COOKIE: hers}), has_cookie=True)
    status, headers, body = get(media_type, cookie=f"{COOKIE}={hers}")
    assert (status, headers["content-type"], headers["cache-control"], body) == (200, "text/csv", "no-store", b"secret")
    for stranger in ({}, {"cookie": f"{COOKIE}={new_id()}"}):
        assert get(media_type, **stranger)[::2] == (404, b"File not found")


def test_only_where_frames_are_allowed_may_our_own_page_download_without_the_cookie():
    media_type = owned("text/csv", key_of({COOKIE: new_id()}), has_cookie=True)
    assert get(media_type, in_frames=True, **{"sec-fetch-site": "same-origin"})[0] == 200
    for in_frames, site in [(False, "same-origin"), (True, "cross-site"), (True, "none")]:
        assert get(media_type, in_frames, **{"sec-fetch-site": site})[0] == 404
