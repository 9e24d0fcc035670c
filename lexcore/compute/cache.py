"""Results that are computed once. A result's key is its function and the content of all of its arguments."""

import weakref
from collections.abc import Callable, Hashable, Mapping, MutableMapping
from functools import partial, wraps
from inspect import ismethod
from threading import Condition
from typing import Any, TypeVar

import numpy as np
import xxhash
from numpy.typing import ArrayLike, DTypeLike

from lexcore.compute.arrays import Ints
from lexcore.compute.progress import Progress, silent
from lexcore.compute.threads import one_blas_thread

_Result = TypeVar("_Result")
_PATIENCE = 0.1  # seconds


def fingerprint_of(*parts: str | np.ndarray) -> str:
    """A digest of all of the content, for cache keys."""
    digest = xxhash.xxh3_128()
    for part in parts:
        if isinstance(part, str):
            digest.update(f"{len(part)}:{part}".encode(errors="surrogatepass"))
        else:
            digest.update(f"{part.shape}{part.dtype}".encode())
            digest.update(np.ascontiguousarray(part).reshape(-1).view(np.uint8).data)
    return digest.hexdigest()


def call_key(function: Callable[..., Any], *arguments: object, **options: object) -> Hashable:
    if "<locals>" in function.__qualname__ or ismethod(function):
        raise TypeError(f"{function.__qualname__} holds values that its key would miss. Pass them as arguments.")
    return function, _key(arguments), _key(options)


def _key(value: object) -> Hashable:
    if isinstance(value, np.ndarray):
        return fingerprint_of(value)
    if isinstance(value, list | tuple):
        return tuple(map(_key, value))
    if isinstance(value, Mapping):
        return _key(list(value.items()))
    return getattr(value, "fingerprint", value)


class Cache:
    """Threads that ask for one result at the same time wait for the first, and can be cancelled while they wait."""

    def __init__(self, results: MutableMapping[Hashable, Any]) -> None:
        self.results = results
        self._running: set[Hashable] = set()
        self._changed = Condition()

    def call(self, function: Callable[..., _Result], *arguments: object, progress: Progress = silent) -> _Result:
        """`function(*arguments, progress)`, from memory if it can be."""
        key = call_key(function, *arguments)
        while not self._claim(key):
            progress(0)
        try:
            result = self.results.get(key)
            if result is None:
                with one_blas_thread():
                    result = self.results[key] = function(*arguments, progress)
                self._forget_with(arguments, key)
            return result
        finally:
            with self._changed:
                self._running.remove(key)
                self._changed.notify_all()

    def _claim(self, key: Hashable) -> bool:
        with self._changed:
            is_free = self._changed.wait_for(lambda: key not in self._running, _PATIENCE)
            if is_free:
                self._running.add(key)
            return is_free

    def _forget_with(self, arguments: tuple[object, ...], key: Hashable) -> None:
        """A result goes when any of its data do. One that refers to them itself stays for as long as this cache."""
        for argument in arguments:
            if hasattr(argument, "fingerprint"):
                weakref.finalize(argument, _forget, weakref.ref(self), key)


def _forget(cache: "weakref.ref[Cache]", key: Hashable) -> None:
    alive = cache()
    if alive:
        alive.results.pop(key, None)


_shared = Cache({})


def once(function: Callable[..., _Result]) -> Callable[..., _Result]:
    """For a function whose last parameter is `progress`, and whose result does not refer to its arguments."""
    return wraps(function)(partial(_shared.call, function))


class RowValues:
    """Numbers of 0 or more for each row, worked out when first needed. Racing threads write the same numbers."""

    def __init__(self, shape: int | tuple[int, ...], dtype: DTypeLike) -> None:
        self._values = np.full(shape, -1, dtype=dtype)

    def get(self, rows: Ints, compute: Callable[[Ints], ArrayLike]) -> np.ndarray:
        values = self._values.take(rows, axis=0)
        within_a_row = tuple(range(1, values.ndim))
        missing = (values < 0).any(axis=within_a_row)
        if missing.any():
            values[missing] = self._values[rows[missing]] = compute(rows[missing])
        return values
