"""The guided turn: the table, then each decision of a year as it comes up."""

from collections.abc import Sequence
from typing import Final

from rostra.engine.actions import Action
from rostra.engine.text import Text, _
from rostra.games.republic import actions as a
from rostra.games.republic import proposals as p
from rostra.games.republic.questions import Kind
from rostra.games.republic.solitaire.actions import PickSpoil
from rostra.games.republic.state import Rome
from rostra.games.republic.view import View
from rostra.render.guide import Step, button
from rostra.render.presenter import Scene


def _act(key: str, title: Text, text: Text, at: str, *verbs: type[Action]) -> Step:
    """Whatever the player answers, the step is over."""
    return Step(key, title, text, at, done_by=[*verbs, a.Pass], tab="board")


_FORM: Final = ".choice form"
_PASS: Final = button(a.Pass)
_BALLOT: Final = f"{button(a.Vote)}, {_FORM}"

_TABLE: Final = (
    Step(
        "goal",
        _("Win with influence"),
        _(
            "This is your faction. When the era ends, the one whose senators have the most "
            "influence wins. Offices and victories bring it, and votes bring those."
        ),
        ".faction.own > header",
        tab="factions",
    ),
    Step(
        "senator",
        _("One of your senators"),
        _(
            "The circle is his votes. MIL helps him in battle, INF is his influence and TAL his "
            "money. Point at any number, or hold a finger on it, to see what it does."
        ),
        ".faction.own .senator:first-of-type",
        tab="factions",
    ),
    Step(
        "rome",
        _("Rome must stand"),
        _(
            "Everybody loses if four wars are active, if the treasury cannot pay a bill, or if "
            "the people revolt. So your rivals are also your partners."
        ),
        ".republic :is(.figures, .threat)",
        tab="rome",
    ),
)
_FORUM: Final = Step(
    "forum",
    _("The Forum"),
    _(
        "Each faction takes an initiative, and draws a card. Wars and new senators are laid out "
        "for all. Other cards go to the hand, which only you see."
    ),
    ".purse .tags",
    tab="board",
)
_SENATE: Final = Step(
    "senate",
    _("The Senate meets"),
    _(
        "The chair proposes, and the factions vote in turn. It elects the consuls and a Censor, "
        "and then deals with the wars. A majority takes friends."
    ),
    ".tally > div",
    tab="board",
)
_NEUTRALS: Final = Step(
    _SENATE.id,
    _("The Senate meets"),
    _(
        "The neutral factions follow fixed habits, and nothing is put to the vote. A coalition "
        "with most of the votes settles the wars, and shares out the offices."
    ),
    ".tally > div",
    tab="board",
)
_CLOSE: Final = Step(
    "close",
    _("That was a whole turn"),
    _(
        "The log tells all that happened. With these buttons you can offer a binding deal, or "
        "have routine questions answered for you. When in doubt, ask the coach for a move."
    ),
    ".openers",
    tab="board",
    after=_SENATE.id,
    last=True,
)

_DECISIONS: Final[dict[Kind, Step]] = {
    "leader": _act(
        "leader",
        _("Choose a leader"),
        _("Nobody can lure him away, so take the man with the most influence."),
        _FORM,
        a.NameLeader,
    ),
    "play_cards": _act(
        "cards",
        _("Play what you can"),
        _("A statesman is one more senator, and a concession is income. Play any, then “Done”."),
        _FORM,
    ),
    "redistribute": _act(
        "money",
        _("Your senators have been paid"),
        _("Money does most in one purse. Press “All” beside your leader, and share it out."),
        _FORM,
        a.Redistribute,
    ),
    "contribute": _act(
        "gift",
        _("Keep your money for now"),
        _("Early on, knights are the better buy. Give when you are rich, or when Rome is poor."),
        _PASS,
    ),
    "initiative": _act(
        "initiative",
        _("Win more votes"),
        _(
            "A knight gives a vote and a talent every turn, and 5 talents make sure of him. "
            "Persuade first only if the odds are good."
        ),
        _FORM,
        a.AttractKnight,
    ),
    "bid": _act(
        "bid",
        _("A spare initiative"),
        _("It buys a card and another try for a knight. Bid a talent or two, or pass."),
        _FORM,
        a.Bid,
    ),
    "counter_bribe": _act(
        "counter-bribe",
        _("A rival courts a senator"),
        _("Your faction treasury can worsen his odds. Save it for when the senator is yours."),
        _FORM,
        a.Bribe,
    ),
    "consuls": _act(
        "consuls",
        _("You have the chair"),
        _("Name one of your own with a rival’s man. That rival’s votes will help to elect both."),
        _FORM,
        p.NominateConsuls,
    ),
    "rome_consul": _act(
        "posts",
        _("Your man is consul"),
        _("The better soldier should go to war, and the other stay as Rome Consul to preside."),
        _FORM,
        a.ChooseSenator,
    ),
    "prosecute": _act(
        "prosecute",
        _("Your man is Censor"),
        _("A conviction costs a rival influence, but it needs a majority. You may charge nobody."),
        _PASS,
        p.Prosecute,
    ),
    "business": _act(
        "business",
        _("You set the business"),
        _("Raise forces, then send them where the odds are good. Adjourn when nothing is urgent."),
        _FORM,
    ),
    "victor": _act(
        "victor",
        _("You have won a war"),
        _("Lay down the command, and keep the glory. A revolt needs a far stronger army."),
        _FORM,
        a.LayDown,
        a.Rebel,
    ),
    "coalition": _act(
        "coalition",
        _("A place in government"),
        _("Only those who govern get offices, so join."),
        button(a.Decide),
        a.Decide,
    ),
    "pick": _act(
        "pick",
        _("Take your share"),
        _("An office brings influence, which wins. A concession or a province brings money."),
        _FORM,
        PickSpoil,
    ),
}

_ELECTION: Final = _act(
    "election",
    _("Your vote"),
    _("An office brings influence. Back your own men and weak rivals, and oppose the leader."),
    _BALLOT,
    a.Vote,
)
_TRIAL: Final = _act(
    "trial",
    _("A trial"),
    _("A vote for is a vote to convict. The accused counts his influence as votes against."),
    _BALLOT,
    a.Vote,
)
_LEVY: Final = _act(
    "levy",
    _("Rome arms"),
    _("Wars are won with legions and fleets. Vote for them if next turn’s bills can be paid."),
    _BALLOT,
    a.Vote,
)
_WAR: Final = _act(
    "war",
    _("An army is to march"),
    _("The bar shows its odds. A victor gains influence, but a war left alone endangers all."),
    ".business .chances",
    a.Vote,
)
_VOTES: Final[dict[type[p.Part], Step]] = {
    p.NominateConsuls: _ELECTION,
    p.Nominate: _ELECTION,
    p.Prosecute: _TRIAL,
    p.RaiseForces: _LEVY,
    p.Deploy: _WAR,
}


def _opening(rome: Rome) -> Sequence[Step]:
    if rome.phase == "senate":
        return [_NEUTRALS if rome.solitaire else _SENATE]
    return [_FORUM] if rome.phase == "forum" else []


def steps(scene: Scene[View]) -> list[Step]:
    rome, question = scene.view.rome, scene.view.question
    if question is None or scene.view.acting_for is None:
        return []
    step = _DECISIONS.get(question.kind) if scene.view.acting_for == scene.seat else None
    if question.kind == "vote" and rome.senate and rome.senate.floor:
        step = _VOTES.get(type(rome.senate.floor.parts[0]))
    closing = [_CLOSE] if rome.phase in ("revenue", "forum") else []
    return [*_TABLE, *closing, *_opening(rome), *([step] if step else ())]
