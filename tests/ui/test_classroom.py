import asyncio

from benchmarks.classroom import lesson


def test_thirty_visitors_at_once_get_no_error_see_only_their_own_data_and_lose_nothing_in_a_restart():
    log, _ = asyncio.run(lesson(size=30, actions=1, pause=0))
    assert log.faults == []
    assert [len(log.seconds[kind]) for kind in ("slider", "upload", "expansion", "new category", "analogy")] == [10] * 5
    assert log.sought == 15
