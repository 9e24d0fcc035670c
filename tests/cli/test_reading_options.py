"""A question is refused with options, and each of them works."""

import shlex

import pytest
from click.testing import CliRunner

from lexcore import LexcoreError
from lexcore.cli import lexcore as command

STORIES = "title,story\nFog at sea,The ferry stayed in port\nRain again,The fair was put off\n"
QUESTIONS = [
    (
        "scale good bad --on original --ratings f.csv",
        "word,joy,fear\nwar,1,9\nfun,8,2\ntable,5,3\nfog,4,4\nsun,9,1",
        "--ratings-columns",
    ),
    (
        "dictionary convert f.csv out.yml",
        "en,virtue\nlend,giving\ngive,giving\nvow,troth\nally,troth\noath,troth",
        "--dictionary-header",
    ),
    ("dictionary count d.txt f.csv", STORIES, "--text-column"),
]


@pytest.mark.parametrize(("line", "content", "flag"), QUESTIONS)
def test_each_answer_that_a_refusal_offers_works(tmp_path, monkeypatch, line, content, flag):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "f.csv").write_text(content)
    (tmp_path / "d.txt").write_text("fog\nrain\n")
    with pytest.raises(LexcoreError, match=f"Add one of: {flag}") as refusal:
        CliRunner().invoke(command, shlex.split(line), catch_exceptions=False)
    answers = str(refusal.value).partition("Add one of: ")[2].split("; ")
    assert len(answers) == 2
    for answer in answers:
        assert CliRunner().invoke(command, shlex.split(f"{line} {answer}"), catch_exceptions=False).exit_code == 0
