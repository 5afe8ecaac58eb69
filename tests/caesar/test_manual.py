"""The manual agrees with the code and the data."""

import re
from pathlib import Path

import rostra.games.caesar
from rostra.games.caesar.tables import BLOCKS, CARDS, MAJOR_PORTS, PLACES

FOLDER = Path(rostra.games.caesar.__file__).parent
MANUAL = (FOLDER / "rules.md").read_text(encoding="utf-8")
RULES = re.findall(r"^\*\*(C\d+\.\d+)\*\* ", MANUAL, re.MULTILINE)


def rows(heading):
    section = MANUAL.split(f"### {heading}\n")[1].split("\n#")[0]
    lines = [line for line in section.splitlines() if line.startswith("|")]
    return [line.strip("| ").split(" | ") for line in lines[2:]]


def test_every_rule_that_the_code_or_the_manual_cites_is_in_the_manual():
    code = "\n".join(file.read_text(encoding="utf-8") for file in FOLDER.rglob("*.py"))
    cited = set(re.findall(r"\bC\d+\.\d+\b", code + MANUAL))
    assert cited == set(RULES)


def test_the_rules_are_numbered_in_order_under_their_chapters():
    chapters = re.split(r"^## \d+\. ", MANUAL, flags=re.MULTILINE)[1:]
    counts = [len(re.findall(r"^\*\*C\d", chapter, re.MULTILINE)) for chapter in chapters]
    expected = [f"C{c}.{n}" for c, count in enumerate(counts, 1) for n in range(1, count + 1)]
    assert expected == RULES


def test_the_tables_of_blocks_agree_with_the_data():
    listed = {row[1].strip("`"): row for row in rows("Caesar's blocks") + rows("Pompey's blocks")}
    assert listed.keys() == BLOCKS.keys()
    anywhere = {"navis": "any major port", "cleopatra": "never raised"}
    for block in BLOCKS.values():
        name, _id, initiative, firepower, strength, home, start = listed[block.id]
        letters = re.findall("[A-D]", initiative)
        assert letters[0] == block.initiative_defending
        assert letters[-1] == block.initiative_attacking
        assert (name, int(firepower)) == (block.name, block.firepower)
        assert int(strength) == block.max_strength
        elsewhere = anywhere.get(block.type, "any city")
        assert home == (PLACES[block.levy_city].name if block.levy_city else elsewhere)
        assert start == (PLACES[block.start].name if block.start else "the pool")


def test_the_table_of_cards_agrees_with_the_data_and_keeps_its_order():
    for (name, copies, effect), card in zip(rows("Cards"), CARDS.values(), strict=True):
        assert (name.lower(), int(copies)) == (card.id, card.copies)
        if card.kind == "command":
            assert re.fullmatch(f"{card.moves} moves?, {card.levies} lev(y|ies)", effect)


def test_the_table_of_cities_agrees_with_the_data():
    assert {kind: set(cities.split(", ")) for kind, cities in rows("Cities")} == {
        "Worth 2 VP": {place.name for place in PLACES.values() if place.vp == 2},
        "Worth 1 VP": {place.name for place in PLACES.values() if place.vp == 1},
        "Major ports": {PLACES[port].name for port in MAJOR_PORTS},
    }
