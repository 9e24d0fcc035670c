import gc
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from lexcore import Cancelled, Lexicon, Settings, Tuner, Vectors
from lexcore.compute import Cache, call_key

PATIENCE = 20


def table(value=1.0):
    return Vectors("ab", [[value, 0], [0, 1]])


def total(vectors, progress):
    progress(0.5)
    return [vectors.matrix.sum()]


def test_a_key_follows_the_content_of_every_argument():
    def key(value=1.0, pairs=(("a", "b"),), gamma=4, rows=(0, 1)):
        tuning = Tuner(table(value), Lexicon(pairs)).run(Settings(gamma=gamma))
        return call_key(total, [tuning], rows=np.array(rows))

    assert key() == key()
    assert len({key(), key(value=2), key(pairs=()), key(gamma=5), key(rows=(1, 0))}) == 5


def test_a_function_that_holds_values_of_its_own_has_no_key():
    for function in (lambda: 1, table().unit):
        with pytest.raises(TypeError, match="as arguments"):
            call_key(function)


def test_a_result_goes_with_its_data():
    cache, vectors = Cache({}), table()
    assert cache.call(total, vectors) is cache.call(total, table())
    del vectors
    gc.collect()
    assert not cache.results


def test_others_wait_for_the_first_and_can_be_cancelled_meanwhile():
    cache, vectors, started, go = Cache({}), table(), threading.Event(), threading.Event()

    def cancel(done):
        raise Cancelled

    with ThreadPoolExecutor() as pool:
        first = pool.submit(cache.call, total, vectors, progress=lambda _: started.set() or go.wait(PATIENCE))
        assert started.wait(PATIENCE)
        second = pool.submit(cache.call, total, vectors)
        with pytest.raises(Cancelled):
            cache.call(total, vectors, progress=cancel)
        go.set()
    assert first.result() is second.result()


def test_a_cancelled_call_leaves_the_work_to_the_next():
    cache, vectors = Cache({}), table()
    with pytest.raises(ZeroDivisionError):
        cache.call(total, vectors, progress=lambda done: done / 0)
    assert cache.call(total, vectors) == [2]
