"""Matches played ahead of time, as the steps that a bench then sends to a server."""

from random import Random
from typing import Any, Final

import msgspec
from msgspec import Struct

from rostra.bots.bot import find_bot, turn_of
from rostra.engine.actions import Action
from rostra.engine.catalogue import find_game
from rostra.engine.game import PERSON
from rostra.engine.match import Match, new_terms
from rostra.engine.options import resolve
from rostra.engine.orders import Orders, Ready

MOST_ACTIONS: Final = 5000


class Step(Struct):
    seat: str
    action: Action
    body: bytes
    """What the seat posts."""
    seqs: dict[str, int]
    """For each seat, afterwards."""
    size: int
    """Of the snapshot afterwards."""


def script(name: str, player: str, seed: str, most: int | None = None, **chosen: Any) -> list[Step]:
    """One bot plays every seat of a match that a server will make from the same seed."""
    game = find_game(name)
    bot, options = find_bot(game, player), resolve(game.options, chosen)
    seats = game.seats_for(options, None)
    terms = new_terms(game, options, seats, seed)
    match, _entry = Match.set_up(game, terms, dict.fromkeys(seats, PERSON))
    rng, steps, lodged = Random(seed), list[Step](), dict[str, str]()
    while (waiting := match.waiting_on()) and len(steps) != most:
        if len(steps) == MOST_ACTIONS:
            raise RuntimeError(f"The match with seed {seed} does not end.")
        # A new list of orders may clear the others' marks, so all lodge before any is ready.
        moment = game.moment(match.state).key
        owing = [seat for seat in waiting if lodged.get(seat) != moment]
        seat = (owing or waiting)[0]
        action = bot.move(turn_of(match, seat, looks=bot.looks), rng) if owing else Ready()
        if isinstance(action, Orders):
            lodged[seat] = moment
        body = msgspec.json.encode({"at": match.at(seat), "action": action})
        match.act(seat, action)
        seqs, size = {s: match.seq(s) for s in seats}, len(msgspec.json.encode(match.snapshot()))
        steps.append(Step(seat, action, body, seqs, size))
    return steps
