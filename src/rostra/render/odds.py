"""Chances as players read them."""

from rostra.engine.text import Text, named, number


def percent(chance: float) -> Text:
    """Never 0% or 100% for what is only very unlikely or very likely."""
    if 1e-9 < chance < 0.01:
        return number(chance, "0.0%") if chance >= 0.001 else number(0.001, "<0.0%")
    if 0.99 < chance < 1 - 1e-9:
        return number(chance, "0.0%") if chance <= 0.999 else number(0.999, ">0.0%")
    return named(f"{chance:.0%}")
