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
