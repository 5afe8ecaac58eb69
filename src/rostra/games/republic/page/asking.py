"""For each decision: what is asked, what the others are told, and what passing means."""

from typing import Final

from msgspec import Struct

from rostra.engine.text import Text, _, ngettext
from rostra.games.republic.questions import Kind


class Asking(Struct, frozen=True):
    """The texts may name a question's `senator`, `war`, `province`, `faction` and `number`.

    `sum` is the number in talents.
    """

    topic: Text
    ask: Text
    rule: str
    help: Text | None = None
    passing: Text | None = None
    yes_no: tuple[Text, Text] | None = None


ASKING: Final[dict[Kind, Asking]] = {
    "leader": Asking(
        _("Faction leaders"),
        _("Name your faction leader."),
        "R1.8",
        _("He earns 3 talents a turn and cannot be persuaded away. If he dies, his heir stays."),
    ),
    "first_governor": Asking(_("The first governors"), _("Who governs %(province)s?"), "R1.10"),
    "quit": Asking(
        _("A faction without senators"),
        _("Your last senator is dead. Will you go on?"),
        "R2.11",
        _("If you go on, you take a family from the Curia."),
        yes_no=(_("Quit the game"), _("Go on")),
    ),
    "wronged": Asking(
        _("A broken agreement"),
        _("A term of agreement %(number)d was not kept."),
        "R0.32",
        yes_no=(_("Cancel what I still owe"), _("Let it stand")),
    ),
    "verdict": Asking(_("A dispute"), _("Whose reading is right?"), "R0.33", None, _("Abstain")),
    "spoils": Asking(
        _("Spoils and grain"),
        _("Will you profit from your provinces and your grain?"),
        "R3.4",
        _("A governor who takes spoils may be prosecuted. Dear grain costs popularity."),
    ),
    "rebel_upkeep": Asking(_("The rebel’s army"), _("Your army wants %(number)d talents."), "R3.7"),
    "redistribute": Asking(
        _("Sharing out money"),
        _("Share out your money."),
        "R3.9",
        _(
            "A senator’s own talents buy votes, knights, games and men. The faction treasury is "
            "secret, and pays for counter-bribes and ransoms."
        ),
        _("Leave it as it is"),
    ),
    "contribute": Asking(
        _("Gifts to the State"),
        _("Will you give to the State?"),
        "R3.18",
        _("A gift of 10 talents earns 1 influence, 25 earns 3, and 50 earns 7."),
        _("Done"),
    ),
    "keep_released": Asking(
        _("Released legions"), _("Which released legions does the State keep?"), "R3.21"
    ),
    "bid": Asking(
        _("Auction of an initiative"),
        _("Bid for the next initiative."),
        "R4.3",
        _("The winner draws a card, and may persuade, attract a knight and hold games."),
        _("Pass"),
    ),
    "initiative": Asking(
        _("An initiative"),
        _("It is your initiative."),
        "R4.4",
        _("In this order: persuade a senator, attract a knight, hold games, change your leader."),
        _("End my initiative"),
    ),
    "counter_bribe": Asking(
        _("Counter-bribes"),
        _("Will you pay to spoil this persuasion?"),
        "R4.14",
        _("Each talent from your faction treasury lowers the number by 1."),
        _("Pay nothing"),
    ),
    "bribe": Asking(_("A persuasion"), _("Roll, or raise your bribe."), "R4.15", None, _("Roll")),
    "catiline": Asking(
        _("The Catiline Conspiracy"),
        _("Which faction do you accuse?"),
        "R4.10",
        _("A die’s worth of mortality chits is drawn against it, and costs you popularity."),
    ),
    "lose_fleets": Asking(
        _("Lost fleets"),
        ngettext("Choose the fleet to lose.", "Choose the %(num)d fleets to lose.", 0),
        "R13.96",
    ),
    "leader_dies": Asking(_("An enemy’s death"), _("Which enemy leader dies?"), "R13.85"),
    "peace": Asking(_("An enemy sues for peace"), _("Which war makes peace?"), "R13.85"),
    "ransom": Asking(
        _("A ransom"),
        _("Will you ransom %(senator)s?"),
        "R7.25",
        _("This may be the last chance."),
        _("Leave him"),
    ),
    "consuls": Asking(
        _("Election of the consuls"),
        _("Nominate two consuls."),
        "R6.50",
        _("Each gains 5 influence. One takes the chair, and both may lead armies."),
    ),
    "rome_consul": Asking(
        _("The consuls’ posts"),
        _("Who is to be Rome Consul?"),
        "R6.53",
        _("He chairs the Senate. The Field Consul goes to war first."),
        _("Either"),
    ),
    "pontifex": Asking(
        _("Election of the Pontifex"),
        _("Nominate a Pontifex Maximus."),
        "R10.2",
        _("He gains 5 influence, a veto and priests, for life. He can hold no other office."),
    ),
    "appoint_dictator": Asking(
        _("A Dictator"),
        _("Will you appoint a Dictator?"),
        "R6.56",
        _("If both consuls name the same man, he takes the chair and gains 7 influence."),
        _("Nobody"),
    ),
    "dictator": Asking(
        _("Election of a Dictator"),
        _("Nominate a Dictator, or move on."),
        "R6.57",
        _("He takes the chair, gains 7 influence, and fights with a Master of Horse."),
        _("No Dictator"),
    ),
    "master_of_horse": Asking(
        _("The Master of Horse"),
        _("Appoint a Master of Horse."),
        "R6.58",
        _("He gains 3 influence, and adds his military to the Dictator’s."),
    ),
    "censor": Asking(
        _("Election of the Censor"),
        _("Nominate a Censor."),
        "R6.60",
        _("He gains 5 influence, and may prosecute."),
    ),
    "fine": Asking(_("A fine"), _("Will you fine a governor?"), "R13.61", None, _("No fine")),
    "prosecute": Asking(
        _("Prosecutions"),
        _("Bring a charge, or end the prosecutions."),
        "R6.62",
        _("One major charge is allowed, or two minor ones."),
        _("End the prosecutions"),
    ),
    "governors": Asking(
        _("Election of governors"),
        _("Nominate a governor."),
        "R6.75",
        _("A governor leaves Rome, and his votes go with him."),
    ),
    "last_governor": Asking(
        _("The last governor"), _("Which province does %(senator)s govern?"), "R6.76"
    ),
    "legate": Asking(
        _("A legate"),
        _("Will %(senator)s go to %(province)s himself?"),
        "R13.68",
        yes_no=(_("Send a legate"), _("Go in person")),
    ),
    "business": Asking(
        _("Other business"),
        _("Put a proposal, or adjourn."),
        "R6.85",
        _("Raise forces first, then send them. Sending the chair to war closes the Senate."),
        _("Adjourn"),
    ),
    "tribune": Asking(
        _("A Tribune’s proposal"), _("Your Tribune has the floor."), "R6.41", None, _("Forfeit")
    ),
    "deciding_vote": Asking(
        _("A deciding vote"),
        _("Name your choice in secret."),
        "R6.19",
        _("The choice with the most votes behind it is elected."),
        _("Name nobody"),
    ),
    "consent": Asking(_("Consent"), _("Do you consent?"), "R6.15"),
    "advocate": Asking(
        _("An advocate"),
        _("Who speaks for the accused?"),
        "R10.70",
        _("His oratory is set against the prosecutor’s, with 3 influence at stake."),
        _("He himself"),
    ),
    "vote": Asking(_("A vote"), _("Cast your votes."), "R6.28"),
    "step_down": Asking(
        _("A unanimous defeat"),
        _("Every other faction voted against %(senator)s."),
        "R6.34",
        yes_no=(_("Step down"), _("Lose 1 influence")),
    ),
    "last_call": Asking(
        _("Last call"),
        _("Last call before the Senate moves on."),
        "R6.17",
        _("This is the last chance for a Tribune, a law or an assassin."),
        _("Pass"),
    ),
    "counter_tribune": Asking(
        _("A Tribune"),
        _("%(faction)s uses a Tribune. Will you stop him?"),
        "R6.44",
        None,
        _("Pass"),
    ),
    "graft": Asking(
        _("Graft"),
        _("The Tribune wants %(sum)s of %(senator)s."),
        "R13.57",
        yes_no=(_("Pay"), _("Refuse")),
    ),
    "mob": Asking(
        _("The mob"), _("Will you set the mob on %(faction)s?"), "R13.59", None, _("Pass")
    ),
    "bodyguards": Asking(
        _("An assassination"), _("An assassin strikes. Will you play bodyguards?"), "R6.111"
    ),
    "win_exile": Asking(
        _("An exile’s gratitude"),
        _("Will you try to win %(senator)s?"),
        "R12.7",
        _("He joins his chief backer if two dice show no more than his loyalty."),
        yes_no=(_("Try to win him"), _("Let him be")),
    ),
    "repopulate": Asking(_("Filling the Senate"), _("Take a senator from the Forum."), "R6.120"),
    "new_alliance": Asking(_("A new alliance"), _("Which war does the alliance end?"), "R13.92"),
    "recruit": Asking(
        _("Private levies"), _("Will %(senator)s buy troops?"), "R13.66", None, _("Buy none")
    ),
    "attack_order": Asking(
        _("The order of attack"), _("Who attacks the %(war)s first?"), "R7.3", None, _("Any order")
    ),
    "cleopatra": Asking(_("Cleopatra"), _("Will you play Cleopatra?"), "R13.42", None, _("Pass")),
    "land_battle": Asking(
        _("After a naval victory"),
        _("%(senator)s has won at sea. Does he fight on land at once?"),
        "R7.17",
        yes_no=(_("Fight"), _("Wait a turn")),
    ),
    "desertion": Asking(
        _("Desertion"), _("Will your veterans leave the rebel?"), "R7.26", None, _("They stay")
    ),
    "proscription": Asking(
        _("Proscription"), _("Will you play Proscription?"), "R13.60", None, _("Pass")
    ),
    "proscribe": Asking(
        _("Proscription"),
        _("Will %(senator)s proscribe every knight?"),
        "R13.60",
        _("He takes a die’s worth of talents for each, and your faction never gains another."),
        yes_no=(_("Proscribe"), _("Decline")),
    ),
    "rebel_war": Asking(_("The rebel’s wars"), _("Which war does he attack next?"), "R9.11"),
    "trade": Asking(_("Trading cards"), _("Will you trade cards?"), "R8.1", None, _("Done")),
    "play_cards": Asking(
        _("Statesmen and concessions"),
        _("Play statesmen and concessions."),
        "R8.2",
        _("A statesman joins your faction. A concession pays its holder."),
        _("Done"),
    ),
    "discard": Asking(_("The hand limit"), _("Discard down to five cards."), "R8.7"),
    "victor": Asking(
        _("The victor’s choice"),
        _("Lay down the command, or march on Rome."),
        "R8.8",
        _("A rebel who beats the Senate’s army wins the game. One who fails, dies."),
    ),
    "master_pays": Asking(
        _("The Dictator’s bribes"),
        _("Will %(senator)s pay %(sum)s to the Dictator’s troops?"),
        "R8.11",
        yes_no=(_("Pay"), _("Refuse")),
    ),
    "join_revolt": Asking(
        _("A revolt"),
        _("Who joins the revolt?"),
        "R8.15",
        _("A rebel’s money pays the army. He dies if the revolt fails."),
    ),
    "local_taxes": Asking(
        _("Provincial troops"),
        _("Spend your provinces’ local taxes on troops."),
        "R10.17",
        _("An army or a fleet costs 10 talents, and nothing to keep. What is not spent is lost."),
    ),
    "province_battle": Asking(
        _("After a naval victory"),
        _("%(province)s has won at sea. Does %(senator)s fight on land at once?"),
        "R10.22",
        yes_no=(_("Fight"), _("Wait a turn")),
    ),
    "declare": Asking(
        _("The governors’ loyalty"),
        _("Will any of your governors revolt?"),
        "R10.35",
        _("A rebel governor keeps his province, its troops and all its income."),
        _("All stay loyal"),
    ),
    "rebel_troops": Asking(
        _("The rebel’s army"),
        _("Your army wants %(number)d talents."),
        "R10.43",
        _("Every unit costs 2 talents, and so does each point of a province’s base strength."),
    ),
    "keep_fleets": Asking(
        _("Released fleets"), _("How many released fleets does the State keep?"), "R10.43"
    ),
    "march": Asking(
        _("The rebel’s road"),
        _("Does %(senator)s march on Rome, or stay in %(province)s?"),
        "R10.44",
        _("Only a march can take Rome. If he stays, he wins only if the State collapses."),
        yes_no=(_("March on Rome"), _("Stay")),
    ),
    "send_troops": Asking(
        _("Help for the rebel"),
        _("Will a rebel province send troops to %(senator)s?"),
        "R10.46",
        _("Troops that cross the sea must get past the Senate’s fleets."),
        _("Send none"),
    ),
    "lose_escorts": Asking(_("Lost fleets"), _("Choose the %(number)d fleets to lose."), "R10.47"),
}
