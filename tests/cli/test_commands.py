import csv
import json
import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

import lexcore
from lexcore import PRESETS
from lexcore.resources.places import APP_FOLDER


@pytest.mark.parametrize(
    ("code", "absent"),
    [
        ("import lexcore.cli", ["numpy", "numba", "rich"]),
        ("from lexcore import *", ["streamlit", "gensim", "sklearn", "plotly"]),
    ],
)
def test_imports_stay_light(code, absent):
    probe = f"{code}; import sys; print([name for name in {absent} if name in sys.modules])"
    assert subprocess.check_output([sys.executable, "-c", probe], cwd=APP_FOLDER, text=True).strip() == "[]"


def test_tune_saves_what_python_computes(run, small_vectors):
    Path("antonyms.txt").write_text("hot cold\n")
    done = run(
        "lexcore tune --vectors small.npz --lexicon antonyms.txt --preset paper --gamma 1 -o out.bin --format json"
    )
    expected = lexcore.tune(small_vectors, lexcore.load_lexicon("antonyms.txt"), replace(PRESETS["paper"], gamma=1))
    assert np.array_equal(lexcore.load_vectors("out.bin").matrix, expected.vectors.matrix)
    assert json.loads(done.out)[-1]["relation"] == "antonym"


def test_expand_prints_csv(run):
    done = run("lexcore expand Beijing shanghai nanjing qqqq --top 5 --format csv")
    assert "guangzhou" in [row["word"] for row in csv.DictReader(done.out.splitlines())]
    assert "qqqq" in done.err


def test_words_stay_text_in_csv_and_in_the_terminal(run):
    Path("odd.txt").write_text("a 1 0\n=1+1 1 0.1\n[bold]x 1 0.2\n")
    assert "'=1+1" in run("lexcore expand a --vectors odd.txt --method cosine --format csv").out
    assert "[bold]x" in run("lexcore expand a --vectors odd.txt --method cosine").out


def test_evaluate_gives_pythons_numbers(run, small_vectors, starter_lexicon):
    printed = json.loads(run("lexcore evaluate --vectors small.npz --format json").out)
    assert printed == lexcore.evaluate(small_vectors, starter_lexicon).table()


def test_sweep_gives_the_pages_numbers(run, small_vectors, starter_lexicon):
    printed = json.loads(run("lexcore sweep curves gamma --vectors small.npz --format json").out)
    points = lexcore.Study(small_vectors, starter_lexicon).run(lexcore.PLANS["curves"](PRESETS["balanced"], "gamma"))
    assert [(row["test"], row["damage"]) for row in printed] == [(point.test, point.damage) for point in points]


def test_priors_are_counted_and_saved(run):
    Path("tiny.conllu").write_text(
        "1\thot\thot\tADJ\tJJ\t_\t2\tamod\t_\t_\n2\ttea\ttea\tNOUN\tNN\t_\t0\troot\t_\t_\n\n"
    )
    assert run("lexcore priors tiny.conllu -o mine.npz").status == 0
    assert lexcore.load_priors("mine.npz").tokens == 2


def test_the_catalogue_is_listed_with_its_credit(run):
    assert "Mohammad" in run("lexcore download --list gre").out


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("tune --vectors missing.txt", "does not exist"),
        ("tune --gamma 11", "from 0 to 10"),
        ("tune --gamma high", "gamma"),
        ("tune --vectors small.npz --word importnt", "important"),
        ("tune --vectors small.npz --preset paper --gamma 10 --delta 0 --sweeps 50 -o never.vec", "diverged"),
        ("expand", "WORD"),
        ("sweep map gamma", "two of"),
        ("sweep --gre --vectors small.npz", "not on this machine"),
        ("download nothing", "no nothing"),
        ("app --listen 127.0.0.2", "--allow-host"),
        ("app --allow-host a.test,b.test", "not a host name"),
    ],
)
def test_an_error_is_one_line_that_names_its_cause(run, line, cause):
    done = run(f"lexcore {line}")
    assert done.status != 0
    assert (done.out, done.err.count("\n")) == ("", 1)
    assert cause in done.err
    assert not Path("never.vec").exists()


@pytest.mark.parametrize(
    ("options", "flags"),
    [
        ("--port 9000", ["port=9000"]),
        ("--allow-host class.test:8793 --upload-mb 5", ["maxUploadSize=5", "allowedHosts=class.test"]),
    ],
)
def test_app_goes_through_streamlit_run(run, monkeypatch, options, flags):
    launched = []
    monkeypatch.setattr(os, "execve", lambda _, command, env: sys.exit(launched.extend(command)))
    monkeypatch.setattr(subprocess, "call", lambda command, env: launched.extend(command))
    run(f"lexcore app {options}")
    assert launched == [
        sys.executable,
        "-m",
        "streamlit",
        "run",
        str(APP_FOLDER / "app.py"),
        *(f"--server.{flag}" for flag in flags),
    ]


def test_train_joins_phrases(run):
    pytest.importorskip("gensim")
    Path("story.txt").write_text(
        "".join(f"a{line % 300} new york b{line % 290}\n" for line in range(20))
        + "".join(f"c{line} d{line}\n" for line in range(500))
    )
    assert "new_york" in run("lexcore train story.txt --phrases --dimensions 5 --min-count 1 -o out.vec").err
    assert lexcore.load_vectors("out.vec").words[0] == "new_york"


def test_files_are_read_as_the_options_say(run):
    Path("odd.txt").write_text("n/hot/1/0\nn/cold/1/1\nn/up/0/1\n")
    Path("antonyms.txt").write_text("hot and cold\n")
    Path("test.csv").write_text("hot,cold,1,2\nhot,up,3,4\nup,cold,5,6\n")
    done = run(
        "lexcore evaluate --vectors odd.txt --vectors-separator / --vectors-columns 2- --lexicon antonyms.txt "
        "--lexicon-columns 1,3 --test test.csv --test-columns 1,2,4"
    )
    assert "Columns: 1, 2, 4." in done.err and "both words: 1 of 1." in done.err
