"""The language of a command: `--language`, else the record's `language` option, else English."""

from typing import Annotated

from typer import Option

from rostra.cli.output import speak
from rostra.engine.errors import BadInput
from rostra.engine.match import Match
from rostra.engine.text import _, quoted
from rostra.render.languages import DEFAULT, LANGUAGES, find_language, translations


def _spoken(typed: str | None) -> str | None:
    """Takes effect at once, so that a record that cannot be read is reported in it too."""
    if typed is None:
        return None
    if (tag := find_language(typed)) is None:
        known = ", ".join(LANGUAGES)
        raise BadInput(
            _(
                "There is no language %(name)s. Choose from: %(known)s.",
                name=quoted(typed),
                known=known,
            )
        )
    speak(translations(tag))
    return tag


Language = Annotated[
    str | None,
    Option(
        "--language",
        metavar="TAG",
        callback=_spoken,
        help=f"{' or '.join(LANGUAGES)}. By default, the record’s language option, or English.",
    ),
]


def speak_for(match: Match, flag: str | None) -> None:
    tag = flag or find_language(str(match.terms.options.get("language", DEFAULT))) or DEFAULT
    speak(translations(tag, match.game))
