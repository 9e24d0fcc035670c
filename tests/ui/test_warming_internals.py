import asyncio
import math
from concurrent.futures import ThreadPoolExecutor

from streamlit.runtime import Runtime, RuntimeConfig
from streamlit.runtime.memory_media_file_storage import MemoryMediaFileStorage
from streamlit.runtime.memory_uploaded_file_manager import MemoryUploadedFileManager
from streamlit.runtime.pages_manager import PagesManager

from lexcore.ui.shell import warming
from lexcore.ui.shell.frame import PAGES


def test_the_pages_are_opened_in_turn_and_know_that_they_are_unseen(monkeypatch, tmp_path):
    log = tmp_path / "opened.txt"
    (tmp_path / "pages").mkdir()
    for name, file in PAGES.items():
        record = f"with open({str(log)!r}, 'a') as log: print({name!r}, is_unseen(), file=log)"
        (tmp_path / file).write_text(f"from lexcore.ui.shell.internals import is_unseen\n{record}")

    async def serve():
        storage = MemoryMediaFileStorage("/media"), MemoryUploadedFileManager("/up")
        runtime = Runtime(RuntimeConfig(str(tmp_path / "app.py"), *storage))
        await runtime.start()
        await asyncio.wait_for(warming.warm_up(), 60)
        runtime.stop()
        await runtime.stopped

    monkeypatch.setattr(Runtime, "_instance", None)
    monkeypatch.setattr(PagesManager, "uses_pages_directory", None)
    monkeypatch.setattr(warming, "_QUIET_SECONDS", 0.01)
    monkeypatch.setattr(warming, "_QUIET_LOAD", math.inf)
    with ThreadPoolExecutor(1) as pool:
        pool.submit(asyncio.run, serve()).result()
    assert log.read_text().splitlines() == [f"{name} True" for name in PAGES]
