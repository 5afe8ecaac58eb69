"""A table for tests: any position on any map, played through the door that players use."""

from datetime import datetime
from zoneinfo import ZoneInfo

import msgspec

from rostra.engine.events import visible
from rostra.engine.game import HOST, PERSON
from rostra.engine.match import Match, new_terms
from rostra.engine.options import resolve
from rostra.engine.orders import AddOrder
from rostra.engine.stored import Progress
from rostra.games.emperor import GAME
from rostra.games.emperor.board import Extent, Land
from rostra.games.emperor.options import Settings
from rostra.games.emperor.state import Desk, Player, Position, State

FIRST_DAY = datetime(2026, 1, 21, tzinfo=ZoneInfo("UTC"))


def moment(day, clock="12:00"):
    """A time on a day of a round that began on `FIRST_DAY`."""
    hours, minutes = map(int, clock.split(":"))
    return FIRST_DAY.timestamp() + (day - 1) * 86400 + hours * 3600 + minutes * 60


def sketch(terrains, borders, sea_links=(), names=None):
    """A map, from each number's terrain and the pairs that are joined."""

    def near(number, pairs):
        return tuple(sorted(a + b - number for a, b in pairs if number in (a, b)))

    lands = (
        Land(n, (names or {}).get(n, f"Land {n}"), terrain, near(n, borders), near(n, sea_links))
        for n, terrain in terrains.items()
    )
    return Extent("sketch", lands=tuple(lands))


def strip(length, sea_links=(), names=None):
    """Forests in a row."""
    borders = [(n, n + 1) for n in range(1, length)]
    return sketch(dict.fromkeys(range(1, length + 1), "forest"), borders, sea_links, names)


class Table:
    def __init__(self, match, log=(), now=0):
        self.match = match
        self.log = list(log)
        self.now = now

    @classmethod
    def new(cls, seats=30, holders=None, others=PERSON, seed="table", now=0, **options):
        """A round from the real set-up."""
        options = resolve(GAME.options, {"events": "host"} | options)
        seats = GAME.seats_for(options, seats)
        holders = dict.fromkeys(seats, others) | (holders or {})
        match, first = Match.set_up(GAME, new_terms(GAME, options, seats, seed), holders, now)
        return cls(match, [first], now)

    @classmethod
    def at(cls, extent, *realms, day=6, last_day=30, **options):
        """Noon of a day. Each realm is a Legion's territories, with its home first."""
        options = resolve(GAME.options, {"events": "host"} | options)
        seats = [str(number) for number in range(1, len(realms) + 1)]
        settings = msgspec.convert(options, Settings)
        position = Position(settings, extent, {}, last_day, begun=True, day=day)
        position.first_date = None if position.is_quick else FIRST_DAY.toordinal()
        for seat, realm in zip(seats, realms, strict=True):
            army, home = ("legion", realm[0]) if realm else (None, None)
            position.players[seat] = Player("person", army=army, home=home)
            for territory in realm:
                position.transfer(territory, seat)
        state = State(position, {seat: Desk() for seat in seats})
        progress = Progress(dict.fromkeys(seats, PERSON), begun=True)
        match = Match(GAME, new_terms(GAME, options, seats, "table"), state, progress)
        return cls(match, now=moment(day))

    @property
    def position(self):
        """The match's own, so that a test can arrange it."""
        return self.match.state.position

    def owned(self, seat):
        return self.match.view(None).position.territories_of(seat)

    def play(self, seat, action):
        action = AddOrder(action) if isinstance(action, str) else action
        self.log.append(self.match.act(seat, action, self.now))

    def host(self, action):
        self.play(HOST, action)

    def refusal(self, seat, action):
        return self.match.refusal(seat, AddOrder(action) if isinstance(action, str) else action)

    def wait_until(self, time):
        while (due := GAME.moment(self.match.state).due) and due <= time:
            self.log.append(self.match.deadline(self.match.waiting_on(), due))
        self.now = time

    def end_day(self, days=1):
        for _day in range(days):
            if midnight := self.match.view(None).midnight:
                self.wait_until(midnight)
            else:
                self.log.append(self.match.deadline(self.match.waiting_on(), self.now))
            GAME.check(self.match.state)

    def events(self, kind, reader=None):
        seen = (event for entry in self.log for event in visible(entry.events, reader))
        return [event.values for event in seen if event.kind == kind]
