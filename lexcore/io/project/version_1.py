"""Format 1, whose manifest held the lexicons and tests itself, and whose `view` held the settings and one list."""

from collections.abc import Collection

from lexcore.io.addresses import read_word_list
from lexcore.io.project.manifest import Manifest, write_word_lists
from lexcore.io.project.parts import Part, lexicon_from, test_from


def upgraded(old: Manifest, members: Collection[str]) -> tuple[Manifest, dict[str, Part]]:
    """The manifest in format 2, and the parts that it names and the archive lacks."""
    parts: dict[str, Part] = {}

    def put(part: Part) -> str:
        name = f"part {len(parts)}"
        parts[name] = part
        return name

    vectors = old["vectors"]
    view = old["view"]
    manifest = {
        "vectors_name": vectors["name"],
        "vectors": {"file": "starter" if vectors["starter"] else "vectors.npz", "notes": vectors["notes"]},
        "lexicons": {name: put(lexicon_from(stored)) for name, stored in old["lexicons"].items()},
        "added": put(lexicon_from(old["added"])),
        "removed": old["removed"],
        "priors": {"file": "priors.npz", "notes": []} if "priors.npz" in members else None,
        "test_sets": {str(stored["name"]): put(test_from(stored)) for stored in old["test_sets"]},
        "view": view,
        "settings": view,
        "word_lists": write_word_lists(tuple(filter(None, [read_word_list(view)]))),
    }
    return manifest, parts
