import pytest

from lexcore import LexcoreError
from lexcore.server.http.hosts import allowed_hosts, host_name


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("app.test:8793", "app.test"),
        (" HTTPS://App.Test.:8793/Tune?word=hot ", "app.test"),
        ("192.0.2.10:8501", "192.0.2.10"),
        ("2001:DB8:0:0::1", "2001:db8::1"),
        ("[2001:db8::1]", "2001:db8::1"),
        ("http://[2001:DB8:0::1]:8501/", "2001:db8::1"),
        ("Bücher.test", "xn--bcher-kva.test"),
        ("lab_3", "lab_3"),
        ("*.app.test:443", "*.app.test"),
        ("*", "*"),
    ],
)
def test_a_host_is_named_as_a_browser_sends_it(typed, name):
    assert host_name(typed) == name


@pytest.mark.parametrize(
    "typed", ["", "https://", ":8501", "a.test b.test", "a.test,b.test", "a.test:port", "a..test", "[::1", "a.*.test"]
)
def test_what_names_no_host_is_refused(typed):
    with pytest.raises(LexcoreError, match="not a host name"):
        host_name(typed)


def test_this_machines_names_stay_allowed():
    assert allowed_hosts(["app.test:1", "LOCALHOST"]) == ["localhost", "127.0.0.1", "::1", "app.test"]
