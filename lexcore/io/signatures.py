"""Formats that announce themselves in their first bytes. Such a file is read as that format, or refused by name."""

import re
from enum import Enum

from lexcore.errors import LexcoreError
from lexcore.wording import quoted

_OPENING_BYTES = 4_000


class Format(Enum):
    WORD = "a Word or OpenDocument text"
    WORKBOOK = "a workbook"
    PARQUET = "a Parquet file"
    PDF = "a PDF document"
    RTF = "an RTF document"
    STATISTICS = "a data file of R, SPSS or Stata"
    DATABASE = "an SQLite database"
    PICTURE = "a picture"
    HTML = "a web page (HTML)"
    XML = "XML"
    JSON = "JSON"
    LIWC = "a LIWC dictionary of categories"


_BINARY = {
    Format.WORD: rb"PK\x03\x04(?:.{26}mimetypeapplication/vnd.oasis.opendocument.text|.*word/(?:_rels/)?document)",
    Format.WORKBOOK: rb"PK\x03\x04|\xd0\xcf\x11\xe0",
    Format.PARQUET: rb"PAR1\x15",
    Format.PDF: rb"%PDF-",
    Format.RTF: rb"\{\\rtf",
    Format.STATISTICS: rb"RD[AX][23]\n|X\n\0\0\0|\$FL[23]@|<stata_dta>",
    Format.DATABASE: rb"SQLite format 3\0",
    Format.PICTURE: rb"\x89PNG|\xff\xd8\xff|GIF8[79]a",
}
_TEXTUAL = {
    Format.HTML: r"(?:<\?xml[^>]*>\s*)?(?:<!--.*?-->\s*)?<(?i:!doctype html|html|head|body)\b",
    Format.XML: r"<\?xml|<!DOCTYPE|<[A-Za-z][\w:.-]*(?:\s[^<>]*)?>\s*<[A-Za-z!]",
    Format.JSON: r"""(?:```\w*\s+)?(?://[^\n]*\s+)*+(?:\{\s*["'}]|\[\s*[\[{"\]])""",
    Format.LIWC: r"%[ \t,;]*[\r\n]+\s*\d+[ \t]+\S",
}


def format_of(content: bytes) -> Format | None:
    """None stands for plain text, which includes CSV."""
    opening = content[:_OPENING_BYTES]
    for found, signature in _BINARY.items():
        if re.match(signature, opening, re.DOTALL):
            return found
    # Without NULs and byte-order marks, these signatures are the same in every encoding.
    text = opening.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n").decode("latin-1")
    return next((found for found, pattern in _TEXTUAL.items() if re.match(pattern, text, re.DOTALL)), None)


def wrong_format(name: str, found: Format, wanted: str = "a table") -> LexcoreError:
    return LexcoreError(f"{quoted(name)} is {found.value}, not {wanted}. Save what you need as CSV or plain text.")
