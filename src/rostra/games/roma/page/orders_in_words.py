"""Orders as a player would say them."""

from typing import Final

from rostra.engine.text import Text, _, number, pgettext, series
from rostra.games.roma.orders import Order
from rostra.games.roma.page.grammar import person, side, where
from rostra.games.roma.page.wording import STANCES, filled, motion_words

_LABELS: Final = {
    "march": _("Go %(to)s"),
    "follow": _("Follow %(target)s"),
    "hold": _("Stay where you are"),
    "stance": _("Stance: %(stance)s"),
    "levy": _("Levy troops"),
    "reinforce": _("Reinforce the army"),
    "resupply": _("Resupply the army"),
    "plunder": _("Plunder"),
    "tribute": _("Exact tribute from %(target)s"),
    "blockade": _("Blockade %(place)s"),
    "gift": _("Give %(amount)s wealth to %(target)s"),
    "games": _("Hold games"),
    "sacrifice": _("Offer a sacrifice"),
    "rest": pgettext("order", "Rest"),
    "court": _("Court %(target)s"),
    "bribe": _("Bribe %(target)s"),
    "denounce": _("Denounce %(target)s"),
    "waver": _("Waver in your loyalty"),
    "pledge": _("Pledge your loyalty"),
    "propose": _("Propose %(motion)s"),
    "lobby": _("Pay %(target)s to propose %(motion)s"),
    "persuade_oppose": _("Persuade %(target)s to oppose %(mover)s"),
    "persuade_abstain": _("Persuade %(target)s not to oppose %(mover)s"),
    "defect": _("Defect %(to_side)s"),
    "revolt": _("Revolt against Rome"),
    "comply": _("Comply with the recall"),
    "defy": _("Defy the recall"),
    "rubicon": _("Cross the Rubicon"),
    "declare_war": _("Declare war against %(side)s"),
    "oppose": _("Oppose the motion of %(mover)s"),
    "give_men": _("Give %(amount)s men to %(target)s"),
    "take_men": _("Take %(amount)s men from %(target)s"),
    "conquer": _("Conquer the neutral cell where you halt"),
    "accept": _("Listen to the offers %(of_side)s"),
    "refuse": _("Refuse the offers %(of_side)s"),
    "peace": _("Make peace with %(side)s"),
    "auto": _("Let the referee play for you"),
    "continue": _("Continue as %(target)s"),
    "retire": _("Retire from the campaign"),
}


def label(order: Order) -> Text:
    """Without its fallbacks."""
    pattern = _LABELS[order.kind]
    if order.via:
        pattern = _("Go %(to)s, by way %(via)s")
    elif order.kind == "oppose" and order.motion:
        pattern = _("Vote against %(motion)s")
    if pattern.values:
        return pattern
    values: dict[str, Text] = where(order.cell) if order.cell else {}
    values = values | (side(order.faction) if order.faction else {})
    for name, character in (("target", order.target), ("mover", order.mover)):
        if character:
            values[name] = person(character)
    if "%(amount)" in pattern.singular:
        values["amount"] = number(order.amount)
    if order.motion:
        values["motion"] = motion_words(order.motion)
    if order.stance:
        values["stance"] = STANCES[order.stance]
    if order.via:
        values["via"] = series(where(cell)["of"] for cell in order.via)
    return filled(pattern, **{k: v for k, v in values.items() if f"%({k})" in pattern.singular})
