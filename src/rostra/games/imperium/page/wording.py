"""Words for the game's things, and the names by which the page knows them."""

from collections.abc import Sequence
from typing import Final

from rostra.engine.events import Modifier
from rostra.engine.text import Text, _, ngettext, number, pgettext
from rostra.games.imperium.geography import ANCIENT_WORLD, geography_of
from rostra.games.imperium.tables import FACTIONS, HOUSES, ROMA, SPQR
from rostra.render.presenter import Reason, SeatStyle, Words

_TITLES: Final = {
    "Confederation of": _("Confederation of %(name)s"),
    "Kingdom of": _("Kingdom of %(name)s"),
    "Roman House of": _("House of %(name)s"),
}
_OWN_TITLES: Final = {
    "Carthage": _("Republic of Carthage"),
    "Greeks": _("Greek City-states"),
    "Ptolemies": _("Ptolemaic Kingdom"),
    "Seleucids": _("Seleucid Empire"),
    SPQR: _("Republic of Rome"),
}
_LETTERS: Final = {"Britannia": "Bt", "Scythia": "Sy", SPQR: "SP"}
_PLURAL: Final = frozenset({"Julii", "Scipii", "Brutii", "Greeks", "Ptolemies", "Seleucids"})
# A newcomer is pointed to the starts with this many rebel neighbours, this near to Roma.
ROOMY_START: Final = 8
NEAR_ROMA: Final = 5

DOMAINS: Final = {
    "declaration": _("Declarations"),
    "agents": _("Agents"),
    "military": _("Military"),
    "economy": _("Economy"),
}
AGENTS: Final = {
    "spy": _("spy"),
    "assassin": _("assassin"),
    "insurgent": _("insurgent"),
    "diplomat": _("diplomat"),
    "leader": _("leader"),
}
DEVELOPMENTS: Final = {
    "military": _("military"),
    "economic": _("economic"),
    "fortified": _("fortified"),
}
DEVELOPMENT_USES: Final = {
    "military": _("Recruits and replenishes armies and fleets."),
    "economic": _("Yields 100 a turn, and recruits and supports an agent."),
    "fortified": _("Invaders fight at −1."),
}
DEVELOPMENT_ICONS: Final = {"military": "barracks", "economic": "temple", "fortified": "wall"}
TREATIES: Final = {
    "trade": pgettext("treaty", "trade"),
    "alliance": _("an alliance"),
    "gift": _("a gift"),
    "ceasefire": _("a cease-fire"),
    "peace": _("peace"),
}
STANCES: Final = {
    "neutral": _("Neutral"),
    "alliance": _("Allied"),
    "war": _("At war"),
    "ceasefire": _("Cease-fire"),
}
ASSIGNMENTS: Final = {
    1: _("Send a diplomat to the closest neutral faction"),
    2: _("Recruit 2 armies"),
    3: _("March an army to an undefended region"),
    4: _("Recruit 2 fleets"),
    5: _("Send an assassin or insurgent to the closest enemy"),
    6: _("Develop an undeveloped region"),
}
MODIFIERS: Final = {
    "mark": _("Mark from the last try"),
    "shaken": _("Shaken"),
    "leaderless": _("Leaderless"),
    "veteran": _("Veteran"),
    "fortified": _("Fortified region"),
    "spy": _("The spy’s report"),
}
CAUSES: Final = {
    "regions": _("economic regions"),
    "trade": _("trade"),
    "crushing-victory": _("a crushing victory"),
    "crushing-defeat": _("a crushing defeat"),
    "capital-conquered": _("a conquered capital"),
    "ally-aided": _("attacking an ally’s enemy"),
    "ally-betrayed": _("betraying an ally"),
    "ceasefire-broken": _("breaking a cease-fire"),
    "gift-betrayed": _("attacking after a gift"),
    "trade-broken": _("war on a trade partner"),
    "command-defied": _("defying the Senate"),
    "assignment-fulfilled": _("an assignment fulfilled"),
    "assignment-failed": _("an assignment failed"),
    "offices": _("offices"),
    "conquests": _("conquests"),
    "losses": _("lost regions"),
}


def agreement(faction: str | None) -> int:
    """The count for `ngettext` that makes a verb agree: "Gaul wins", but "Greeks win"."""
    return 2 if faction in _PLURAL else 1


def offer_in_words(maker: str, treaty: str, other: str) -> Text:
    return ngettext(
        "%(maker)s offers %(treaty)s to %(other)s, for this turn only.",
        "%(maker)s offer %(treaty)s to %(other)s, for this turn only.",
        agreement(maker),
        maker=maker,
        treaty=TREATIES[treaty],
        other=other,
    )


def full_name(faction: str) -> Text:
    title = FACTIONS[faction].full_name.rpartition(" ")[0]
    return _OWN_TITLES.get(faction) or Text(_TITLES[title].singular, {"name": faction})


def _style(faction: str) -> SeatStyle:
    facts, geography = FACTIONS[faction], geography_of(ANCIENT_WORLD)
    homes = {"capital": facts.capital, "second": facts.second_region}
    letters = _LETTERS.get(faction, faction[:2])
    if faction in HOUSES:
        pitch = _(
            "Roman, in %(capital)s and %(second)s. Serve the Senate, then seize Roma.", **homes
        )
        return SeatStyle(faction, None, pitch, letters, difficulty=_("More rules to learn"))
    held = {home for each in FACTIONS.values() for home in (each.capital, each.second_region)}
    own = [home for home in homes.values() if home]
    rebels = {near for home in own for near in geography.regions_beside[home]} - held
    to_roma = min(geography.distances(ROMA)[home] for home in own)
    pitch = _(
        "In %(capital)s and %(second)s, beside %(num)d rebel regions "
        "and %(far)d borders from Roma.",
        num=len(rebels),
        far=to_roma,
        **homes,
    )
    easy = len(rebels) >= ROOMY_START and to_roma <= NEAR_ROMA
    return SeatStyle(
        faction, None, pitch, letters, difficulty=_("Good for a first match") if easy else None
    )


SEATS: Final = {faction: _style(faction) for faction in FACTIONS}


def slug(area: str) -> str:
    return area.replace(" ", "-")


def place(area: str) -> str:
    return f"place:{slug(area)}"


def piece_thing(faction: str, piece: str) -> str:
    return f"piece:{faction}-{piece}"


def piece_name(piece: str | None) -> Words:
    return _("militia") if piece is None else AGENTS.get(piece, piece)


def year_name(year: int) -> Text:
    return _("%(year)d BC", year=-year) if year < 0 else _("AD %(year)d", year=year)


def signed(amount: int) -> Text:
    return number(amount, "+#,##0;−#,##0")


def money(amount: int) -> Text:
    return number(amount, "#,##0;−#,##0")


def modifier_rows(modifiers: Sequence[Modifier]) -> list[Reason]:
    return [Reason(MODIFIERS[each.cause], signed(each.value), each.rule) for each in modifiers]
