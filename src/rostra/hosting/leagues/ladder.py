"""Titles, warnings and bans: what one round leaves on a member's record for later ones."""

from typing import Final

from rostra.engine.text import Text, _
from rostra.store.league_records import Member, Title

MOST_WARNINGS: Final = 2


def warnings_allowed(member: Member) -> int:
    """E11.1"""
    return max(0, MOST_WARNINGS - member.expulsions)


def expel(member: Member, round_number: int) -> None:
    """E11.1 to E11.3: a repeated offender misses one more round, and loses every title."""
    member.expulsions += 1
    repeated = member.expulsions > 1
    member.banned_through = max(member.banned_through, round_number + (2 if repeated else 1))
    if repeated:
        member.titles = []


def crown(member: Member, title: Title) -> None:
    """E10.1, E10.2"""
    member.titles.append(title)
    member.round_off = title.round + 1


def uncrown(member: Member, round_number: int) -> None:
    """E9.3"""
    member.titles = [title for title in member.titles if title.round != round_number]
    member.round_off = 0


def exclusion(member: Member, round_number: int) -> Text | None:
    """Why the member can take no part in a round, if they cannot."""
    if member.banned_through >= round_number:
        return _(
            "You were expelled for cheating, and are banned until round %(round)d has ended. "
            "You may watch.",
            round=member.banned_through,
        )
    if member.round_off == round_number:
        return _(
            "You won round %(won)d, so you sit out round %(round)d and may play in the one after.",
            won=round_number - 1,
            round=round_number,
        )
    return None
