import pytest

import lexcore
from lexcore.ui.shell import results
from lexcore.ui.shell.session import server


def test_new_data_are_tuned_before_the_next_page_asks(visit):
    visit.open("Data").upload("Lexicon files", ("ahead.csv", b"tiger,pear,synonym\nbear,apple,antonym\n")).finish()
    ahead = server().jobs.find(visit.tab.slots["Tuner.run"])
    assert ahead.result.rows(["tiger"]) == pytest.approx(
        lexcore.tune(visit.workspace.vectors, visit.workspace.lexicon, ahead.result.settings).rows(["tiger"])
    )
    assert server().jobs.find(visit.open("Tune").tab.slots["Tuner.run"]) is ahead


def test_large_data_are_not_tuned_unasked(visit, monkeypatch):
    monkeypatch.setattr(results, "_LIVE_PAIRS", 1)
    assert "Tuner.run" not in visit.open("Data").tab.slots
