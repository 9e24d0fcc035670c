"""Verdicts as small commands. Each names the rows that it is about, and applies to the workspace as it then is."""

from abc import abstractmethod
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Struct

from lexcore.data import Lexicon, Pair, WordList, Workspace
from lexcore.errors import LexcoreError
from lexcore.resources.example import dictionary_or_example
from lexcore.wording import quoted

# "rival" and "both" say where a word belongs that suits another category too. The empty choice is no verdict.
Choice = Literal["", "accept", "reject", "rival", "both", "synonym", "antonym", "neither"]

_ROUNDS = "rounds"  # the key in the workspace's view
_MOST_ROUNDS = 100


class Row(Struct, frozen=True):
    words: Annotated[tuple[str, ...], msgspec.Meta(min_length=1)]  # a word and its other forms, or a pair
    rival: str = ""


class Verdict(Struct, frozen=True):
    choice: Choice = ""
    struck: tuple[str, ...] = ()  # the forms that an accepted word does not bring


class Judged(Struct):
    row: Row
    verdict: Verdict


class Round(Struct):
    """Suggestions that stay on screen until the next are asked for."""

    rows: list[Row]
    conditions: str  # what they were found under, other than the dictionary


class Subject(Struct, tag=True):
    """What a list on screen gives its verdicts to."""

    @abstractmethod
    def verdict_on(self, data: Workspace, row: Row) -> Verdict: ...

    @abstractmethod
    def with_verdict(self, data: Workspace, row: Row, verdict: Verdict) -> Workspace: ...

    def moved_on(self, data: Workspace) -> Workspace:
        return data


class ListSubject(Subject):
    seeds: tuple[str, ...]
    is_stored: bool

    def verdict_on(self, data: Workspace, row: Row) -> Verdict:
        word_list = self._list(data)
        accepted = set(word_list.entries).intersection(row.words)
        if accepted:
            return Verdict("accept", tuple(form for form in row.words if form not in accepted))
        return Verdict("reject" if row.words[0] in word_list.rejected else "")

    def with_verdict(self, data: Workspace, row: Row, verdict: Verdict) -> Workspace:
        word_list = self._list(data)
        forms = [form for form in row.words if form not in word_list.seeds]
        word_list = word_list.without(forms)
        if verdict.choice:
            kept = [form for form in forms if verdict.choice == "accept" and form not in verdict.struck]
            word_list = word_list.judged(kept, accepted=True)
            word_list = word_list.judged([form for form in forms if form not in kept], accepted=False)
        return data.with_word_list(word_list)

    def _list(self, data: Workspace) -> WordList:
        """A stored list may have gained seeds since the verdict was given."""
        found = data.word_list(self.seeds)
        if self.is_stored and found not in data.word_lists:
            return next((one for one in data.word_lists if set(self.seeds) <= set(one.seeds)), found)
        return found


class CategorySubject(Subject):
    name: str
    round: Round

    def verdict_on(self, data: Workspace, row: Row) -> Verdict:
        dictionary = dictionary_or_example(data)
        category = dictionary.category(self.name)
        own = set(row.words).intersection(category.entries)
        rivals = set(row.words).intersection(dictionary.categories.get(row.rival, ()))
        struck = tuple(form for form in row.words if form not in own | rivals)
        if own:
            return Verdict("both" if rivals else "accept", struck)
        if rivals:
            return Verdict("rival", struck)
        return Verdict("reject" if row.words[0] in category.rejected else "")

    def with_verdict(self, data: Workspace, row: Row, verdict: Verdict) -> Workspace:
        dictionary = dictionary_or_example(data)
        if row.rival in dictionary.categories:
            dictionary = dictionary.forget(row.rival, set(row.words).intersection(dictionary.categories[row.rival]))
        dictionary = dictionary.forget(self.name, row.words)
        if verdict.choice:
            homes = {"accept": [self.name], "rival": [row.rival], "both": [self.name, row.rival]}
            kept = [form for form in row.words if form not in verdict.struck]
            dictionary = dictionary.reject(self.name, row.words).settle(kept, homes.get(verdict.choice, []))
            dictionary = dictionary.with_reviewed(self.name, (kept or row.words)[0])
        # A tab that has fallen behind must not bring its round back.
        if round_in_progress(data, self.name, self.round.conditions) is None:
            data = _with_begun(data, [self, *self._other_rounds(data)])
        return data.changed(dictionary=dictionary)

    def moved_on(self, data: Workspace) -> Workspace:
        is_current = round_in_progress(data, self.name, self.round.conditions) == self.round
        return _with_begun(data, self._other_rounds(data)) if is_current else data

    def _other_rounds(self, data: Workspace) -> list["CategorySubject"]:
        return [one for one in _begun(data) if (one.name, one.round.conditions) != (self.name, self.round.conditions)]


class PairsSubject(Subject):
    def verdict_on(self, data: Workspace, row: Row) -> Verdict:
        pair = _pair(row)
        if pair in data.added.synonyms:
            return Verdict("synonym")
        if pair in data.added.antonyms:
            return Verdict("antonym")
        return Verdict("neither" if pair in data.unrelated else "")

    def with_verdict(self, data: Workspace, row: Row, verdict: Verdict) -> Workspace:
        pair = _pair(row)
        data = data.without_edit(pair).changed(unrelated=data.unrelated - {pair})
        if verdict.choice == "synonym":
            return data.edited(add=Lexicon(synonyms=[pair]))
        if verdict.choice == "antonym":
            return data.edited(add=Lexicon(antonyms=[pair]))
        return data.changed(unrelated=data.unrelated | {pair}) if verdict.choice == "neither" else data


class Action(Struct):
    """One click or key. It is one step of Undo, and applying it again changes nothing."""

    number: int
    subject: ListSubject | CategorySubject | PairsSubject
    verdicts: list[Judged]
    moves_on: bool = False  # Its verdicts are then for "the others": the rows that have none by now.

    @property
    def name(self) -> str:
        if not self.verdicts:
            return "going on"
        words, choice = self.verdicts[0].row.words, self.verdicts[0].verdict.choice
        if isinstance(self.subject, PairsSubject):
            pair = " – ".join(words)
            return f"marking {pair} as {choice}" if choice else f"clearing {pair}"
        verb = {"": "clearing", "reject": "rejecting"}.get(choice, "accepting")
        return f"{verb} {'the other words' if self.moves_on else quoted(words[0])}"

    def applied_to(self, data: Workspace) -> Workspace:
        for judged in self.verdicts:
            standing = self.subject.verdict_on(data, judged.row)
            if standing != judged.verdict and not (self.moves_on and standing.choice):
                data = self.subject.with_verdict(data, judged.row, judged.verdict)
        return self.subject.moved_on(data) if self.moves_on else data


def read_actions(sent: list[dict[str, Any]]) -> list[Action]:
    try:
        return msgspec.convert(sent, list[Action])
    except msgspec.ValidationError as error:
        raise LexcoreError("They are not in a form that this server knows. Reload the page.") from error


def round_in_progress(data: Workspace, category: str, conditions: str) -> Round | None:
    """The suggestions of which some have been judged. Until then, they follow from the dictionary."""
    for subject in _begun(data):
        if (subject.name, subject.round.conditions) == (category, conditions):
            is_begun = any(subject.verdict_on(data, row).choice for row in subject.round.rows)
            return subject.round if is_begun else None
    return None


def with_category_renamed(data: Workspace, name: str, new_name: str) -> Workspace:
    begun = [CategorySubject(new_name, one.round) if one.name == name else one for one in _begun(data)]
    return _with_begun(data, begun).changed(dictionary=dictionary_or_example(data).renamed(name, new_name))


def _begun(data: Workspace) -> list[CategorySubject]:
    """The rounds that have had a verdict, the latest first."""
    try:
        return msgspec.json.decode(str(data.view.get(_ROUNDS, "[]")), type=list[CategorySubject])
    except msgspec.DecodeError:  # A link can put anything into the view.
        return []


def _with_begun(data: Workspace, begun: list[CategorySubject]) -> Workspace:
    return data.with_view(**{_ROUNDS: msgspec.json.encode(begun[:_MOST_ROUNDS]).decode() if begun else None})


def _pair(row: Row) -> Pair:
    return min(row.words), max(row.words)
