"""A table for tests: any position, played through the door that players use."""

from rostra.engine.events import visible
from rostra.engine.game import PERSON
from rostra.engine.match import Match, new_terms
from rostra.engine.options import resolve
from rostra.engine.orders import Orders
from rostra.games.roma import GAME
from rostra.games.roma.players import is_playing
from rostra.games.roma.state import Cell, War
from rostra.games.roma.tables import PLAYABLE
from tests.cases.roma.adapter import KeyedDraws


class Table:
    """Any draw that a test does not name is 999: every chance below 100% fails."""

    def __init__(self, *people, holders=None, seats=PLAYABLE, seed="table", **options):
        terms = new_terms(GAME, resolve(GAME.options, options), seats, seed)
        seated = dict.fromkeys(seats, "open") | dict.fromkeys(people, PERSON) | (holders or {})
        self.match, first = Match.set_up(GAME, terms, seated)
        self.log = [first]

    @property
    def position(self):
        """The match's own, so that a test can arrange it."""
        return self.match.state.position

    def __getitem__(self, who):
        return self.position.characters[who]

    def cell(self, name):
        return self.position.cells[name]

    def war(self, kind):
        return next((war for war in self.position.wars if war.kind == kind), None)

    def set(self, who, **fields):
        for field, value in fields.items():
            setattr(self[who], field, value)
        self[who].full_strength = max(self[who].full_strength, self[who].men)
        return self

    def give(self, faction, holder, *cells):
        for name in cells:
            self.position.cells[name] = Cell(faction, holder)
        return self

    def only(self, *cast):
        """Leave these armies in the field. All others go home without men, and stay there."""
        for each in self.position.cast():
            if each.id not in cast:
                each.men = each.full_strength = 0
        return self

    def on_turn(self, turn):
        self.position.turn = turn
        for war in self.position.wars:
            war.last_scored = turn
        return self

    def civil_war(self, rebel="caesar", score=0):
        others = tuple(each for each in ("caesar", "pompey", "senate") if each != rebel)
        turn = self.position.turn
        self.position.wars.append(War("civil", ((rebel,), others), turn, turn, score))
        self.position.had_civil_war = True
        return self

    def play(self, seat, action):
        self.log.append(self.match.act(seat, action))
        return self

    def order(self, seat, *lines):
        self.play(seat, Orders("\n".join(lines)))
        assert not self.view(seat).own.refused, self.view(seat).own.refused
        return self

    def read(self, seat, text):
        return GAME.reader.read(self.view(seat), seat, text)

    def view(self, seat=None):
        return self.match.view(seat)

    def resolve(self, draws=None, otherwise=999):
        """Let the deadline come."""
        for seat, desk in self.match.state.book.desks.items():
            desk.playing = is_playing(self.position, seat)
        fair, self.match.dice = self.match.dice, KeyedDraws(draws or {}, otherwise)
        self.log.append(self.match.deadline(()))
        self.match.dice = fair
        return self

    def told(self, kind, seat=None, **values):
        """The values of the last entry's events of this kind that have these."""
        events = visible(self.log[-1].events, seat)
        return [e.values for e in events if e.kind == kind and values.items() <= e.values.items()]

    def one(self, kind, **values):
        (only,) = self.told(kind, **values)
        return only

    def act_of(self, who):
        """The kind and the target of the action that was carried out, if any."""
        done = [e["order"] for e in self.told("action", who=who) if e["result"] != "blocked"]
        return (done[0]["kind"], done[0].get("target")) if done else None


def change(event, who, stat):
    return sum(
        after - before for *key, before, after in event.get("changes", ()) if key == [who, stat]
    )
