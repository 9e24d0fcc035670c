"""Tests that are made from a lexicon, or uploaded with uneven labels."""

import json
from collections import Counter

import numpy as np
import pytest
from click.testing import CliRunner

import lexcore
from lexcore import Lexicon, Study, Vectors
from lexcore.cli import lexcore as command
from lexcore.data import LabelledPairs
from lexcore.evaluation.held_out import lexicon_pairs, lexicon_questions
from lexcore.language.matching import link

WORDS = [f"thing{row}" for row in range(400)]
VECTORS = Vectors(WORDS, np.random.default_rng(0).normal(size=(400, 30)))
SYNONYMS, ANTONYMS = (list(zip(WORDS[:300:3], WORDS[first:300:3], strict=True)) for first in (1, 2))


def made(vectors, lexicon):
    links = link(vectors.vocabulary, lexicon)
    return lexicon_questions("", vectors.vocabulary, links, 500), lexicon_pairs("", vectors.vocabulary, links, 500)


def test_edits_to_a_thesaurus_leave_its_tests_alone(starter_vectors, starter_lexicon):
    questions, pairs = made(starter_vectors, starter_lexicon)
    asked = [question.target for question in questions.questions[:60]]
    added = Lexicon(zip(asked[:30], asked[30:], strict=True), [("table", "cloud")])
    assert made(starter_vectors, starter_lexicon | added) == (questions, pairs)


def test_synonyms_for_other_words_leave_a_short_lists_questions_alone():
    lexicons = (
        Lexicon(SYNONYMS, ANTONYMS),
        Lexicon([*SYNONYMS, *zip(WORDS[300:330], WORDS[330:], strict=False)], ANTONYMS),
    )
    before, after = (Study(VECTORS, lexicon) for lexicon in lexicons)
    assert (before.development.questions, before.test.questions) == (after.development.questions, after.test.questions)
    assert made(VECTORS, lexicons[0])[0] == made(VECTORS, lexicons[1])[0]


def test_removing_a_tested_pair_keeps_the_other_questions_on_their_side(starter_vectors, starter_lexicon):
    before = made(starter_vectors, starter_lexicon)[0].questions
    after = made(starter_vectors, starter_lexicon.without([(before[0].target, before[0].answer)]))[0].questions
    for side in (0, 1):
        assert len(set(before[side::2]) - set(after[side::2])) <= 4


def test_the_answer_has_no_favourite_place(starter_vectors, starter_lexicon):
    questions = made(starter_vectors, starter_lexicon)[0].questions
    places = Counter(question.candidates.index(question.answer) for question in questions)
    assert all(0.14 < places[place] / len(questions) < 0.26 for place in range(5))


def test_two_antonyms_among_eighteen_synonyms_can_score_one_in_python_and_on_the_command_line(tmp_path):
    rows = [f"{first},{second},antonym" for first, second in ANTONYMS[:2]]
    rows += [f"{first},{second},synonym" for first, second in SYNONYMS[:18]]
    pairs, table = tmp_path / "uneven.csv", tmp_path / "vectors.txt"
    pairs.write_text("\n".join(rows))
    lexcore.save_vectors(VECTORS, table)
    data = lexcore.load_vectors(table), lexcore.load_lexicon(pairs)
    scores = lexcore.evaluate(*data, test_sets=[lexcore.load_test_set(pairs)]).table()
    assert (scores[-1]["after"], scores[-1]["chance"]) == (1, pytest.approx(0.1**2 + 0.9**2))
    files = ["--vectors", str(table), "--lexicon", str(pairs), "--test", str(pairs)]
    printed = json.loads(CliRunner().invoke(command, ["evaluate", *files, "--format", "json"]).stdout)
    assert printed == [pytest.approx(record, abs=1e-4) for record in scores]


def test_pairs_with_one_label_are_skipped_with_a_reason():
    one_sided = LabelledPairs("synonyms only", tuple(SYNONYMS), (False,) * len(SYNONYMS))
    found = lexcore.evaluate(VECTORS, Lexicon(SYNONYMS), test_sets=[one_sided])
    assert not found.results
    assert "both antonym and synonym pairs" in found.notes[-1]
