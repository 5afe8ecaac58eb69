"""What only a real process shows: pipes, signals, encodings and imports."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path
from subprocess import PIPE

import pytest

from tests.cli.conftest import COMMAND, actions


def test_play_works_on_an_ascii_terminal_with_undecodable_input(solo):
    run = subprocess.run(
        [*COMMAND, "play", solo],
        input=b"\xff\xfe\n1\r\n",
        capture_output=True,
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
    )
    assert (run.returncode, run.stderr) == (0, b"")
    assert b"Caesar (A3 x3)" in run.stdout
    assert len(actions(solo, "caesar")) == 1


@pytest.mark.parametrize("line", ["games --json", "play solo.json"])
def test_a_closed_pipe_is_quiet(solo, line):
    reader, writer = os.pipe()
    os.close(reader)
    run = subprocess.run([*COMMAND, *line.split()], input=b"", stdout=writer, stderr=PIPE)
    os.close(writer)
    assert (run.returncode, run.stderr) == (1, b"")


def test_ctrl_c_stops_a_simulation_and_its_workers_quietly(rostra):
    line = "simulate caesar --matches 5000 --jobs 2 --save out"
    with subprocess.Popen(
        [*COMMAND, *line.split()],
        stderr=PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while process.poll() is None and not Path("out/caesar-0001.json").exists():
            time.sleep(0.05)
        os.killpg(process.pid, signal.SIGINT)
        assert process.communicate(timeout=60)[1] == b""
    assert process.returncode == 130


def test_only_serve_loads_the_web_stack():
    code = "import sys, rostra.cli; rostra.cli.main(['games']); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout
    assert not {b"litestar", b"sqlalchemy", b"uvicorn"} & set(loaded.split())
