"""Lexicon files, in and out.

`loading` tells the format. `tables` decides what a table's columns hold, and `rows` reads them. The other formats yield
a `Line` for each list or group. `PairReader` makes the pairs.
"""

from lexcore.io.lexicons.loading import load_lexicon
from lexcore.io.lexicons.pair_reader import LAYOUTS, RelationNeeded
from lexcore.io.lexicons.saving import lexicon_csv, lexicon_solr, save_lexicon
from lexcore.io.lexicons.solr import solr_line

__all__ = ["LAYOUTS", "RelationNeeded", "lexicon_csv", "lexicon_solr", "load_lexicon", "save_lexicon", "solr_line"]
