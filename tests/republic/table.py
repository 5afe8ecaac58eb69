"""A position that is set by hand, and then played through a match with scripted dice.

    table = Table().war("gallic_1").set("fabius", talents=5).deal("anchor", "tribune")
    table.roll("assassination", 5).senate()
    table.act("laurel", RaiseForces(2)).vote(laurel="for", eagle="against")

After every action the state is audited, stored and read back.
"""

from collections import Counter

import msgspec

from rostra.engine.game import PERSON
from rostra.engine.match import Match, new_terms
from rostra.engine.referee import Referee
from rostra.engine.stored import Progress
from rostra.games.republic import GAME, audit, board, driver, flow, senators
from rostra.games.republic.actions import TakeDefault, Vote
from rostra.games.republic.options import Settings
from rostra.games.republic.play import Play
from rostra.games.republic.questions import Question
from rostra.games.republic.senate.phase import next_business
from rostra.games.republic.session import Senate
from rostra.games.republic.state import Faction, Force, Private, Province, Rome, State, War
from rostra.games.republic.tables import SENATORS, WARS
from rostra.games.republic.turn import open_phase
from tests.cases.republic.position import enlist
from tests.cases.republic.table import ScriptedDice

FACTIONS = {
    # Military, oratory and influence:
    "laurel": ("cornelius", "fabius", "valerius"),  # 4 3 5, 4 2 5, 1 2 5: 7 votes
    "anchor": ("julius", "claudius", "manlius"),  # 4 3 4, 2 3 4, 3 2 4: 8 votes
    "eagle": ("fulvius", "furius", "aurelius"),  # 2 2 4, 3 3 3, 2 3 3: 8 votes
}
"""The first of each leads it. Cornelius is the HRAO."""


class Table:
    def __init__(self, factions=FACTIONS, **options):
        """Turn 2 of the Early Republic: 100 talents, and no units, wars, cards or orders."""
        rome = Rome(Settings(**options), {name: Faction() for name in factions}, turn=2)
        rome.sets = ["early"]
        state = State(rome, {name: Private(name) for name in factions})
        for faction, names in factions.items():
            rome.factions[faction].leader = names[0] if names else None
            for name in names:
                senators.enter(rome, name, faction)
        progress = Progress(dict.fromkeys(factions, PERSON), begun=True)
        self.match = Match(GAME, new_terms(GAME, {}, list(factions), "table"), state, progress)
        self.match.dice = self.dice = ScriptedDice()
        self.match.keeps_history = False
        self.state, self.rome, self.events = state, rome, []
        self._deck = self._end = None

    # Setting the position. Anything else can be assigned to `rome` or `state.private`.

    def __getitem__(self, senator):
        return self.rome.senators[senator]

    def set(self, senator, **facts):
        for fact, value in facts.items():
            setattr(self[senator], fact, value)
        return self

    def add(self, senator, faction=None, **facts):
        senators.enter(self.rome, senator, faction)
        return self.set(senator, **facts)

    def deal(self, faction, *cards, talents=0):
        private = self.state.private[faction]
        private.hand = sorted([*private.hand, *cards])
        private.talents += talents
        self.rome.factions[faction].cards = len(private.hand)
        return self

    def deck(self, *cards):
        """From the top. Otherwise the deck is the wars that are not in play."""
        self._deck = cards
        return self

    def war(self, war, status="active", **facts):
        self.rome.wars[war] = War(war, status, **facts)
        return self

    def reserve(self, legions=0, fleets=0, veterans=0):
        """Legions take the lowest free numbers, the veterans first."""
        enlist(self.rome, self.rome.reserve, legions, fleets, veterans)
        return self

    def force(self, war, commander, legions=0, fleets=0, veterans=0, master=None):
        """A commander who has no office is a proconsul."""
        self.rome.serial += 1
        force = Force(war=war, commander=commander, master=master, sent=self.rome.serial)
        enlist(self.rome, force, legions, fleets, veterans)
        self.rome.forces.append(force)
        if commander:
            self.set(commander, place="war", office=self[commander].office or "proconsul")
        return self.set(master, place="war", office="master_of_horse") if master else self

    def province(self, name, governor=None, term=3, garrison=0, **facts):
        province = self.rome.provinces[name] = Province(id=name, **facts)
        enlist(self.rome, province, garrison)
        if governor:
            province.governor, province.term = governor, term
            self.set(governor, place="province")
        return self

    def roll(self, purpose, *faces):
        """The next dice for a purpose, such as "battle". A die that is not scripted fails."""
        self.dice.add(purpose, faces)
        return self

    def chits(self, *chits):
        """One whole draw: senators, numbers, "blank" and "draw_two"."""
        self.dice.add_chits([SENATORS[c].number if c in SENATORS else c for c in chits])
        return self

    def dice_off(self, *parties):
        """The next dice-off puts these in this order, the winner first."""
        for place, party in enumerate(parties):
            self.roll(f"dice-off {party}", 6, 6 - place)
        return self

    # Starting. Play stops when these steps are over, and `asked` is then None.

    def phases(self, *phases):
        return self.start(self.rome.phase, *map(open_phase, phases))

    def senate(self, step="business", rome_consul="cornelius", field_consul="julius"):
        """Join the Senate at a later step, with the consuls in office."""
        for name, office in ((rome_consul, "rome_consul"), (field_consul, "field_consul")):
            if name:
                self.set(name, office=office)
        self.rome.senate = Senate(step)
        return self.start("senate", next_business())

    def start(self, phase, *steps):
        self._balance_books()
        self.rome.phase = phase
        self._end = Question("quit", board.playing(self.rome))
        self.state.stack = [self._end]
        referee = Referee(self.match.terms.secret, self.dice, self.match.progress.dice, 0)
        play = Play(self.state, referee)
        driver.run(play, lambda: play.then(*steps))
        return self._note(referee.events)

    def _balance_books(self):
        """The cards and talents that the position does not mention are out of the game."""
        state, rome = self.state, self.rome
        if self._deck is not None or not self._end:
            wars = [war for war in WARS if war not in (*rome.wars, *rome.defeated)]
            state.deck = [(card, rome.era) for card in (wars if self._deck is None else self._deck)]
        rome.deck, self._deck, state.unused = len(state.deck), None, []
        state.unused = sorted(
            (Counter(audit.ALL_CARDS) - Counter(audit.all_cards(state))).elements()
        )
        purses = (*rome.senators.values(), *rome.exiles.values(), *state.private.values())
        state.bank = -rome.treasury - sum(purse.talents for purse in purses)

    # Playing.

    def act(self, seat, action):
        sent = GAME.read_action(msgspec.json.decode(msgspec.json.encode(action)))
        return self._note(self.match.act(seat, sent).events)

    def answer(self, action):
        """For the first seat that is awaited."""
        return self.act(self.waiting[0], action)

    def deadline(self):
        return self._note(self.match.deadline(self.waiting).events)

    def finish(self, until=(), **answers):
        """Answer each kind of question as given (or by a function of the seat), or by default."""
        until = (until,) if isinstance(until, str) else until
        while self.asked and self.asked not in until:
            answer = answers.get(self.asked, TakeDefault())
            self.answer(answer(self.waiting[0]) if callable(answer) else answer)
        return self

    def vote(self, others=None, **ballots):
        """Finish the vote on the floor. A ballot is a `Vote` or a side."""
        assert self.asked == "vote", self.asked
        number = self.question.number
        while self.asked == "vote" and self.question.number == number:
            ballot = ballots.get(flow.awaited(self.state)[0], others)
            self.answer(ballot if isinstance(ballot, Vote) else Vote(ballot))
        return self

    def _note(self, events):
        self.events += events
        if self.rome.phase == "senate" and not self.rome.senate:
            self.rome.phase = "combat"  # Play has stopped between the two.
        GAME.check(self.state)
        assert msgspec.json.decode(msgspec.json.encode(self.state), type=State) == self.state
        return self

    # Looking.

    @property
    def question(self):
        asked = flow.question(self.state)
        return None if asked is self._end else asked

    @property
    def asked(self):
        return self.question.kind if self.question else None

    @property
    def waiting(self):
        return list(self.match.waiting_on()) if self.question else []

    def refusal(self, seat, action):
        """The rule that refuses an action, or None if it is legal."""
        refusal = self.match.refusal(seat, action)
        return refusal and (refusal.rule or "refused")

    def hand(self, faction):
        return self.state.private[faction].hand

    def seen(self, kind):
        return [event.values for event in self.events if event.kind == kind]

    @property
    def dead(self):
        return [death["senator"] for death in self.seen("death")]
