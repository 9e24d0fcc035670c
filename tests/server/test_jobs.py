import threading
import time

import numpy as np
import pytest

from lexcore import LexcoreError, Vectors
from lexcore.server.jobs import board as jobs
from lexcore.server.jobs.board import JobBoard, Priority

PATIENCE = 20


class Tab:
    def __init__(self, board, owner):
        self.slots, self.owner, self.present = {}, owner, True
        self.waiting_since = time.monotonic()
        board.enrol(self)

    def is_present(self):
        return self.present


@pytest.fixture
def board():
    return JobBoard(budget=25_000_000)


def endless(progress):
    while True:
        progress(0.5)
        time.sleep(0.005)


def finish(job):
    assert job.finished.wait(PATIENCE)
    return job


def test_identical_requests_are_computed_once(board):
    calls, go = [], threading.Event()
    tabs = [Tab(board, owner) for owner in "abc"]
    submitted = [board.submit(tab, "slot", "key", lambda _: calls.append(go.wait(PATIENCE)) or 7) for tab in tabs]
    go.set()
    assert [finish(job).result for job in submitted] == [7, 7, 7]
    assert len(calls) == 1


@pytest.mark.parametrize("reason", ["cancelled", "superseded", "abandoned"])
def test_a_job_that_nobody_wants_stops(board, reason):
    tab = Tab(board, "a")
    job = board.submit(tab, "slot", "key", endless)
    if reason == "cancelled":
        tab.slots.clear()
    elif reason == "superseded":
        board.submit(tab, "slot", "other", lambda _: None)
    else:
        tab.present = False
    assert finish(job).stopped
    tab.present = True
    assert finish(board.submit(tab, "slot", "key", lambda _: 1)).result == 1


def test_one_visitor_cannot_cancel_what_another_waits_for(board):
    first, second, cancelled = Tab(board, "a"), Tab(board, "b"), threading.Event()

    def work(progress):
        cancelled.wait(PATIENCE)
        progress(1)
        return "done"

    job = board.submit(first, "slot", "key", work)
    board.submit(second, "slot", "key", work)
    first.slots.clear()
    cancelled.set()
    assert finish(job).result == "done"


def test_one_visitors_long_jobs_leave_room_for_others(board):
    greedy, modest = Tab(board, "a"), Tab(board, "b")
    long_jobs = [board.submit(greedy, f"slot {number}", number, endless, priority=Priority.LOW) for number in range(6)]
    assert finish(board.submit(modest, "slot", "slow", lambda _: 1, priority=Priority.LOW)).result == 1
    assert finish(board.submit(modest, "slot", "quick", lambda _: 2)).result == 2
    assert sum(job.started for job in long_jobs) == 1
    greedy.slots.clear()
    assert all(finish(job).stopped for job in long_jobs)


def test_endless_sweeps_take_turns_with_a_newcomer(board):
    def sweep(progress):
        while True:
            progress(0)
            yield time.sleep(0.005)

    tabs = [Tab(board, owner) for owner in "abcdef"]
    for tab in tabs[1:]:
        board.submit(tab, "slot", tab.owner, sweep, priority=Priority.LOW)
    assert finish(board.submit(tabs[0], "slot", "mine", lambda _: iter([1, 2]), priority=Priority.LOW)).items == [1, 2]


def test_the_cache_keeps_to_its_budget_and_empties_when_visitors_leave(board, monkeypatch):
    tab = Tab(board, "a")
    for number in range(10):
        finish(board.submit(tab, "slot", number, lambda _: np.zeros(1_000_000)))
    board.tidy()
    assert [number for number in range(10) if board.find(number)] == [7, 8, 9]
    monkeypatch.setattr(jobs, "_HEAVY_RESULTS_LIVE", -1)
    board.tidy()
    assert [number for number in range(10) if board.find(number)] == [9]
    tab.present = False
    board.tidy()
    assert board.find(9) is None


def test_running_out_of_memory_is_a_worded_refusal(board):
    tab = Tab(board, "a")
    assert isinstance(finish(board.submit(tab, "slot", "key", lambda _: np.empty(2**58))).error, LexcoreError)


def test_in_a_rush_the_page_that_was_asked_for_first_is_served_first(board):
    tabs, order, gates = [Tab(board, owner) for owner in "abcde"], [], [threading.Event(), threading.Event()]
    blockers = [
        board.submit(tab, "slot", gate, lambda _, gate=gate: gate.wait(PATIENCE))
        for tab, gate in zip(tabs, gates, strict=False)
    ]
    while not all(job.started for job in blockers):
        time.sleep(0.005)
    waiting = []
    for since, tab in enumerate(tabs[2:]):
        tab.waiting_since = -since
        waiting.append(board.submit(tab, "slot", tab.owner, lambda _, tab=tab: order.append(tab.owner)))
    while len(board._lanes[Priority.HIGH]._waiting) < len(waiting):
        time.sleep(0.005)
    gates[0].set()
    assert all(map(finish, waiting))
    gates[1].set()
    assert order == ["e", "d", "c"]


def test_over_budget_a_table_goes_before_an_older_result(board):
    tab, rows = Tab(board, "a"), np.ones((2, 1_000_000), np.float32)
    made = {"run": rows, "table": Vectors(["a", "b"], rows), "new": rows, "newer": rows}
    for (name, result), age in zip(made.items(), (30, 10, 0, 0), strict=True):
        finish(board.submit(tab, name, name, lambda _, result=result: result)).last_used -= age
    board.tidy()
    assert [name for name in made if board.find(name)] == ["run", "new", "newer"]


def test_a_brief_job_does_not_wait_for_endless_ones(board):
    tabs = [Tab(board, owner) for owner in "abc"]
    long_jobs = [board.submit(tab, "training", tab.owner, endless, priority=Priority.LOW) for tab in tabs]
    while not all(job.started for job in long_jobs):
        time.sleep(0.005)
    assert finish(board.submit(tabs[0], "table", "table", lambda _: 1, priority=Priority.MEDIUM)).result == 1
    for tab in tabs:
        tab.slots.clear()
