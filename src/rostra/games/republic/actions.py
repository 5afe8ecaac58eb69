"""What a faction can send, apart from proposals, standing orders and agreements.

`questions.Kind` says which verbs answer which decision.
"""

from typing import Literal

from rostra.games.republic.advanced.moves import AdvancedMove
from rostra.games.republic.first_edition.moves import FirstEditionMove
from rostra.games.republic.proposals import Move, Part, Parts, Together
from rostra.games.republic.solitaire.actions import SolitaireAnswer

Side = Literal["for", "against", "abstain"]
When = Literal["always", "if_leading", "if_alive"]
SenateStep = Literal[
    "consuls", "pontifex", "dictator", "censor", "prosecutions", "governors", "business", "closing"
]


class Pass(Move, frozen=True, tag="pass"):
    """Do nothing, or nothing more: be done, roll, move on, adjourn."""


class TakeDefault(Move, frozen=True, tag="take-default"):
    """R0.26: what the deadline would do."""

    aside = True


class Resume(Move, frozen=True, tag="resume"):
    """R0.22: take back being done in an open joint step."""

    aside = True


class Decide(Move, frozen=True, tag="decide"):
    yes: bool


class ChooseSenator(Move, frozen=True, tag="choose-senator"):
    senator: str


class ChooseSenators(Move, frozen=True, tag="choose-senators"):
    senators: tuple[str, ...] = ()


class ChooseFaction(Move, frozen=True, tag="choose-faction"):
    faction: str


class ChooseCard(Move, frozen=True, tag="choose-card"):
    """An enemy leader, a war or a province."""

    card: str


class Govern(Move, frozen=True, tag="govern"):
    senator: str
    term: int = 1


class TakeSpoils(Move, frozen=True, tag="take-spoils"):
    provinces: tuple[str, ...] = ()
    premiums: tuple[str, ...] = ()
    """The grain concessions to charge at the drought price."""
    multiples: dict[str, int] = {}
    """R12.16: instead, how many times its income each is to bring."""


class PayArmy(Move, frozen=True, tag="pay-army"):
    """R3.7: what each rebel pays, what the faction treasury pays, and the legions left unpaid."""

    payers: dict[str, int] = {}
    treasury: int = 0
    release: tuple[int, ...] = ()


class ChooseLegions(Move, frozen=True, tag="choose-legions"):
    legions: tuple[int, ...] = ()


class Redistribute(Move, frozen=True, tag="redistribute"):
    """R3.9: the new balance of each senator named; the faction treasury takes the difference."""

    balances: dict[str, int] = {}
    done: bool = True


class Give(Move, frozen=True, tag="give"):
    """R3.11: from the faction treasury, unless a senator is named."""

    faction: str
    talents: int
    senator: str | None = None


class Bodyguard(Move, frozen=True, tag="bodyguard"):
    """R13.53: play the Open Bodyguard on a senator, or say whether he keeps it up."""

    senator: str
    keep: bool = True


class Contribute(Move, frozen=True, tag="contribute"):
    """R3.18: a gift to the State or, with `shortfall`, a payment of his own shortfall."""

    senator: str
    talents: int
    shortfall: bool = False


class Bid(Move, frozen=True, tag="bid"):
    senator: str
    talents: int


class Persuade(Move, frozen=True, tag="persuade"):
    persuader: str
    target: str
    bribe: int = 0
    card: Literal["seduction", "blackmail"] | None = None


class Bribe(Move, frozen=True, tag="bribe"):
    """A counter-bribe, or a further bribe."""

    talents: int


class AttractKnight(Move, frozen=True, tag="attract-knight"):
    senator: str
    talents: int = 0


class PressKnights(Move, frozen=True, tag="press-knights"):
    knights: dict[str, int]


class HoldGames(Move, frozen=True, tag="hold-games"):
    senator: str
    games: str


class NameLeader(Move, frozen=True, tag="name-leader"):
    senator: str


class LoseFleets(Move, frozen=True, tag="lose-fleets"):
    """How many go from each place: "reserve", a commander, or a war with no commander."""

    fleets: dict[str, int]


class Assassinate(Move, frozen=True, tag="assassinate"):
    """R6.110: a free action. `cards` is the number of Assassin cards played."""

    aside = True

    assassin: str
    target: str
    cards: int = 0


class Veto(Move, frozen=True, tag="veto"):
    """R6.43: a free action, `using` "tribune" or a senator who has the power."""

    using: str = "tribune"


class Claim(Move, frozen=True, tag="claim"):
    """R6.41: a free action. Without `parts` the faction is asked when its turn comes."""

    using: str = "tribune"
    parts: Parts = ()
    step: SenateStep | None = None
    """A later step to defer it to."""


class Defer(Move, frozen=True, tag="defer"):
    """R6.41: keep a claim to the floor for a later step."""

    step: SenateStep


class Appeal(Move, frozen=True, tag="appeal"):
    """R6.67: at the call of the accused's faction. Glaucia rolls three dice unless `two_dice`."""

    two_dice: bool = False


class React(Move, frozen=True, tag="react"):
    """Play a card in a reaction round: with a senator, or Cleopatra as an `ally`."""

    card: str
    senator: str | None = None
    ally: bool = False


class Vote(Move, frozen=True, tag="vote"):
    """R6.28: a ballot. `side` alone is a plain vote; without it, the default side."""

    side: Side | None = None
    split: dict[str, Side] = {}
    """Senators who vote otherwise."""
    buy: dict[str, int] = {}
    """The talents that each senator spends or, unless `buying` is "fixed", spends at most."""
    buying: Literal["fixed", "to_lead", "to_secure"] = "fixed"
    follow: str | None = None
    """Vote as this faction did, falling back on `side`."""
    appeal: Appeal | None = None
    veto: Veto | None = None
    veto_when: When = "always"
    assassinate: Assassinate | None = None
    assassinate_when: When = "always"
    flee: bool = False
    """R12.1: into exile, unless a veto has ended the trial."""
    flee_when: When = "always"
    claim: Claim | None = None
    ask_if_losing: bool = False
    """Ask the faction again at its call, if its side would not be winning."""
    reactions: tuple[React | Pass, ...] = ()
    """R6.16: in a reaction round during this measure, the first of these that is legal."""
    reactions_against: str | None = None
    """The only faction whose Tribune, Graft or Murder they answer."""
    pass_last_call: bool = False
    """R6.13: pass at the next last call."""


class CallOrder(Move, frozen=True, tag="call-order"):
    """R6.27: the chair reorders the factions not yet called. A free action."""

    aside = True

    factions: tuple[str, ...]


class OfferConsent(Move, frozen=True, tag="offer-consent"):
    """R6.15: consent beforehand to the next measure that needs it, or take that back. Free."""

    aside = True

    senator: str
    yes: bool = True


class PlayBodyguards(Move, frozen=True, tag="play-bodyguards"):
    cards: int


class PlayLaw(Move, frozen=True, tag="play-law"):
    """R4.6: a free action in the Senate. `repeal` is the Servilian Law's second use."""

    card: str
    repeal: bool = False


class TakeCommission(Move, frozen=True, tag="take-commission"):
    """R13.16: Flaccus takes the Land Commissioner. A free action."""


class MakePriest(Move, frozen=True, tag="make-priest"):
    """R10.3: a free action; the priesthood is a new one unless `taken_from` a priest."""

    senator: str
    taken_from: str | None = None


class Motion(Move, frozen=True, tag="motion"):
    """R6.35: a minor motion. A free action."""

    aside = True

    text: str


class AnswerMotion(Move, frozen=True, tag="answer-motion"):
    aside = True

    faction: str
    side: Side


class Ransom(Move, frozen=True, tag="ransom"):
    """R7.24: `treasury` talents come from the faction, the rest from the captive. Also free."""

    senator: str
    treasury: int = 0


class Desert(Move, frozen=True, tag="desert"):
    """R8.20: to a commander on the civil war, or else to the reserve. Also a free action."""

    legions: tuple[int, ...]
    commander: str | None = None


class Peddle(Move, frozen=True, tag="peddle"):
    """R13.56: Influence Peddling. A free action."""

    faction: str


class Show(Move, frozen=True, tag="show"):
    """R0.19: show cards to some factions or, naming none, to all. A free action."""

    aside = True

    cards: tuple[str, ...]
    factions: tuple[str, ...] = ()


class Recruit(Move, frozen=True, tag="recruit"):
    """R13.66: `treasury` talents come from the faction, the rest from the commander."""

    legions: int = 0
    fleets: int = 0
    treasury: int = 0


class OfferTrade(Move, frozen=True, tag="offer-trade"):
    """R8.1: replaces any earlier offer to that faction; an empty one withdraws it."""

    aside = True

    faction: str
    give: tuple[str, ...] = ()
    ask: tuple[str, ...] = ()


class AnswerTrade(Move, frozen=True, tag="answer-trade"):
    faction: str
    yes: bool


class PlayCard(Move, frozen=True, tag="play-card"):
    """R8.2: a statesman, or a concession on a senator."""

    card: str
    senator: str | None = None


class Discard(Move, frozen=True, tag="discard"):
    cards: tuple[str, ...]


class LayDown(Move, frozen=True, tag="lay-down"):
    """R8.9; a consul who is fetching a bequest goes on with it."""

    commander: str


class SoundOut(Move, frozen=True, tag="sound-out"):
    """R8.11: a talent on each legion `paid`, `from_master` of them the Master of Horse's."""

    commander: str
    paid: tuple[int, ...] = ()
    from_master: int = 0


class Rebel(Move, frozen=True, tag="rebel"):
    """R8.13"""

    commander: str


class MarchOn(Move, frozen=True, tag="march-on"):
    """R13.67: take a victorious force to another war."""

    commander: str
    war: str


FreeAction = Assassinate | Veto | Claim | PlayLaw | TakeCommission | MakePriest | Peddle | Show
Answer = (
    Part
    | Together
    | FreeAction
    | Pass
    | Decide
    | ChooseSenator
    | ChooseSenators
    | ChooseFaction
    | ChooseCard
    | Govern
    | TakeSpoils
    | PayArmy
    | ChooseLegions
    | Redistribute
    | Give
    | Bodyguard
    | Contribute
    | Bid
    | Persuade
    | Bribe
    | AttractKnight
    | PressKnights
    | HoldGames
    | NameLeader
    | LoseFleets
    | Defer
    | Appeal
    | Vote
    | CallOrder
    | OfferConsent
    | React
    | PlayBodyguards
    | Motion
    | AnswerMotion
    | Ransom
    | Desert
    | Recruit
    | OfferTrade
    | AnswerTrade
    | PlayCard
    | Discard
    | LayDown
    | SoundOut
    | Rebel
    | MarchOn
    | FirstEditionMove
    | SolitaireAnswer
    | AdvancedMove
)
"""Whatever can be lodged in advance."""
