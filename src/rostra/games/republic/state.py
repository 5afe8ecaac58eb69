"""R0.2: the state. `Rome` is all that is public; `Private` is what one faction alone knows."""

from collections import Counter
from typing import Literal

from msgspec import Struct, field

from rostra.engine.game import Outcome
from rostra.games.republic.actions import Answer, Vote
from rostra.games.republic.first_edition.moves import PledgeGift
from rostra.games.republic.options import Settings
from rostra.games.republic.orders import Entry, Orders
from rostra.games.republic.questions import Step
from rostra.games.republic.rows import Era
from rostra.games.republic.session import Senate
from rostra.games.republic.solitaire.state import Solitaire
from rostra.games.republic.tables import MOST_UNITS, Office
from rostra.games.republic.terms import Agreement, Quarrel

Phase = Literal[
    "setup", "mortality", "revenue", "forum", "population", "senate", "combat", "revolution"
]
Ending = Literal[
    "era-ends",  # R9.7
    "consul-for-life",  # R9.8
    "rome-taken",  # R9.5
    "collapse",  # R9.6
    "four-wars",  # R9.2: this and the rest are losses for all
    "people-revolt",  # R9.3
    "bankrupt",  # R9.4
    "rebel-beaten",  # R9.12
    "no-factions",  # R9.1
]


class Data(Struct, omit_defaults=True):
    pass


class Senator(Data):
    id: str
    """His statesman card if he has one, else his family card."""
    faction: str | None
    military: int
    oratory: int
    loyalty: int
    influence: int
    popularity: int = 0
    talents: int = 0
    knights: int = 0
    on_family: bool = False
    """A statesman who has his family card."""
    office: Office | None = None
    place: Literal["rome", "war", "province", "captive", "exile"] = "rome"
    """A rebel is at "war", unless he is a governor or a captive."""
    captor: str | None = None
    concessions: list[str] = []
    tainted: list[str] = []
    """His concessions that show corruption, and the provinces that his legates have robbed."""
    prior_consul: bool = False
    major: bool = False
    corrupt: bool = False
    rebel: bool = False
    returned: bool = False
    """He came back from a governorship this turn."""
    shortfall: int = 0
    gave: bool = False
    """He has made this turn's gift to the State."""
    fetching: str | None = None
    """R13.75: the bequest that he was sent for."""
    bodyguard: bool = False
    cleopatra: bool = False
    priest: bool = False
    impious: bool = False
    """R10.8: he may be tried for his faction's unpaid sacrifice."""


class Faction(Data):
    leader: str | None = None
    cards: int = 0
    eliminated: bool = False
    knight_bonus: int = 0
    proscriber: bool = False
    """R13.60: it can attract no knights."""


class Units(Data):
    legions: list[int] = []
    fleets: int = 0


class Force(Units, kw_only=True):
    war: str
    """A war or a bequest; for a victorious force, the war that it won."""
    commander: str | None = None
    master: str | None = None
    sent: int = 0
    """The date of its dispatch: a later one is greater."""
    victorious: int = 0
    """Above 0 after a land victory: a later one is greater."""
    sounded: bool = False
    """R8.11: its legions are those that would follow him."""
    chosen: bool = False
    """R8.8: he has made the victor's choice."""
    setback: bool = False
    """R13.23: Lucullus is to be recalled."""
    province: str | None = None
    """R10.50: on the civil war, the secondary rebel's province that it attacks."""
    fleets_sounded: bool = False
    declared: bool = False
    """R10.35: he has declared, with whatever governors his faction adds."""
    retiring: bool = False
    """R10.60: he has settled veterans, and must lay down his command."""


class War(Data):
    id: str
    """A war card, a province in revolt, or `CIVIL_WAR`."""
    status: Literal["inactive", "imminent", "active"]
    revolt: bool = False
    unprosecuted: bool = False
    naval_victory: bool = False
    held_back: bool = False
    spent: list[int] = []
    battles: list[Literal["land", "sea", "void"]] = []
    """This turn's. A "void" one does not prosecute the war (R13.23)."""
    held_off: bool = False
    """R10.20: a Senate force has kept it from the provinces this turn."""


class Leader(Data):
    place: Literal["war", "curia", "refuge"]
    shelters: list[str] = []
    """R13.94: the wars that he aids through refuge."""
    waiting: bool = False
    """He will aid the next war drawn."""
    risen: bool = False
    """His refuge is of level 2."""


class Province(Units, kw_only=True):
    """Its `legions` are the garrison. It is in revolt while its id is among the wars."""

    id: str
    developed: bool = False
    governor: str | None = None
    term: int = 0
    legate: bool = False
    barren: bool = False
    raided: bool = False
    armies: int = 0
    navy: int = 0
    """R10.15: its provincial armies and fleets."""
    ally: str | None = None
    joined: int = 0
    """R10.25: the war that it is allied with, and the date: a later one is greater."""
    blockaded: bool = False
    """R10.51: the Senate has beaten its rebel at sea."""
    committed: bool = False
    """R10.50: its rebel has sent troops to Italy."""


class Crossing(Data):
    """R10.47: rebel troops at sea. The primary rebel's own are already in his army."""

    province: str
    legions: tuple[int, ...] = ()
    armies: int = 0


class Revolt(Units, kw_only=True):
    """The primary rebel and his army."""

    rebel: str
    master: str | None = None
    """His former Master of Horse, if he joined."""
    won: Literal["rome-taken", "collapse"] | None = None
    """Set in the rebel end game."""
    mustered: bool = False
    """R12.35: his veterans have joined him."""
    marching: bool = True
    """R10.48: a governor who stays in his province is not, and his troops are there."""
    armies: int = 0
    crossing: Crossing | None = None


class Auction(Data):
    bid: int = 0
    senator: str | None = None


class Persuasion(Data):
    persuader: str
    target: str
    bribe: int = 0
    counter: dict[str, int] = {}
    card: str | None = None
    assistance: int = 0
    """R12.18"""


class Rome(Data):
    settings: Settings
    factions: dict[str, Faction]
    """In seat order."""
    turn: int = 0
    phase: Phase = "setup"
    era: Era = "early"
    treasury: int = 100
    unrest: int = 0
    senators: dict[str, Senator] = {}
    exiles: dict[str, Senator] = {}
    wars: dict[str, War] = {}
    leaders: dict[str, Leader] = {}
    provinces: dict[str, Province] = {}
    concessions: list[str] = []
    """Those in the Forum."""
    bequests: dict[str, Literal["waiting", "fetching", "paid"]] = {}
    curia: list[str] = []
    """Dead families, from the top."""
    destroyed: list[str] = []
    """The concessions in the Curia."""
    pool: Units = field(default_factory=lambda: Units([*range(1, MOST_UNITS + 1)], MOST_UNITS))
    reserve: Units = field(default_factory=Units)
    forces: list[Force] = []
    veterans: dict[int, str | None] = {}
    """Each veteran legion, and who holds its allegiance."""
    released: list[int] = []
    """R3.8: the legions in the reserve that the rebel has just left unpaid."""
    released_fleets: int = 0
    """R10.43: the fleets that he has left unpaid, which wait in the pool."""
    settled: Units = field(default_factory=Units)
    """R10.60: the disbanded veterans."""
    deficit: int = 0
    """R3.16: this phase's negative provincial income."""
    events: dict[str, int] = {}
    rhodian_fleets: int = 0
    rhodian_turn: int = 0
    rhodian_wars: list[str] = []
    laws: list[str] = []
    land_bills: list[int] = []
    defeated: list[str] = []
    discards: list[str] = []
    deck: int = 0
    packet: int = 0
    """How many cards at the bottom of the deck may come from the end packet."""
    sets: list[Era] = []
    """R0.23: the sets from which a card can have reached a hand."""
    no_recruitment: bool = False
    era_ends: bool = False
    last_turn: bool = False
    """R12.11: the deck's last card has been drawn."""
    pledges: dict[str, PledgeGift] = {}
    gifts: dict[str, int] = {}
    """R12.15: what each faction has given the State this turn."""
    consul_for_life: str | None = None
    qualified: list[str] = []
    """R6.106: those who have reached the influence for that title."""
    claimant: str | None = None
    claim: int = 0
    declared: list[str] = []
    """R10.36: the claimant's revolt strength, and the governors declared with him."""
    revolt: Revolt | None = None
    bereft: list[str] = []
    """R2.12: the factions that wait for a senator."""
    initiative: int = 0
    auction: Auction | None = None
    persuasion: Persuasion | None = None
    senate: Senate | None = None
    solitaire: Solitaire | None = None
    agendas: dict[str, tuple[Entry, ...]] = {}
    """Those published."""
    agreements: list[Agreement] = []
    disputes: list[Quarrel] = []
    trades: list[tuple[str, str]] = []
    """Who has made an offer to whom."""
    serial: int = 0
    """Numbers the dispatches, victories, measures, agreements and disputes."""
    outcome: Outcome | None = None


class Trade(Struct, frozen=True):
    give: tuple[str, ...]
    ask: tuple[str, ...]


class Private(Data):
    faction: str
    hand: list[str] = []
    talents: int = 0
    orders: Orders = Orders()
    agenda: tuple[Entry, ...] = ()
    agenda_put: dict[int, int] = {}
    """For each entry used, the number of its measure."""
    ballots: dict[int, Vote] = {}
    """By the measure's number, until it ends."""
    interrupted: tuple[str, Answer] | None = None
    """R6.12: the topic of a question that was dropped, and the sealed answer to give it again."""
    trades: dict[str, Trade] = {}
    """Its open offers, by receiver."""
    verdicts: dict[int, str | None] = {}
    dismissing: list[str] = []
    """R13.53: senators who will let their bodyguard go."""
    fresh: list[str] = []
    """R12.20: the cards of its hand that wait for the next trading step."""

    @property
    def playable(self) -> list[str]:
        if not self.fresh:
            return self.hand
        return sorted((Counter(self.hand) - Counter(self.fresh)).elements())


class State(Data):
    rome: Rome
    private: dict[str, Private]
    deck: list[tuple[str, Era]] = []
    """From the top: each card, and the era that drawing it begins (R1.14)."""
    unused: list[str] = []
    bank: int = -100
    """What the bank has taken less what it has paid, so that all money adds up to 0."""
    stack: list[Step] = []
    """What is still to do, the next step last."""
    waits: int = 0
    rolls: int = 0
    bots: list[str] = []
