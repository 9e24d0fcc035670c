"""How long work reports back. A callback gets the share done, from 0 to 1, and stops the work by raising."""

from collections.abc import Callable

Progress = Callable[[float], object]


def silent(done: float) -> None:
    """The callback for callers who do not listen."""


def portion(progress: Progress, start: float, end: float) -> Progress:
    """A callback for one stage, which fills `start` to `end` of the whole."""
    return lambda done: progress(start + done * (end - start))


def stage(progress: Progress, index: int, count: int) -> Progress:
    """A callback for one of `count` equal stages."""
    return portion(progress, index / count, (index + 1) / count)
