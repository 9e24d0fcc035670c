"""Documents from a table, from files, or pasted."""

from lexcore.io.documents.loading import MOST_BYTES, load_documents, pasted_documents

__all__ = ["MOST_BYTES", "load_documents", "pasted_documents"]
