"""`streamlit run app.py`, under another name and in another site's frame. Chromium takes *.localhost for loopback."""

import pytest
import requests
from playwright.sync_api import expect
from websockets.sync.client import connect

from benchmarks import running
from tests.browser.steps import GLOVE, send_file, status


@pytest.fixture(scope="module")
def server():
    frames = ("--server.xsrfCookieSameSite=none", "--server.xsrfCookiePartitioned=true")
    hosts = "--server.allowedHosts=https://App.localhost:8793/"
    with running.streamlit_run(hosts, *frames) as started:
        yield started


def test_a_refused_name_is_told_why_but_a_health_check_passes(server):
    def get(path, host):
        return requests.get(server.url + path, headers={"Host": host}, proxies={"http": ""}, timeout=60)

    refusal = get("Tune", "Other.test:8793")
    assert refusal.status_code == 403 and "--allow-host other.test\n" in refusal.text
    assert "set-cookie" not in refusal.headers
    assert get("_stcore/health", "other.test").ok
    assert all(get("", host).ok for host in ("app.localhost:8793", "APP.localhost", "localhost", "[::1]:8501"))


def test_a_proxy_may_put_its_own_address_in_the_host_header(server):
    address = f"ws://127.0.0.1:{server.port}/_stcore/stream"
    with connect(address, origin="https://app.localhost", proxy=None, open_timeout=60) as socket:
        assert socket.response.status_code == 101


def test_work_in_a_frame_is_kept_and_saved_for_that_site_alone(server, new_visitor):
    page, address = new_visitor("_stcore/health"), f"http://app.localhost:{server.port}/Data?about=Project"

    def framed():
        page.reload()
        page.evaluate("html => document.body.innerHTML = html", f'<iframe src="{address}" width=1300 height=740>')
        return page.frame_locator("iframe")

    frame = framed()
    expect(frame.get_by_test_id("stFileUploader").first).to_contain_text("100MB")
    send_file(frame, "Vector file", "mine.txt", GLOVE)
    expect(status(frame)).to_contain_text("mine.txt")
    expect(status(framed())).to_contain_text("mine.txt")
    with page.expect_download() as download:
        frame.get_by_role("button", name="Save the project").click()
    assert download.value.path().read_bytes().startswith(b"PK")
    page.goto(address)
    expect(status(page)).to_contain_text("Undo")
    expect(status(page)).not_to_contain_text("mine.txt")
