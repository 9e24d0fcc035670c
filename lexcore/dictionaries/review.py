"""A round of suggestions, and what a verdict on one of them does to the dictionary."""

from collections.abc import Sequence
from dataclasses import dataclass

from lexcore.data.dictionary import Category, Dictionary

_FEW = 0.1  # of the last two rounds


@dataclass(frozen=True)
class Ruling:
    """One verdict on a word and its forms. `homes` names the categories that get them, and is None for no verdict."""

    category: str
    forms: Sequence[str]  # the word first
    homes: Sequence[str] | None
    struck: Sequence[str] = ()
    rival: str = ""

    def applied_to(self, dictionary: Dictionary) -> Dictionary:
        if self.rival in dictionary.categories:
            dictionary = dictionary.forget(self.rival, set(self.forms).intersection(dictionary.categories[self.rival]))
        dictionary = dictionary.forget(self.category, self.forms)
        if self.homes is None:
            return dictionary
        kept = [form for form in self.forms if form not in self.struck]
        dictionary = dictionary.reject(self.category, self.forms).settle(kept, self.homes)
        return dictionary.with_reviewed(self.category, (kept or self.forms)[0])


def ruling_on(dictionary: Dictionary, category: str, forms: Sequence[str], rival: str) -> Ruling:
    """The verdict as the dictionary holds it."""
    held = {form: [name for name in dictionary.homes.get(form, ()) if name in (category, rival)] for form in forms}
    if homes := next(filter(None, held.values()), None):
        return Ruling(category, forms, homes, [form for form in forms if not held[form]], rival)
    return Ruling(category, forms, [] if forms[0] in dictionary.rejected[category] else None, [], rival)


def is_same_round(earlier: Dictionary, now: Dictionary, category: str, forms: Sequence[str]) -> bool:
    """Whether nothing has changed but the verdicts on these words."""
    return list(earlier.categories) == list(now.categories) and (
        earlier.category(category).without(forms) == now.category(category).without(forms)
    )


def is_running_dry(category: Category) -> bool:
    last = category.yields()[-2:]
    return len(last) == 2 and last[0][1] == last[1][1] and last[0][0] + last[1][0] <= _FEW * 2 * last[0][1]
