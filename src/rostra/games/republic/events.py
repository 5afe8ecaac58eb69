"""Every kind of event that the rules log, with the names of its values.

Senators, cards, wars, provinces and factions are ids. A value marked `?` may be None, and one
marked `*` is told only to the factions concerned. The rule id says why it happened, and a change
of treasury, unrest, influence or popularity is always an event of its own.
"""

from typing import Final

KINDS: Final = {
    # Any phase
    "turn": "turn",
    "phase": "phase",
    "era": "era",
    "treasury": "change cause now",  # the cause is a word, an event, a war, a province or a bequest
    "treasury-low": "now",
    "unrest": "change now",
    "influence": "senator change now",
    "popularity": "senator change now",
    "dice-off": "totals",  # by faction or by senator
    "chits": "chits",  # numbers, `chits.BLANK` and `chits.DRAW_TWO`
    "death": "senator faction? cause",  # `deaths.Cause`
    "heir": "senator faction",
    "captured": "senator captor",  # a war or "raiders"
    "ransomed": "senator talents treasury",  # of the talents, those from the faction treasury
    "senator-gained": "senator faction",
    "leader-named": "faction senator",
    "office": "senator office",
    "office-lost": "senator office",
    "eliminated": "faction cards talents",
    "card-played": "faction card",
    "card-returned": "faction card",
    "cards-passed": "faction to number cards*",
    "cards-shown": "faction cards to",  # to nobody in particular is to all
    "concession-granted": "concession senator",
    "concession-returned": "concession senator",
    "concession-destroyed": "concession senator?",
    "profit": "senator concession talents",
    "losses": "place? legions fleets",  # a commander, a war, a province or "reserve"; numbers
    "force-home": "commander? war legions fleets",
    "province-created": "province developed",
    "province-developed": "province",
    "province-revolts": "province",
    "governor": "senator province term",
    "governor-home": "senator province",
    "consul-for-life": "senator",
    "bankrupt": "cause owed treasury",
    "collapse": "cause",
    "ended": "ending winner?",
    # Set-up
    "seating-order": "factions",
    "families-dealt": "faction senators",
    "hands-dealt": "aside cards*",
    # Revenue
    "raid": "province held",
    "disorder": "province held",
    "income": "faction talents",  # by senator
    "spoils": "senator province talents",
    "rebel-upkeep": "payers treasury released",
    "redistributed": "faction changes",  # by senator
    "gift": "faction to senator? talents?",  # others learn no amount from a faction treasury
    "bodyguard": "senator kept",
    "development": "province developed",
    "tribute": "province talents",
    "bequest-seized": "senator card talents",
    "bills-due": "treasury bills",  # `forecast.bills`
    "contribution": "senator talents",
    "shortfall-covered": "senator talents",
    "bankruptcy-looms": "short",
    "bills": "bills",
    # Forum
    "bid": "senator talents",
    "auction-won": "faction senator? talents",
    "initiative": "faction number event",  # whether a random event follows
    "card-drawn": "faction card?",  # others learn no Faction card
    "family-arrives": "senator",
    "family-joins-statesman": "card senator",
    "conspiracy": "faction chits",
    "event": "event level",
    "event-void": "event",
    "storm": "fleets",
    "rhodians-arrive": "fleets",
    "rhodians-leave": "",
    "pretender": "province level",
    "persuasion": "senator target",
    "bribe": "senator talents base",
    "counter-bribe": "faction talents base",
    "persuasion-rolled": "senator target faction base omens won",  # the modifiers make the base
    "blackmail": "senator",
    "knight": "senator talents won",
    "knights-pressed": "senator knights talents",
    "games": "senator games talents",
    "ravage": "card concession",  # a war, a leader or "natural_disaster"
    "curia-roll": "card leaves",
    # Wars and enemy leaders
    "war-drawn": "war status held_back",
    "war-active": "war",
    "war-imminent": "war",
    "war-defeated": "war",
    "war-shuffled-back": "war",
    "war-unprosecuted": "war",
    "alliance": "war",
    "leader-joins": "leader war",
    "leader-waits": "leader",
    "leader-takes-refuge": "leader wars",
    "leader-gone": "leader",
    # Population
    "speech": "senator? total no_recruitment mob",
    # Senate
    "senate-step": "step",
    "measure": "measure parts means faction? chair?",  # its number; its parts as actions
    "consent": "given refused",
    "consent-offered": "senator yes",
    "call-order": "factions",
    "votes": "measure faction cast ayes noes",  # by senator: side, votes, and those bought
    "measure-ended": "measure parts how ayes noes",  # `verdict.How`
    "unanimous-defeat": "senator",
    "stepped-down": "senator",
    "deciding-vote": "election choices senators",  # an office, "consuls" or a province
    "floor-claimed": "faction using step?",  # "tribune" or a statesman
    "claim-forfeited": "faction",
    "veto": "faction using measure",  # the same, or `pontifex.VETO`
    "vote-suspended": "measure",
    "vote-resumed": "measure",
    "tribune-attacked": "card senator price",
    "tribune-cancelled": "",
    "mob-incited": "senator faction chits",
    "consuls-elected": "senators",
    "dictator-named": "faction senator?",
    "fined": "senator talents unpaid",
    "prosecutor": "senator accused",
    "advocate": "senator? accused",
    "appeal": "senator total result votes",
    "trial": "senator votes",
    "verdict": "senator guilty",
    "legate": "senator province",
    "force-sent": "commander master? war legions fleets",
    "law": "faction card repeal",
    "sacrifice": "senator talents treasury",
    "assassination": "senator target result",  # before any Secret Bodyguard
    "assassination-ended": "senator target killed caught",
    "motion": "faction text",
    "motion-closed": "faction text sides ayes noes",
    "agenda": "faction entries",
    "chair-forfeited": "faction",
    "adjourning": "faction",
    "senate-closed": "",
    # Combat
    "recruited": "senator legions fleets treasury",
    "attack-order": "war senators",
    "no-battle": "commander war",
    "cleopatra-allies": "senator talents",
    "military-rolled": "senator military",
    "battle": "commander war sea total result",
    "veteran": "legion senator?",
    "desertion": "faction legions commander?",
    "proscribed": "senator knights talents",
    "revolt-fails": "senator",
    "rebel-triumphs": "senator ending",
    # Revolution
    "trade-offered": "faction to give* ask*",
    "trade-declined": "faction to",
    "discarded": "faction cards",
    "legion-sounded": "commander legion follows",
    "marches-on": "commander war",
    "revolt-declared": "senator strength",
    "revolt": "senator senators legions",
    # Advanced rules
    "troops-raised": "province senator armies fleets talents",  # the talents that he added
    "troops-lost": "place armies fleets",  # a province or the civil war; provincial units
    "province-attacked": "war province",
    "province-defenceless": "province",
    "victory-unsupported": "province war",
    "province-allied": "province war",
    "province-restored": "province",
    "war-repelled": "war",
    "war-discarded": "war",
    "fleet-sounded": "commander follows",
    "revolt-displaced": "senator",
    "province-rebels": "province senator",
    "governor-revolts": "senator senators",  # all the rebels
    "rebel-income": "senator province talents",
    "fleets-released": "fleets",
    "rebel-marches": "senator legions armies sea",
    "troops-sent": "province legions armies",
    "interception": "province total result",
    "troops-land": "province",
    "troops-turned-back": "province",
    "province-assaulted": "commander province",
    "veterans-settled": "senator legions",
    "veterans-recalled": "senator legions treasury",
    # Exile and the first edition
    "exiled": "senator faction",
    "exile-recalled": "senator faction?",
    "exile-courted": "senator faction base won",
    "last-card": "",
    "family-from-deck": "card",
    "hand-shuffled-in": "faction",
    "gift-pledged": "senator talents needs",  # by faction
    "pledge-withdrawn": "senator",
    "pledge-dropped": "senator",
    "assisted": "faction talents base",
    "abandoned": "faction senator",
    "loss-rolled": "legion",  # whether it is a legion
    "veterans-muster": "senator legions",
    # One or two players
    "neutral-named": "faction party senators",  # its extra families
    # The choice is a key of `page.lines.solitaire.CHOICES`, and says which of the rest it has:
    "guideline": "faction party choice senator target province item card cards talents kept to",
    "dominance": "totals",  # the votes, in its order
    "coalition": "factions",
    "coalition-refused": "factions refusing",
    "crisis": "",
    "plan": "wars strength? peace",
    "decree": "parts",
    "pick": "faction item senator",  # a pass has neither
    "intercession": "faction using",
    "pick-undone": "faction item",
    "left-over": "item senator",
    "land-bill-due": "bill senator",
    "land-bill": "bill senator cosponsor",
    "land-bill-failed": "",
    "named-for-life": "senator",
    "check-called": "faction target",
    "check": "target totals",
    "rome-lasted": "factions",  # the players who have not won
    # Agreements
    "agreement-offered": "agreement factions terms",
    # Accepted, binding, declined, withdrawn, cancelling, cancelled, lapsed or finished:
    "agreement": "agreement faction? status",
    "term": "agreement term faction status",  # `terms.Status`
    "dispute": "dispute agreement term faction reading",
    "dispute-settled": "dispute votes faction met",
}
