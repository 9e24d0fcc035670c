"""Words from their bytes."""

from itertools import filterfalse

from lexcore.io.reading import Reading
from lexcore.io.text import codec_named, decode, detect_encoding, encoding_notes
from lexcore.wording import counted, examples

_MOST_SAMPLED = 20_000


def decode_words(raw: list[bytes], reading: Reading, may_be_cut: bool = False) -> tuple[list[str], list[str]]:
    """The words as text, and a note on any that are not UTF-8.

    A few such words do not change the sound ones. In binary files a word `may_be_cut` inside a letter.
    """
    chosen = reading.choices.encoding
    if chosen and not chosen.startswith("utf"):
        reading.encoding = chosen
        return [decode(reading.name, word, chosen) for word in raw], encoding_notes(reading.name, chosen)
    words = [word.decode("utf-8", "replace") for word in raw]
    accented = list(filterfalse(bytes.isascii, raw))
    odd = dict.fromkeys(word for word in accented if word.decode(errors="replace").encode() != word)
    reading.encoding = reading.encoding or "utf-8"
    if not odd:
        return words, []
    most = 2 * len(odd) > len(accented)
    encoding = "utf-8"
    if not chosen and (not may_be_cut or (most and len(odd) > 1)):
        encoding = codec_named(detect_encoding(reading.name, b" ".join(list(odd)[:_MOST_SAMPLED])))
        words = [
            old.decode(encoding, "replace") if most or old in odd else new for old, new in zip(raw, words, strict=True)
        ]
        reading.encoding = encoding if most else reading.encoding
    repair = "with � for the broken characters" if encoding == "utf-8" else f"as {encoding}"
    shown = examples(word.decode(encoding, "replace") for word in odd)
    return words, [f"Read {counted(len(odd), 'word')} {repair}, since the bytes are not UTF-8: {shown}."]
