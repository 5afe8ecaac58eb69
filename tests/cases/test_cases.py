import json
from importlib import import_module
from pathlib import Path

import pytest

from tests.cases.answer import answer

CASES = [
    json.loads(line)
    for file in sorted(Path(__file__).parent.glob("*/*.jsonl"))
    for line in file.read_text(encoding="utf-8").splitlines()
]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_conformance_case(case):
    answered = answer(case)
    adapter = import_module(f"tests.cases.{case['game']}.adapter")
    if hasattr(adapter, "comparable"):  # Its cases state only part of each object.
        answered = adapter.comparable(answered, case["expect"])
    assert {key: answered[key] for key in case["expect"]} == case["expect"]
