import gc

import pytest

from tests import luck


def pytest_collection_finish():
    """Thousands of collected tests would make every full collection of garbage slow."""
    gc.freeze()
    gc.set_threshold(20_000, 20, 20)


@pytest.hookimpl(tryfirst=True)
def pytest_fixture_setup(fixturedef, request):
    luck.restart(f"{request.node.nodeid} {fixturedef.argname}")


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_call(item):
    luck.restart(item.nodeid)
