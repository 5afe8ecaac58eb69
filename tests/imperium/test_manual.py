"""The manual agrees with the code, the data and its translation."""

import re
from collections import Counter
from pathlib import Path

import rostra.games.imperium
from rostra.engine.options import resolve, spelled
from rostra.games.imperium import GAME
from rostra.games.imperium.geography import ANCIENT_WORLD, geography_of
from rostra.games.imperium.language import FORMS, parse
from rostra.games.imperium.page.wording import full_name
from rostra.games.imperium.tables import FACTIONS
from rostra.render.languages import translations

FOLDER = Path(rostra.games.imperium.__file__).parent
MANUAL = (FOLDER / "rules.md").read_text(encoding="utf-8")
PORTUGUESE = (FOLDER / "rules.pt_BR.md").read_text(encoding="utf-8")
RULES = re.findall(r"^\*\*(I\d+\.\d+)\*\* ", MANUAL, re.MULTILINE)


def rows(first_headings, manual=MANUAL):
    table = manual.split(f"\n| {first_headings} |")[1].split("\n\n")[0]
    return [line.strip("| ").split(" | ") for line in table.splitlines()[2:]]


def test_every_rule_that_the_code_or_the_manual_cites_is_in_the_manual():
    files = [*FOLDER.rglob("*.py"), *FOLDER.rglob("*.html")]
    code = "\n".join(file.read_text(encoding="utf-8") for file in files)
    assert set(re.findall(r"\bI\d+\.\d+\b", code + MANUAL)) == set(RULES)


def test_the_rules_are_numbered_in_order_under_their_chapters():
    chapters = re.split(r"^## \d+\. ", MANUAL, flags=re.MULTILINE)[1:]
    counts = [len(re.findall(r"^\*\*I\d", chapter, re.MULTILINE)) for chapter in chapters]
    expected = [f"I{c}.{n}" for c, count in enumerate(counts, 1) for n in range(1, count + 1)]
    assert expected == RULES


def test_the_table_of_factions_agrees_with_the_data():
    assert rows("Faction | Full name") == [
        [f.name, f.full_name, f.colour_name.lower(), f.capital, f.second_region or "none"]
        for f in FACTIONS.values()
    ]


def test_the_table_of_options_agrees_with_the_presets():
    for column, preset in enumerate(("classic", "short"), 1):
        listed = {row[0].strip("`"): row[column].strip("`") for row in rows("Option")}
        options = resolve(GAME.options, {"preset": preset})
        assert listed | {"preset": preset} == {k: spelled(v) for k, v in options.items()}


def test_every_example_of_an_order_is_read_as_written_and_every_form_has_one():
    examples = [(row[0].lower(), row[2].split("`")[1]) for row in rows("Domain | Form")]
    for domain, line in examples:
        order = parse(geography_of(ANCIENT_WORLD), line)
        assert (order.domain, str(order)) == (domain, line)
    assert all(any(form.regex.fullmatch(line) for _domain, line in examples) for form in FORMS)


def test_each_rule_has_the_same_figures_references_and_orders_in_portuguese():
    def facts(manual):
        parts = re.split(r"^\*\*(I\d+\.\d+)\*\* ", manual, flags=re.MULTILINE)
        found = (re.findall(r"I\d+\.\d+|[+−]?\d+|`[a-z]+ [^`\n]+`", text) for text in parts[::2])
        return list(zip(["opening", *parts[1::2]], map(Counter, found), strict=True))

    assert facts(PORTUGUESE) == facts(MANUAL)


def test_the_portuguese_table_of_factions_agrees_with_the_data_and_the_page():
    language = translations("pt-BR", GAME)
    assert [row[:2] + row[3:] for row in rows("Facção | Nome completo", PORTUGUESE)] == [
        [name, full_name(name).translated(language), f.capital, f.second_region or "nenhuma"]
        for name, f in FACTIONS.items()
    ]
