"""Tips for battles."""

from rostra.bots.coach import Tip
from rostra.engine.actions import Action
from rostra.engine.text import Text, _, number
from rostra.games.caesar.actions import Fight, Fire, Hit, Perish, Retreat, SeaRetreat, Surprise
from rostra.games.caesar.bot.battles import DIE
from rostra.games.caesar.bot.board import Board
from rostra.games.caesar.bot.coach.phrases import both, lit, worth
from rostra.games.caesar.initiative import LAST_ROUND
from rostra.games.caesar.names import block_name, place_name
from rostra.games.caesar.page.wording import block_names
from rostra.games.caesar.tables import BLOCKS, LEADERS


def tip(board: Board, action: Action) -> Tip:
    match action:
        case Surprise(place):
            reason = _("Your strongest attack is there, and all of it will fire first.")
            return Tip(_("Surprise in %(place)s", place=place_name(place)), reason, lit([place]))
        case Fight(place):
            reason = _("It is your surest battle, and a place that you have won is a refuge.")
            return Tip(_("Fight at %(place)s", place=place_name(place)), reason, lit([place]))
        case Fire(blocks):
            move = _("Fire with %(blocks)s", blocks=block_names(blocks))
            return Tip(move, _why_fire(board, blocks), lit(blocks=blocks))
        case Retreat(to, blocks):
            return _retreat(board, to, blocks)
        case SeaRetreat(to, block):
            return _retreat(board, to, (block,))
        case Perish(block):
            reason = _("In round 4 an attacker must leave, and it has no way out.")
            move = _("Let %(block)s perish", block=block_name(block))
            return Tip(move, reason, lit(blocks=[block]))
    assert isinstance(action, Hit)
    move = _("Take the hit on %(block)s", block=block_name(action.block))
    reason = _("Of your strongest blocks, it is the one that can best spare a step.")
    return Tip(move, reason, lit(blocks=[action.block]))


def _field(board: Board) -> str:
    assert board.view.battle is not None, "no battle is being fought"
    return board.view.battle.place


def _strengths(board: Board) -> Text:
    pieces = [piece for piece in board.view.places[_field(board)] if not piece.reserve]
    ours = sum(piece.strength or 0 for piece in pieces if piece.side == board.side)
    theirs = sum(piece.strength or 0 for piece in pieces) - ours
    return _("Your strength in the fight is %(ours)d against %(theirs)d.", ours=ours, theirs=theirs)


def _why_fire(board: Board, blocks: tuple[str, ...]) -> Text:
    strength = {piece.id: piece.strength or 0 for piece in board.view.places[_field(board)]}
    hits = sum(strength[block] * BLOCKS[block].firepower for block in blocks) / DIE
    volley = _("Hits to expect: %(hits)s.", hits=number(hits, "0.0"))
    return both(_strengths(board), volley)


def _retreat(board: Board, to: str, blocks: tuple[str, ...]) -> Tip:
    assert board.view.battle is not None, "no battle is being fought"
    attacking = board.view.contests[_field(board)].attacker == board.side
    if attacking and board.view.battle.round == LAST_ROUND:
        reason = _("In round 4 an attacker must retreat.")
    elif LEADERS.issuperset(blocks):
        reason = both(_strengths(board), _("A leader who dies gives the enemy a point."))
    else:
        reason = both(_strengths(board), _("Staying is likely to cost more than it wins."))
    if to not in board.ours and (prize := worth(to)):
        reason = both(reason, prize)
    move = _("Retreat %(blocks)s to %(place)s", blocks=block_names(blocks), place=place_name(to))
    return Tip(move, reason, lit([to], blocks))
