from tests.cli.conftest import rostra

__all__ = ["rostra"]

QUICK = "simulate emperor --seats 2 --option days=2 --seed 1"
"""A match of this takes a few milliseconds."""


def results(run):
    """The JSON, without its clock."""
    whole = run.json
    for part in (whole, whole.get("versus", {})):
        part.pop("seconds", None)
    return whole
