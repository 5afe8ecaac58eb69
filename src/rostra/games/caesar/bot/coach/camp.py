"""Tips for deployment, levies and winter."""

from rostra.bots.coach import Tip
from rostra.engine.actions import Action
from rostra.engine.text import Text, _
from rostra.games.caesar.actions import AddStep, Deploy, Disband, Dock, EndLevies, Levy, Swap
from rostra.games.caesar.bot.board import Board
from rostra.games.caesar.bot.coach.phrases import both, home_of, lit, menace, worth
from rostra.games.caesar.bot.geography import BY_LAND, VICTORY_CITIES
from rostra.games.caesar.names import block_name, place_name
from rostra.games.caesar.tables import LEADERS, NAVIS
from rostra.games.caesar.winter import supply


def tip(board: Board, action: Action) -> Tip:
    match action:
        case Swap(block, other):
            move = _(
                "Swap %(block)s with %(other)s", block=block_name(block), other=block_name(other)
            )
            reason = _("The better of the two then stands nearer to the enemy.")
            return Tip(move, reason, lit(blocks=(block, other)))
        case Deploy():
            return Tip(_("Deploy"), _("This line-up will do, and the enemy cannot see it."))
        case Levy(block, city):
            move = _("Raise %(block)s in %(city)s", block=block_name(block), city=place_name(city))
            return Tip(move, _why_levy(board, block, city), lit([city], [block]))
        case AddStep(block):
            move, city = (
                _("Add a step to %(block)s", block=block_name(block)),
                home_of(board, block),
            )
            return Tip(move, _why_levy(board, block, city), lit([city], [block]))
        case EndLevies():
            idle = _("No levy that is open to you would help.")
            return Tip(
                _("End levies"), idle if board.decision.points else _("You have no levy left.")
            )
        case Dock(block, port):
            move = _(
                "Bring %(block)s into %(port)s", block=block_name(block), port=place_name(port)
            )
            fed = _("The port can feed it through the winter, and it adds to the garrison.")
            full = _("Every port of yours on that sea is full, so a block must go afterwards.")
            return Tip(
                move, fed if board.stack(port).count < supply(port) else full, lit([port], [block])
            )
        case Disband(block):
            city = home_of(board, block)
            reason = _(
                "%(city)s feeds only %(num)d blocks, and this one is the least loss.",
                city=place_name(city),
                num=supply(city),
            )
            return Tip(
                _("Disband %(block)s", block=block_name(block)), reason, lit([city], [block])
            )
    return Tip(_("End winter"), _("Every block is fed, and a disbanded block loses its steps."))


def _why_levy(board: Board, block: str, city: str) -> Text:
    if block in LEADERS and block in board.ours[city]:
        return _("A leader who dies gives the enemy a point, so keep him strong.")
    if danger := menace(board, city):
        return both(worth(city), danger)
    if block in NAVIS:
        return _("A fleet carries your armies across the sea, and can take a port by itself.")
    if city in VICTORY_CITIES and board.stack(city).count == 1:
        return both(worth(city), _("Only one block holds it."))
    wanted = [each for each in VICTORY_CITIES if not board.is_friendly(each)]
    if not wanted:
        return _("A levy that is not spent is lost.")
    return _(
        "It strengthens your force in %(place)s, whose nearest prize is %(city)s.",
        place=place_name(city),
        city=place_name(min(wanted, key=BY_LAND[city].__getitem__)),
    )
