"""Priors in and out: counted from a treebank or from raw text, saved and loaded."""

from lexcore.io.priors.files import load_priors, priors_bytes, save_priors
from lexcore.io.priors.text import priors_from_text

__all__ = ["load_priors", "priors_bytes", "priors_from_text", "save_priors"]
