"""Every kind of decision, and the two kinds of step that the sequence of play is made of."""

from typing import Literal

from msgspec import Struct

from rostra.games.republic.actions import Answer

# Each comment gives the fields of `Question` that say what it is about, and then the answers.
Kind = Literal[
    "leader",  # R1.8: NameLeader
    "first_governor",  # R1.10, province: Govern
    "quit",  # R2.11: Decide (yes quits)
    "wronged",  # R0.32, number of the agreement: Decide (yes cancels its own terms)
    "verdict",  # R0.33, number of the dispute: ChooseFaction (whose reading), Pass
    "spoils",  # R3.4, sealed: TakeSpoils
    "rebel_upkeep",  # R3.7, number is the bill: PayArmy
    "redistribute",  # R3.9, open: Redistribute, Give, Bodyguard, Pass
    "contribute",  # R3.18, open, number is 1 after the warning: Contribute, PledgeGift, Pass
    "keep_released",  # R3.21: ChooseLegions
    "bid",  # R4.3: Bid, Pass
    # R4.4, number is the first step still open (2 to 5); a later one forgoes the earlier:
    "initiative",  # Persuade, AttractKnight, PressKnights, HoldGames, NameLeader, Pass
    "counter_bribe",  # R4.14: Bribe, Assist, Pass
    "bribe",  # R4.15: Bribe, Pass (roll)
    "catiline",  # R4.10: ChooseFaction
    "lose_fleets",  # R13.95, R13.96, card is the event, number how many: LoseFleets
    "leader_dies",  # R13.85: ChooseCard
    "peace",  # R13.85, choices are the wars: ChooseCard
    "ransom",  # R7.25, senator: Ransom, Pass
    "consuls",  # R6.50: NominateConsuls
    "rome_consul",  # R6.53, sealed, choices: ChooseSenator, Pass
    "pontifex",  # R10.2: Nominate
    "appoint_dictator",  # R6.56, the answers are in `Senate.named`: ChooseSenator, Pass
    "dictator",  # R6.57: Nominate, Pass (move on)
    "master_of_horse",  # R6.58: ChooseSenator
    "censor",  # R6.60: Nominate
    "fine",  # R13.61: ChooseSenator, Pass
    "prosecute",  # R6.62: Prosecute, Pass (end the prosecutions)
    "governors",  # R6.75: NominateGovernor, Together
    "last_governor",  # R6.76, senator, choices are provinces: ChooseCard
    "legate",  # R13.68, senator, province: Decide (yes governs by legate)
    "business",  # R6.85: any proposal of other business, Together, Pass (adjourn)
    "tribune",  # R6.41: any proposal of the step, Defer, Pass (forfeit)
    "deciding_vote",  # R6.19, sealed: a nomination (Together for governors), Pass
    "consent",  # R6.15, sealed, choices are the senators: ChooseSenators (those who consent)
    "advocate",  # R10.70: ChooseSenator, Pass
    "vote",  # R6.27, `Senate.floor`: Vote, Appeal
    "step_down",  # R6.34, senator: Decide (yes steps down)
    "last_call",  # R6.17: any free action, Pass
    "counter_tribune",  # R6.44, sealed, faction whose Tribune it is: React, Pass
    "graft",  # R13.57, senator, number is the price: Decide (yes pays)
    "mob",  # R13.59, sealed, faction that it would strike: React, Pass
    "bodyguards",  # R6.111, `Senate.attempt`: PlayBodyguards
    "win_exile",  # R12.7, senator: Decide (yes tries)
    "repopulate",  # R6.120: ChooseSenator
    "new_alliance",  # R13.92: ChooseCard
    "recruit",  # R13.66, senator: Recruit, Pass
    "attack_order",  # R7.3, sealed, war, choices are its commanders: ChooseSenators, Pass
    "cleopatra",  # R13.42, sealed, senator, war: React, Pass
    "land_battle",  # R7.17, senator, war: Decide (yes fights)
    "desertion",  # R7.26, senator is the attacker: Desert, Pass
    "proscription",  # R13.60, sealed: React, Pass
    "proscribe",  # R13.60, senator: Decide (yes accepts)
    "rebel_war",  # R9.11: ChooseCard
    "trade",  # R8.1, open: OfferTrade, AnswerTrade, Pass
    "play_cards",  # R8.2: PlayCard, Pass
    "discard",  # R8.7, sealed: Discard
    "victor",  # R8.8: LayDown, SoundOut, Rebel, MarchOn
    "master_pays",  # R8.11, senator is the Master of Horse, number the talents: Decide
    "join_revolt",  # R8.15: ChooseSenators (those who join)
    "grain",  # R13.46, for a neutral, choices are its grain: TakeSpoils
    "coalition",  # R11.21, sealed, number is the entry, choices its members: Decide (yes joins)
    "partners",  # R11.21: ChoosePartners
    "priority",  # R11.26, choices are the wars that tie: ChooseCard
    "pick",  # R11.34, number is 1 if it must: PickSpoil, Pass
    "intercede",  # R11.43, sealed, faction that has picked or passed: Intercede, Pass
    "strike",  # R11.50, senator is the target: Strike
    "final_call",  # R11.20, open: any free action, Pass
    "war_orders",  # R11.26: any proposal about forces, Together, Pass
    "levy",  # R11.29: RaiseForces
    "commander",  # R11.27, war: ChooseSenator
    "shares",  # R11.27: ShareUnits
    "surplus",  # R11.49, for a neutral, choices: ChooseCard
    "local_taxes",  # R10.17, sealed: BuyTroops
    "province_battle",  # R10.22, senator, province, war: Decide (yes fights on land)
    "declare",  # R10.35, senator is a commander who has declared: Declare, Pass
    "rebel_troops",  # R10.43, number is the bill: PayTroops
    "keep_fleets",  # R10.43: KeepFleets
    "march",  # R10.44, senator, province: Decide (yes marches on Rome)
    "send_troops",  # R10.46: SendTroops, Pass
    "lose_escorts",  # R10.47, province, number how many: LoseFleets (by province)
]


class Question(Struct, tag="question", omit_defaults=True):
    """A decision, a joint step or a reaction round. All but `answers` is public."""

    kind: Kind
    factions: list[str]
    senator: str = ""
    war: str = ""
    province: str = ""
    faction: str = ""
    card: str = ""
    number: int = 0
    choices: list[str] = []
    done: list[str] = []
    """The factions that have answered."""
    answers: dict[str, Answer] = {}
    """The sealed answers. A view has only the reader's own."""
    consulted: bool = False
    """The standing orders have had their turn."""
    serial: int = 0
    """Which wait of the match it is, once somebody has been awaited."""

    @property
    def topic(self) -> str:
        """The same for a question that is asked again."""
        return " ".join((self.kind, self.card, str(self.number), *self.choices))


class Task(Struct, frozen=True, tag="task", omit_defaults=True):
    """Something that the referee will do unasked: a function marked `@step`, and its arguments."""

    name: str
    arguments: tuple[str | int | bool | None, ...] = ()


Step = Question | Task
