"""The guided turn: from the cards, through moves, levies and a battle, to the next card."""

from typing import Final

from rostra.engine.text import _, ngettext
from rostra.games.caesar import actions as a
from rostra.games.caesar.names import place_name
from rostra.games.caesar.tables import PLACES
from rostra.games.caesar.view import View
from rostra.render.guide import CHOOSING, Step, button
from rostra.render.presenter import Scene

_MOVES: Final = (a.Move, a.Sail, a.EndMoves, a.Decline)
_GOAL: Final = Step(
    "goal",
    _("Hold cities to win"),
    _(
        "Numbered cities are worth victory points while you have a block in them. Have 10 in any "
        "winter, or the most after five years."
    ),
    ".score, .tally",
)
_DEPLOY: Final = Step(
    "deploy",
    _("Arrange your army"),
    _("Pick two blocks to swap them. If you are unsure, deploy as they stand."),
    button(a.Deploy),
    done_by=[a.Deploy],
)
_DISCARD: Final = Step(
    "discard",
    _("Give up one card"),
    _("A card gives moves and levies, or a god’s favour. Pick your weakest, and confirm."),
    ".hand",
    done_by=[a.Discard],
)
_PLAY: Final = Step(
    "play",
    _("Play a card"),
    _("Both sides choose in secret. Take one with moves: more moves go first."),
    ".hand .card.command",
    done_by=[a.Play],
)
_DESTINATION: Final = Step(
    "destination",
    _("Choose where to go"),
    _("Gold places are in reach, and a spiked one is an attack. You can undo a move."),
    "#board .place.lit",
    done_by=_MOVES,
)
_END_MOVES: Final = Step(
    "end-moves",
    _("Move on, or stop"),
    _("Each group costs one move, and a city that you empty is lost. End when you are done."),
    button(a.EndMoves),
    done_by=[a.EndMoves],
    unless=CHOOSING,
)
_LEVY: Final = Step(
    "levy",
    _("Raise troops"),
    _("Pick a block from your pool, then a lit city. Or pick one on the map to strengthen it."),
    ".pool",
    done_by=[a.Levy, a.AddStep, a.EndLevies],
    unless=CHOOSING,
)
_END_LEVIES: Final = Step(
    "end-levies",
    _("Finish your turn"),
    _("Spend any levies that are left, then end them. Battles come once both sides have moved."),
    button(a.EndLevies),
    done_by=[a.EndLevies],
    unless=CHOOSING,
)
_BATTLE: Final = Step(
    "battle",
    _("A battle"),
    _(
        "Blocks act from A to D. Firing rolls a die for each pip, and each die up to the block’s "
        "number is a hit on the strongest enemy."
    ),
    ".fighter.ready",
    done_by=[a.Fire, a.Pass, a.Retreat],
)
_CLOSE: Final = Step(
    "close",
    _("That was a whole turn"),
    _(
        "Five turns make a year, and then winter counts the points. The log explains every line, "
        "and a click on anything unlit says why not."
    ),
    "#log-scroll, .tabbar [data-show=log]",
    after=_END_MOVES.id,
    last=True,
)


def steps(scene: Scene[View]) -> list[Step]:
    decision = scene.view.decision
    if decision is None or scene.seat not in scene.waiting_on:
        return []
    match decision.step:
        case "deploying":
            return [_GOAL, _DEPLOY]
        case "discarding":
            return [_GOAL, _DISCARD, _CLOSE]
        case "choosing":
            return [_GOAL, _CLOSE, _PLAY]
        case "moving":
            return [*_first_move(scene), _END_MOVES]
        case "levying":
            return [_LEVY, _END_LEVIES] if decision.points else [_END_LEVIES]
        case "fighting":
            return [_BATTLE]
    return []


def _first_move(scene: Scene[View]) -> list[Step]:
    """Told of the group that can gain most without a fight, or else of the largest."""
    places = scene.view.places
    moves = [
        (offer.arguments["start"], offer.arguments["path"][-1])
        for offer in scene.offers
        if offer.verb is a.Move
    ]
    if not moves:
        return []

    def gain(start: str, end: str) -> int:
        return 0 if end in places else max(0, PLACES[end].vp - PLACES[start].vp)

    start, end = max(sorted(moves), key=lambda move: (gain(*move), len(places[move[0]])))
    stack = f'[data-stack="{scene.seat} {start}"] .piece'
    blocks = Step(
        "blocks",
        _("These are your blocks"),
        _(
            "The letter is when a block acts in battle, the number is what it hits on, and the "
            "pips are its strength. The enemy sees only their backs."
        ),
        stack,
    )
    pick = Step(
        "pick",
        _("Pick a group"),
        _("Pick some blocks in %(city)s, or the city for them all.", city=place_name(start)),
        f'{stack}, #board [data-thing="place:{start}"]',
        done_by=_MOVES,
        unless=CHOOSING,
    )
    prizes = [_prize(end)] if gain(start, end) else []
    return [blocks, pick, *prizes, _DESTINATION]


def _prize(city: str) -> Step:
    spot = f'#board [data-thing="place:{city}"]'
    return Step(
        "prize",
        _("Take %(city)s", city=place_name(city)),
        ngettext(
            "Gold places are in reach. This one is empty, and worth %(num)d point. "
            "You can undo a move.",
            "Gold places are in reach. This one is empty, and worth %(num)d points. "
            "You can undo a move.",
            PLACES[city].vp,
        ),
        spot,
        done_by=_MOVES,
        unless=f"{spot}:not(.lit)",
    )
