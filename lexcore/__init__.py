"""Tune word vectors with a lexicon, and grow seed words into lists. docs/python.md shows how."""

import lazy_loader

__version__ = "0.2.0"

# Names load on first use, so that `lexcore --help` does not wait for NumPy and numba. __init__.pyi lists them.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
