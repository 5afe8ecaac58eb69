"""`--scheduler`, with a real Dask scheduler and two worker processes on loopback."""

import json
import socket
import subprocess
import sys
import time
from contextlib import ExitStack

import pytest

from rostra.lab import cluster
from tests.lab.conftest import QUICK, results

PATIENCE_SECONDS = 180
LINE = f"{QUICK} --matches 12 --versus days=3 --bots assassin:Assassin,random --json"
ASSASSIN = """
import os, pathlib, signal

class Assassin:
    '''Where there is a contract, it kills the worker that it plays for, in mid-match.'''
    def choose(self, sight, rng):
        if sight["seat"] == "2" and pathlib.Path("contract").exists():
            try:
                pathlib.Path("contract").unlink()
                os.kill(os.getppid(), signal.SIGKILL)
            except FileNotFoundError:
                pass
        return rng.choice(sight["offers"])["example"]
"""


@pytest.fixture
def start(tmp_path):
    """Starts `dask scheduler` or `dask worker`, in the test's folder."""
    with ExitStack() as stack:

        def run(program, *flags):
            command = [sys.executable, "-m", f"distributed.cli.dask_{program}", *flags]
            command += [
                "--host",
                "127.0.0.1",
                "--no-dashboard",
                "--dashboard-address",
                "127.0.0.1:0",
            ]
            log = stack.enter_context((tmp_path / "dask.log").open("a"))
            process = stack.enter_context(subprocess.Popen(command, cwd=tmp_path, stderr=log))
            stack.callback(process.kill)
            return process

        yield run


def wait_for(condition):
    give_up = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < give_up
        time.sleep(0.05)


def test_a_cluster_that_loses_a_worker_gives_the_local_results(
    rostra, start, tmp_path, monkeypatch
):
    (tmp_path / "assassin.py").write_text(ASSASSIN)
    card, log = tmp_path / "scheduler.json", tmp_path / "dask.log"
    scheduler = start("scheduler", "--port", "0", "--scheduler-file", card)
    local = rostra(LINE)
    wait_for(lambda: card.exists() and card.read_text().endswith("}"))
    address = json.loads(card.read_text())["address"]

    with monkeypatch.context() as hasty:
        hasty.setattr(cluster, "WORKERLESS_SECONDS", 0)
        idle = rostra(LINE, "--scheduler", address)
    assert (idle.status, "has had no worker" in idle.err) == (1, True)

    flags = (address, "--nthreads", "1", "--no-nanny", "--local-directory", tmp_path)
    workers = [start("worker", *flags) for _ in range(2)]
    wait_for(lambda: log.read_text().count("Registered to") == 2)
    (tmp_path / "contract").touch()
    run = rostra(LINE, "--scheduler", address)

    assert (run.status, run.err) == (0, "")
    assert results(run) == results(local)
    assert [worker.poll() for worker in workers].count(None) == 1

    with monkeypatch.context() as newer:
        newer.setattr(cluster, "__version__", "99")
        mixed = rostra(QUICK, "--scheduler", address)
    assert (mixed.status, "this command has Rostra 99" in mixed.err) == (2, True)

    give = cluster.Cluster.give
    monkeypatch.setattr(cluster.Cluster, "give", lambda *given: (give(*given), scheduler.kill()))
    orphaned = rostra(QUICK, "--scheduler", address)
    assert (orphaned.status, orphaned.err) == (
        1,
        "rostra: The connection to the scheduler was lost.\n",
    )


def test_an_unreachable_scheduler_is_named_in_one_line(rostra, monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.3)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        run = rostra(QUICK, "--scheduler", address)
    assert (run.status, run.err.count("\n")) == (2, 1)
    assert f"Cannot reach a Dask scheduler at '{address}'" in run.err


def test_a_malformed_address_is_named_in_one_line(rostra):
    run = rostra(QUICK, "--scheduler", "pigeon://")
    assert (run.status, run.err.count("\n"), "scheme 'pigeon'" in run.err) == (2, 1, True)


def test_without_dask_the_extra_is_named(rostra, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    run = rostra(QUICK, "--scheduler", "")
    assert (run.status, "rostra[dask]" in run.err) == (2, True)
