import time
from concurrent.futures import ThreadPoolExecutor
from threading import get_ident

import pytest
from threadpoolctl import ThreadpoolController

from lexcore.compute import threads


def test_the_limit_lasts_until_the_last_run_leaves():
    libraries = threads._controller().select(user_api="blas")

    def counts():
        return {library["num_threads"] for library in libraries.info()}

    with ThreadpoolController().limit(limits=2):
        first, second = threads.one_blas_thread(), threads.one_blas_thread()
        first.__enter__()
        second.__enter__()
        first.__exit__(None, None, None)
        assert counts() <= {1}
        second.__exit__(None, None, None)
        assert counts() <= {2}


def test_results_keep_their_order_when_calls_are_nested_and_come_at_once():
    def inner(block):
        return sum(threads.map_blocks(lambda part: part.stop - part.start, block.stop, size=3))

    with ThreadPoolExecutor(6) as callers:
        found = list(callers.map(lambda _: threads.map_blocks(inner, 100, size=10), range(12)))
    assert found == [list(range(10, 101, 10))] * 12


def test_progress_rises_and_is_told_on_the_callers_thread():
    reports = []
    threads.map_blocks(lambda _: time.sleep(0.001), 200, 1, lambda done: reports.append((get_ident(), done)))
    assert {thread for thread, _ in reports} == {get_ident()}
    assert len(reports) > 1
    assert reports == sorted(reports)


@pytest.mark.parametrize("failing", [0, 1, 2, 3])
def test_an_error_on_any_thread_stops_the_work_and_reaches_the_caller(failing):
    begun, ended = [], []

    def work(block):
        if block.start == failing:
            raise ZeroDivisionError
        begun.append(block.start)
        time.sleep(0.005)
        ended.append(block.start)

    with pytest.raises(ZeroDivisionError):
        threads.map_blocks(work, 1000, size=1)
    assert len(ended) == len(begun) < 900
