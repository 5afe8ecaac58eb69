"""What the host does: gives events (E7), judges cheats (E9), and ends a crowned quick round."""

from collections.abc import Callable, Collection, Sequence
from typing import Any, Final

from rostra.engine.actions import Action
from rostra.engine.errors import Refusal
from rostra.engine.fields import Field, Group, Number, OneOf, Repeated, Words
from rostra.engine.offers import Offer, Offers
from rostra.engine.text import Text, _, quoted
from rostra.games.emperor import happenings
from rostra.games.emperor.actions import Cheat, EndRound, GiveCustomEvent, GiveEvent, Pardon
from rostra.games.emperor.conditions import ATTACKERS, DEFENDERS, LIFTABLE
from rostra.games.emperor.crown import end_round
from rostra.games.emperor.minutes import Minutes
from rostra.games.emperor.settlement import remove
from rostra.games.emperor.state import Custom, Happening, Position
from rostra.games.emperor.tables import ARMIES, ARMY_ADVANTAGE, CATALOGUE, TERMS, TERRAINS

LONGEST_NAME: Final = 40
LONGEST_WORDS: Final = 300
MOST_CLAIMS: Final = 5
GREATEST_BONUS: Final = 5
GROUPS: Final = (*ARMIES, *TERRAINS, ATTACKERS, DEFENDERS)
SWITCHABLE: Final = TERMS[:-1]


class _Vetted(Offer, kw_only=True):
    """Its fields describe the action, and `obstacle` also judges how they go together."""

    obstacle: Callable[[Any], Refusal | None]

    def admits(self, action: Action) -> bool:
        return type(action) is self.verb and self.obstacle(action) is None


def _any_of(values: Sequence[str]) -> Field:
    """Its example is to choose none."""
    return Repeated(OneOf(values), len(values))


_CUSTOM: Final[dict[str, Any]] = {
    "name": Words(LONGEST_NAME, "Comet"),
    "text": Words(LONGEST_WORDS),
    "allowance": OneOf([None, *range(MOST_CLAIMS + 1)]),
    "bonuses": Repeated(
        Group({"to": OneOf(GROUPS), "amount": Number(-GREATEST_BONUS, GREATEST_BONUS)}), len(GROUPS)
    ),
    "terms_off": _any_of(SWITCHABLE),
    "effects": _any_of(CATALOGUE),
    "army": OneOf([None, *ARMIES]),
    "lifts": _any_of(LIFTABLE),
}


def suspects(position: Position) -> list[str]:
    return [s for s, p in position.players.items() if p.has_joined and p.status != "expelled"]


def offers(position: Position) -> Offers:
    if position.outcome:
        return []
    offered: list[tuple[type[Action], dict[str, Any]]] = []
    if not _no_event(position):
        plain = [event for event in CATALOGUE if event != ARMY_ADVANTAGE]
        offered += [
            (GiveEvent, {"id": OneOf(plain)}),
            (GiveEvent, {"id": ARMY_ADVANTAGE, "army": OneOf(ARMIES)}),
            (GiveCustomEvent, _CUSTOM),
        ]
    if seats := suspects(position):
        reason = Words(LONGEST_WORDS, "Holding two seats")
        offered.append((Cheat, {"seat": OneOf(seats), "reason": reason}))
    if warned := [seat for seat in seats if position.players[seat].warnings]:
        offered.append((Pardon, {"seat": OneOf(warned)}))
    if position.is_quick and position.emperor:
        offered.append((EndRound, {}))
    return [_Vetted(*each, obstacle=lambda action: obstacle(position, action)) for each in offered]


def obstacle(position: Position, action: Action) -> Refusal | None:
    match action:
        case GiveEvent(event, army):
            return _no_event(position) or _bad_effects((event,), army, "E7.3")
        case GiveCustomEvent():
            return _no_event(position) or _bad_custom(action)
        case Cheat(seat) | Pardon(seat) if seat not in suspects(position):
            return Refusal(_("Nobody holds that seat, or its player is already expelled."), "E9.1")
        case Cheat(_seat, reason):
            return _bad_words(reason, LONGEST_WORDS, _("Give a reason. All will read it."), "E9.1")
        case Pardon(seat) if not position.players[seat].warnings:
            return Refusal(_("That player has no warning to take back."), "E9.1")
        case EndRound() if not (position.is_quick and position.emperor):
            return Refusal(_("Only a quick round can be ended early, after a crowning."), "E12.1")
        case Pardon() | EndRound():
            return None
    return Refusal(_("Only the holder of a seat can do this."))


def _no_event(position: Position) -> Refusal | None:
    if position.settings.events not in ("host", "both"):
        return Refusal(_("In this round the host gives no events."), "E7.4")
    if position.host_gave:
        return Refusal(_("You have already given today’s event."), "E7.1")
    if position.is_quick and position.day == position.last_day:
        return Refusal(_("An event would start tomorrow, and this is the last day."), "E12.4")
    return None


def _bad_words(words: str, longest: int, if_blank: Text | None, rule: str) -> Refusal | None:
    if if_blank and not words.strip():
        return Refusal(if_blank, rule)
    if len(words) > longest or not " ".join(words.split()).isprintable():
        return Refusal(_("Use at most %(most)d printable characters.", most=longest), rule)
    return None


def _unknown(given: Sequence[str], known: Collection[str], rule: str) -> Refusal | None:
    for place, value in enumerate(given):
        if value not in known:
            names = {"value": quoted(value), "known": ", ".join(known)}
            return Refusal(_("%(value)s is not one of: %(known)s.", **names), rule)
        if value in given[:place]:
            return Refusal(_("%(value)s is named twice.", value=quoted(value)), rule)
    return None


def _bad_effects(effects: Sequence[str], army: str | None, rule: str) -> Refusal | None:
    if unknown := _unknown(effects, CATALOGUE, rule):
        return unknown
    if (ARMY_ADVANTAGE in effects) != (army is not None):
        return Refusal(_("Favour of Mars needs an army type, and no other event takes one."), rule)
    return None if army is None else _unknown([army], ARMIES, rule)


def _bad_custom(event: GiveCustomEvent) -> Refusal | None:
    """E7.5. Nothing else can be expressed (E7.6)."""
    if not 0 <= (event.allowance or 0) <= MOST_CLAIMS:
        return Refusal(_("The allowance is from 0 to 5 claims."), "E7.5")
    if any(abs(bonus.amount) > GREATEST_BONUS for bonus in event.bonuses):
        return Refusal(_("A bonus is from −5 to +5."), "E7.5")
    return (
        _bad_words(event.name, LONGEST_NAME, _("Give the event a name."), "E7.5")
        or _bad_words(event.text, LONGEST_WORDS, None, "E7.5")
        or _unknown([bonus.to for bonus in event.bonuses], GROUPS, "E7.5")
        or _unknown(event.terms_off, SWITCHABLE, "E7.5")
        or _bad_effects(event.effects, event.army, "E7.5")
        or _unknown(event.lifts, LIFTABLE, "E7.5")
    )


def happening(action: GiveEvent | GiveCustomEvent) -> Happening:
    if isinstance(action, GiveEvent):
        return Happening(action.id, action.army)
    name, text = (" ".join(words.split()) for words in (action.name, action.text))
    changes = (action.allowance, action.bonuses, action.terms_off, action.effects, action.lifts)
    return Happening("custom", action.army, Custom(name, text, *changes))


def apply(minutes: Minutes, action: Action) -> None:
    match action:
        case GiveEvent() | GiveCustomEvent():
            happenings.give(minutes, happening(action))
        case Cheat(seat, reason):
            _punish(minutes, seat, " ".join(reason.split()))
        case Pardon(seat):
            minutes.position.players[seat].warnings -= 1
            minutes.record("pardoned", "E9.1", befalls=(seat,), seat=seat)
        case EndRound():
            end_round(minutes)


def _punish(minutes: Minutes, seat: str, reason: str) -> None:
    """E9.2, E9.3"""
    player = minutes.position.players[seat]
    if player.warnings < player.warnings_allowed:
        player.warnings += 1
        minutes.record(
            "warned",
            "E9.2",
            befalls=(seat,),
            seat=seat,
            reason=reason,
            warnings=player.warnings,
            allowed=player.warnings_allowed,
        )
    else:
        remove(minutes.position, seat, "expelled")
        minutes.state.desks[seat].lodged = ()
        minutes.record("expelled", "E9.3", befalls=(seat,), seat=seat, reason=reason)
