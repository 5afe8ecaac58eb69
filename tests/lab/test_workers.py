"""Local worker processes."""

import os
import signal
from contextlib import closing
from functools import partial

import pytest

from rostra.bots.workers import Processes, WorkersLost, in_order, run_batch


def square(number, fatal=None, once=None):
    if number == fatal and not (once and once.exists()):
        if once:
            once.touch()
        os.kill(os.getpid(), signal.SIGKILL)
    return number * number


def picky(number):
    if number >= 40:
        raise ValueError(number)
    return number


@pytest.fixture
def workers():
    with closing(Processes(2)) as processes:
        yield processes


def test_the_batch_of_a_killed_worker_is_done_again(workers, tmp_path):
    work = partial(square, fatal=50, once=tmp_path / "died")
    assert list(in_order(work, 200, workers)) == [n * n for n in range(200)]
    assert (tmp_path / "died").exists()


def test_work_that_kills_every_worker_is_given_up(workers):
    with pytest.raises(WorkersLost, match="matches 1 to 1"):
        list(in_order(partial(square, fatal=0), 5, workers))


def test_the_first_failure_is_raised_after_all_that_came_before_it(workers):
    found = []
    with pytest.raises(ValueError, match=r"^40\b"):
        found.extend(in_order(picky, 100, workers))
    assert found == list(range(40))


def test_the_others_run_only_so_far_ahead_of_a_slow_batch():
    class FirstIsLast:
        def __init__(self):
            self.out, self.given = [], 0

        def places(self):
            return 2

        def give(self, work, numbers):
            self.out.append(run_batch(work, numbers))
            self.given += len(numbers)

        def take(self):
            return self.out.pop()

    workers = FirstIsLast()
    assert next(in_order(square, 1_000_000, workers)) == 0
    assert workers.given < 2000
