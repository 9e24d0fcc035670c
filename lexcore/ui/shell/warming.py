"""Opens the pages once, unseen, so that the first visitor finds their imports, kernels and starter results ready."""

import asyncio
import time

from lexcore.ui.shell.frame import PAGES
from lexcore.ui.shell.internals import UnseenTab

_LATER_PAGES = [page for page in PAGES if page != "Home"]
_QUIET_SECONDS = 0.5
_QUIET_LOAD = 0.1


async def warm_up() -> None:
    """The tab stays open, which keeps its results in the cache."""
    tab = UnseenTab()
    await tab.open("")  # At once: a browser that is still loading will want just this.
    for page in _LATER_PAGES:
        await _quiet()
        await tab.open(page)


async def _quiet() -> None:
    """Wait until the server is doing nothing for anyone."""
    while True:
        used = time.process_time()
        await asyncio.sleep(_QUIET_SECONDS)
        if time.process_time() - used < _QUIET_LOAD * _QUIET_SECONDS:
            return
