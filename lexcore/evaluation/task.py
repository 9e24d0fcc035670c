"""Whether tuning helps to tell the user's own documents apart."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from lexcore.arguments import checked
from lexcore.compute import Floats, Ints, Progress, one_blas_thread, portion, silent, stage, unit_rows
from lexcore.data import Records, Tabular, Vectors
from lexcore.data.documents import Documents
from lexcore.errors import LexcoreError
from lexcore.language.forms import MOST_WORDS
from lexcore.texts.averages import word_shares
from lexcore.texts.counting import Texts, each_text
from lexcore.wording import counted, percent

FOLDS = 5
MOST_DOCUMENTS = 5000
MOST_LABELS = 50
_REPEATS = 3


@dataclass(frozen=True)
class TaskScores(Tabular):
    """Balanced accuracy, which is the mean over the labels of the share of their documents that are recognised."""

    before: float
    after: float
    low: float  # of the 95% interval of after − before
    high: float
    documents: int
    labels: int
    notes: tuple[str, ...]

    @property
    def verdict(self) -> str:
        if self.low > 0:
            return "helps"
        return "hurts" if self.high < 0 else "no difference"

    @property
    def summary(self) -> str:
        is_unclear = self.verdict == "no difference"
        opening = "No difference that this test can show" if is_unclear else f"Tuning {self.verdict}"
        scores = f"{opening}: {percent(self.before, 1)} right before and {percent(self.after, 1)} after."
        if self.low == self.high:  # Every document fared alike, which gives no interval.
            return scores
        change = f"between {100 * self.low:+.1f} and {100 * self.high:+.1f} points"
        return f"{scores} The change lies {change} (95% interval)."

    def table(self) -> Records:
        scores = {"chance": 1 / self.labels, "before": self.before, "after": self.after}
        change = {"change": self.after - self.before, "low": self.low, "high": self.high}
        return [{"documents": self.documents, "labels": self.labels, **scores, **change, "verdict": self.verdict}]


def label_columns(documents: Documents) -> list[str]:
    """The columns in which most documents share their value with enough others."""
    columns = []
    for name, cells in documents.others.items():
        usable = _usable_labels(cells)
        labelled = sum(bool(cell) for cell in cells)
        if len(usable) > 1 and 2 * sum(usable.values()) > labelled:
            columns.append(name)
    return columns


@checked
def evaluate_task(
    vectors: Vectors, tuned: Vectors, texts: Texts, labels: Iterable[object], *, progress: Progress = silent
) -> TaskScores:
    """Cross-validate a classifier on the documents' mean vectors, in the same folds before and after tuning."""
    from pandas import isna
    from scipy.stats import t
    from sklearn.model_selection import RepeatedStratifiedKFold

    if tuned.words != vectors.words:
        raise LexcoreError("The tuned vectors have other words than the original. Tune these same vectors.")
    given = list(each_text(texts))
    names = ["" if isna(label) is True else str(label) for label in labels]
    if len(given) != len(names):
        raise LexcoreError(f"There are {counted(len(given), 'text')} but {counted(len(names), 'label')}.")
    # A copy of a text in another fold would be recognised from memory.
    pairs = list({text: name for text, name in zip(given, names, strict=True) if name}.items())
    pairs = [pairs[at] for at in np.random.default_rng(0).permutation(len(pairs))[:MOST_DOCUMENTS]]
    shares = word_shares(vectors, [text for text, _ in pairs], portion(progress, 0, 0.1))
    known = [name if size else "" for (_, name), size in zip(pairs, np.diff(shares.indptr), strict=True)]
    usable = _usable_labels(known)
    if len(usable) < 2:
        raise LexcoreError(
            f"This needs two labels with {FOLDS} different documents each, in the vectors' language. Load more."
        )
    kept = np.flatnonzero([name in usable for name in known])
    classes = np.unique(np.array(known)[kept], return_inverse=True)[1]
    tables = [unit_rows((shares[kept] / table.lengths).tocsr() @ table.matrix) for table in (vectors, tuned)]
    folds = list(RepeatedStratifiedKFold(n_splits=FOLDS, n_repeats=_REPEATS, random_state=0).split(kept, classes))
    scores = np.zeros((len(folds), 2))
    for number, (train, test) in enumerate(folds):
        stage(portion(progress, 0.1, 1), number, len(folds))(0)
        scores[number] = [_score(means, classes, train, test) for means in tables]

    # Folds share their training documents, so the plain standard error is too small (Nadeau and Bengio, 2003).
    changes = scores[:, 1] - scores[:, 0]
    margin = t.ppf(0.975, len(folds) - 1) * np.sqrt((1 / len(folds) + 1 / (FOLDS - 1)) * changes.var(ddof=1))
    before, after = scores.mean(axis=0).tolist()
    low = float(changes.mean() - margin)
    high = float(changes.mean() + margin)
    notes = []
    if len(kept) < len(given):
        notes.append(
            f"Left out {counted(len(given) - len(kept), 'document')}: repeats, those with no label, a rare label or no "
            f"known word, and any beyond a random {MOST_DOCUMENTS:,}."
        )
    if len(vectors) > MOST_WORDS:
        notes.append(f"Only the first {MOST_WORDS:,} words of the vectors count.")
    return TaskScores(before, after, low, high, len(kept), len(usable), tuple(notes))


def _usable_labels(labels: Iterable[str]) -> dict[str, int]:
    return {name: size for name, size in Counter(filter(None, labels)).most_common(MOST_LABELS) if size >= FOLDS}


@one_blas_thread()
def _score(means: Floats, classes: Ints, train: Ints, test: Ints) -> float:
    from sklearn.linear_model import RidgeClassifierCV
    from sklearn.metrics import balanced_accuracy_score
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import StandardScaler

    # Each table gets the penalty that suits it, or a mere change of scale could pass for help.
    model = make_pipeline(StandardScaler(), RidgeClassifierCV(np.logspace(0, 4, 5), class_weight="balanced"))
    return balanced_accuracy_score(classes[test], model.fit(means[train], classes[train]).predict(means[test]))
