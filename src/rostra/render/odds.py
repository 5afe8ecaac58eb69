"""Chances as players read them."""


def percent(chance: float) -> str:
    """Never 0% or 100% for what is only very unlikely or very likely."""
    if 1e-9 < chance < 0.01:
        return f"{chance:.1%}" if chance >= 0.001 else "<0.1%"
    if 0.99 < chance < 1 - 1e-9:
        return f"{chance:.1%}" if chance <= 0.999 else ">99.9%"
    return f"{chance:.0%}"
