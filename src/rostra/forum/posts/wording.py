"""A plan in words, for the game master alone."""

from typing import Final

from rostra.engine.text import Text, _, series
from rostra.forum.posts.dialect import Problem, Skip
from rostra.forum.posts.post import Source

SOURCES: Final[dict[Source, Text]] = {
    "phpbb": _("a phpBB thread"),
    "xenforo": _("a XenForo thread"),
    "discord": _("a Discord channel"),
    "discord-export": _("a Discord export"),
    "sheet": _("a spreadsheet"),
    "lines": _("lines without headers"),
}
SKIPS: Final[dict[Skip, Text]] = {
    "quote": _("It is quoted."),
    "struck": _("It is struck out."),
    "signature": _("It is a signature."),
    "furniture": _("It belongs to the page, and not to the post."),
    "talk": _("It is talk."),
    "heading": _("It is a heading."),
    "comment": _("It is a comment."),
    "outside": _("It stands outside the post’s list of orders."),
    "host": _("It is a report, or the host’s own."),
    "pasted-before": _("It has been read before."),
    "replaced": _("A later order replaces it."),
    "not-needed": _("It is not needed."),
    "spare": _("The first choice stands, so the fallback is not needed."),
    "fell-back": _("It was refused, so its fallback counts."),
    "dropped": _("The game master dropped it."),
    "waiting": _("It is left for a later paste."),
}


def problem_text(problem: Problem) -> Text:
    """With its candidates. The rule is left to the caller, who may link it."""
    if not problem.candidates or problem.cause == "unconfirmed":
        return problem.text
    names = series(problem.candidates, "or")
    return _("%(cause)s Is it %(names)s?", cause=problem.text, names=names)
