"""The errors that callers catch."""


class LexcoreError(Exception):
    """A refusal, worded for the user, on one line."""


class Cancelled(LexcoreError):
    """Raise this from a progress callback to stop the work that called it."""

    def __init__(self, message: str = "Cancelled.") -> None:
        super().__init__(message)
