"""A command gives what was asked for, or says why not."""

from pathlib import Path

import pytest

import lexcore

DIVERGING = "--vectors small.npz --model paper --sweeps 60 --gamma 10"


@pytest.mark.parametrize(
    "command",
    [
        "analogy father - man + woman --on tuned",
        "scale good bad",
        "expand sad sorry",
        "evaluate",
        "evaluate --show damage",
        "evaluate --show mistakes",
        "evaluate --groups WordNet --most-groups 3",
        "dictionary suggest words.csv mood",
    ],
)
def test_no_command_uses_a_diverged_run(run, command):
    lexcore.save_dictionary(lexcore.Dictionary({"mood": ["sad"]}), "words.csv")
    done = run(f"lexcore {command} {DIVERGING}")
    assert (done.status, done.out) == (1, "")
    assert "diverged" in done.err


def test_a_lexicon_that_has_no_effect_is_reported(run):
    Path("pairs.csv").write_text("qqq,zzz,antonym\n")
    assert "has no effect" in run("lexcore scale good bad --vectors small.npz --lexicon pairs.csv").err


@pytest.mark.parametrize(
    "command",
    [
        "scale good bad --words war --top 3",
        "evaluate --groups WordNet --against paper",
        "evaluate --show damage --against paper",
        "evaluate --most-groups 3",
        "sweep expansion --gre",
        "sweep curves --groups WordNet",
    ],
)
def test_an_option_that_would_be_ignored_is_refused(run, command):
    done = run(f"lexcore {command} --vectors small.npz")
    assert (done.status, done.out) == (2, "")


def test_a_sample_of_groups_is_announced(run):
    assert "Scored on 3 of " in run("lexcore evaluate --groups WordNet --most-groups 3 --vectors small.npz").err
