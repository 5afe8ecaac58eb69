"""The test kit behind `simulate --check`: what must hold in every position of every game."""

from random import Random
from typing import Any, Final

import msgspec

from rostra.engine.actions import Action
from rostra.engine.errors import BadInput
from rostra.engine.events import visible
from rostra.engine.match import Match
from rostra.engine.offers import listed, listing
from rostra.engine.referee import DiceCount, Referee
from rostra.engine.stored import Snapshot

OFFERS_PLAYED: Final = 6
SEATS_PLAYED: Final = 3
READERS_TRIED: Final = 3


class CheckFailed(Exception):
    pass


def check_position(match: Match) -> None:
    """The invariants hold, and the game can go on."""
    try:
        match.game.check(match.state)
    except AssertionError as error:
        raise CheckFailed(f"an invariant is broken: {error}") from error
    if match.outcome():
        return
    waiting = match.waiting_on()
    if not waiting and match.next_deadline(0) is None:
        raise CheckFailed("nobody is awaited and no deadline is set")
    for seat in waiting:
        if all(offer.verb.aside for offer in listed(match.offers(seat))):
            raise CheckFailed(f"{seat} is awaited and has no move")


def check_deeply(match: Match, rng: Random) -> None:
    check_storage(match)
    check_offers(match, rng)
    readers = [None, *match.terms.seats]
    for reader in rng.sample(readers, min(READERS_TRIED, len(readers))):
        check_secrets(match, reader, rng)


def reloaded(match: Match) -> Match:
    stored = msgspec.json.encode(match.snapshot())
    return Match.resume(match.game, match.terms, msgspec.json.decode(stored, type=Snapshot))


def check_storage(match: Match) -> None:
    try:
        again = reloaded(match)
    except (BadInput, TypeError) as error:
        raise CheckFailed(f"the state does not survive storage: {error}") from error
    if again.state != match.state or again.progress != match.progress:
        raise CheckFailed("the state does not survive storage")


def check_offers(match: Match, rng: Random) -> None:
    """Every offer's example is accepted after a trip through JSON, and some are played out."""
    # Playing out needs a copy of the match, so a large table takes turns, the awaited first.
    seats, waiting = match.terms.seats, match.waiting_on()
    played = sorted(seats, key=lambda seat: (seat not in waiting, rng.random()))[:SEATS_PLAYED]
    for seat in seats:
        offers = match.offers(seat)
        flat = list(listed(offers))
        for offer in flat:
            try:
                refusal = match.refusal(seat, _through_json(match, offer.example()), offers)
            except (BadInput, IndexError, TypeError) as error:
                raise CheckFailed(f"{offer} has no valid example: {error}") from error
            if refusal:
                raise CheckFailed(f"the example {offer.example()} is refused")
        if seat not in played:
            continue
        for offer in rng.sample(flat, min(OFFERS_PLAYED, len(flat))):
            trial, action = reloaded(match), offer.sample(rng)
            try:
                trial.act(seat, _through_json(match, action))
            except BadInput as error:
                raise CheckFailed(f"the offered {action} is refused: {error}") from error
            check_position(trial)


def check_secrets(match: Match, reader: str | None, rng: Random) -> None:
    """Changing what a reader may not know changes nothing that the reader is given."""
    twin = reloaded(match)
    match.game.scramble(twin.state, reader, rng)
    true, scrambled = _given_to(match, reader), _given_to(twin, reader)
    for part in true:
        if true[part] != scrambled[part]:
            raise CheckFailed(f"a secret leaks to {reader or 'a spectator'} through: {part}")
    if reader is None:
        return
    moves = [offer for offer in listed(match.offers(reader)) if not offer.verb.aside]
    if moves:
        action = rng.choice(moves).sample(rng)
        results = [_quiet_result(each, reader, action) for each in (match, twin)]
        if None not in results and results[0] != results[1]:
            raise CheckFailed(f"a secret leaks to {reader} through the events of {action}")


def _given_to(match: Match, reader: str | None) -> dict[str, bytes]:
    parts = {
        "view": match.view(reader),
        "offers": [listing(offer) for offer in listed(match.offers(reader))],
        "waiting_on": match.waiting_on(),
        "at": match.at(reader),
    }
    return {name: msgspec.json.encode(part) for name, part in parts.items()}


def _quiet_result(match: Match, seat: str, action: Action) -> bytes | None:
    """What the seat learns from an action, or None if the rules reveal something by it."""
    game, state = match.game, match.game.copy(match.state)
    referee = Referee(match.terms.secret, match.dice, DiceCount(), 0)
    game.apply(state, seat, action, referee)
    if referee.revealed or game.outcome(state):
        return None
    return msgspec.json.encode((visible(referee.events, seat), game.waiting_on(state)))


def _through_json(match: Match, action: Action) -> Action:
    sent: Any = msgspec.json.decode(msgspec.json.encode(action))
    return match.game.read_action(sent)
