"""The words nearest to a sum of words, and the plane in which the sum is drawn."""

from dataclasses import dataclass, field

import numpy as np

from lexcore.arguments import check_count, checked
from lexcore.compute import Floats, Ints, row_lengths
from lexcore.data import Records, ResultList, ScoredWords, Tabular, Vectors
from lexcore.errors import LexcoreError
from lexcore.language.sums import Term, read_sum
from lexcore.space.neighbours import cosines
from lexcore.space.projection import Projection, project
from lexcore.space.search import best_rows
from lexcore.wording import quoted

_NO_DIRECTION = 1e-5
_ANSWERS_DRAWN = 3


@dataclass(frozen=True, eq=False)
class Analogy(ScoredWords):
    """The answers and their cosines to the sum. The question's own words are never among them."""

    terms: list[Term]
    winner: str  # if the question's own words were allowed
    winner_score: float
    term_rows: Ints = field(repr=False)
    steps: Floats = field(repr=False)  # each term's unit vector, with its sign

    @property
    def question(self) -> str:
        return " ".join(f"{'+' if sign > 0 else '−'} {word}" for sign, word in self.terms).removeprefix("+ ")

    @property
    def note(self) -> str:
        outcome = "would win"
        if self.words[:1] == [self.winner]:
            outcome = "would still win"
        elif self.words:
            outcome += f", by {self.winner_score:.3f} to {self.scores[0]:.3f}"
        return f"The question's own words are left out. If they were not, {quoted(self.winner)} {outcome}."


@checked
def analogy(vectors: Vectors, question: str, *, top: int = 10) -> Analogy:
    """Answer `king - man + woman`, any other sum of words, or `man : woman :: king : ?`."""
    check_count("The number of answers", top, 1)
    terms = read_sum(vectors, question)
    own = vectors.vocabulary.rows([word for _, word in terms])
    steps = vectors.unit(own) * np.array([[sign] for sign, _ in terms], dtype=np.float32)
    total = steps.sum(axis=0)
    if row_lengths(total) < _NO_DIRECTION:
        raise LexcoreError("These words cancel out, so their sum points nowhere.")
    scores = cosines(vectors, total)
    # In a table that keeps case, King is as much the question's word as king.
    asked = {word.casefold() for _, word in terms}
    best = best_rows(scores, top + 8 * len(terms))
    rows = best[[vectors.words[row].casefold() not in asked for row in best]][:top]
    answers = [vectors.words[row] for row in rows]
    winner = best[0]
    return Analogy(answers, rows, scores[rows], terms, vectors.words[winner], float(scores[winner]), own, steps)


@dataclass(frozen=True, eq=False)
class Parallelogram(Tabular):
    analogy: Analogy
    words: list[str]
    roles: list[str]
    points: Floats
    starts: Floats  # of the arrows
    ends: Floats
    explained: Floats
    is_closed: bool  # whether the sum has the form a − b + c

    def table(self) -> Records:
        places = zip(self.words, self.roles, self.points.tolist(), strict=True)
        return [{"word": word, "role": role, "x": x, "y": y} for word, role, (x, y) in places]


@checked
def parallelograms(question: str, vectors: Vectors, *others: Vectors) -> ResultList[Parallelogram]:
    """One for each table, all in the plane that best fits the question's words and their sums."""
    tables = [vectors, *others]
    solved = [analogy(table, question) for table in tables]
    corners = [
        np.vstack([table.unit(found.term_rows), found.steps.sum(axis=0)])
        for table, found in zip(tables, solved, strict=True)
    ]
    plane = project(*corners)
    parts = zip(tables, solved, plane.points, strict=True)
    return ResultList(_shape(table, found, plane, points) for table, found, points in parts)


def _shape(table: Vectors, found: Analogy, plane: Projection, corners: Floats) -> Parallelogram:
    signs = [sign for sign, _ in found.terms]
    answers = found.words[:_ANSWERS_DRAWN]
    is_closed = sorted(signs) == [-1, 1, 1]
    if is_closed:
        # The step from b to a, and the same step from c.
        taken, first, second = np.argsort(signs, kind="stable")
        starts, ends = corners[[taken, second]], corners[[first, -1]]
    else:
        partial_sums = plane.place(np.cumsum(found.steps, axis=0))
        starts, ends = partial_sums[:-1], partial_sums[1:]
    words = [*(word for _, word in found.terms), "the sum", *answers]
    roles = ["question"] * len(signs) + ["sum"] + ["answer"] * len(answers)
    points = np.vstack([corners, plane.place(table.unit(found.rows[:_ANSWERS_DRAWN]))])
    return Parallelogram(found, words, roles, points, starts, ends, plane.explained, is_closed)
