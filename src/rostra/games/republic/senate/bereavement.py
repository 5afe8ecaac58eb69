"""R6.29, R6.113: what the Senate notes of a death. His heir inherits nothing of his business."""

from rostra.games.republic.proposals import named
from rostra.games.republic.session import Senate
from rostra.games.republic.state import Senator


def mourn(senate: Senate, senator: Senator) -> None:
    name = senator.id
    for measure in (*senate.suspended, *([senate.floor] if senate.floor else [])):
        measure.dead.append(name)
        measure.lodged = []
    for names in (senate.elected, senate.willing, senate.stepped_down):
        if name in names:
            names.remove(name)
    if senate.old_chair == name:
        senate.old_chair = None
    if senate.disgraced == name:
        senate.disgraced = None
    senate.rejected = [parts for parts in senate.rejected if name not in named(parts)]
    senate.refused = [parts for parts in senate.refused if name not in named(parts)]
    senate.named = {faction: who for faction, who in senate.named.items() if who != name}
    senate.last_call = False
