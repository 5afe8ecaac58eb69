"""What must hold of chapter 12 in every position."""

from rostra.games.republic import cards
from rostra.games.republic.state import Rome, State
from rostra.games.republic.tables import STATESMEN


def check(state: State) -> None:
    rome, settings = state.rome, state.rome.settings
    _check_exiles(rome)
    imminent = any(war.status == "imminent" for war in rome.wars.values())
    assert not (settings.matching_wars_at_once and imminent), "an imminent war"
    fresh = [private for private in state.private.values() if private.fresh]
    assert all(cards.holds(each, each.fresh) for each in fresh), "a traded card is not in the hand"
    assert not rome.pledges or rome.phase == "revenue", "a pledge outlived its step"
    assisted = rome.persuasion and rome.persuasion.assistance
    stray = fresh or rome.pledges or rome.gifts or rome.last_turn or assisted
    assert settings.first_edition or not stray, "a first-edition rule is in use without its option"


def _check_exiles(rome: Rome) -> None:
    assert rome.settings.exile or not rome.exiles, "an exile without the option"
    assert all(s.place != "exile" for s in rome.senators.values()), "an exile is in play"
    for name, exile in rome.exiles.items():
        assert name == exile.id and exile.place == "exile", f"{name} is misplaced"
        assert exile.popularity <= 0 <= STATESMEN[name].influence - exile.influence, (
            f"{name} has standing in exile"
        )
        marks = exile.prior_consul or exile.major or exile.corrupt or exile.priest
        held = exile.faction or exile.office or exile.concessions or exile.on_family
        assert not (marks or held), f"{name} holds something in exile"
