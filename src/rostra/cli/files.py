"""Records on disk. A file is always either the old record or the new one, whole."""

import os
import secrets
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from rostra.engine.errors import BadInput
from rostra.engine.text import _
from rostra.forum.posts import MOST_BYTES

if sys.platform != "win32":
    import fcntl


def read(path: Path) -> bytes:
    with _reading(path):
        if path.is_dir():
            raise BadInput(_("%(path)s is a folder, not a record.", path=path))
        if path.is_char_device() or path.is_block_device():
            raise BadInput(_("%(path)s is a device, not a record.", path=path))
        return path.read_bytes()


def read_pasted(path: Path) -> tuple[bytes, float | None]:
    """No more than it takes to know that there is too much; and when the file was saved."""
    if str(path) == "-":
        return sys.stdin.buffer.read(MOST_BYTES + 1), None
    with _reading(path), path.open("rb") as file:
        return file.read(MOST_BYTES + 1), path.stat().st_mtime


def require_absent(path: Path) -> None:
    if os.path.lexists(path):
        raise BadInput(_("%(path)s already exists, and is not overwritten.", path=path))


def require_replaceable(path: Path) -> None:
    if not (
        path.is_file() and os.access(path, os.W_OK) and os.access(path.resolve().parent, os.W_OK)
    ):
        raise BadInput(_("Cannot write %(path)s: it or its folder is read-only.", path=path))


def create(path: Path, data: bytes) -> None:
    with _writing(path), _staged(path.parent, data) as staged:
        require_absent(path)
        staged.replace(path)


def write(path: Path, data: bytes) -> None:
    """For a file that can be made again, such as a picture."""
    with _writing(path), _staged(path.resolve().parent, data) as staged:
        staged.replace(path.resolve())


def replace(path: Path, old: bytes, new: bytes) -> None:
    """Write `new`, unless the file no longer holds `old`."""
    target = path.resolve()
    with _writing(path), _staged(target.parent, new) as staged:
        if read(path) != old:
            reason = _(
                "%(path)s was changed by someone else, so the last action was not saved. "
                "Run the command again to go on from their version.",
                path=path,
            )
            raise BadInput(reason)
        shutil.copymode(target, staged)
        staged.replace(target)


@contextmanager
def folder_made(folder: Path, mode: int = 0o777) -> Iterator[None]:
    """Make a folder for some work. If the work fails and leaves it empty, it goes again."""
    made = []
    try:
        with _writing(folder):
            made = [place for place in (folder, *folder.parents) if not place.exists()]
            if not made and not folder.is_dir():
                raise BadInput(_("%(path)s is not a folder.", path=folder))
            folder.mkdir(mode, parents=True, exist_ok=True)
        yield
    except BaseException:
        for place in made:
            with suppress(OSError):
                place.rmdir()
        raise


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        reason = _("Cannot read %(path)s: %(cause)s.", path=path, cause=error.strerror)
        raise BadInput(reason) from None


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        reason = _("Cannot write %(path)s: %(cause)s.", path=path, cause=error.strerror)
        raise BadInput(reason) from None


@contextmanager
def _staged(folder: Path, data: bytes) -> Iterator[Path]:
    """The data, safely on disk under a temporary name, for the caller to rename."""
    staged = folder / f".rostra-{secrets.token_hex(8)}.tmp"
    try:
        with staged.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with _held(folder):
            yield staged
    finally:
        staged.unlink(missing_ok=True)


@contextmanager
def _held(folder: Path) -> Iterator[None]:
    """Keep other commands out between a check and a rename, then make the rename durable."""
    if sys.platform == "win32":
        yield
        return
    handle = os.open(folder, os.O_RDONLY)
    try:
        with suppress(OSError):  # Some file systems can neither lock nor sync a folder.
            fcntl.flock(handle, fcntl.LOCK_EX)
        yield
        with suppress(OSError):
            os.fsync(handle)
    finally:
        os.close(handle)
