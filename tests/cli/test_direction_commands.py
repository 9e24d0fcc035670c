import json

import pytest

import lexcore


def test_analogy_takes_a_sum_as_the_shell_splits_it(run, small_vectors):
    done = run("lexcore analogy father -man + woman --top 2 --format json --vectors small.npz")
    assert json.loads(done.out) == lexcore.analogy(small_vectors, "father - man + woman", top=2).table()
    assert "left out" in done.err
    assert "--tpo" in run("lexcore analogy father --tpo 2 --vectors small.npz").err


def test_scale_gives_every_word_or_some_or_the_agreement(run, small_vectors, tmp_path):
    command = "lexcore scale good bad --on original --format json --vectors small.npz"
    table = lexcore.scale(small_vectors, "good", "bad").table()
    assert json.loads(run(command).out) == table
    assert [row["word"] for row in json.loads(run(f"{command} --words 'war, love'").out)] == ["war", "love"]
    (tmp_path / "rated.csv").write_text("".join(f"{row['word']},{row['score']}\n" for row in table[1000:1020]))
    assert json.loads(run(f"{command} --ratings rated.csv").out)[0]["tau"] == pytest.approx(1)
