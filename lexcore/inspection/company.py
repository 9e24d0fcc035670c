"""What a map says of particular words: their company."""

from lexcore.data import Links, Vectors
from lexcore.inspection.word_map import choose_words
from lexcore.space.neighbours import neighbours

_PARTNERS, _NEIGHBOURS = 6, 12


def company(vectors: Vectors, links: Links, row: int) -> dict[int, str]:
    """Rows and their roles: the word first, then its nearest synonyms and antonyms, and its other neighbours."""
    roles: dict[int, str] = {row: "word"}
    chosen = choose_words(vectors, links, [row], most=_PARTNERS)
    roles |= {int(chosen.rows[at]): role for role in ("synonym", "antonym") for at in chosen.having(role)}
    for near in neighbours(vectors, vectors.words[row], _NEIGHBOURS).rows.tolist():
        roles.setdefault(near, "neighbour")
    return roles
