"""What a command may write, and what it says when it cannot."""

import os
import signal
import stat
import subprocess
import sys
from pathlib import Path

import pytest

import lexcore
from lexcore.resources.places import APP_FOLDER

TUNE = "lexcore tune --vectors small.npz --first 200"
EXPAND = "expand a --vectors odd.txt --method cosine"


def start(arguments, code="", environment=None, **options):
    program = f"{code}\nfrom lexcore.cli import main\nmain()"
    variables = os.environ | {"PYTHONPATH": str(APP_FOLDER)} | (environment or {})
    command = [sys.executable, "-c", program, *arguments.split()]
    return subprocess.run(command, env=variables, stderr=subprocess.PIPE, **options)


@pytest.mark.parametrize(
    "line",
    [
        "tune --vectors small.npz --first 100 -o small.npz",
        "tune --vectors small.npz -o link.npz",
        "tune --project small.npz -o ./small.npz",
        "tune --lexicon small.npz -o small.npz",
        "priors small.npz -o small.npz",
        "train small.npz -o small.npz",
    ],
)
def test_an_input_is_never_written_over(run, line):
    os.link("small.npz", "link.npz")
    before = Path("small.npz").read_bytes()
    assert "write over the input" in run(f"lexcore {line}").err
    assert Path("small.npz").read_bytes() == before


def test_a_side_file_is_kept_unless_it_already_holds_these_words(run):
    Path("out_metadata.tsv").write_text("my notes")
    assert "write over out_metadata.tsv" in run(f"{TUNE} -o out.tsv").err
    assert Path("out_metadata.tsv").read_text() == "my notes"
    assert [run(f"{TUNE} -o other.tsv").status for _ in range(2)] == [0, 0]


def test_a_replaced_file_keeps_its_mode_and_a_read_only_one_stays(run):
    output = Path("out.vec")
    output.touch(0o600)
    assert run(f"{TUNE} -o out.vec").status == 0
    assert (stat.S_IMODE(output.stat().st_mode), len(lexcore.load_vectors(output))) == (0o600, 200)
    output.write_text("mine")
    output.chmod(0o444)
    assert "read-only" in run(f"{TUNE} -o out.vec").err
    assert output.read_text() == "mine"


def test_termination_leaves_no_partial_file(run):
    stop_while_writing = (
        "import signal, lexcore.io.vectors.saving as saving\n"
        "saving._write = lambda *_: signal.raise_signal(signal.SIGTERM)"
    )
    assert (
        start("tune --vectors small.npz --first 200 -o out.vec", stop_while_writing).returncode == 128 + signal.SIGTERM
    )
    assert [path.name for path in Path().iterdir()] == ["small.npz"]


def test_conflicts_and_coverage_are_printed(run):
    Path("mine.csv").write_text("bad,good,synonym\nqqq,zzz,synonym\n")
    assert "bad – good" in run(f"{TUNE} --lexicon starter --lexicon mine.csv").err
    assert "1 of 2." in run("lexcore tune --vectors small.npz --lexicon mine.csv").err


@pytest.mark.parametrize("style", ["csv", "table"])
def test_a_full_disk_is_one_line(run, style):
    Path("odd.txt").write_text("a 1 0\n中 1 0.1\n")
    with Path("/dev/full").open("wb") as full:
        done = start(f"{EXPAND} --format {style}", stdout=full)
    assert done.returncode == 1
    assert done.stderr.decode().splitlines()[-1].startswith("Error: Cannot write the result: No space")


def test_a_table_survives_a_windows_pipe(run):
    Path("odd.txt").write_text("a 1 0\n中 1 0.1\n")
    done = start(EXPAND, environment={"PYTHONIOENCODING": "cp1252"}, stdout=subprocess.PIPE)
    assert (done.returncode, rb"\u4e2d" in done.stdout) == (0, True)
