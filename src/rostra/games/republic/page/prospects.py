"""What would follow if a measure passed."""

import msgspec
from msgspec import Struct

from rostra.engine.text import Text, _, series
from rostra.games.republic import forecast, odds
from rostra.games.republic.advanced import rebel_lands
from rostra.games.republic.board import force_of, regulars, unit_price
from rostra.games.republic.page import card_texts, chances, first_edition, wording
from rostra.games.republic.page.chances import Chances
from rostra.games.republic.page.wording import name, signed
from rostra.games.republic.proposals import (
    ConsulForLife,
    Deploy,
    Disband,
    GrantConcession,
    LandBill,
    Nominate,
    NominateConsuls,
    NominateGovernor,
    Part,
    Parts,
    ProposeLaw,
    Prosecute,
    RaiseForces,
    RecallExile,
    RecallPontifex,
    Reenlist,
    Reinforce,
    Repeal,
    Withdraw,
)
from rostra.games.republic.state import Force, Rome
from rostra.games.republic.tables import LAND_BILLS, OFFICES, OTHER_CARDS, UPKEEP
from rostra.render.presenter import Words


class Prospect(Struct):
    notes: list[Text] = []
    battles: list[Chances] = []


def force_after(rome: Rome, part: Part) -> Force | None:
    """The force that would fight."""
    match part:
        case Deploy() if part.war in rome.wars and part.commander in rome.senators:
            old = force_of(rome, part.replacing) if part.replacing else None
            force = odds.proposed_force(
                rome, part.commander, part.war, part.legions, part.veterans, part.fleets
            )
            force.province = (
                part.province if part.province in rebel_lands.targets(rome, part.war) else None
            )
            force.legions += old.legions if old else []
            force.fleets += old.fleets if old else 0
            return force
        case Reinforce() if old := force_of(rome, part.commander):
            added = [*regulars(rome, rome.reserve)[: part.legions], *part.veterans]
            legions, fleets = old.legions + added, old.fleets + part.fleets
        case Withdraw() if part.commander and (old := force_of(rome, part.commander)):
            gone = [*regulars(rome, old)[: part.legions], *part.veterans]
            legions, fleets = [n for n in old.legions if n not in gone], old.fleets - part.fleets
        case _:
            return None
    after = msgspec.structs.replace(old, legions=legions, fleets=fleets)
    return after if after.war in rome.wars else None


def _next_turn(rome: Rome, cost: int) -> Text:
    ahead = forecast.next_revenue(rome)
    left = chances.span(ahead.least - cost, ahead.most - cost)
    if ahead.least < cost:
        return _("Next turn’s bills would leave %(left)s: without gifts, Rome may fall.", left=left)
    return _("Next turn’s bills would leave %(left)s talents.", left=left)


def _nominee(rome: Rome, senator: str) -> list[Text]:
    if (man := rome.senators.get(senator)) is None:
        return []
    return [
        _(
            "%(name)s (%(faction)s): military %(mil)d, influence %(inf)d, popularity %(pop)s.",
            name=name(senator),
            faction=name(man.faction) if man.faction else _("unaligned"),
            mil=man.military,
            inf=man.influence,
            pop=wording.plain(man.popularity),
        )
    ]


def _notes(rome: Rome, part: Part) -> list[Text]:
    match part:
        case NominateConsuls(first, second):
            gain = _("Each gains 5 influence. One takes the chair, and both may lead armies.")
            return [*_nominee(rome, first), *_nominee(rome, second), gain]
        case Nominate(office, senator):
            gained = OFFICES[office].influence_gained
            return [*_nominee(rome, senator), _("He gains %(num)d influence.", num=gained)]
        case NominateGovernor(senator=senator):
            term = _("He leaves Rome for up to three turns, and may take spoils.")
            return [*_nominee(rome, senator), term]
        case RecallExile(exile):
            return first_edition.recall_notes(rome, exile)
        case Prosecute(major=True):
            return [*_nominee(rome, part.accused), _("A major charge: if convicted, he dies.")]
        case Prosecute():
            loss = _("A minor charge: he would lose 5 influence, 5 popularity and his concessions.")
            return [*_nominee(rome, part.accused), loss]
        case GrantConcession(concession=card) | ProposeLaw(card=card):
            return [card_texts.text_of(card)]
        case LandBill(bill):
            facts = LAND_BILLS[bill]
            cost = wording.talents(facts.cost)
            return [
                _("Costs %(cost)s every turn.", cost=cost)
                if facts.yearly
                else _("Costs %(cost)s once.", cost=cost),
                _(
                    "Unrest %(unrest)s. Popularity: sponsor %(one)s, co-sponsor %(two)s, each who"
                    " votes against %(no)s.",
                    unrest=signed(facts.unrest),
                    one=signed(facts.sponsor),
                    two=signed(facts.cosponsor),
                    no=signed(facts.voting_against),
                ),
                _next_turn(rome, facts.cost),
            ]
        case Repeal(bill):
            facts = LAND_BILLS[bill]
            return [
                _(
                    "Saves %(cost)s a turn. Unrest %(unrest)s. Popularity: sponsor %(one)s, each "
                    "who votes for %(yes)s.",
                    cost=wording.talents(facts.cost),
                    unrest=signed(facts.repeal_unrest),
                    one=signed(facts.repeal_sponsor),
                    yes=signed(facts.repeal_voting_for),
                )
            ]
        case RaiseForces(legions, fleets):
            price = (legions + fleets) * unit_price(rome)
            now = _(
                "Costs %(price)s now, which leaves %(left)s.",
                price=wording.talents(price),
                left=wording.plain(rome.treasury - price),
            )
            return [now, _next_turn(rome, price + UPKEEP * (legions + fleets))]
        case Disband():
            return [_next_turn(rome, -UPKEEP * (part.legions + part.fleets + len(part.veterans)))]
        case Deploy(war=war) if war in OTHER_CARDS:
            return [card_texts.text_of(war)]
        case RecallPontifex():
            return [_("It needs two thirds of the votes cast. He would lose 5 influence.")]
        case Reenlist(legions):
            return _notes(rome, RaiseForces(len(legions)))
        case ConsulForLife(senator):
            wins = _("If he lives to the end of the turn and Rome stands, his faction wins.")
            return [*_nominee(rome, senator), wins]
    return []


def prospect(rome: Rome, parts: Parts) -> Prospect:
    forces = [force for part in parts if (force := force_after(rome, part))]
    return Prospect(
        [note for part in parts for note in _notes(rome, part)],
        [battle for force in forces for battle in chances.battles(rome, force)],
    )


def in_brief(rome: Rome, parts: Parts) -> Words:
    """The one fact that a chair wants beside a ready-made measure."""
    if wins := [chances.victory(rome, f) for part in parts if (f := force_after(rome, part))]:
        return series(wins, ",")
    match parts[0]:
        case NominateConsuls(first, second):
            return series((_whose(rome, first), _whose(rome, second)), ",")
        case Nominate(senator=senator) | NominateGovernor(senator=senator):
            return _whose(rome, senator)
        case Prosecute(accused=senator) | GrantConcession(senator=senator):
            man = rome.senators[senator]
            faction = name(man.faction) if man.faction else _("unaligned")
            return _("%(faction)s (influence %(num)d)", faction=faction, num=man.influence)
    return next(iter(_notes(rome, parts[0])), "")


def _whose(rome: Rome, senator: str) -> Text:
    man = rome.senators[senator]
    faction = name(man.faction) if man.faction else _("unaligned")
    return _("%(faction)s (military %(num)d)", faction=faction, num=man.military)
