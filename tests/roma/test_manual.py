"""The two manuals agree with each other and with the code."""

import re
from collections import Counter
from pathlib import Path

import pytest

import rostra.games.roma
from rostra.games.roma import GAME
from rostra.games.roma.forms import FORMS
from rostra.games.roma.grammar import Parser
from rostra.games.roma.tables import CHARACTERS

FOLDER = Path(rostra.games.roma.__file__).parent
ENGLISH, PORTUGUESE = ((FOLDER / f).read_text("utf-8") for f in ("rules.md", "rules.pt_BR.md"))


def rules(manual):
    """Each rule's text, up to the next rule or heading."""
    return dict(re.findall(r"^\*\*(G\d+\.\d+)\*\* (.*?)(?=^\*\*G|^## )", manual, re.M | re.S))


def test_every_rule_that_is_cited_is_in_the_manual():
    code = "".join(file.read_text("utf-8") for file in FOLDER.rglob("*.py"))
    cited = set(re.findall(r"\bG\d+\.\d+\b", code + ENGLISH + PORTUGUESE))
    assert cited == rules(ENGLISH).keys()
    assert len(cited) == 129


def test_each_rule_has_the_same_figures_in_both_languages():
    def figures(text):
        return Counter(
            re.findall(
                r"\d+", re.sub(r"G\d+(\.\d+)?|(chapter|capítulo)s? \d+( (and|e) \d+)?", "", text)
            )
        )

    english, portuguese = rules(ENGLISH), rules(PORTUGUESE)
    assert [rule for rule in english if figures(english[rule]) != figures(portuguese[rule])] == []


@pytest.mark.parametrize("manual", [ENGLISH, PORTUGUESE], ids=["en", "pt-BR"])
def test_the_table_of_orders_is_read_as_written_and_has_every_kind(manual):
    table = rules(manual)["G17.1"].split("\n\n")[1]
    examples = [
        e for row in table.splitlines() for e in re.findall("`(.*?)`", row.split("|", 2)[2])
    ]
    fill = {"C": "Alesia", "X": "Cato", "F": "Egypt", "N": "5", "M": "amnesty"}
    lines = [re.sub(r"\b[CXFNM]\b", lambda m: fill[m[0]], re.sub(r"[][]", "", e)) for e in examples]
    kinds = {Parser("caesar", CHARACTERS).parse(line)[0].kind for line in lines}
    assert kinds == {form.kind for form in FORMS}
    assert all(f"| `{option.name}` |" in manual for option in GAME.options)
