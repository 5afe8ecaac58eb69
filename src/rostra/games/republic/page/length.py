"""How long a match lasts, for the new-match form. `bench.republic_waits` measures the waits."""

from typing import Final

from rostra.engine.text import Text, _, ngettext

CARDS_A_TURN: Final = 5  # R4.5: six initiatives, of which one in six draws no card
WAITS_A_SEAT: Final = 10
WAITS_A_TURN: Final = 30
WITH_NEUTRALS: Final = {1: (15, 15), 2: (19, 27)}
"""By the number of players: the waits in a turn for each of them, and in all."""
SECONDS_A_WAIT: Final = 45
"""An assumption, for people who are all at the table."""
SHARE_OF_PACE: Final = 1 / 3
"""An assumption: how much of its limit a wait takes."""

_DECKS: Final = {  # R1.1, R1.13, R1.15: the cards, less so many for each faction
    "early": (70, 6),
    "middle": (92, 7),
    "late": (96, 8),
    "early-middle": (116, 6),
    "middle-late": (135, 7),
    "early-late": (159, 6),
    "alternative": (159, 6),
}
_UNDRAWN: Final = 6  # on average, the cards under Era Ends


def turns(scenario: str, seats: int) -> int:
    cards, dealt = _DECKS[scenario]
    if seats in WITH_NEUTRALS:  # R11.1, R11.2: five factions, and 3 or 2 more families
        cards, seats = cards - (3 if seats == 1 else 2), 5
    return round((cards - dealt * seats - _UNDRAWN) / CARDS_A_TURN + 0.5)


def _roughly(seconds: float) -> Text:
    hours, days = seconds / 3600, seconds / 86400
    if hours < 36:
        return ngettext("%(num)d hour", "%(num)d hours", max(1, round(hours)))
    if days < 14:
        return ngettext("%(num)d day", "%(num)d days", round(days))
    if days < 70:
        return ngettext("%(num)d week", "%(num)d weeks", round(days / 7))
    return ngettext("%(num)d month", "%(num)d months", round(days / 30))


def expected(scenario: str, seats: int, pace: float | None) -> Text:
    count = turns(scenario, seats)
    own, in_all = WITH_NEUTRALS.get(seats, (WAITS_A_SEAT, WAITS_A_TURN * seats / 5))
    waits, facts = count * in_all, {"turns": count, "waits": own}
    if seats == 1:
        return _(
            "About %(turns)d turns against four neutral factions, each turn with some %(waits)d"
            " decisions: %(time)s, since you wait for nobody.",
            time=_roughly(waits * SECONDS_A_WAIT),
            **facts,
        )
    if pace is None:
        return _(
            "About %(turns)d turns, each with some %(waits)d waits for you: %(time)s if everybody"
            " is at the table.",
            time=_roughly(waits * SECONDS_A_WAIT),
            **facts,
        )
    return _(
        "About %(turns)d turns, each with some %(waits)d waits for you: %(time)s at this pace, if"
        " people answer in a third of the time allowed. Standing orders and bots make it shorter.",
        time=_roughly(waits * max(SECONDS_A_WAIT, pace * SHARE_OF_PACE)),
        **facts,
    )
