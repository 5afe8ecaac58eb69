"""What reports and pictures take from a match besides its events: language, zone and names."""

from collections.abc import Mapping

from rostra.engine.match import Match
from rostra.render.languages import DEFAULT, find_language
from rostra.render.presenter import AnyPresenter, presenter_of


def table_language(match: Match, otherwise: str = DEFAULT) -> str:
    """The match's `language` option, or else one that its game is told in."""
    if chosen := find_language(str(match.terms.options.get("language") or "")):
        return chosen
    return otherwise if otherwise in presenter_of(match.game).languages else DEFAULT


def table_zone(match: Match, otherwise: str = "UTC") -> str:
    return str(match.terms.options.get("time_zone") or otherwise)


def table_presenter(match: Match, names: Mapping[str, str]) -> AnyPresenter:
    """It knows the players by their names on the site, or else as the authors of their posts."""
    posted = match.progress.posted
    return presenter_of(match.game).among({**(posted.names if posted else {}), **names})
