"""The five games keep the same job under the same name, as the architecture page says."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
GAMES = sorted(file.parent for file in ROOT.glob("src/rostra/games/*/game.py"))


def documented():
    """The paths in the first column of each table."""
    page = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
    section = page.partition("## A game's folder")[2].partition("\n## ")[0]
    return [
        [
            path
            for row in table.splitlines()[2:]
            for path in re.findall("`(.+?)`", row.split("|")[1])
        ]
        for table in section.split("\n\n")
        if table.startswith("|")
    ]


def has(game, path):
    return (game / path).exists() or (game / f"{path}.py").exists()


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_a_game_has_every_common_file(game):
    common, _optional = documented()
    assert "game.py" in common
    assert [path for path in common if not has(game, path)] == []


def test_every_optional_file_has_its_name_in_several_games():
    _common, optional = documented()
    assert optional
    assert [path for path in optional if sum(has(game, path) for game in GAMES) < 2] == []
