"""Tells from its content what a file holds, and why if it is not vectors."""

import re
from enum import Enum

from lexcore.errors import LexcoreError
from lexcore.io.sources import ZIP_MAGIC, Stream
from lexcore.io.vectors.binary import is_binary
from lexcore.io.vectors.fasttext import FASTTEXT_MAGIC
from lexcore.io.vectors.lines import UTF16_MARKS
from lexcore.io.vectors.npy import NPY_MAGIC, open_array, unusable
from lexcore.io.vectors.sniffing import Shape
from lexcore.wording import quoted

WORD_LIST_NAME = re.compile(r"(?i)(vocab|meta|words|label|token)[^/]*$")
_EXPORT = "Export the vectors first: in gensim, with save_word2vec_format; from a tensor, as .npy with a word list."
_FOREIGN = {
    rb"\x80[\x02-\x05]|\(dp\d|ccopy_reg\n": f"is a Python pickle, which can run code and is never opened. {_EXPORT}",
    rb"(?is)(\xef\xbb\xbf)?\s*<(!doctype |\?xml |html \w+=|(html|head|body)>\s*<[a-z!])": (
        "is a web page, such as an error or a sign-in page saved in place of the download. Download the file again."
    ),
    rb"(?s)PK\x03\x04.{26}(\[Content_Types|mimetype|_rels/|docProps/|xl/)|\xd0\xcf\x11\xe0": (
        "is a workbook or a document. Save the vectors as CSV."
    ),
    rb'(?s).{0,2000}?[,;\t]"\[ *-?\d[-+.\de \r]*\n': (
        "has arrays printed over several lines. Give each number a column, as pd.DataFrame(matrix, index=words) does."
    ),
    rb"\x89HDF|PAR1\x15|SQLite format 3|%PDF-\d|(?s:.{4})\0{4}\{": f"is in a format that is not read. {_EXPORT}",
}


class Kind(Enum):
    TEXT = "text"
    BINARY = "word2vec binary"
    FASTTEXT = "fastText model"
    NPZ = "NumPy archive"
    NPY_MATRIX = "NumPy matrix"
    NPY_WORDS = "NumPy words"


def kind_of(stream: Stream) -> Kind:
    """The stream is left at its start."""
    head = stream.peek()
    if is_binary(head):
        return Kind.BINARY
    if head.startswith(FASTTEXT_MAGIC):
        return Kind.FASTTEXT
    if head.startswith(NPY_MAGIC):
        array = open_array(stream, stream.name)
        stream.seek(0)
        if not (array.is_matrix or array.is_words):
            raise unusable(array)
        return Kind.NPY_MATRIX if array.is_matrix else Kind.NPY_WORDS
    for signature, fault in _FOREIGN.items():
        if re.match(signature, head):
            raise LexcoreError(f"{quoted(stream.name)} {fault}")
    if head.startswith(ZIP_MAGIC):
        return Kind.NPZ
    if not head.startswith(UTF16_MARKS) and head.count(b"\0") > head.count(b"\n"):
        raise LexcoreError(f"{quoted(stream.name)} is neither text nor a known binary format for vectors. {_EXPORT}")
    return Kind.TEXT


def is_bare_matrix(kind: Kind, shape: Shape | None) -> bool:
    """Whether the file has rows of numbers, and no words."""
    return kind is Kind.NPY_MATRIX or (shape is not None and not shape.layout.has_words)
