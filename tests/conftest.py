import gc


def pytest_collection_finish():
    """Thousands of collected tests would make every full collection of garbage slow."""
    gc.freeze()
    gc.set_threshold(20_000, 20, 20)
