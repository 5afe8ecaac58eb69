"""A `Table` for the phases outside the Senate, on which all that happens is also put on the page.

Every event must make a line of the log, and every decision must have an answer that can be clicked.
"""

from gettext import NullTranslations

from rostra.engine.events import visible
from rostra.games.republic import GAME
from rostra.games.republic.events import KINDS
from rostra.games.republic.forum.initiative import take_initiative
from rostra.games.republic.state import Leader, Revolt, War
from rostra.games.republic.tables import CIVIL_WAR, ERAS, RANDOM_EVENTS, SENATORS, WARS
from rostra.render.log import log_line
from rostra.render.presenter import presenter_of, scene_of
from rostra.web.forms import form_html
from rostra.web.pages import Pages
from tests.cases.republic.position import enlist
from tests.republic.table import Table

PRESENTER = presenter_of(GAME)
PAGES = Pages("en", NullTranslations())


def faces(total, dice):
    """The highest first."""
    return [min(6, max(1, total - 6 * n - (dice - 1 - n))) for n in range(dice)]


def show_events(events, seats):
    for event in events:
        if event.kind in KINDS:
            assert set(event.values) <= {name.strip("?*") for name in KINDS[event.kind].split()}
    for reader in (None, *seats):
        for event in visible([e for e in events if not reader or e.private or e.audience], reader):
            line = log_line(PRESENTER, event)
            said = [line.text, *(reason.cause for reason in line.why)] if line else []
            assert not any(mark in str(text) for text in said for mark in ("%(", "None", "_")), said


def show_decision(match, seat):
    scene = scene_of(match, seat)
    assert "%(" not in str(PRESENTER.prompt(scene).headline)
    buttons = [button.action for button in PRESENTER.buttons(scene)]
    assert not any(match.refusal(seat, action) for action in buttons)
    form = form_html(PAGES, PRESENTER, match, scene, "decision", {})
    assert buttons or "<button" in form or "<input" in form, scene.view.question


class Stage(Table):
    def __init__(self, *factions, **options):
        super().__init__(*factions, **options)
        self._shown = set()

    @classmethod
    def led_by(cls, *laurel):
        """The Laurel has these senators and Valerius."""
        others = {"anchor": ("claudius", "manlius"), "eagle": ("furius", "aurelius")}
        return cls({"laurel": (*laurel, "valerius"), **others})

    def _note(self, events):
        super()._note(events)
        show_events(events, self.rome.factions)
        if self.asked and self.asked not in self._shown:
            self._shown.add(self.asked)
            show_decision(self.match, self.waiting[0])
        return self

    # Setting the position.

    def with_(self, **facts):
        for fact, value in facts.items():
            setattr(self.rome, fact, value)
        return self

    def leader(self, name, place="war", **facts):
        self.rome.leaders[name] = Leader(place, **facts)
        return self

    def captive(self, senator, captor, **facts):
        return self.set(senator, place="captive", captor=captor, **facts)

    def revolt(self, rebel, *others, legions=6, veterans=0):
        """The veterans are his own."""
        army = self.rome.revolt = Revolt(rebel=rebel)
        enlist(self.rome, army, legions, 0, veterans)
        self.rome.veterans |= dict.fromkeys(army.legions[:veterans], rebel)
        self.rome.wars[CIVIL_WAR] = War(CIVIL_WAR, "active", revolt=True)
        for name in (rebel, *others):
            place = "war" if self[name].place == "rome" else self[name].place
            self.set(name, rebel=True, place=place, office=None)
        return self

    def victor(self, commander, legions=0, fleets=0, veterans=0, master=None):
        """The veterans are his own."""
        force = self.force("syrian", commander, legions, fleets, veterans, master).rome.forces[-1]
        force.victorious = force.sent
        self.rome.veterans |= dict.fromkeys(force.legions[:veterans], commander)
        return self

    def total(self, purpose, total, dice):
        return self.roll(purpose, *faces(total, dice))

    def battle(self, *totals):
        for total in totals:
            self.total("battle", total, 3)
        return self

    def misses(self, chits, *last):
        """A draw of so many chits that strike nobody, and then these."""
        taken = {SENATORS[name].number for name in self.rome.senators}
        idle = [*(number for number in range(1, 31) if number not in taken), *["blank"] * 4]
        return self.chits(*idle[:chits], *last)

    # Starting.

    def initiative(self, faction="laurel"):
        """With an empty deck."""
        return self.deck().roll("initiative", 1, 1).start("forum", take_initiative(faction))

    def draw(self, card, *deck):
        """The Laurel draws a card. The rest of the deck is these, or the wars not yet seen."""
        seen = (card, *self.rome.wars, *self.rome.discards)
        self.deck(card, *(deck or (war for war in WARS if war not in seen)))
        return self.roll("initiative", 1, 1).start("forum", take_initiative("laurel"))

    def event(self, name):
        """The Laurel rolls a random event, in the first era that has it."""
        era, roll = next((e, r) for e in ERAS for r, row in RANDOM_EVENTS.items() if row[e] == name)
        self.with_(era=era).roll("initiative", 3, 4).total("event", roll, 3)
        return self.start("forum", take_initiative("laurel"))

    def forum(self, *deck):
        """A Forum Phase with no random event."""
        return self.deck(*deck).roll("initiative", *[1] * 12).phases("forum")

    # Looking.

    def of(self, senator, *facts):
        return tuple(getattr(self[senator], fact) for fact in facts)

    def purse(self, faction):
        return self.state.private[faction].talents

    def told(self, seat, kind):
        return [event.values for event in visible(self.events, seat) if event.kind == kind]

    @property
    def statuses(self):
        return {war.id: war.status for war in self.rome.wars.values()}

    @property
    def results(self):
        return [battle["result"] for battle in self.seen("battle")]

    @property
    def fought(self):
        return [battle["commander"] for battle in self.seen("battle")]

    @property
    def ending(self):
        """Why the game ended, and the winner if there is one."""
        return self.rome.outcome and (self.rome.outcome.ending, *self.rome.outcome.winners)
