"""The words of a running text."""

import re
import unicodedata

_TOKEN = re.compile(r"\n|[^\s'-]++(?:['-][^\s'-]++)*+")


class _Punctuation(dict[int, str]):
    """A table for `str.translate` that blanks all but letters, their marks, digits, and what joins words."""

    def __missing__(self, code: int) -> str:
        character = chr(code).replace("’", "'")
        keep = unicodedata.category(character)[0] in "LMN" or character in "\n'-_\u200c\u200d"
        return self.setdefault(code, character if keep else " ")


_PUNCTUATION = _Punctuation()


def tokens(text: str) -> list[str]:
    """The words in lower case, and the ends of lines."""
    return _TOKEN.findall(unicodedata.normalize("NFC", text.lower()).translate(_PUNCTUATION))
