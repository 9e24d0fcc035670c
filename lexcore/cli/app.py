"""lexcore app"""

import os
import subprocess
import sys

import click

from lexcore.resources.places import APP_FOLDER
from lexcore.server.http.hosts import host_name, in_url


@click.command()
@click.option("--port", type=click.IntRange(1, 65535), help="The port.  [default: 8501, or the next one free]")
@click.option(
    "--data-folder",
    type=click.Path(exists=True, file_okay=False, resolve_path=True),
    help="A folder of large files and test sets that visitors may pick from.",
)
@click.option("--no-browser", is_flag=True, help="Do not open a browser.")
@click.option("--listen", metavar="ADDRESS", help="Serve others on this address, such as 0.0.0.0. Needs --allow-host.")
@click.option(
    "--allow-host",
    metavar="NAME",
    multiple=True,
    help="A name or address that others type to reach this server. Repeatable.",
)
@click.option("--allow-frames", is_flag=True, help="Work inside a frame of another site. Needs HTTPS.")
@click.option(
    "--upload-mb",
    type=click.IntRange(min=1),
    help="The largest upload; a visitor may keep twice that.  [default: 1000, or 100 if shared]",
)
@click.option(
    "--memory-mb",
    type=click.IntRange(min=100),
    help="Memory for cached results, and as much again for all visitors' data.  [default: 2000 and 1000]",
)
@click.option(
    "--work-folder",
    type=click.Path(file_okay=False, resolve_path=True),
    help="Where work is stored as it happens.  [default: your user data folder]",
)
@click.option(
    "--keep-days",
    type=click.IntRange(min=1),
    help="Delete a visitor's work this long after their last visit.  [default: never, or 30 if shared]",
)
@click.option(
    "--disk-mb",
    type=click.IntRange(min=1),
    help="Disk for all visitors' work.  [default: no limit, or 10000 if shared]",
)
@click.option("--keep-nothing", is_flag=True, help="Write no work to disk. It is gone when the server stops.")
def app(
    port: int | None,
    data_folder: str | None,
    no_browser: bool,
    listen: str | None,
    allow_host: tuple[str, ...],
    allow_frames: bool,
    upload_mb: int | None,
    memory_mb: int | None,
    work_folder: str | None,
    keep_days: int | None,
    disk_mb: int | None,
    keep_nothing: bool,
) -> None:
    """Open the dashboard. Only this machine can reach it, unless you say otherwise."""
    if listen and not allow_host:
        raise click.UsageError("--listen needs --allow-host, with the name or address that visitors will type.")
    hosts = list(map(host_name, allow_host))
    options = [
        ("port", port),
        ("headless", "true" if no_browser else None),
        ("maxUploadSize", upload_mb),
        ("address", listen),
        *(("allowedHosts", host) for host in hosts),
        *([("xsrfCookieSameSite", "none"), ("xsrfCookiePartitioned", "true")] if allow_frames else []),
    ]
    flags = [f"--server.{name}={value}" for name, value in options if value]
    if listen:
        # Without an address to print, Streamlit would ask a web service for this machine's.
        flags.append(f"--browser.serverAddress={in_url(hosts[0])}")
    settings = {
        "LEXCORE_DATA": data_folder,
        "LEXCORE_MEMORY_MB": memory_mb,
        "LEXCORE_WORK": work_folder,
        "LEXCORE_KEEP_DAYS": keep_days,
        "LEXCORE_DISK_MB": disk_mb,
        "LEXCORE_KEEP_NOTHING": keep_nothing,
    }
    given = {name: str(value) for name, value in settings.items() if value}
    # The server limits glibc's arenas too, but only once Streamlit's first threads have made several.
    environment = {"MALLOC_ARENA_MAX": "2", **os.environ, **given}
    command = [sys.executable, "-m", "streamlit", "run", str(APP_FOLDER / "app.py"), *flags]
    if os.name == "posix":
        # Becoming the server means that a signal to this process stops it.
        os.execve(sys.executable, command, environment)
    sys.exit(subprocess.call(command, env=environment))
