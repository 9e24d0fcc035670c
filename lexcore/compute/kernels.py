"""How hot loops are compiled."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import numba


def kernel(function: Callable[..., Any]) -> Callable[..., Any]:
    """Compile a loop that releases the GIL. Run it on several threads with `map_blocks`.

    Never `parallel=True`: under numba's workqueue layer, two visitors in such a kernel abort the server.
    """
    compiled = numba.njit(nogil=True, fastmath=True, error_model="numpy")(function)
    # With no writable cache folder, each process compiles for itself.
    with suppress(RuntimeError):
        compiled.enable_caching()
    return compiled
