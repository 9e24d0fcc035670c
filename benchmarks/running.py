"""Start the dashboard as a user would, on loopback, and open it in Chromium. The browser tests use this too."""

import os
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

ROOT = Path(__file__).parents[1]
_CHROMIUM_FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


@dataclass(frozen=True)
class Dashboard:
    port: int
    pid: int

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}/"


def dashboard(
    *options: str,
    command: Sequence[str] = (sys.executable, "-m", "lexcore"),
    folder: Path = ROOT,
    port: int | None = None,
    **environment: str,
) -> AbstractContextManager[Dashboard]:
    """It is killed at the end, as by a crash. Work goes to a temporary folder, unless `LEXCORE_WORK` is given."""
    port = port or free_port()
    return _running([*command, "app", "--no-browser", "--port", str(port), *options], port, folder, environment)


def streamlit_run(*options: str, **environment: str) -> AbstractContextManager[Dashboard]:
    """The same, started by `streamlit run app.py`."""
    port = free_port()
    command = [sys.executable, "-m", "streamlit", "run", "app.py", "--server.headless=true", f"--server.port={port}"]
    return _running([*command, *options], port, ROOT, environment)


@contextmanager
def _running(arguments: list[str], port: int, folder: Path, environment: dict[str, str]) -> Iterator[Dashboard]:
    with TemporaryDirectory() as work:
        environment = os.environ | {"LEXCORE_WORK": work} | environment
        with subprocess.Popen(arguments, cwd=folder, env=environment, stdout=subprocess.DEVNULL) as process:
            try:
                _wait_for(port, process)
                yield Dashboard(port, process.pid)
            finally:
                process.kill()


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def chromium_path() -> str | None:
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)


@contextmanager
def chromium() -> Iterator[Any]:
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium_path(), args=_CHROMIUM_FLAGS)


def _wait_for(port: int, process: subprocess.Popen) -> None:
    deadline = time.monotonic() + 90
    while time.monotonic() < deadline and process.poll() is None:
        with suppress(OSError), socket.create_connection(("127.0.0.1", port), timeout=1):
            return
        time.sleep(0.02)
    raise RuntimeError("The dashboard did not start.")
