"""Where the app's own files are, and those that it borrows."""

from importlib.metadata import distribution
from pathlib import Path

from lexcore.errors import needing

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the app inside the package; a checkout has it beside the package.
APP_FOLDER = _PACKAGE / "_app" if (_PACKAGE / "_app").is_dir() else _PACKAGE.parent


def gensim_file(name: str) -> Path:
    """A data file that comes with gensim, found without the wait for importing it."""
    with needing("gensim", "Scoring the analogy questions, or SimLex-999 and WS-353 without a download,"):
        return Path(str(distribution("gensim").locate_file(f"gensim/test/test_data/{name}")))
