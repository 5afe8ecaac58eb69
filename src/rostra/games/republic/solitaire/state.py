"""What the game for one or two players adds to the state. All of it is public."""

from typing import Literal

from msgspec import Struct

from rostra.games.republic.actions import TakeSpoils

Party = Literal["imperials", "plutocrats", "conservatives", "populists"]
Strength = Literal["adequate", "all", "fitting"]
Stage = Literal[
    "coalition", "crisis", "plan", "spoils", "fine", "final_call", "levy", "commands", "closing"
]


class Plan(Struct, frozen=True):
    """R11.26: the wars to fight, the strongest first."""

    wars: tuple[str, ...]
    strength: Strength


class Announced(Struct, frozen=True):
    """R11.43: a pick or, with no item, a pass, which a Tribune may yet undo."""

    faction: str
    item: str = ""
    senator: str = ""


class Session(Struct, omit_defaults=True):
    """R11.20: one Senate Phase."""

    stage: Stage = "coalition"
    crisis: bool = False
    outgoing: list[str] = []
    """R11.32: last turn's consuls and Dictator."""
    plan: Plan | None = None
    favoured: list[str] = []
    """R11.26: the wars with which the dominant player has settled a tie."""
    commanders: dict[str, str] = {}
    """By war."""
    next: int = 0
    """The place in the coalition of the faction that picks next."""
    passes: int = 0
    announced: Announced | None = None
    tribune: str | None = None
    """The faction whose Tribune was played last."""
    bill: Literal["unjudged", "optional", "mandatory", "over"] = "unjudged"
    magistrate: str | None = None
    """R11.40: the only possible sponsor of a mandatory bill."""
    sponsor: str | None = None


class Solitaire(Struct, omit_defaults=True):
    players: list[str]
    dominance: list[str]
    """R11.20. Before the first Senate Phase it ranks only the players (R11.6)."""
    neutrals: dict[str, Party] = {}
    coalition: list[str] = []
    session: Session | None = None
    savings: dict[str, int] = {}
    """R11.10: what each neutral senator held before this turn's income."""
    grain: dict[str, TakeSpoils] = {}
    """R13.46: the prices at which each neutral is to sell its grain."""
    gift: int = 0
    """R11.13: the largest that a player's senator has made this turn."""
    matched: list[str] = []
    bribing: bool = False
    """R11.15: whether the neutral's attempt in progress may bribe."""
    victor: str | None = None
    """R11.56: the neutral that has won. It has no seat, so the outcome names no winner."""
