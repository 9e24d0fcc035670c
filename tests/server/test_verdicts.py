from dataclasses import replace

import pytest

from lexcore import Dictionary, LexcoreError, Vectors, Workspace
from lexcore.server.work.verdicts import (
    Action,
    CategorySubject,
    Judged,
    ListSubject,
    PairsSubject,
    Round,
    Row,
    Verdict,
    read_actions,
    round_in_progress,
    with_category_renamed,
)
from lexcore.ui.dictionary.review import is_running_dry

DICTIONARY = Dictionary({"risk": ["risk", "credit crunch"], "trust": "honest"})
BASE = Workspace("one", Vectors(["a"], [[1]]), {}, dictionary=DICTIONARY)
DOUBT = Row(("doubt", "doubts", "doubting"), "trust")
ROWS = [Row((f"w{number}", f"w{number}s")) for number in range(60)]
RISK = CategorySubject("risk", Round(ROWS[:20], "vectors"))
LIST = ListSubject(("jump", "hop"), is_stored=False)


def judged(data, subject, rows, choice, struck=(), moves_on=False):
    return Action(1, subject, [Judged(row, Verdict(choice, struck)) for row in rows], moves_on).applied_to(data)


@pytest.mark.parametrize(
    ("subject", "row", "choice"),
    [
        *((RISK, DOUBT, choice) for choice in ("accept", "rival", "both", "reject")),
        *((LIST, DOUBT, choice) for choice in ("accept", "reject")),
        *((PairsSubject(), Row(("up", "down")), choice) for choice in ("synonym", "antonym", "neither")),
    ],
)
def test_a_verdict_reads_back_is_given_once_and_can_be_cleared(subject, row, choice):
    struck = ("doubting",) if choice in ("accept", "rival", "both") else ()
    data = judged(BASE, subject, [row], choice, struck)
    assert subject.verdict_on(data, row) == Verdict(choice, struck)
    assert not data.dictionary.conflicts and "doubting" not in data.dictionary.homes
    assert judged(data, subject, [row], choice, struck) is data
    cleared = judged(data, subject, [row], "")
    assert (cleared.dictionary, cleared.edits, cleared.unrelated) == (DICTIONARY, 0, frozenset())
    assert not cleared.word_list(LIST.seeds).verdicts


def test_rejecting_the_others_spares_what_another_tab_has_accepted():
    data = judged(BASE, RISK, ROWS[:5], "accept")
    category = judged(data, RISK, ROWS[:20], "reject", moves_on=True).dictionary.category("risk")
    assert category.yields() == [(5, 20)]
    assert category.entries[2:] == tuple(form for row in ROWS[:5] for form in row.words)


def test_a_round_lasts_from_its_first_verdict_until_the_next_is_asked_for():
    assert round_in_progress(BASE, "risk", "vectors") is None
    data = judged(BASE, RISK, ROWS[:6], "accept")
    data = judged(data, CategorySubject("trust", Round(ROWS[20:40], "vectors")), ROWS[20:22], "reject")
    assert round_in_progress(data, "risk", "vectors") == RISK.round
    assert round_in_progress(data, "risk", "other vectors") is None
    data = judged(data, RISK, [], "", moves_on=True)
    assert round_in_progress(data, "risk", "vectors") is None

    later = CategorySubject("risk", Round(ROWS[40:], "vectors"))
    data = judged(data, later, ROWS[40:41], "accept")
    data = judged(data, RISK, ROWS[:20], "reject", moves_on=True)
    assert round_in_progress(data, "risk", "vectors") == later.round


def test_a_round_outlasts_a_new_name_and_a_round_under_other_conditions():
    data = judged(BASE, RISK, ROWS[:2], "accept")
    data = judged(data, CategorySubject("risk", Round(ROWS[20:40], "documents")), ROWS[20:21], "accept")
    assert round_in_progress(with_category_renamed(data, "risk", "danger"), "danger", "vectors") == RISK.round


def test_yields_count_a_family_once_and_say_when_to_stop():
    data = BASE
    for number, row in enumerate(ROWS):
        data = judged(data, RISK, [row], "accept" if number < 15 or number == 45 else "reject")
        assert is_running_dry(data.dictionary.category("risk")) == (number == 59)
    assert data.dictionary.category("risk").yields() == [(15, 20), (0, 20), (1, 20)]


def test_a_folded_word_brings_its_forms_to_a_list():
    (word_list,) = judged(BASE, LIST, [Row(("leap", "leaps", "leapt"))], "accept").word_lists
    assert word_list.entries == ("jump", "hop", "leap", "leaps", "leapt")


def test_a_verdict_reaches_a_list_that_has_since_gained_a_seed():
    (first,) = judged(BASE, LIST, ROWS[:1], "accept").word_lists
    data = BASE.with_word_list(replace(first, seeds=("jump", "hop", "skip")))
    (word_list,) = judged(data, ListSubject(LIST.seeds, is_stored=True), ROWS[1:2], "reject").word_lists
    assert (word_list.accepted, word_list.rejected) == (["w0", "w0s"], ["w1", "w1s"])


def test_a_verdict_for_a_deleted_category_and_a_malformed_action_are_refused():
    with pytest.raises(LexcoreError, match="no category"):
        judged(BASE.changed(dictionary=DICTIONARY.without("risk")), RISK, [DOUBT], "accept")
    with pytest.raises(LexcoreError, match="no category"):
        judged(BASE.changed(dictionary=DICTIONARY.accept("trust", "doubt").without("risk")), RISK, [DOUBT], "accept")
    for sent in (
        {"number": 1},
        {"number": 1, "subject": {"type": "PairsSubject"}, "verdicts": [{"row": {"words": []}}]},
    ):
        with pytest.raises(LexcoreError, match="Reload"):
            read_actions([sent])
