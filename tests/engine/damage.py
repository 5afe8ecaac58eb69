"""Random damage to a JSON value."""

import copy

JUNK = [None, True, 0, -1, 7, 2**70, 1.5, "", "junk", "é\n%s", [], ["junk"], [[]], {}, {"junk": 1}]


def slots(value):
    keys = value if isinstance(value, dict) else range(len(value))
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list):
            yield from slots(value[key])


def damaged(value, rng):
    """A copy with one part removed, or replaced by junk or by another part."""
    value = copy.deepcopy(value)
    everywhere = list(slots(value))
    holder, key = rng.choice(everywhere)
    way = rng.randrange(4)
    if way == 0:
        del holder[key]
    elif way == 1:
        holder[key] = rng.choice(JUNK)
    else:
        parts = [other[k] for other, k in everywhere if type(other[k]) is type(holder[key])]
        holder[key] = copy.deepcopy(rng.choice(parts))
    return value
