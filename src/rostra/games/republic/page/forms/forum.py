"""The decisions of the Forum Phase."""

from collections.abc import Callable
from typing import Any, Final

from msgspec import structs

from rostra.engine.actions import Action
from rostra.engine.text import Text, _, ngettext
from rostra.games.republic import odds
from rostra.games.republic.actions import (
    AttractKnight,
    Bid,
    Bribe,
    HoldGames,
    LoseFleets,
    NameLeader,
    Persuade,
    PressKnights,
)
from rostra.games.republic.board import earners
from rostra.games.republic.forum.fleets import afloat
from rostra.games.republic.page import chances, wording
from rostra.games.republic.page.forms import first_edition
from rostra.games.republic.page.forms.clerk import Clerk, profile
from rostra.games.republic.page.wording import name
from rostra.games.republic.state import Persuasion, Rome, Senator
from rostra.games.republic.tables import GAMES
from rostra.render.forms import Choice, Label
from rostra.render.odds import percent

WORTH_A_TRY: Final = 0.4
"""Below this chance of a persuasion, an initiative's form opens at the knight."""


def bid(clerk: Clerk) -> None:
    if not (bidders := clerk.offered.values(Bid, "senator")):
        return
    bidder = clerk.richest("bidder", _("Senator"), bidders)
    least, most = clerk.offered.span(Bid, "talents", senator=bidder.id)
    talents = clerk.form.number("talents", _("Talents"), least, most, least)
    clerk.form.submit(_("Bid %(sum)s", sum=wording.talents(talents)), Bid(bidder.id, talents))


def _odds(rome: Rome, persuader: Senator, target: str, bribe: int) -> float:
    return odds.persuasion_odds(
        rome, odds.base_number(rome, Persuasion(persuader.id, target, bribe))
    )


def _persuade(clerk: Clerk) -> None:
    form, rome, offered = clerk.form, clerk.rome, clerk.offered
    persuaders = offered.values(Persuade, "persuader")

    def pull(man: Senator) -> int:
        return man.oratory + man.influence + man.talents

    def means(man: Senator) -> Label:
        return _(
            "oratory and influence %(num)d, %(sum)s",
            num=man.oratory + man.influence,
            sum=wording.talents(man.talents),
        )

    best = max(persuaders, key=lambda each: pull(rome.senators[each]))
    persuader = clerk.senator("persuader", _("Persuader"), persuaders, means, best)

    def reach(target: str) -> int:
        return odds.base_number(rome, Persuasion(persuader.id, target, persuader.talents))

    def at_best(man: Senator) -> Label:
        faction = name(man.faction) if man.faction else _("unaligned")
        chance = percent(odds.persuasion_odds(rome, reach(man.id)))
        return _("%(faction)s, at best %(chance)s", faction=faction, chance=chance)

    targets = sorted(offered.values(Persuade, "target"), key=lambda each: -reach(each))
    target = clerk.senator("target", _("Target"), targets, at_best)
    bribes = range(persuader.talents + 1)
    enough = max(bribes, key=lambda bribe: _odds(rome, persuader, target.id, bribe))
    note = _("The target keeps it, win or lose.")
    bribe = form.number(f"bribe-{target.id}", _("Bribe"), 0, persuader.talents, enough, note)
    card: Any = None
    if cards := offered.values(Persuade, "card"):
        card = clerk.maybe("card", _("Card"), cards, _("None"))
    clerk.show(chances.persuasion(rome, Persuasion(persuader.id, target.id, bribe, card=card)))
    label = _("Persuade %(name)s", name=name(target.id))
    if bribe:
        label = _("Offer %(name)s %(sum)s", name=name(target.id), sum=wording.talents(bribe))
    form.submit(label, Persuade(persuader.id, target.id, bribe, card))


def _knight(clerk: Clerk) -> None:
    senator = clerk.richest("patron", _("Senator"), clerk.offered.values(AttractKnight, "senator"))
    sure = odds.KNIGHT_ROLL - 1 - odds.added(odds.knight_modifiers(clerk.rome, senator, 0))
    note = _("Each adds 1 to the die.")
    most = max(0, min(senator.talents, sure))
    talents = clerk.form.number("fee", _("Talents"), 0, most, most, note)
    clerk.show(chances.knight(clerk.rome, senator, talents))
    paying = _("Pay %(sum)s, and roll", sum=wording.talents(talents))
    clerk.form.submit(
        paying if talents else _("Try for a knight"), AttractKnight(senator.id, talents)
    )


def _pressure(clerk: Clerk) -> None:
    clerk.form.say(_("Each knight is lost, and pays a die’s worth of talents."), "R4.19")
    knights = {
        man.id: clerk.form.number(f"press-{man.id}", name(man.id), 0, man.knights)
        for man in earners(clerk.rome, clerk.faction)
        if man.knights
    }
    pressed = {man: count for man, count in knights.items() if count}
    label = ngettext("Press %(num)d knight", "Press %(num)d knights", sum(pressed.values()))
    if pressed:
        clerk.form.submit(label, PressKnights(pressed))


def _games(clerk: Clerk) -> None:
    host = clerk.richest("host", _("Senator"), clerk.offered.values(HoldGames, "senator"))
    for games in clerk.offered.values(HoldGames, "games", senator=host.id):
        facts = GAMES[games]
        gain = _(
            "%(sum)s: popularity %(pop)s, unrest %(unrest)s",
            sum=wording.talents(facts.cost),
            pop=wording.signed(facts.popularity),
            unrest=wording.signed(facts.unrest),
        )
        clerk.form.offer(name(games), HoldGames(host.id, games), gain)


def _leader(clerk: Clerk) -> None:
    clerk.form.say(_("A change of leader ends your initiative. You need not make one."))
    for senator in clerk.offered.values(NameLeader, "senator"):
        label = _("Make %(name)s leader", name=name(senator))
        clerk.form.offer(label, NameLeader(senator), profile(clerk.rome.senators[senator]))


_STEPS: Final[dict[type[Action], tuple[Text, Callable[[Clerk], None]]]] = {
    Persuade: (_("Persuade"), _persuade),
    AttractKnight: (_("Knight"), _knight),
    PressKnights: (_("Press"), _pressure),
    HoldGames: (_("Games"), _games),
    NameLeader: (_("Leader"), _leader),
}


def _is_worth_persuading(clerk: Clerk) -> bool:
    rome, targets = clerk.rome, clerk.offered.values(Persuade, "target")
    men = [rome.senators[man] for man in clerk.offered.values(Persuade, "persuader")]
    return any(
        _odds(rome, man, each, man.talents) >= WORTH_A_TRY for man in men for each in targets
    )


def initiative(clerk: Clerk) -> None:
    steps = {verb.verb(): step for verb, step in _STEPS.items() if clerk.offered.has(verb)}
    if not steps:
        return
    choices = [Choice(verb, label) for verb, (label, _build) in steps.items()]
    first = None if _is_worth_persuading(clerk) else AttractKnight.verb()
    chosen = choices[0].value
    if choices[1:]:
        chosen = clerk.form.choose("step", "", choices, first, kind="segments")
    steps[chosen][1](clerk)


def bribe(clerk: Clerk) -> None:
    """A counter-bribe, or the persuader's further bribe."""
    attempt, form = clerk.rome.persuasion, clerk.form
    assert attempt
    if not clerk.offered.has(Bribe):
        form.say(_("You have nothing to pay with."))
        return
    if first_edition.assistance(clerk):
        return
    least, most = clerk.offered.span(Bribe, "talents")
    talents = form.number("talents", _("Talents"), max(1, least), most, 1)
    if clerk.question.kind == "bribe":
        after = structs.replace(attempt, bribe=attempt.bribe + talents)
    else:
        paid = {clerk.faction: attempt.counter.get(clerk.faction, 0) + talents}
        after = structs.replace(attempt, counter=attempt.counter | paid)
    clerk.show(chances.persuasion(clerk.rome, after))
    form.submit(_("Pay %(sum)s", sum=wording.talents(talents)), Bribe(talents))


def lose_fleets(clerk: Clerk) -> None:
    rome, usual = clerk.rome, clerk.view.default
    assert isinstance(usual, LoseFleets)
    lost = {
        place: clerk.form.number(
            place,
            _("At home") if place == "reserve" else wording.war(place),
            0,
            fleets,
            usual.fleets.get(place, 0),
        )
        for place, fleets in afloat(rome).items()
    }
    clerk.form.submit(_("Lose these"), LoseFleets({k: count for k, count in lost.items() if count}))
