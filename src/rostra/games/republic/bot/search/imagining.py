"""A whole state from one seat's view and what it has seen."""

from collections import Counter
from random import Random
from typing import Final

import msgspec

from rostra.bots.bot import Turn
from rostra.games.republic import audit
from rostra.games.republic.actions import Side, Vote
from rostra.games.republic.bot.opinions import Opinions
from rostra.games.republic.bot.search import secrets
from rostra.games.republic.bot.search.sequel import sequel
from rostra.games.republic.flow import DECISIONS
from rostra.games.republic.questions import Question
from rostra.games.republic.setup import eras
from rostra.games.republic.state import Private, State, Trade
from rostra.games.republic.tables import FACTION_CARDS, SETS
from rostra.games.republic.view import View

_VIEWS: Final = msgspec.msgpack.Decoder(View)
_ALL_CARDS: Final = Counter(audit.ALL_CARDS)
_SETS: Final = {era: Counter(cards) for era, cards in SETS.items()}


def imagine(turn: Turn[View], rng: Random) -> State:
    view = _VIEWS.decode(msgspec.msgpack.encode(turn.view))
    rome, asked = view.rome, view.question
    assert view.me
    assert asked
    talents = secrets.treasuries(rome, turn.seen, rng) | view.treasuries
    private = {f: Private(f, view.hands.get(f, []), talents[f]) for f in rome.factions}
    state = State(rome, private | {turn.seat: view.me}, waits=asked.serial)
    state.stack = [*reversed(sequel(rome, asked)), asked]
    for maker, to in rome.trades:
        offered = view.trades.get(maker) if to == turn.seat else None
        state.private[maker].trades.setdefault(to, offered or Trade((), ()))
    _deal(state, secrets.known_cards(rome, turn.seen), rng)
    _lodge(state, asked, turn.seat)
    purses = sum(man.talents for man in (*rome.senators.values(), *rome.exiles.values()))
    state.bank = -rome.treasury - purses - sum(each.talents for each in state.private.values())
    return state


def _deal(state: State, known: dict[str, Counter[str]], rng: Random) -> None:
    """Hands are filled first with what was seen in them, and then from the present era's cards."""
    rome = state.rome
    unseen = _ALL_CARDS - Counter(audit.all_cards(state))
    hands = [(state.private[name], faction.cards) for name, faction in rome.factions.items()]
    for private, size in hands:
        shown = sorted((known[private.faction] & unseen).elements())[: size - len(private.hand)]
        private.hand += shown
        unseen -= Counter(shown)
    stock: list[str] = []
    for era in dict.fromkeys((rome.era, *eras(rome.settings), *rome.sets, *SETS)):
        cards = unseen & _SETS[era]
        stock += rng.sample(list(cards.elements()), cards.total())
        unseen -= cards
    for private, size in hands:
        dealt = [card for card in stock if card in FACTION_CARDS][: size - len(private.hand)]
        private.hand = sorted(private.hand + dealt)
        for card in dealt:
            stock.remove(card)
    last = list(unseen.elements())  # Era Ends, unless it has been drawn.
    if last and rome.packet and rome.deck:
        stock.insert(rome.deck - 1 - rng.randrange(min(rome.packet, rome.deck)), last.pop())
    stock += last
    state.deck, state.unused = [(card, rome.era) for card in stock[: rome.deck]], stock[rome.deck :]


def _lodge(state: State, asked: Question, seat: str) -> None:
    """Guess the ballots and the sealed answers that rivals are known to have given."""
    senate = state.rome.senate
    for measure in filter(None, (senate.floor, *senate.suspended) if senate else ()):
        for faction in measure.lodged:
            if faction != seat:
                stake = Opinions(state.rome, measure.by).of(faction, measure.parts)
                side: Side = "for" if stake > 0 or faction == measure.by else "against"
                state.private[faction].ballots[measure.number] = Vote(side)
    if DECISIONS[asked.kind].mode == "sealed":
        for faction in asked.done:
            usual = DECISIONS[asked.kind](state, asked, faction).default()
            asked.answers.setdefault(faction, usual)
