"""Threads, kernels, progress and the cache: how work runs, whatever it is about."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
