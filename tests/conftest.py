import pytest
from hypothesis import settings

import lexcore
from lexcore.errors import MissingLibrary
from lexcore.ui.widgets.examples import PAPER_IRRELEVANT, PAPER_SEEDS

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def starter_vectors():
    return lexcore.starter_vectors()


@pytest.fixture(scope="session")
def starter_lexicon():
    return lexcore.starter_lexicon()


@pytest.fixture(scope="session")
def small_vectors(starter_vectors):
    """The commonest starter words and the paper's examples: real, and quick to tune."""
    examples = [word for seeds in PAPER_SEEDS for word in seeds] + [
        *PAPER_IRRELEVANT,
        "guangzhou",
        "shenzhen",
        "tianjin",
        "unimportant",
    ]
    rows = sorted({*range(3000), *starter_vectors.vocabulary.rows(examples).tolist()})
    return lexcore.Vectors([starter_vectors.words[row] for row in rows], starter_vectors.matrix[rows])


@pytest.fixture(scope="session", autouse=True)
def no_public_sets(tmp_path_factory):
    """Whatever this machine has downloaded must not change a test."""
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("LEXCORE_DATA", raising=False)
        patch.setenv("LEXCORE_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session", autouse=True)
def no_stored_work(tmp_path_factory):
    """No test may read or write the work of whoever runs it."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LEXCORE_WORK", str(tmp_path_factory.mktemp("work")))
        yield


@pytest.fixture(scope="session", autouse=True)
def no_warm_up():
    """The tests' many servers would each prepare pages that the test never opens."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LEXCORE_NO_WARM_UP", "1")
        yield


@pytest.hookimpl(wrapper=True)
def _skip_without_library():
    """Not every library has a wheel for every platform."""
    try:
        return (yield)
    except MissingLibrary as error:
        pytest.skip(str(error))


pytest_runtest_setup = pytest_runtest_call = _skip_without_library


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="Fail if any test is skipped.")


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if session.config.getoption("--no-skips") and reporter.stats.get("skipped"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
