"""Posts in: from a pasted thread to orders.

plan = read_posts(match, pasted, Setting(...))                    # show it
plan = read_posts(match, pasted, Setting(...), Corrections(...))  # as often as needed
for entry in apply_plan(plan, match): ...                         # store each, or none
"""

from rostra.engine.errors import Refusal
from rostra.engine.match import Match
from rostra.engine.text import _
from rostra.forum.posts.applying import apply_plan
from rostra.forum.posts.days import Days
from rostra.forum.posts.decoding import MOST_BYTES, require_small
from rostra.forum.posts.dialect import dialect_of
from rostra.forum.posts.lists import Lists
from rostra.forum.posts.plan import Command, Corrections, Plan, Setting
from rostra.forum.posts.rehearsal import Usher

__all__ = [
    "MOST_BYTES",
    "Command",
    "Corrections",
    "Plan",
    "Setting",
    "Usher",
    "apply_plan",
    "read_posts",
    "require_small",
]


def read_posts(
    match: Match,
    pasted: bytes | str,
    setting: Setting | None = None,
    corrections: Corrections | None = None,
    usher: Usher | None = None,
) -> Plan:
    """Changes nothing, and rolls no die of the wait in which the last post was made."""
    require_small(len(pasted))
    dialect = dialect_of(match)
    if match.outcome():
        raise Refusal(_("The match is over."))
    if not match.progress.begun:
        raise Refusal(_("The match has not begun: it is waiting for players."))
    planner = Lists if dialect.calendar() is None else Days
    given = setting or Setting(), corrections or Corrections(), usher or Usher()
    return planner(match, dialect, pasted, *given).planned()
