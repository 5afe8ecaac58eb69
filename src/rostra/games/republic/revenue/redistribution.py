"""R3.9 to R3.12: money moves within and between the factions."""

from rostra.engine.errors import Refusal
from rostra.engine.fields import Number, OneOf
from rostra.engine.offers import Offers
from rostra.engine.text import _
from rostra.games.republic import board, cards
from rostra.games.republic.actions import Answer, Bodyguard, Give, Pass, Redistribute
from rostra.games.republic.flow import Decision
from rostra.games.republic.offering import offer, shares
from rostra.games.republic.orders import Orders
from rostra.games.republic.play import Play, step
from rostra.games.republic.questions import Question
from rostra.games.republic.remote import performance
from rostra.games.republic.state import Senator

Shift = Redistribute | Give | Bodyguard | Pass


@step
def open_redistribution(play: Play) -> None:
    play.then(
        performance.await_verdicts("payment"),
        performance.collect_payments(),
        Question("redistribute", board.table_order(play.rome)),
        performance.close_terms("payment"),
    )


class Redistribution(Decision[Shift], kind="redistribute", rule="R3.9"):
    mode = "open"
    secret = True

    def _rebels(self) -> list[Senator]:
        return [s for s in board.members(self.rome, self.faction) if s.rebel and not s.captor]

    def offers(self) -> Offers:
        earners, rebels = board.earners(self.rome, self.faction), self._rebels()
        most = dict.fromkeys(board.ids(earners), self.me.talents + sum(s.talents for s in earners))
        most |= dict.fromkeys(board.ids(rebels), sum(rebel.talents for rebel in rebels))
        offers: Offers = [
            offer(Pass),
            offer(Redistribute, self._objection, balances=shares(most), done=OneOf((True, False))),
        ]
        if others := [other for other in board.playing(self.rome) if other != self.faction]:
            purses = {None: self.me.talents} | {s.id: s.talents for s in earners}
            offers += [
                offer(Give, faction=OneOf(others), talents=Number(1, talents), senator=giver)
                for giver, talents in purses.items()
                if talents
            ]
        if "open_bodyguard" in self.me.playable and (
            here := board.present(self.rome, self.faction)
        ):
            offers.append(offer(Bodyguard, senator=OneOf(board.ids(here))))
        for senator in earners:
            if senator.bodyguard:
                keep = senator.id in self.me.dismissing
                offers.append(offer(Bodyguard, senator=senator.id, keep=keep))
        return offers

    def _objection(self, action: Redistribute) -> Refusal | None:
        gains = [(self.rome.senators[name], new) for name, new in action.balances.items()]
        if sum(new - senator.talents for senator, new in gains if senator.rebel):
            return Refusal(_("A rebel exchanges talents only with another rebel."), "R3.10")
        if (short := sum(new - senator.talents for senator, new in gains) - self.me.talents) > 0:
            return Refusal(_("The faction is %(short)d short of that.", short=short), self.rule)
        return None

    def ordered(self, orders: Orders) -> Answer | None:
        if not orders.balances:
            return None
        purses = {s.id: s.talents for s in board.earners(self.rome, self.faction)}
        targets = {name: target for name, target in orders.balances.items() if name in purses}
        left, balances = self.me.talents + sum(purses[name] for name in targets), {}
        for name, target in targets.items():
            balances[name] = min(target, left)
            left -= balances[name]
        return Redistribute(balances)

    def apply(self, play: Play, action: Shift) -> None:
        match action:
            case Redistribute():
                self._move(play, action.balances)
                if action.done:
                    self.question.done.append(self.faction)
            case Give():
                self._give(play, action)
            case Bodyguard():
                self._guard(play, self.rome.senators[action.senator], keep=action.keep)

    def _move(self, play: Play, balances: dict[str, int]) -> None:
        changes = {name: new - self.rome.senators[name].talents for name, new in balances.items()}
        changes = {name: change for name, change in changes.items() if change}
        for name, change in changes.items():
            self.rome.senators[name].talents += change
            self.me.talents -= change
        if changes:
            play.log("redistributed", self.rule, faction=self.faction, changes=changes)

    def _give(self, play: Play, gift: Give) -> None:
        """R3.11"""
        purse = self.rome.senators[gift.senator] if gift.senator else self.me
        purse.talents -= gift.talents
        play.state.private[gift.faction].talents += gift.talents
        told = {seat: {"talents": gift.talents} for seat in (self.faction, gift.faction)}
        play.log(
            "gift",
            "R3.11",
            private=told,
            faction=self.faction,
            to=gift.faction,
            senator=gift.senator,
            talents=gift.talents if gift.senator else None,
        )
        if gift.faction in self.question.done:
            self.question.done.remove(gift.faction)
        play.then(performance.collect_payments())

    def _guard(self, play: Play, senator: Senator, *, keep: bool) -> None:
        if not senator.bodyguard:
            cards.take(play, self.faction, "open_bodyguard")
            senator.bodyguard = True
            play.log("bodyguard", "R13.53", senator=senator.id, kept=True)
        self.me.dismissing = [] if keep else [senator.id]

    @classmethod
    def close(cls, play: Play, question: Question) -> None:
        """R13.53: the Open Bodyguard's upkeep."""
        for senator in play.rome.senators.values():
            if not senator.bodyguard:
                continue
            play.referee.reveal()
            dismissing = play.state.private[senator.faction or ""].dismissing
            if senator.talents and not senator.captor and senator.id not in dismissing:
                play.spend(senator, 1)
                play.popularity(senator, -1, "R13.53")
            else:
                senator.bodyguard = False
                play.rome.discards.append("open_bodyguard")
                play.log("bodyguard", "R13.53", senator=senator.id, kept=False)
            dismissing.clear()
