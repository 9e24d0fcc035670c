"""How a score falls as the lexicon knows fewer of the tested words."""

from lexcore.arguments import checked
from lexcore.compute import Progress, silent
from lexcore.data import Lexicon, Question, Questions, ResultDict, Vectors
from lexcore.errors import LexcoreError
from lexcore.evaluation.held_out import lexicon_questions, lexicon_without
from lexcore.evaluation.trials import QuestionTrial, RowSource
from lexcore.language.matching import link
from lexcore.tuning.tuner import tune


@checked
def leakage(
    vectors: Vectors, lexicon: Lexicon, hidden_share: float, *, progress: Progress = silent
) -> ResultDict[float]:
    """F-scores with the balanced preset, when the lexicon has no pair for this share of the questions' words."""
    vocabulary = vectors.vocabulary
    links = link(vocabulary, lexicon)
    questions = lexicon_questions("", vocabulary, links, most=500).questions
    if not questions:
        raise LexcoreError("This step needs a lexicon with antonym pairs whose words have vectors.")
    cut = round(hidden_share * len(questions))
    hidden = [vocabulary.index[question.target] for question in questions[:cut]]
    tuned = tune(vectors, lexicon_without(lexicon, links, rows=hidden), progress=progress).rows
    parts: dict[str, tuple[tuple[Question, ...], RowSource]] = {
        "untuned": (questions, vectors.matrix.__getitem__),
        "words it knew": (questions[cut:], tuned),
        "words it never saw": (questions[:cut], tuned),
        "the score you would report": (questions, tuned),
    }
    scores = {}
    for name, (part, source) in parts.items():
        if part:
            trial = QuestionTrial(Questions(name, part), vocabulary)
            scores[name] = trial.value(trial.distances(source))
    return ResultDict(scores, key="questions", value="score")
