"""What must hold in every position of the game for one or two."""

from rostra.games.republic import flow
from rostra.games.republic.solitaire.seats import is_neutral
from rostra.games.republic.state import State


def check(state: State) -> None:
    rome, asked = state.rome, flow.question(state)
    if not (game := rome.solitaire):
        return
    assert not game.session or rome.senate, "a coalition's session outlived the Senate"
    assert not (rome.senate and rome.senate.floor), "a vote among neutrals"
    assert set(game.coalition) <= set(game.dominance) <= rome.factions.keys(), "a stray faction"
    assert not any(is_neutral(rome, bot) for bot in state.bots), "a bot has a neutral's seat"
    parties = [party for agreement in rome.agreements for party in agreement.parties]
    assert not any(is_neutral(rome, party) for party in parties), "a neutral has an agreement"
    for faction in flow.awaited(state):
        assert asked and flow.answerer(rome, asked, faction) in game.players, "a neutral is awaited"
