"""Check an installation, read-only and from another folder: python -m tests.installed VENV"""

import asyncio
import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.running import dashboard
from benchmarks.visitor import Visitor
from lexcore.ui.shell.frame import PAGES


async def open_every_page(url):
    visitor = Visitor(url)
    await visitor.arrive()
    for page in PAGES:
        await visitor.open("" if page == "Home" else page, "part=Counts" if page == "Dictionary" else "")
        assert not visitor.complaints, (page, visitor.complaints)
        assert visitor.charts or page == "Data", page


def check(venv, folder):
    subprocess.run(["chmod", "-R", "a-w", venv], check=True)
    command = [str(venv / "bin" / "lexcore")]
    if os.geteuid() == 0 and shutil.which("setpriv"):
        # Root may write anywhere, unless it gives up that right.
        command = ["setpriv", "--bounding-set=-dac_override", *command]
    files = set(venv.rglob("*"))
    environment = {"HOME": str(venv), "XDG_CACHE_HOME": str(venv)}

    def output(*arguments):
        return subprocess.check_output([*command, *arguments], cwd=folder, env=os.environ | environment, text=True)

    assert "antonym" in output("tune", "--output", "tuned.npz")
    assert "guangzhou" in output("expand", "beijing", "shanghai", "--vectors", "tuned.npz")
    with dashboard(command=command, folder=folder, **environment) as server:
        asyncio.run(open_every_page(server.url))
    assert set(venv.rglob("*")) == files


if __name__ == "__main__":
    with TemporaryDirectory() as elsewhere:
        check(Path(sys.argv[1]).resolve(), Path(elsewhere))
    print("The installation works.")
