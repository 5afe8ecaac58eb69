"""The frozen sets: for each release, a site and its records as that release wrote them."""

import json
import lzma
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from rostra.store.database import sqlite_url

HERE = Path(__file__).parent


@dataclass
class FrozenSet:
    folder: Path

    def __str__(self):
        return self.folder.name

    @cached_property
    def facts(self):
        """The time, the tokens, and what the API answered when the set was made."""
        return json.loads((self.folder / "facts.json").read_text())

    def record(self, name):
        return lzma.decompress((self.folder / f"{name}.json.xz").read_bytes())

    def thawed(self, data_folder):
        """Puts the database in a folder, and returns its address."""
        packed = (self.folder / "rostra.sqlite3.xz").read_bytes()
        (data_folder / "rostra.sqlite3").write_bytes(lzma.decompress(packed))
        return sqlite_url(data_folder)


SETS = [FrozenSet(facts.parent) for facts in sorted(HERE.glob("*/facts.json"))]
