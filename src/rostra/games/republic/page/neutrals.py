"""R11: what the page says of neutrals, their coalition and their plan."""

from collections.abc import Sequence
from typing import Final

from rostra.engine.text import Text, _, series
from rostra.games.republic.page import wording
from rostra.games.republic.page.wording import name
from rostra.games.republic.solitaire.guidelines import GUIDELINES
from rostra.games.republic.solitaire.seats import consoled
from rostra.games.republic.solitaire.state import Announced, Party
from rostra.games.republic.state import Rome
from rostra.games.republic.view import View
from rostra.render.presenter import Words

PARTIES: Final = {
    "imperials": _("Imperials"),
    "plutocrats": _("Plutocrats"),
    "conservatives": _("Conservatives"),
    "populists": _("Populists"),
}

STAGES: Final = (
    (_("Coalition"), ("coalition", "crisis")),
    (_("Military plan"), ("plan",)),
    (_("Spoils"), ("spoils", "fine")),
    (_("Last call"), ("final_call",)),
    (_("Marching orders"), ("levy", "commands", "closing")),
)

_ITEMS: Final = {
    "governor": _("a province"),
    "concession": _("a concession"),
    "land_bill": _("a land bill"),
    "sponsor": _("Sponsor of the land bill"),
    "cosponsor": _("Co-sponsor of the land bill"),
}

_HABITS: Final = {
    "imperials": _(
        "Led by their best soldier. They match your gifts to the State, and hold games."
    ),
    "plutocrats": _("They bid high, pay well for knights, hold games and rob every province."),
    "conservatives": _("They save half their income, match your gifts and rob no province."),
    "populists": _("Led by the people’s favourite. They hold games, and favour land bills."),
}


def item(thing: str) -> Words:
    return _ITEMS.get(thing) or name(thing)


def about(party: Party) -> Text:
    wanted = series(map(item, GUIDELINES[party].spoils), ",")
    return _("%(habits)s Of the spoils they want: %(list)s.", habits=_HABITS[party], list=wanted)


def standing(rome: Rome, faction: str) -> Text | None:
    """R11.20, R11.21: its place in the order of dominance, once there is one."""
    game = rome.solitaire
    if not game or len(game.dominance) < len(rome.factions):
        return None
    place = game.dominance.index(faction) + 1
    if faction in game.coalition:
        return _("No. %(num)d, governing", num=place)
    return _("No. %(num)d", num=place)


def summary(view: View, faction: str) -> list[Text]:
    """For the terminal."""
    game, place = view.rome.solitaire, standing(view.rome, faction)
    lines = [_("Dominance: %(place)s.", place=place)] if place else []
    if game and faction in game.neutrals:
        hand = view.hands[faction]
        lines.append(
            _(
                "Neutral: the %(party)s. Treasury: %(sum)s. Hand: %(hand)s.",
                party=PARTIES[game.neutrals[faction]],
                sum=wording.talents(view.treasuries[faction]),
                hand=wording.names(hand) if hand else _("No cards"),
            )
        )
    return lines


def plan(wars: Sequence[str], strength: str | None) -> Text:
    against = series(map(wording.war, wars))
    return {
        "adequate": _("The plan: fight the %(wars)s, with adequate force.", wars=against),
        "all": _("The plan: fight the %(wars)s, with all possible strength.", wars=against),
        "fitting": _(
            "The plan: fight the %(wars)s, with all the force that can help.", wars=against
        ),
        None: _("Rome can carry out no plan, and sends nobody."),
    }[strength]


def _announcement(announced: Announced) -> Text:
    if not announced.item:
        return _("%(faction)s passes.", faction=name(announced.faction))
    return _(
        "%(faction)s picks for %(senator)s: %(item)s.",
        faction=name(announced.faction),
        senator=name(announced.senator),
        item=item(announced.item),
    )


def notes(rome: Rome) -> list[Text]:
    """How the Senate stands."""
    sitting = rome.solitaire.session if rome.solitaire else None
    if not sitting:
        return []
    said = [_announcement(sitting.announced)] if sitting.announced else []
    if sitting.bill == "mandatory" and sitting.magistrate and not sitting.sponsor:
        said.append(_("%(name)s must sponsor a land bill.", name=name(sitting.magistrate)))
    if sitting.sponsor:
        said.append(_("The land bill of %(name)s needs a co-sponsor.", name=name(sitting.sponsor)))
    if sitting.plan:
        said.append(plan(sitting.plan.wars, sitting.plan.strength))
    return said


def verdict(rome: Rome) -> Text | None:
    """R11.56, unless a player has won."""
    assert rome.outcome
    if not (game := rome.solitaire) or rome.outcome.winners:
        return None
    if game.victor:
        party = PARTIES[game.neutrals[game.victor]]
        return _("The %(party)s win, as %(faction)s.", party=party, faction=name(game.victor))
    if len(game.players) == 1:
        return _("Rome has fallen, and the game is lost.")
    return _("Rome has fallen. Both players lose.")


def reason(rome: Rome, ending: Text) -> Text:
    """R11.56: why the game ended, with any consolation."""
    if not (losers := consoled(rome)):
        return ending
    return _("%(reason)s %(consolation)s", reason=ending, consolation=consolation(losers))


def consolation(losers: Sequence[str]) -> Text:
    return _(
        "Rome has lasted to the end of the era: a lesser success for %(factions)s.",
        factions=wording.names(losers),
    )
