"""The running text of one document: plain text, Word, PDF, HTML or subtitles."""

import io
import logging
import re
import zipfile
from pathlib import PurePosixPath

from lexcore.compute import Progress
from lexcore.errors import LexcoreError
from lexcore.io.reading import Reading
from lexcore.io.signatures import Format, format_of
from lexcore.io.sources import check_unpacked_size
from lexcore.wording import counted, quoted

SUFFIXES = (".txt", ".text", ".md", ".docx", ".pdf", ".html", ".htm", ".srt", ".vtt", "")
# Not every such file has a signature.
_BY_SUFFIX = {".docx": Format.WORD, ".pdf": Format.PDF, ".html": Format.HTML, ".htm": Format.HTML, ".xml": Format.XML}
_UNREAD_SUFFIXES = (".doc", ".odt", ".epub", ".pptx", ".pages")
_SAVE_AS = "Save it as .txt, .docx or PDF."

_CUE_TIMES = r"[\d:]+[,.]\d+ --> .*\n"
_SUBTITLES = re.compile(rf"WEBVTT\b|\s*\d+\s+{_CUE_TIMES}")
_CUE = re.compile(rf"^{_CUE_TIMES}((?:.+\n?)*)", re.MULTILINE)
_CUE_TAG = re.compile(r"<[^<>\n]*>|\{\\[^{}\n]*\}")
_BROKEN_WORD = re.compile(r"(?<=[^\W\dA-Z])-\n(?=[^\W\dA-Z])")
_UNSEEN_ELEMENTS = ("head", "script", "style", "template", "noscript", "svg")
_BLOCK_ELEMENTS = (
    "address article aside blockquote br button caption dd div dt figcaption footer h1 h2 h3 h4 h5 h6 header hr li "
    "main nav ol option p pre section summary table td th ul"
)

# With no handler, Python prints each flaw that pypdf works around.
logging.getLogger("pypdf").addHandler(logging.NullHandler())


def document_text(content: bytes, reading: Reading, most_bytes: int, progress: Progress) -> str:
    """Any other format with a signature is refused by name."""
    place = quoted(reading.name)
    suffix = PurePosixPath(reading.name).suffix.lower()
    if suffix in _UNREAD_SUFFIXES:
        raise LexcoreError(f"{place} is a {suffix} file, which is not read. {_SAVE_AS}")
    found = format_of(content)
    if suffix == ".md" and found in (Format.XML, Format.JSON):  # Markdown may open with a tag or a [[link]].
        found = None
    elif found in (None, Format.WORKBOOK, Format.XML):
        found = _BY_SUFFIX.get(suffix, found)
    if found is Format.WORD:
        reading.format = "Word"
        return _word_text(content, reading.name, most_bytes)
    if found is Format.PDF:
        reading.format = "PDF"
        return _pdf_text(content, reading, most_bytes, progress)
    if found is Format.HTML:
        reading.format = "HTML"
        return _html_text(reading.decode(content), place)
    if found:
        raise LexcoreError(f"{place} is {found.value}, which is not read as a document. {_SAVE_AS}")
    text = reading.decode(content)
    if _SUBTITLES.match(text):
        reading.format = "subtitles"
        return _CUE_TAG.sub("", "".join(_CUE.findall(text)))
    reading.format = "plain text"
    return text


def _word_text(content: bytes, name: str, most_bytes: int) -> str:
    """The body with its tables and text boxes, as if all tracked changes were accepted."""
    import docx
    from docx.oxml.ns import qn
    from lxml import etree

    try:
        unpacked = sum(member.file_size for member in zipfile.ZipFile(io.BytesIO(content)).infolist())
        check_unpacked_size(name, unpacked, len(content), most_bytes)
        body = docx.Document(io.BytesIO(content)).element.body
    except LexcoreError:
        raise
    except Exception as error:  # Damage shows as errors of many kinds.
        raise LexcoreError(f"{quoted(name)} is damaged, has a password or is not a .docx file. {_SAVE_AS}") from error
    # Each of these holds a second copy of some text.
    etree.strip_elements(body, "{*}Fallback", qn("w:moveFrom"))
    paragraph = qn("w:p")
    return "".join("\n" if part.tag == paragraph else part.text for part in body.iter(paragraph, qn("w:r"))).strip()


def _pdf_text(content: bytes, reading: Reading, most_bytes: int, progress: Progress) -> str:
    import pypdf

    place = quoted(reading.name)
    texts = []
    try:
        pages = pypdf.PdfReader(io.BytesIO(content)).pages
        for page in pages:
            texts.append(page.extract_text().strip())
            check_unpacked_size(reading.name, sum(map(len, texts)), len(content), most_bytes)
            progress(len(texts) / len(pages))
    except LexcoreError:
        raise
    except Exception as error:  # Damage shows as errors of many kinds.
        raise LexcoreError(f"{place} is a PDF that is damaged or protected. Save its text as .txt.") from error
    if not any(texts):
        raise LexcoreError(f"{place} is a PDF with no text, such as a scan. Run text recognition (OCR) on it first.")
    if not all(texts):
        reading.notes.append(f"{place} has {counted(texts.count(''), 'page')} with no text, perhaps scanned.")
    text = _BROKEN_WORD.sub("", "\n".join(texts)).replace("\0", "")
    return text.encode(errors="replace").decode()


def _html_text(markup: str, place: str) -> str:
    """What a browser would show, with a line for each block."""
    from lxml import etree

    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    root = etree.fromstring(markup.replace("\n", " ").encode(), parser)
    if root is None or parser.error_log.filter_from_fatals():
        raise LexcoreError(f"{place} is HTML that is empty or nested too deeply. {_SAVE_AS}")
    etree.strip_elements(root, *_UNSEEN_ELEMENTS, with_tail=False)
    blocks = set(_BLOCK_ELEMENTS.split())
    pieces = []
    for event, element in etree.iterwalk(root, events=("start", "end")):
        if element.tag in blocks:
            pieces.append("\n")
        pieces.append((element.text if event == "start" else element.tail) or "")
    lines = (" ".join(line.split()) for line in "".join(pieces).split("\n"))
    return "\n".join(filter(None, lines))
