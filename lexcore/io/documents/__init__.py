"""Documents from a table, from text files, or pasted."""

from lexcore.io.documents.files import is_table, text_files
from lexcore.io.documents.loading import MOST_BYTES, load_documents, pasted_documents

__all__ = ["MOST_BYTES", "is_table", "load_documents", "pasted_documents", "text_files"]
