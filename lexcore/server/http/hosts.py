"""The names under which the server answers."""

import ipaddress
import re
from collections.abc import Iterable
from contextlib import suppress
from urllib.parse import urlsplit

from lexcore.errors import LexcoreError
from lexcore.wording import quoted

LOOPBACK = ("localhost", "127.0.0.1", "::1")
_NAME = re.compile(r"\*|(\*\.)?[\w-]+(\.[\w-]+)*")


def host_name(typed: str) -> str:
    """The host in a name or address, as a browser sends it: `https://App.test:8793/Tune` gives `app.test`."""
    text = typed.strip()
    with suppress(ValueError):
        return str(ipaddress.ip_address(text))
    with suppress(ValueError):
        address = urlsplit(text if "://" in text else f"//{text}")
        name, _ = address.hostname or "", address.port  # Reading the port checks it.
        if ":" in name:
            return str(ipaddress.ip_address(name))
        if _NAME.fullmatch(name := name.encode("idna").decode().removesuffix(".")):
            return name
    raise LexcoreError(f"{quoted(typed)} is not a host name or address, such as lexcore.example.org or 192.0.2.10.")


def allowed_hosts(typed: Iterable[str]) -> list[str]:
    """This machine's own names always work."""
    return list(dict.fromkeys([*LOOPBACK, *map(host_name, typed)]))


def in_url(name: str) -> str:
    return f"[{name}]" if ":" in name else name
