"""Every route, and who may use it. A route that is missing here fails `test_roles.py`.

A line gives the roles that get through, the status that they get, and a body. Any other role must
get 403 if it is at the table and 401 if it is not, unless `refusal` says otherwise. A route with
`{match_id}` is also tried at a private table, where outsiders must be told that there is no match.

The table is an Imperium match played by posts, in its second turn. In a body, `$at`, `$seal`,
`$edit` and `$role` are filled in. Where success would end the scene, the request is one that is
refused, with 409 for instance, only after the role has been admitted.
"""

from dataclasses import dataclass, field

HOST = {"host"}
SEATED = {"seat", "other seat"}
AT_TABLE = SEATED | HOST
OUTSIDERS = {"stranger", "spectator", "seat elsewhere", "removed player"}
ANYONE = AT_TABLE | OUTSIDERS
ACCOUNTS = {"spectator", "host"}
"""The spectator is signed in, and so is the host, who has no seat."""
GUESTS = ANYONE - ACCOUNTS
NOBODY = set()

PAGE = "/matches/{match_id}"
API = "/api/matches/{match_id}"
ORDERS = {"at": "$at", "action": {"verb": "orders", "text": ""}}
EDIT = {"at": "$at", "text": "$edit"}
PASTE = {"text": "", "zone": "UTC", "resolve": "never", "seal": "$seal"}
TAKEN_SEAT = {"name": "Cato", "seat": "Julii"}
NEWCOMERS = ANYONE - SEATED - {"removed player"}
GUESS = "not the password"
NO_DESTINATION = {"verb": "remove", "id": "none"}


@dataclass
class Route:
    method: str
    path: str
    may: set[str] = field(default_factory=lambda: ANYONE)
    status: int = 200
    json: dict | None = None
    form: dict | None = None
    refusal: int | None = None
    names: dict = field(default_factory=dict)
    """The path's parameters, where the scene's usual ones will not do."""

    def __str__(self):
        return f"{self.method} {self.path}"


def get(path, *more, **named):
    return Route("GET", path, *more, **named)


def post(path, *more, **named):
    return Route("POST", path, *more, **named)


def both(method, path, *more, **named):
    """A match's route that the page and the API have alike."""
    return [Route(method, base + path, *more, **named) for base in (PAGE, API)]


WATCHING = [
    *both("GET", ""),
    *both("GET", "/stream"),
    *both("GET", "/table"),
    *both("GET", "/reports/{number}"),
    get(f"{API}/chat"),
    get(f"{PAGE}/frame"),
    get(f"{PAGE}/log"),
    get(f"{PAGE}/sheets/{{name}}", names={"name": "report"}),
    get(f"{PAGE}/reports", status=302),
    get(f"{PAGE}/dice/{{number}}"),
    get(f"{PAGE}/map.png"),
    get(f"{PAGE}/reports/{{period}}/map.png"),
    get(f"{API}/record", NOBODY),
    post(f"{PAGE}/record", NOBODY),
]
PLAYING = [
    *both("POST", "/actions", SEATED, json=ORDERS),
    post(f"{PAGE}/why-not", SEATED, json={"selected": [], "clicked": "region:1"}),
    post(f"{PAGE}/draft", SEATED, json={"text": "march", "line": "march"}),
    post(f"{PAGE}/forms/{{name}}", AT_TABLE, json={"answers": {}}),
    get(f"{API}/suggestion", SEATED),
    post(f"{PAGE}/suggestion", SEATED, json={}),
    post(f"{PAGE}/chat", AT_TABLE, 204, {"text": "Ave"}),
    post(f"{API}/chat", AT_TABLE, 201, {"text": "Ave"}),
    post(f"{PAGE}/devices", SEATED),
    post(f"{API}/devices", SEATED, 201),
    *both("POST", "/rematch", SEATED, 409),
]
HOSTING = [
    post(f"{PAGE}/table", HOST, 204, {"verb": "extend", "seconds": 60}),
    post(f"{API}/table", HOST, 200, {"verb": "extend", "seconds": 60}),
    post(f"{PAGE}/bots", HOST, 409, form={"seat": "Julii"}),
    post(f"{PAGE}/close", HOST, 409),
    get(f"{PAGE}/desk", HOST),
    *both("POST", "/desk/review", HOST, json=PASTE),
    *both("POST", "/desk/enter", HOST, json=PASTE),
    post(f"{PAGE}/desk/rollback", HOST, 409, {"at": "stale"}),
    post(f"{API}/rollback", HOST, 409, {"at": "stale"}),
    get(f"{API}/edits", HOST),
    post(f"{PAGE}/desk/edits/preview", HOST, json=EDIT),
    post(f"{API}/edits/preview", HOST, json=EDIT),
    post(f"{PAGE}/desk/edits", HOST, 409, EDIT | {"at": "stale"}),
    post(f"{API}/edits", HOST, 409, EDIT | {"at": "stale"}),
    get(f"{API}/channels", HOST),
    post(f"{API}/channels", HOST, 404, NO_DESTINATION),
]
JOINING = [
    get(f"{PAGE}/join", NOBODY, refusal=403),
    post(f"{PAGE}/join", NOBODY, form=TAKEN_SEAT, refusal=403),
    post(f"{API}/join", NOBODY, json=TAKEN_SEAT, refusal=403),
    get("/join/{token}"),
    post("/join/{token}", NEWCOMERS, 409, form=TAKEN_SEAT, refusal=403),
    post("/api/invitations/{token}", NEWCOMERS, 409, TAKEN_SEAT, refusal=403),
    # An invitation's token opens none of these.
    get("/seat/{token}", NOBODY, refusal=404),
    post("/seat/{token}", NOBODY, refusal=404),
    get("/notifications/stop/{token}", NOBODY, refusal=404),
    post("/notifications/stop/{token}", NOBODY, refusal=404),
]
MEMBERS = [
    get("/sign-up", GUESTS, refusal=303),
    get("/sign-in", GUESTS, refusal=303),
    post("/sign-up", ANYONE, 409, form={"username": "Hortensia", "password": GUESS}),
    post("/api/accounts", ANYONE, 409, {"name": "Hortensia", "password": GUESS}),
    post("/sign-in", NOBODY, form={"username": "$role", "password": GUESS}, refusal=403),
    post("/api/sessions", NOBODY, json={"name": "$role", "password": GUESS}, refusal=401),
    get("/account", ACCOUNTS, refusal=303),
    get("/account/deleted", GUESTS, refusal=303),
    get("/.well-known/change-password", status=303),
    post("/sign-out", status=303),
    post("/account/sign-out-everywhere", ACCOUNTS, 303, refusal=401),
    post("/api/account/sign-out", ACCOUNTS, 204, refusal=401),
    post("/account/password", ACCOUNTS, 422, form={"new_password": "short"}, refusal=401),
    post("/api/account/password", ACCOUNTS, 422, {"password": "", "new_password": ""}, refusal=401),
    post("/account/delete", ACCOUNTS, 403, form={"password": GUESS}, refusal=401),
    post("/api/account/delete", ACCOUNTS, 403, {"password": GUESS}, refusal=401),
    get("/people/{name}"),
    get("/api/people/{name}"),
    get("/my-moves"),
    get("/notifications"),
    get("/api/notifications", ACCOUNTS | SEATED | {"seat elsewhere"}, refusal=401),
    post("/api/notifications", ACCOUNTS | SEATED | {"seat elsewhere"}, 404, NO_DESTINATION),
    post(
        "/notifications",
        ACCOUNTS | SEATED | {"seat elsewhere"},
        404,
        form=NO_DESTINATION,
        refusal=403,
    ),
]
EMPEROR = {"game_id": "emperor"}
LEAGUES = [
    get("/leagues"),
    get("/api/leagues"),
    get("/leagues/{league_id}"),
    get("/api/leagues/{league_id}"),
    post("/leagues/{league_id}", ACCOUNTS, 409, form={"verb": "leave-queue"}, refusal=401),
    post("/api/leagues/{league_id}", ACCOUNTS, 409, {"verb": "leave-queue"}, refusal=401),
    get("/new/{game_id}/league", ACCOUNTS, refusal=303, names=EMPEROR),
    post("/new/{game_id}/league", ACCOUNTS, 422, refusal=401, names=EMPEROR),
    post("/api/leagues", ACCOUNTS, 422, {"game": "emperor", "name": ""}, refusal=401),
]
PUBLIC = [
    *map(get, ("/", "/forum", "/health", "/rules", "/rules/{game_id}", "/play/{game_id}")),
    *map(get, ("/new/{game_id}", "/new/{game_id}/length", "/api/games", "/api/openapi.json")),
    get("/api/openapi.json/openapi.json"),
    get("/api/openapi.json/{path}", status=404),
    get("/static/{version}/{path}"),
    get("/metrics", NOBODY, refusal=404),
    get("/import"),
    post("/import", status=422),
    post("/api/records", status=422, json={}),
    post("/language", status=303, form={"language": "en"}),
    post("/new/{game_id}", status=303),
    post("/api/matches", status=201, json={"game": "caesar", "others": "open"}),
]
ROUTES = [*WATCHING, *PLAYING, *HOSTING, *JOINING, *MEMBERS, *LEAGUES, *PUBLIC]
