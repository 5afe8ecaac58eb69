"""A copy of the match on which a plan is tried, and the steps that this leaves."""

from collections.abc import Callable, Iterable, Sequence

from msgspec import structs

from rostra.bots.bot import awaited_bot
from rostra.engine.actions import Action
from rostra.engine.errors import Refusal
from rostra.engine.game import HOST, OPEN
from rostra.engine.match import Match
from rostra.engine.stored import Entry
from rostra.engine.text import _
from rostra.forum.posts.bot_orders import play_bot
from rostra.forum.posts.plan import Command, Setting, Step


class Usher:
    """Speaks for the league while a plan is made. It is handed the copy, and changes no more."""

    def seat(self, match: Match, author: str, now: float, held: set[str]) -> tuple[str, int | None]:
        """A seat for one who joins, and the warnings that they may have. May raise `Refusal`.

        `held` are the seats to which authors are mapped.
        """
        for seat, holder in match.holders.items():
            if holder == OPEN:
                return seat, None
        raise Refusal(_("Every seat is taken."))

    def admit(self, match: Match, command: Command) -> None:
        """Raise `Refusal` if the author cannot join or leave the waiting line."""
        return

    def seats_to_free(self, match: Match, now: float) -> Sequence[str]:
        """After each day's end."""
        return ()


def notice(match: Match, seat: str, public: Iterable[str], now: float) -> Entry:
    """The log shows the host's hand, and the orders if they are public."""
    return match.notice("entered", {"seat": seat, "orders": list(public)}, now)


class Rehearsal:
    def __init__(self, match: Match, setting: Setting) -> None:
        self._hurried = setting.hurried
        self._log = list(setting.log)
        self.match = Match.resume(match.game, match.terms, match.snapshot())
        self.match.dice = match.dice
        self.now = setting.since
        self.steps: list[Step] = []
        self._refusals: dict[tuple[str, str], Refusal | None] = {}

    @property
    def period(self) -> int:
        return self.match.progress.dice.period

    def refusal(self, seat: str, order: str, action: Callable[[str], Action]) -> Refusal | None:
        """Asked only once for the same order in the same position."""
        if (seat, order) not in self._refusals:
            self._refusals[seat, order] = self.match.refusal(seat, action(order))
        return self._refusals[seat, order]

    def enter(self, seat: str, action: Action, public: Iterable[str]) -> None:
        """Raises `Refusal`."""
        match = self.match
        if refusal := match.refusal(seat, action):
            raise refusal
        if seat != HOST:
            self._keep(notice(match, seat, public, self.now))
        self._keep(match.act(seat, action, self.now))

    def seat(self, seat: str, holder: str, warnings: int | None = None) -> None:
        self._keep(self.match.change_seat(seat, holder, self.now, warnings))

    def pass_deadline(self, due: float) -> None:
        """Bots have their turn before a day ends, and as soon as the next has begun."""
        self.let_bots_play()
        self.now = max(self.now, due)
        self._keep(self.match.deadline(self.match.waiting_on(), due))
        self.let_bots_play()

    def let_bots_play(self) -> None:
        while seat := awaited_bot(self.match):
            self._keep(play_bot(self.match, seat, self._log, self.now, self._hurried))

    def _keep(self, entry: Entry) -> None:
        self._refusals = {}
        self._log.append(entry)
        self.steps.append(structs.replace(entry, events=[], keyframe=None))
