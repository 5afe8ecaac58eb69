"""The manual agrees with the code and the data."""

import re
from pathlib import Path

import rostra.games.republic
from rostra.games.republic.tables import FAMILIES, LEADERS, STATESMEN, WARS

FOLDER = Path(rostra.games.republic.__file__).parent
MANUAL = (FOLDER / "rules.md").read_text(encoding="utf-8")


def columns(title, *wanted):
    lines = MANUAL.split(f"\n### {title}\n\n|")[1].split("\n\n")[0].splitlines()
    head, _rule, *rows = ([cell.strip() for cell in line.strip("|").split("|")] for line in lines)
    return [[row[head.index(name)] for name in wanted] for row in rows]


def printed(cards, *fields):
    return [[str(getattr(card, field)) for field in fields] for card in cards.values()]


def test_every_rule_that_the_code_or_the_manual_cites_is_in_the_manual():
    files = [*FOLDER.rglob("*.py"), *FOLDER.rglob("*.html")]
    code = "\n".join(file.read_text(encoding="utf-8") for file in files)
    defined = re.findall(r"^\*\*(R\d+\.\d+)\*\* ", MANUAL, re.MULTILINE)
    assert set(re.findall(r"\bR\d+\.\d+\b", code + MANUAL)) == set(defined)


def test_the_tables_of_cards_agree_with_the_data():
    ratings = ("MIL", "ORA", "LOY", "INF"), ("military", "oratory", "loyalty", "influence")
    assert columns("Families", "Family", *ratings[0]) == printed(FAMILIES, "name", *ratings[1])
    assert columns("Statesmen", "ID", *ratings[0]) == printed(STATESMEN, "code", *ratings[1])
    assert columns("Wars", "War", "Land", "Fleet", "Support", "Spoils") == printed(
        WARS, "name", "land", "fleet", "fleet_support", "spoils"
    )
    assert columns("Enemy leaders", "Leader", "Strength") == printed(LEADERS, "name", "strength")
