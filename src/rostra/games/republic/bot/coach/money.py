"""Words for the Revenue Phase, and for ransoms."""

from rostra.bots.coach import Tip
from rostra.engine.text import _, series
from rostra.games.republic import board
from rostra.games.republic.actions import Bodyguard, Contribute, Ransom, Redistribute, TakeSpoils
from rostra.games.republic.bot.coach.tips import both, men, words
from rostra.games.republic.bot.mind import Mind
from rostra.games.republic.bot.money import state_needs
from rostra.games.republic.bot.search.perils import lacking
from rostra.games.republic.counsel import standing
from rostra.games.republic.first_edition.moves import PledgeGift
from rostra.games.republic.page.wording import name, names, talents
from rostra.games.republic.revenue.contributions import shortage
from rostra.games.republic.rows import row_for
from rostra.games.republic.tables import CONTRIBUTIONS


@words(TakeSpoils)
def _spoils(action: TakeSpoils, mind: Mind) -> Tip:
    if taken := (*action.provinces, *action.premiums, *action.multiples):
        reason = _("The money is worth more than the risk to these men’s good names.")
        return Tip(_("Profit from %(sources)s", sources=names(taken)), reason)
    reason = _("The gain is too small for the risk of a trial or of the people’s anger.")
    return Tip(_("Take no spoils"), reason)


@words(Redistribute)
def _redistribute(action: Redistribute, mind: Mind) -> Tip:
    rome, purses = mind.rome, {who: n for who, n in action.balances.items() if n}
    left = mind.me.talents + sum(
        rome.senators[who].talents - n for who, n in action.balances.items()
    )
    shares = [_("%(sum)s with %(name)s", sum=talents(n), name=name(s)) for s, n in purses.items()]
    shares += (
        [_("%(sum)s in the faction treasury", sum=talents(left))] if left or not purses else []
    )
    move = _("Keep %(shares)s", shares=series(shares))
    guard = _("The faction treasury pays for counter-bribes when a rival courts your senators.")
    if not purses:
        return Tip(move, guard)
    richest = name(max(purses, key=purses.__getitem__))
    rivals = [s.id for s in standing.pretenders(rome) if not mind.owns(s.id)]
    reason = _(
        "%(name)s can spend his purse on gifts, knights and bribes, and it makes him dear to buy.",
        name=richest,
    )
    if rivals and len(purses) > 1 and not rome.solitaire:
        reason = _(
            "%(name)s may stand for Consul for Life, and only senators’ own talents buy votes.",
            name=name(rivals[0]),
        )
    return Tip(move, both(reason, guard) if left else reason, men(purses))


@words(Contribute, PledgeGift)
def _contribute(action: Contribute | PledgeGift, mind: Mind) -> Tip:
    rome, who = mind.rome, {"name": name(action.senator), "sum": talents(action.talents)}
    gain = row_for(CONTRIBUTIONS, action.talents).influence if action.talents else 0
    if shortage(rome) > 0:
        short = talents(shortage(rome))
        reason = _("The State is %(sum)s short of its bills. If it fails, all lose.", sum=short)
    elif needs := max(0, state_needs(rome)) or lacking(rome):
        short = talents(needs)
        reason = _("The State lacks %(sum)s for its bills, its wars and a bad year.", sum=short)
    else:
        reason = _("You can spare it.")
    if gain:
        now = rome.senators[action.senator].influence
        rise = _("It raises his influence from %(now)d to %(then)d.", now=now, then=now + gain)
        reason = both(reason, rise)
    if isinstance(action, PledgeGift):
        move = _("Pledge %(sum)s of %(name)s, if %(who)s gives too", who=names(action.needs), **who)
        return Tip(move, reason, men([action.senator]))
    return Tip(_("Have %(name)s give the State %(sum)s", **who), reason, men([action.senator]))


@words(Bodyguard)
def _bodyguard(action: Bodyguard, mind: Mind) -> Tip:
    influence = mind.rome.senators[action.senator].influence
    return Tip(
        _("Give %(name)s the Open Bodyguard", name=name(action.senator)),
        _("With %(num)d influence he will draw assassins.", num=influence),
        men([action.senator]),
    )


@words(Ransom)
def _ransom(action: Ransom, mind: Mind) -> Tip:
    captive = mind.rome.senators[action.senator]
    return Tip(
        _("Ransom %(name)s for %(sum)s", name=name(captive.id), sum=talents(board.ransom(captive))),
        _("His %(num)d influence counts for nothing while he is a captive.", num=captive.influence),
        men([captive.id]),
    )
