"""One action's hold on the state and the referee, and the small changes that every rule makes."""

from collections.abc import Callable, Sequence
from typing import Any, Concatenate, Final, ParamSpec, TypeVar

from rostra.engine.referee import Referee
from rostra.games.republic.board import able_to, omens
from rostra.games.republic.questions import Step, Task
from rostra.games.republic.state import Private, Senator, State
from rostra.games.republic.tables import MOST_POPULARITY

T = TypeVar("T")
P = ParamSpec("P")

LOW_TREASURY: Final = 70  # R3.23


class Halt(Exception):
    """The game is over, or play has jumped elsewhere: the rest of this step is dropped."""


class Play:
    def __init__(self, state: State, referee: Referee) -> None:
        self.state = state
        self.rome = state.rome
        self.referee = referee
        self.log = referee.record
        self.queued: list[Step] = []

    def then(self, *steps: Step) -> None:
        """Do these next, after whatever this step has already queued."""
        self.queued += steps

    def flush(self) -> None:
        self.state.stack += reversed(self.queued)
        self.queued.clear()

    def serial(self) -> int:
        self.rome.serial += 1
        return self.rome.serial

    def die(self, purpose: str, sides: int = 6) -> int:
        """Each die's label says what it was rolled for."""
        self.state.rolls += 1
        return self.referee.roll(sides, key=f"{purpose} {self.state.rolls}")

    def roll(self, purpose: str, dice: int = 1) -> int:
        """A natural roll."""
        return sum(self.die(purpose) for _ in range(dice))

    def amount(self, purpose: str, dice: int = 1) -> int:
        """R0.16: a roll that gives a quantity."""
        return max(0, self.roll(purpose, dice) - omens(self.rome))

    def pick(self, purpose: str, things: Sequence[T]) -> T:
        """R13.6: a uniform, public pick."""
        return things[self.die(purpose, len(things)) - 1] if len(things) > 1 else things[0]

    def dice_off(self, parties: Sequence[str]) -> list[str]:
        """R0.15: the parties from the highest roll to the lowest."""
        if len(parties) < 2:
            return list(parties)
        rolls = {party: self.roll(f"dice-off {party}", 2) for party in parties}
        self.log("dice-off", "R0.15", totals=rolls)
        levels = sorted(set(rolls.values()), reverse=True)
        return [p for roll in levels for p in self.dice_off([p for p in rolls if rolls[p] == roll])]

    def earn(self, purse: Senator | Private, talents: int) -> None:
        """From the bank."""
        purse.talents += talents
        self.state.bank -= talents

    def spend(self, purse: Senator | Private, talents: int) -> None:
        """To the bank."""
        self.earn(purse, -talents)

    def treasury(self, change: int, cause: str, rule: str) -> None:
        """The State gains or pays. `ending.charge` is for bills that it may be unable to meet."""
        if not change:
            return
        before = self.rome.treasury
        self.rome.treasury += change
        self.state.bank -= change
        self.log("treasury", rule, change=change, cause=cause, now=self.rome.treasury)
        if self.rome.treasury < LOW_TREASURY <= before:
            self.log("treasury-low", "R3.23", now=self.rome.treasury)

    def unrest(self, change: int, rule: str) -> None:
        """R5.1"""
        if change := max(change, -self.rome.unrest):
            self.rome.unrest += change
            self.log("unrest", rule, change=change, now=self.rome.unrest)

    def influence(self, senator: Senator, change: int, rule: str) -> int:
        """R0.6. Returns the actual change."""
        if change := max(change, -senator.influence):
            senator.influence += change
            self.log("influence", rule, senator=senator.id, change=change, now=senator.influence)
        return change

    def popularity(self, senator: Senator, change: int, rule: str) -> None:
        """R0.6, R13.25"""
        wanted = senator.popularity + change * (2 if able_to(senator, "double_popularity") else 1)
        now = max(-MOST_POPULARITY, min(MOST_POPULARITY, wanted))
        if change := now - senator.popularity:
            senator.popularity = now
            self.log("popularity", rule, senator=senator.id, change=change, now=now)


TASKS: Final[dict[str, Callable[..., None]]] = {}


def step(work: Callable[Concatenate[Play, P], None]) -> Callable[P, Task]:
    """Calling a function so marked makes a `Task`, to be queued with `Play.then`.

    Stored matches hold its name, so renaming it needs a migration.
    """
    name = work.__name__
    assert name not in TASKS, f"two steps are called {name}"
    TASKS[name] = work

    def task(*arguments: Any, **named: Any) -> Task:
        assert not named, "a step's arguments are stored by position"
        return Task(name, arguments)

    return task
