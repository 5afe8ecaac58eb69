"""The manual agrees with the code and the data."""

import re
from pathlib import Path

import rostra.games.emperor
from rostra.engine.options import resolve, spelled
from rostra.games.emperor import GAME
from rostra.games.emperor.maps import load_map
from rostra.games.emperor.names import EVENT_NAMES
from rostra.games.emperor.tables import BEATS, DRAW_WEIGHTS, FAVOURED

FOLDER = Path(rostra.games.emperor.__file__).parent
MANUAL = (FOLDER / "rules.md").read_text(encoding="utf-8")


def rows(first_headings):
    table = MANUAL.split(f"\n| {first_headings} |")[1].split("\n\n")[0]
    lines = table.splitlines()[2:]
    return [[cell.strip(" `") for cell in line.strip("|").split("|")] for line in lines]


def test_every_rule_that_the_code_or_the_manual_cites_is_in_the_manual():
    files = [*FOLDER.rglob("*.py"), *FOLDER.rglob("*.html")]
    code = "\n".join(file.read_text(encoding="utf-8") for file in files)
    rules = re.findall(r"^\*\*(E\d+\.\d+)\*\* ", MANUAL, re.MULTILINE)
    assert set(re.findall(r"\bE\d+\.\d+\b", code + MANUAL)) == set(rules)


def test_the_tables_agree_with_the_data():
    assert rows("Army") == [[a.title(), FAVOURED[a], BEATS[a].title()] for a in BEATS]
    catalogue = [[str(EVENT_NAMES[e]), e, str(weight)] for e, weight in DRAW_WEIGHTS.items()]
    assert [row[:3] for row in rows("Event | Id")] == catalogue
    defaults = {name: spelled(value) for name, value in resolve(GAME.options, {}).items()}
    assert {row[0]: row[1] for row in rows("Option")} == defaults
    europe, world = (len(load_map(name).territories) for name in ("europe", "world"))
    assert f"`europe` has {europe} territories and `world` {world}." in MANUAL
