"""Several tabs and processes on one work folder keep every change."""

import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from pathlib import Path

import pytest
from hypothesis import settings, strategies as st
from hypothesis.stateful import RuleBasedStateMachine, rule

import lexcore
from lexcore import LexcoreError
from tests.server.host import Host, accepting, add_entries, parts_in

TABS = st.sampled_from([(0, "left"), (0, "right"), (1, "left")])  # a process, and a tab on it
WORDS = st.sampled_from(["hot", "cold", "warm"])
VIEWS = st.dictionaries(st.sampled_from(["seeds", "word"]), WORDS)
FIRST_GAMMA = lexcore.Settings().gamma
BOTH = sorted(f"{prefix}{number}" for prefix in "ab" for number in range(25))
ADDING = """
import sys
from pathlib import Path
from tests.server.host import Host, add_entries
host = Host(Path(sys.argv[1]))
print(flush=True)
input()
add_entries(host, sys.argv[2])
"""


@dataclass(frozen=True)
class ModelStep:
    action: str | None = None
    entries: frozenset = frozenset()
    gamma: float = FIRST_GAMMA
    view_before: dict = field(default_factory=dict)
    view_after: dict = field(default_factory=dict)


class Sharing(RuleBasedStateMachine):
    """The model is a list of steps, a place in it, and a view. A process learns of changes only when it is used."""

    def __init__(self):
        super().__init__()
        self.scratch = tempfile.TemporaryDirectory()
        self.folder = Path(self.scratch.name)
        self.hosts = [Host(self.folder), Host(self.folder)]
        self.drawn = {}  # for each tab, the position that its buttons name, and the model's at that time
        self.uploads = [{}, {}]
        self.steps = [ModelStep()]
        self.place = 0
        self.view = {}

    def teardown(self):
        self.restart(0)
        self.draw((0, "left"))
        self.scratch.cleanup()

    def update(self, tab, action, change, merge=False):
        host = self.hosts[tab[0]]
        # Not caught up, as in a click's callback.
        host.visitors.update(host.visitors.admit("her", host.store), action, change, merge)

    def record(self, action, view=None, merge=False, **values):
        now = self.steps[self.place]
        view = self.view if view is None else view
        if replace(now, **values) != now:
            is_merged = merge and now.action == action
            self.steps = self.steps[: self.place if is_merged else self.place + 1]
            self.steps.append(replace(now, action=action, view_before=self.view, view_after=view, **values))
            self.place = len(self.steps) - 1
        self.view = view

    def buttons(self):
        later = [step.action for step in self.steps[self.place + 1 :]]
        return self.steps[self.place].action, later[0] if later else None

    @rule(tab=TABS)
    def draw(self, tab):
        visitor = self.hosts[tab[0]].admit()
        data = visitor.workspace
        now = self.steps[self.place]
        assert set(data.dictionary.categories.get("heat", ())) == now.entries
        assert (data.settings.gamma, data.view) == (now.gamma, self.view)
        assert (visitor.position.undo, visitor.position.redo) == self.buttons()
        assert (visitor.uploads, visitor.lost) == (self.uploads[tab[0]], "")
        self.drawn[tab] = visitor.position, now, self.buttons()

    @rule(tab=TABS, word=WORDS)
    def accept(self, tab, word):
        self.update(tab, f"accepting {word}", accepting(word))
        self.record(f"accepting {word}", entries=self.steps[self.place].entries | {word})

    @rule(word=WORDS, other=WORDS)
    def accept_while_the_other_process_does(self, word, other):
        waiting = [other]

        def interrupted(data):
            if waiting:
                self.accept((1, "left"), waiting.pop())
            return accepting(word)(data)

        self.update((0, "left"), f"accepting {word}", interrupted)
        self.record(f"accepting {word}", entries=self.steps[self.place].entries | {word})

    @rule(tab=TABS, gamma=st.sampled_from([1.0, 2.5, FIRST_GAMMA]))
    def slide(self, tab, gamma):
        self.update(tab, "sliding", lambda data: data.changed(settings=replace(data.settings, gamma=gamma)), merge=True)
        self.record("sliding", merge=True, gamma=gamma)

    @rule(tab=TABS, typed=VIEWS)
    def type(self, tab, typed):
        self.update(tab, "typing", lambda data: data.changed(view={**data.view, **typed}))
        self.view = self.view | typed

    @rule(tab=TABS, word=WORDS, view=VIEWS)
    def open_project(self, tab, word, view):
        dictionary = lexcore.Dictionary({"heat": [word]})
        self.update(tab, "opening", lambda data: data.changed(dictionary=dictionary, view=view))
        self.record("opening", view, entries=frozenset([word]))

    @rule(tab=TABS, back=st.booleans(), is_fresh=st.booleans())
    def undo_or_redo(self, tab, back, is_fresh):
        if is_fresh or tab not in self.drawn:
            self.draw(tab)
        position, step, buttons = self.drawn[tab]
        host = self.hosts[tab[0]]
        visitor = host.visitors.admit("her", host.store)
        is_same_step = step is self.steps[self.place] or (self.place == 0 and step.action is None)
        try:
            host.visitors.move(visitor, position, back)
        except LexcoreError:
            assert step is not self.steps[self.place] or buttons != self.buttons()
            return
        assert is_same_step and buttons == self.buttons()
        if back and self.place > 0:
            self.put_back(self.steps[self.place], back)
            self.place -= 1
        elif not back and self.place + 1 < len(self.steps):
            self.place += 1
            self.put_back(self.steps[self.place], back)

    def put_back(self, step, back):
        wanted = step.view_before if back else step.view_after
        altered = {key for key, _ in step.view_before.items() ^ step.view_after.items()}
        kept = {key: value for key, value in self.view.items() if key not in altered}
        self.view = kept | {key: value for key, value in wanted.items() if key in altered}

    @rule(tab=TABS, word=WORDS)
    def upload(self, tab, word):
        self.hosts[tab[0]].admit().uploads["corpus"] = word
        self.uploads[tab[0]] = {"corpus": word}

    @rule(tab=TABS)
    def start_afresh(self, tab):
        host = self.hosts[tab[0]]
        host.visitors.forget(host.visitors.admit("her", host.store))
        assert parts_in(self.folder) == []
        self.uploads = [{}, {}]
        self.steps = [ModelStep()]
        self.place = 0
        self.view = {}

    @rule(process=st.sampled_from([0, 1]))
    def restart(self, process):
        self.hosts[process] = Host(self.folder)
        self.hosts[process].store.tidy()
        self.uploads[process] = {}


TestSharing = Sharing.TestCase
TestSharing.settings = settings(stateful_step_count=30)


def entries_in(host):
    return sorted(host.admit().workspace.dictionary.categories["heat"])


def test_two_processes_add_25_entries_each_at_once(folder):
    options = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "cwd": Path(__file__).parents[2]}
    processes = [subprocess.Popen([sys.executable, "-c", ADDING, folder, prefix], **options) for prefix in "ab"]
    for process in processes:
        process.stdout.readline()
    for process in processes:
        process.stdin.write(b"\n")
        process.stdin.flush()
    for process in processes:
        process.communicate(timeout=120)
        assert process.returncode == 0
    host = Host(folder)
    assert entries_in(host) == BOTH
    assert len(parts_in(folder)) == 50


@pytest.mark.parametrize("is_on_disk", [True, False])
def test_two_tabs_add_25_entries_each_at_once(folder, is_on_disk):
    host = Host(folder if is_on_disk else None)
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(add_entries, [host, host], "ab"))
    assert entries_in(host) == BOTH
