"""The Republic of Rome as the engine sees it: a stack of steps, and free actions beside it."""

from collections.abc import Mapping, Sequence
from functools import partial
from importlib import import_module
from random import Random
from typing import get_args

import msgspec

from rostra.engine.actions import Action
from rostra.engine.errors import Refusal
from rostra.engine.game import PERSON, Game, Moment, Outcome, bot_name, plays_alone
from rostra.engine.offers import Offers, on_demand
from rostra.engine.options import Options
from rostra.engine.referee import Referee
from rostra.engine.text import _
from rostra.games.republic import audit, driver, flow, reasons
from rostra.games.republic.actions import Answer, Resume, TakeDefault
from rostra.games.republic.first_edition.preset import as_played, left_off
from rostra.games.republic.flow import DECISIONS, FREE_ACTIONS
from rostra.games.republic.offering import offer
from rostra.games.republic.options import OPTIONS, Settings, check_advanced
from rostra.games.republic.orders import Orders
from rostra.games.republic.play import Play
from rostra.games.republic.remote.agreements import answer_agreement, unanswered
from rostra.games.republic.setup import deal, empty_table
from rostra.games.republic.solitaire import offers as solitaire_offers
from rostra.games.republic.solitaire import setup as solitaire
from rostra.games.republic.state import State
from rostra.games.republic.tables import SEATS
from rostra.games.republic.terms import AnswerAgreement
from rostra.games.republic.turn import new_turn
from rostra.games.republic.view import View, view

# Importing a module enters its business, decisions or free actions in their tables.
for _module in (
    "senate.land_bills",
    "senate.deployment",
    "senate.deciding_vote",
    "first_edition.recall",
    "free_actions",
):
    import_module(f"{__package__}.{_module}")


class Republic(Game[State, View]):
    id = "republic"
    title = _("The Republic of Rome")
    options = OPTIONS
    quick_options = {"deadline": None}
    deadline_option = "deadline"
    seat_counts = range(1, len(SEATS) + 1)
    usual_seats = 5
    actions = tuple(dict.fromkeys((*get_args(Answer), *FREE_ACTIONS, TakeDefault, Resume)))
    state_type = State
    rules_revision = 1
    state_version = 1
    has_draws = False
    bots = {"scripted": "rostra.games.republic.bot.scripted:Scripted"}
    lookahead = "rostra.games.republic.bot.search.lookahead:RepublicLookahead"
    coach = "rostra.games.republic.bot.coach:RepublicCoach"
    presenter = "rostra.games.republic.page:RepublicPresenter"
    has_undo = False

    def seats(self, options: Options, count: int) -> list[str]:
        options = as_played(options, count)
        solitaire.check_options(options, count)
        check_advanced(options)
        return list(SEATS[:count])

    def usual_options(self, holders: Mapping[str, str]) -> Options:
        unhurried: Options = {"deadline": None} if plays_alone(holders) else {}
        return unhurried | left_off(len(holders))

    def setup(self, options: Options, seats: Sequence[str], referee: Referee) -> State:
        settings = msgspec.convert(as_played(options, len(seats)), Settings)
        state = empty_table(settings, solitaire.factions(seats))
        state.rome.solitaire = solitaire.rules_for(seats)
        return state

    def take_seats(self, state: State, holders: Mapping[str, str]) -> None:
        for seat, holder in holders.items():
            _hand_over(state, seat, holder)

    def begin(self, state: State, referee: Referee) -> None:
        play = Play(state, referee)
        driver.run(play, lambda: play.then(deal(), new_turn()))

    def offers(self, state: State, actor: str) -> Offers:
        if state.rome.outcome:
            return []
        decision = flow.decision_for(state, actor)
        offers: Offers = [*decision.offers(), offer(TakeDefault)] if decision else []
        if _may_resume(state, actor):
            offers.append(offer(Resume))
        for verb, free in FREE_ACTIONS.items():
            if verb.aside:
                offers.append(on_demand(verb, partial(flow.free_offers, state, actor, free)))
            elif not decision or free.answers != decision.question.kind:
                offers += flow.free_offers(state, actor, free)
        return solitaire_offers.restricted(state, actor, offers)

    def explain(self, state: State, actor: str, action: Action) -> Refusal:
        refusal = solitaire_offers.objection(state.rome, action)
        return refusal or reasons.explain(state, actor, action, self.offers(state, actor))

    def apply(self, state: State, actor: str, action: Action, referee: Referee) -> None:
        play = Play(state, referee)
        driver.run(play, lambda: driver.act(play, actor, action))

    def waiting_on(self, state: State) -> Sequence[str]:
        rome, asked = state.rome, flow.question(state)
        if not asked:
            return []
        seats = [flow.answerer(rome, asked, faction) for faction in flow.awaited(state)]
        answering = FREE_ACTIONS[AnswerAgreement]
        bots = [
            bot for bot in state.bots if rome.agreements and flow.free_offers(state, bot, answering)
        ]
        return list(dict.fromkeys(bots + seats))

    def moment(self, state: State) -> Moment:
        return Moment(str(state.waits))

    def on_deadline(self, state: State, seats: Sequence[str], referee: Referee) -> None:
        play = Play(state, referee)
        for bot in (seat for seat in seats if seat in state.bots):
            for agreement in unanswered(state.rome, bot):
                answer_agreement(play, bot, AnswerAgreement(agreement.number, False))
        driver.run(play, lambda: driver.time_out(play, seats))

    def seat_changed(self, state: State, seat: str, holder: str, referee: Referee) -> None:
        """R0.27"""
        if holder == PERSON and not self.may_take_over(state, seat):
            raise Refusal(_("That faction is out of the game."), "R2.10")
        _hand_over(state, seat, holder)

    def vacant_holder(self, options: Options) -> str:
        return "bot:scripted"

    def may_take_over(self, state: State, seat: str) -> bool:
        return not state.rome.outcome and not state.rome.factions[seat].eliminated

    def view(self, state: State, seat: str | None) -> View:
        return view(state, seat)

    def outcome(self, state: State) -> Outcome | None:
        return state.rome.outcome

    def length(self, state: State) -> int:
        return state.rome.turn

    def check(self, state: State) -> None:
        audit.check(state)

    def scramble(self, state: State, seat: str | None, rng: Random) -> None:
        audit.scramble(state, seat, rng)


def _hand_over(state: State, seat: str, holder: str) -> None:
    """A person starts with the usual orders and a bot with none. A person keeps a person's."""
    is_bot, me = bot_name(holder) is not None, state.private[seat]
    if is_bot or seat in state.bots or not state.stack:
        me.orders, me.agenda, me.agenda_put = Orders(usual=not is_bot), (), {}
    state.bots = [s for s in state.private if (is_bot if s == seat else s in state.bots)]


def _may_resume(state: State, seat: str) -> bool:
    asked = flow.question(state)
    if not asked or DECISIONS[asked.kind].mode != "open" or seat not in asked.done:
        return False
    return flow.answerer(state.rome, asked, seat) == seat
