"""A translated manual has the rules and the chapters of the English one."""

import re
from pathlib import Path

import pytest

import rostra.games

TRANSLATED = sorted(Path(rostra.games.__file__).parent.glob("*/rules.*.md"))


def rules_by_chapter(file):
    chapters = re.split(r"^## ", file.read_text("utf-8"), flags=re.MULTILINE)
    return [re.findall(r"^\*\*([A-Z]\d[.\w]*)\*\*", text, re.MULTILINE) for text in chapters]


@pytest.mark.parametrize("file", TRANSLATED, ids=lambda file: f"{file.parent.name}/{file.name}")
def test_a_translated_manual_has_the_same_rules_in_the_same_chapters(file):
    english = rules_by_chapter(file.with_name("rules.md"))
    assert any(english)
    assert rules_by_chapter(file) == english
