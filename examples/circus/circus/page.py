"""What the page cannot work out for itself."""

from collections.abc import Mapping

from circus.game import FINISH, Race
from rostra.engine.text import _, series
from rostra.render.plain import PlainPresenter
from rostra.render.presenter import Words


class CircusPresenter(PlainPresenter[Race]):
    package = "circus"
    pitch = _("Race your chariot, and shove your rivals back.")
    score_name = _("Space")

    def score(self, view: Race) -> Mapping[str, int]:
        return view.spaces

    def position(self, view: Race) -> list[Words]:
        return [
            _(
                "%(team)s: space %(space)d of %(finish)d. Cards: %(cards)s",
                team=self.seat(team).name,
                space=space,
                finish=FINISH,
                cards=series((str(card or "?") for card in view.hands[team]), ",") or "–",
            )
            for team, space in view.spaces.items()
        ]
