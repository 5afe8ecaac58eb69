"""`rostra show`: a record as one reader sees it."""

from typing import Annotated

from typer import Option

from rostra.bots.sitting import Sitting
from rostra.cli import files
from rostra.cli.arguments import AsJson, RecordPath
from rostra.cli.language import Language, speak_for
from rostra.cli.output import print_json
from rostra.cli.reporting import MapPath, Papers, map_png
from rostra.cli.telling import RECENT_LINES, log_lines, print_log, print_position, print_prompt
from rostra.engine.errors import BadInput
from rostra.engine.match import require_seat
from rostra.engine.sight import sight
from rostra.engine.text import _
from rostra.render.presenter import presenter_of, scene_of


def show(
    file: RecordPath,
    seat: Annotated[
        str | None, Option("--seat", metavar="SEAT", help="By default, a spectator.")
    ] = None,
    as_json: AsJson = False,
    language: Language = None,
    geojson: Annotated[
        bool, Option("--geojson", help="Print the regions as GeoJSON, with what is known of each.")
    ] = False,
    map_path: MapPath = None,
) -> None:
    """Print the position as a seat or a spectator sees it."""
    sitting = Sitting.decode(files.read(file))
    match = sitting.match
    speak_for(match, language)
    if seat is not None:
        require_seat(match.terms.seats, seat)
    regions = presenter_of(match.game).geojson(match.view(seat)) if geojson else None
    if geojson and regions is None:
        raise BadInput(_("%(game)s has no regions to export as GeoJSON.", game=match.game.title))
    if map_path:
        papers = Papers(maps={map_path: map_png(sitting, seat)})
        papers.require_writable(file)
        papers.write()
    if geojson:
        print_json(regions)
        return
    if as_json:
        print_json(sight(match, seat))
        return
    presenter, scene = presenter_of(match.game).among(sitting.names), scene_of(match, seat)
    recent = log_lines(presenter.read_by(scene.view), sitting.log, seat)[-RECENT_LINES:]
    print_position(presenter, scene)
    print_log(recent)
    print_prompt(presenter, scene)
