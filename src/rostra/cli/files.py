"""Records on disk. A file is always either the old record or the new one, whole."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from rostra.engine.errors import BadInput
from rostra.engine.text import _


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        reason = _("Cannot write %(path)s: %(cause)s.", path=path, cause=error.strerror)
        raise BadInput(reason) from None


@contextmanager
def folder_made(folder: Path, mode: int = 0o777) -> Iterator[None]:
    """Make a folder for some work. If the work fails and leaves it empty, it goes again."""
    made = []
    try:
        with writing(folder):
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
