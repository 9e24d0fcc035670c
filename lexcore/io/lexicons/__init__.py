"""Lexicon files, in and out.

Each format turns its file into `RelationRows`. `sections` finds a table's headings and header, the two column
modules decide what its columns hold, and `PairReader` makes the pairs.
"""

from lexcore.io.lexicons.loading import load_lexicon
from lexcore.io.lexicons.pair_reader import LAYOUTS, RelationNeeded
from lexcore.io.lexicons.saving import lexicon_csv, lexicon_solr, save_lexicon
from lexcore.io.lexicons.solr import solr_line

__all__ = ["LAYOUTS", "RelationNeeded", "lexicon_csv", "lexicon_solr", "load_lexicon", "save_lexicon", "solr_line"]
