"""Odds and sums as the page shows them before a player commits."""

from collections.abc import Iterable, Sequence
from typing import Final, Literal

from msgspec import Struct

from rostra.engine.events import Modifier
from rostra.engine.text import Text, _, number, series
from rostra.games.republic import forecast, odds, strength
from rostra.games.republic.board import hrao
from rostra.games.republic.page import wording
from rostra.games.republic.page.wording import name, signed
from rostra.games.republic.rows import Result
from rostra.games.republic.state import Force, Persuasion, Rome, Senator
from rostra.render.odds import percent
from rostra.render.presenter import Reason, Words

Tone = Literal["good", "fair", "dull", "poor", "bad"]

_CAUSES: Final[dict[str, Words]] = {
    "legions": _("Legions, a veteran counting two"),
    "fleets": _("Fleets"),
    "military": _("Military rating"),
    "war": _("The war’s strength"),
    "matching-wars": _("Matching wars"),
    "rebel": _("The rebel’s strength"),
    "oratory": _("Oratory"),
    "influence": _("Influence"),
    "assistance": _("Other factions’ help"),
    "bribes": _("Bribes"),
    "loyalty": _("The target’s loyalty"),
    "aligned": _("He has a faction"),
    "talents": _("Talents"),
    "counter-bribes": _("Counter-bribes"),
    "statesman": _("His own ability"),
    "faction": _("His faction’s bonus"),
    "popularity": _("Popularity"),
    "unrest": _("Unrest"),
    "victim": _("The victim’s popularity"),
    "advocate": _("The advocate’s oratory"),
    "prosecutor": _("The prosecutor’s oratory"),
    "province": _("The province’s own strength"),
    "provincial-troops": _("Provincial troops"),
    "garrison": _("The garrison"),
    "honest": _("An honest governor"),
    "revenue": _("Yearly revenue"),
    "provinces": _("Provinces’ shortfalls"),
    "wars": _("Active wars"),
    "land-bills": _("Land bills"),
    "units": _("Legions and fleets"),
}
TONES: Final[dict[Result, Tone]] = {
    "victory": "good",
    "stalemate": "fair",
    "standoff": "dull",
    "disaster": "poor",
    "defeat": "bad",
}
_MEANINGS: Final[dict[Result, Text]] = {
    "victory": _("On land it ends the war, and the commander gains influence and popularity."),
    "stalemate": _("Units may be lost, and the war goes on."),
    "standoff": _("A quarter of the force is lost, and the war goes on."),
    "disaster": _("Half of the force is lost, and unrest rises."),
    "defeat": _("The commander dies, many units are lost, and unrest rises."),
}


class Share(Struct, frozen=True):
    label: Words
    chance: float
    tone: Tone
    meaning: Words = ""


class Chances(Struct, frozen=True):
    shares: Sequence[Share]
    reasons: Sequence[Reason] = ()
    note: Text | None = None
    title: Words = ""


def cause(key: str) -> Words:
    return _CAUSES.get(key) or name(key)


def reasons(modifiers: Iterable[Modifier], total: Words = "") -> list[Reason]:
    listed = list(modifiers)
    rows = [Reason(cause(part.cause), signed(part.value), part.rule) for part in listed]
    return [*rows, Reason(total, signed(odds.added(listed)), total=True)] if total else rows


def battle(rome: Rome, force: Force, *, sea: bool | None = None) -> Chances:
    ahead = odds.battle_odds(rome, force, sea=sea)
    note = _(
        "Average loss: %(legions)s legions, %(fleets)s fleets. Commander killed or captured: "
        "%(risk)s.",
        legions=number(ahead.legions_lost, "0.0"),
        fleets=number(ahead.fleets_lost, "0.0"),
        risk=percent(ahead.commander_lost),
    )
    title = _("%(war)s, at sea", war=wording.war(force.war))
    return Chances(
        [
            Share(wording.RESULTS[r], ahead.results[r], tone, _MEANINGS[r])
            for r, tone in TONES.items()
        ],
        reasons(ahead.battle.modifiers, _("Added to three dice; 14 wins")),
        note,
        title if ahead.battle.sea else _("%(war)s, on land", war=wording.war(force.war)),
    )


def battles(rome: Rome, force: Force) -> list[Chances]:
    """The next battle and, after one at sea, the land battle if no unit were lost."""
    ahead = [battle(rome, force)]
    if strength.at_sea(rome, force.war) and force.legions:
        ahead.append(battle(rome, force, sea=False))
    return ahead


def victory(rome: Rome, force: Force) -> Text:
    ahead = odds.battle_odds(rome, force)
    chance = percent(ahead.results["victory"])
    if ahead.battle.sea:
        return _("%(chance)s to win at sea", chance=chance)
    return _("%(chance)s to win", chance=chance)


def persuasion(rome: Rome, attempt: Persuasion) -> Chances:
    chance = odds.persuasion_odds(rome, odds.base_number(rome, attempt))
    return Chances(
        [Share(_("He joins"), chance, "good"), Share(_("He refuses"), 1 - chance, "fair")],
        reasons(odds.persuasion_parts(rome, attempt), _("The most that two dice may show")),
        _("A roll of %(num)d or more always fails.", num=9 if rome.era_ends else 10),
    )


def knight(rome: Rome, senator: Senator, talents: int) -> Chances:
    chance = odds.knight_odds(rome, senator, talents)
    return Chances([Share(_("A knight"), chance, "good"), Share(_("None"), 1 - chance, "fair")])


def assassination(rome: Rome, target: Senator, cards: int) -> Chances:
    chances = odds.assassination_odds(rome, target, cards)
    return Chances(
        [
            Share(_("The target dies"), chances.killed, "good"),
            Share(_("The target lives"), 1 - chances.killed, "fair"),
        ],
        reasons(odds.assassination_modifiers(rome, target, cards)),
        _(
            "The assassin is caught and killed: %(chance)s. Secret Bodyguards would worsen both.",
            chance=percent(chances.caught),
        ),
    )


def appeal(rome: Rome, popularity: int, dice: int) -> Chances:
    rows = odds.appeal_odds(rome, popularity, dice).items()

    def chance(result: str, sign: int = 0) -> float:
        return sum(
            share
            for row, share in rows
            if row.appeal_result == result
            and (result != "votes" or (row.appeal_votes > 0) - (row.appeal_votes < 0) == sign)
        )

    return Chances(
        [
            Share(_("Freed"), chance("freed"), "good"),
            Share(_("Votes for him"), chance("votes", 1), "fair"),
            Share(_("No change"), chance("votes"), "dull"),
            Share(_("Votes against"), chance("votes", -1), "poor"),
            Share(_("Killed"), chance("killed"), "bad"),
        ]
    )


def mood(rome: Rome) -> Chances:
    """R5.3: how the people will take the next State of the Republic."""
    rows = odds.speech_odds(rome).items()
    peaceful = [(row, share) for row, share in rows if not (row.people_revolt or row.mob)]
    speaker = hrao(rome)
    short = sum(share for row, share in rows if row.manpower_shortage or row.no_recruitment)
    facts = [
        _("Speaker: %(name)s", name=name(speaker.id) if speaker else "–"),
        _("popularity %(num)s", num=wording.plain(speaker.popularity if speaker else 0)),
        _("unrest by then %(num)d", num=rome.unrest + odds.unrest_rise(rome)),
    ]
    return Chances(
        [
            Share(_("Calm"), sum(share for row, share in peaceful if row.unrest <= 0), "good"),
            Share(_("Unrest"), sum(share for row, share in peaceful if row.unrest > 0), "fair"),
            Share(_("Mob"), sum(share for row, share in rows if row.mob), "poor"),
            Share(_("Revolt"), sum(share for row, share in rows if row.people_revolt), "bad"),
        ],
        note=_(
            "%(facts)s. Recruits dearer or refused: %(chance)s.",
            facts=series(facts, ","),
            chance=percent(short),
        ),
    )


def span(least: int, most: int, *, sign: bool = False) -> Words:
    write = signed if sign else wording.plain
    if least == most:
        return write(least)
    return _("%(least)s to %(most)s", least=write(least), most=write(most))


def ledger(rome: Rome) -> list[Reason]:
    """Next turn's treasury, line by line."""
    ahead = forecast.next_revenue(rome)
    return [
        Reason(_("In the treasury"), rome.treasury),
        *(
            Reason(cause(line.cause), span(line.least, line.most, sign=True))
            for line in ahead.lines
        ),
        Reason(_("After the bills"), span(ahead.least, ahead.most), total=True),
    ]


def bills_due(rome: Rome) -> list[Reason]:
    """R3.20, while the Revenue Phase is under way."""
    owed = {key: talents for key, talents in forecast.bills(rome).items() if talents}
    return [
        Reason(_("In the treasury"), rome.treasury),
        *(Reason(cause(key), signed(-talents), "R3.20") for key, talents in owed.items()),
        Reason(_("After the bills"), wording.plain(rome.treasury - sum(owed.values())), total=True),
    ]
