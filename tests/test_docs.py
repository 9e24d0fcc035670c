import ast
import re
import shlex
import subprocess
import sys

import pytest

from lexcore.resources.places import APP_FOLDER

PAGES = [APP_FOLDER / "README.md", *sorted((APP_FOLDER / "docs").glob("*.md"))]


def examples(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize("page", [page for page in PAGES if examples(page, "python")], ids=lambda page: page.name)
def test_python_examples_give_what_they_claim(page, tmp_path, monkeypatch):
    assert "# → " in "".join(examples(page, "python"))
    monkeypatch.chdir(tmp_path)
    names = {}
    for example in examples(page, "python"):
        for statement in ast.parse(example).body:
            source = ast.unparse(statement)
            # A line that ends in `# → value` claims that value.
            claim = example.splitlines()[statement.end_lineno - 1].partition("# → ")[2]
            if claim:
                value = eval(source, names)
                assert (round(value, 2) if isinstance(value, float) else value) == ast.literal_eval(claim), source
            else:
                exec(source, names)


def test_command_line_examples_run(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(APP_FOLDER))
    (script,) = examples(APP_FOLDER / "docs" / "command-line.md", "sh")
    define = f'lexcore() {{ {shlex.quote(sys.executable)} -m lexcore "$@"; }}\n'
    done = subprocess.run(["sh", "-ec", define + script], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_between_pages_lead_somewhere(page):
    prose = "".join(page.read_text(encoding="utf-8").split("```")[::2])
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_starter_data_stay_under_25_megabytes():
    assert sum(path.stat().st_size for path in (APP_FOLDER / "assets").rglob("*") if path.is_file()) <= 25_000_000
