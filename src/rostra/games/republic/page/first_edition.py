"""What the page says of exiles, and of the first edition's rules."""

from rostra.engine.text import Text, _, ngettext
from rostra.games.republic.first_edition import combat, recall
from rostra.games.republic.page.wording import name, talents
from rostra.games.republic.state import Rome
from rostra.render.odds import percent


def recall_notes(rome: Rome, exile: str) -> list[Text]:
    if exile not in rome.exiles:
        return []
    home, man = recall.home_of(rome, exile), rome.exiles[exile]
    brings = ngettext(
        "He brings %(sum)s and %(num)d knight.",
        "He brings %(sum)s and %(num)d knights.",
        man.knights,
        sum=talents(man.talents),
    )
    kin = _("He returns to his kin in %(faction)s.", faction=name(home or ""))
    courting = _(
        "The faction that casts most votes for him then wins him %(chance)s of the time, unless"
        " he returns as a faction’s leader.",
        chance=percent(recall.chance_to_win(rome, exile)),
    )
    return [kin if home else _("He returns to the Forum, unaligned."), brings, courting]


def stragglers(rome: Rome) -> list[Text]:
    """R12.35"""
    number = sum(len(legions) for _place, legions in combat.stragglers(rome))
    warning = ngettext(
        "%(num)d veteran legion will go over to him before his first battle.",
        "%(num)d veteran legions will go over to him before his first battle.",
        number,
    )
    return [warning] * bool(number)
