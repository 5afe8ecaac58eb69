"""The bots of one match played in this process. Whatever a bot does, it moves or it faults."""

import logging
from collections import Counter
from collections.abc import Collection, Sequence
from functools import partial
from random import Random
from typing import Final

import msgspec

from rostra.bots.bot import SEARCHES, Player, Turn, find_bot, latest_seen, quick_bot
from rostra.bots.faults import REASONS_KEPT, Fault, Watchdog, crash, described, illegal
from rostra.bots.outside import MOVE_SECONDS, OutsideSeat, is_outside
from rostra.engine.actions import Action
from rostra.engine.errors import BadInput, Refusal
from rostra.engine.game import bot_name
from rostra.engine.match import Match
from rostra.engine.offers import Offers
from rostra.engine.stored import Entry
from rostra.engine.text import _, quoted

MOST_STALLS: Final = 3
"""In one match. The bot is then asked no more, or each of its moves would cost a whole wait."""

logger = logging.getLogger("rostra.bots")


class Lineup:
    """Runs only the outside bots that are `admitted`, whatever the match's holders say."""

    def __init__(
        self,
        match: Match,
        admitted: Collection[str] = (),
        seconds: float = MOVE_SECONDS,
        *,
        hurried: bool = False,
    ) -> None:
        self._hurried = hurried
        self._match = match
        self._admitted = admitted
        self._seconds = seconds
        self._bots: dict[tuple[str, str], Player | OutsideSeat] = {}
        self._stalls: Counter[str] = Counter()
        self._faults_logged = 0
        self._watchdog: Watchdog | None = None

    def name_at(self, seat: str) -> str:
        name = bot_name(self._match.holders[seat]) or ""
        return quick_bot(self._match.game) if self._hurried and name in SEARCHES else name

    def bot_at(self, seat: str) -> Player | OutsideSeat:
        name = self.name_at(seat)
        if (seat, name) not in self._bots:
            if is_outside(name) and name not in self._admitted:
                raise BadInput(
                    _(
                        "The record gives %(seat)s to the outside bot %(name)s. Only rostra play "
                        "runs it, and only if you name it with --allow-bot.",
                        seat=seat,
                        name=quoted(name),
                    )
                )
            self._bots[seat, name] = (
                OutsideSeat(name, self._seconds)
                if is_outside(name)
                else find_bot(self._match.game, name)
            )
        return self._bots[seat, name]

    def play(
        self, seat: str, log: Sequence[Entry], offers: Offers, rng: Random, now: float
    ) -> Entry:
        """Raises `Fault` with the match unchanged. The caller then applies the deadline."""
        name = self.name_at(seat)
        if self._stalls[name] >= MOST_STALLS:
            raise Fault(_("has stalled %(num)d times, and is asked no more", num=MOST_STALLS))
        try:
            action = self._move(seat, log, offers, rng)
        except Fault as fault:
            self._stalls[name] += fault.stalled
            raise
        try:
            return self._match.act(seat, action, now, offers)
        except Refusal as refusal:
            raise illegal(msgspec.json.encode(action).decode(), refusal) from refusal

    def log_fault(self, seat: str, fault: Fault) -> None:
        """A bot that fails once often fails at every move, so the reasons are soon left out."""
        self._faults_logged += 1
        if self._faults_logged <= REASONS_KEPT:
            said = "The bot %s gets the deadline default as %s. It %s"
            logger.warning(said, self.name_at(seat), seat, fault)
        elif self._faults_logged == REASONS_KEPT + 1:
            logger.warning("Further faults of bots are not listed.")

    def rest(self) -> None:
        """Call when the bots have nothing more to do for now."""
        if self._watchdog:
            self._watchdog.close()
        self._watchdog = None

    def _move(self, seat: str, log: Sequence[Entry], offers: Offers, rng: Random) -> Action:
        match, bot = self._match, self.bot_at(seat)
        if isinstance(bot, OutsideSeat):
            return bot.move(match, seat, log, offers, rng)
        view = match.view(seat) if bot.looks else None
        seen = latest_seen(log, seat, bot.memory(match.game))
        turn = Turn(match.game, match.terms.options, seat, view, offers, seen)
        self._watchdog = self._watchdog or Watchdog()
        try:
            action = self._watchdog.run(partial(bot.move, turn, rng))
        except Fault:
            raise
        except Exception as error:
            raise crash(described(error)) from error
        if not isinstance(action, Action):
            raise illegal(action, _("An action is an object with a verb."))
        return action
