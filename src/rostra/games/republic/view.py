"""R0.17: what one seat, or a spectator, may know."""

import msgspec
from msgspec import Struct, structs

from rostra.games.republic import flow
from rostra.games.republic.actions import Answer
from rostra.games.republic.questions import Question
from rostra.games.republic.solitaire.seats import is_neutral
from rostra.games.republic.state import Private, Rome, State, Trade


class View(Struct):
    seat: str | None
    rome: Rome
    question: Question | None
    """The wait in progress. `rome.senate.floor`, `rome.persuasion` and the like say more."""
    awaited: list[str]
    """The factions whose answers are missing."""
    me: Private | None
    acting_for: str | None
    """The faction that this seat's answer is for: another's under a Consul for Life (R6.108)."""
    default: Answer | None
    """What the deadline would answer for it. `Pass` where the rules pick at random."""
    trades: dict[str, Trade]
    """The offers made to this seat, by maker."""
    hands: dict[str, list[str]]
    """Other hands that it may see: R6.108, R9.1, R11.1."""
    treasuries: dict[str, int]
    """R9.1, R11.1: the neutrals' treasuries, and every one once the game is over."""
    deck: list[str]
    """R9.1"""


_DECODER = msgspec.msgpack.Decoder(View)


def view(state: State, seat: str | None) -> View:
    return _DECODER.decode(msgspec.msgpack.encode(glance(state, seat)))


def glance(state: State, seat: str | None) -> View:
    """A view that shares its parts with the state, so it must be neither changed nor kept."""
    rome, over = state.rome, state.rome.outcome is not None
    question = flow.question(state)
    decision = flow.decision_for(state, seat) if seat else None
    if question:
        own = {
            f: a
            for f, a in question.answers.items()
            if f == seat == flow.answerer(rome, question, f)
        }
        question = structs.replace(question, answers=own)
    me = state.private[seat] if seat else None
    if me and flow.runner(rome, me.faction) != seat:  # R6.108: the Consul for Life lodged these.
        me = structs.replace(me, ballots={}, interrupted=None)
    return View(
        seat,
        rome,
        question,
        flow.awaited(state),
        me,
        decision.faction if decision else None,
        decision.default() if decision else None,
        {by: state.private[by].trades[to] for by, to in rome.trades if to == seat},
        {
            faction: private.hand
            for faction, private in state.private.items()
            if over or is_neutral(rome, faction) or faction != seat == flow.runner(rome, faction)
        },
        {
            faction: private.talents
            for faction, private in state.private.items()
            if over or is_neutral(rome, faction)
        },
        [card for card, _era in state.deck] if over else [],
    )
