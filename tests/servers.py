"""A real `rostra serve` process, for tests that need sockets, signals or a browser."""

import re
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

PATIENCE_SECONDS = 60


@contextmanager
def reserved(port: int = 0) -> Iterator[int]:
    """On Linux a server can still bind this port, but one that asks for any port never gets it."""
    with socket.socket() as holder:
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        holder.bind(("127.0.0.1", port))
        yield holder.getsockname()[1]


class Server:
    """Started by `with` or `start()`. A restart keeps the port and the data.

    With no `data_dir`, the flags must name a `--database`.
    """

    def __init__(
        self,
        data_dir: Path | None,
        *flags: str,
        program: tuple[str, ...] = (sys.executable, "-m", "rostra"),
        cwd: Path | None = None,
    ) -> None:
        self.url = ""
        self._command = [*program, "serve", *flags]
        if data_dir is not None:
            self._command += ["--data", str(data_dir)]
        self._cwd = cwd
        self._folder = tempfile.TemporaryDirectory(prefix="rostra-server-")
        self._log = Path(self._folder.name) / "output"

    @property
    def output(self) -> str:
        """All that the latest process has printed, on either stream."""
        return self._log.read_text()

    def start(self) -> "Server":
        port = int(self.url.rpartition(":")[2] or 0)
        with reserved(port) if port and sys.platform == "linux" else nullcontext():
            return self._start(port)

    def _start(self, port: int) -> "Server":
        with self._log.open("w") as log:
            self.process = subprocess.Popen(
                [*self._command, "--port", str(port)],
                cwd=self._cwd,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        give_up = time.monotonic() + PATIENCE_SECONDS
        while not (found := re.search(r"Rostra is at (\S+)\n", self.output)):
            if self.process.poll() is not None or time.monotonic() > give_up:
                self.kill()
                raise RuntimeError(f"The server did not start:\n{self.output}")
            time.sleep(0.02)
        self.url = found[1]
        return self

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def stop(self) -> int:
        """Ctrl-C. Returns the exit status."""
        self.process.send_signal(signal.SIGINT)
        try:
            return self.process.wait(PATIENCE_SECONDS)
        finally:
            self.kill()

    def __enter__(self) -> "Server":
        return self.start()

    def __exit__(self, *_error: object) -> None:
        self.stop()
