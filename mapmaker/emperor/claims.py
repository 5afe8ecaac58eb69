"""Deals the provinces out to the territories, as the `land` column of a map's table says."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Final

import shapely
from shapely import MultiPoint, Point

from mapmaker.emperor.plan import Plan
from mapmaker.emperor.provinces import Piece
from mapmaker.geometry import bent, polygons

TERM: Final = re.compile(r"([a-z]{3})((?:/[^/~@]+)*)([~@].+)?")
# A territory with less of its land in one country than this is part of none.
MAIN_SHARE: Final = 0.8

Shares = dict[str, list[Piece]]


@dataclass(frozen=True)
class Claim:
    """A territory's claim on some provinces. Rivals share them out by their seeds."""

    territory: str
    seeds: list[Point]
    cuts: bool


def deal(plan: Plan, pieces: list[Piece], lands: Mapping[str, str]) -> tuple[Shares, list[Piece]]:
    """Each territory's pieces, and the pieces that are out of play."""
    claims = _claims(plan, lands)
    known = {(piece.code, name) for piece in pieces for name in piece.names}
    if unknown := {key for key in claims if key[1]} - known:
        raise ValueError(f"{plan.name}.csv names provinces that do not exist: {sorted(unknown)}")
    shares: Shares = {name: [] for name in lands}
    rest = []
    for piece in pieces:
        keys = [(piece.code, name) for name in (*sorted(piece.names), "")]
        rivals = next((claims[key] for key in keys if key in claims), None)
        if rivals is None or not piece.playable:
            rest.append(piece)
            continue
        for name, part in _share(plan, piece, rivals):
            shares[name].append(part)
    if empty := [name for name, own in shares.items() if not own]:
        raise ValueError(f"These territories of {plan.name} get no land: {empty}")
    return shares, rest


def countries(shares: Shares) -> dict[str, str]:
    """The country of which each territory is a region, or "" for whole countries and groups."""
    main = {}
    for name, own in shares.items():
        areas: defaultdict[str, float] = defaultdict(float)
        for piece in own:
            areas[piece.country] += piece.shape.area
        largest = max(areas, key=areas.__getitem__)
        main[name] = largest if areas[largest] > MAIN_SHARE * sum(areas.values()) else ""
    regions = Counter(main.values())
    return {name: country if regions[country] > 1 else "" for name, country in main.items()}


def _claims(plan: Plan, lands: Mapping[str, str]) -> dict[tuple[str, str], list[Claim]]:
    """By country and province. The province "" is the rest of the country."""
    claims: defaultdict[tuple[str, str], list[Claim]] = defaultdict(list)
    for territory, land in lands.items():
        for term in land.split(";"):
            if not (match := TERM.fullmatch(term)):
                raise ValueError(f"The land of {territory} cannot be read: {term}")
            code, provinces, seeds = match.groups("")
            places = (seed.split() for seed in re.split("[~@]", seeds)[1:])
            points = [Point(plan.point((float(x), float(y)))) for x, y in places]
            for province in provinces.split("/")[1:] or [""]:
                claims[code, province].append(Claim(territory, points, "@" in seeds))
    for key, rivals in claims.items():
        if len(rivals) > 1 and not all(claim.seeds for claim in rivals):
            raise ValueError(f"Several territories claim {key}, so each needs a seed")
    return claims


def _share(plan: Plan, piece: Piece, rivals: list[Claim]) -> list[tuple[str, Piece]]:
    if len(rivals) == 1 and not rivals[0].cuts:
        return [(rivals[0].territory, piece)]
    owners = {seed: claim.territory for claim in rivals for seed in claim.seeds}
    if not rivals[0].cuts:
        return [(owners[min(owners, key=piece.shape.centroid.distance)], piece)]
    cells = shapely.voronoi_polygons(MultiPoint(list(owners)), extend_to=plan.frame(), ordered=True)
    return [
        (name, replace(piece, shape=part))
        for name, cell in zip(owners.values(), polygons(cells), strict=True)
        for part in polygons(piece.shape & bent(cell))
    ]
