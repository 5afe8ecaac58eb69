"""Plays a seat on a Rostra server, with random moves. It needs only the standard library.

python over_http.py http://127.0.0.1:8000 caesar    # starts a match against bots
python over_http.py INVITATION                      # takes the seat that a link offers
"""

import json
import random
import sys
import time
from typing import Any
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

NOT_MOVES = {"resign", "leave", "retire", "auto", "undo", "assign-hits"}
STALE, TOO_FAST = 409, 429


def call(url: str, body: Any = None, token: str | None = None) -> Any:
    """A POST if there is a body."""
    headers = {"Content-Type": "application/json"}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    data = None if body is None else json.dumps(body).encode()
    while True:
        try:
            with urlopen(Request(url, data, headers), timeout=60) as answer:
                return json.load(answer)
        except HTTPError as error:
            if error.code != TOO_FAST:
                raise
            time.sleep(float(error.headers.get("Retry-After", 1)))


def start(site: str, game: str, options: dict[str, str]) -> tuple[str, str]:
    seat = {each["id"]: each["seats"][0] for each in call(f"{site}/api/games")}.get(game, "")
    wish = {"game": game, "options": options, "seats": {seat: "me"}, "others": "bot:scripted"}
    made = call(f"{site}/api/matches", wish)
    return made["id"], made["tokens"][seat]


def accept(site: str, invitation: str) -> tuple[str, str]:
    seated = call(f"{site}/api/invitations/{invitation.rpartition('/')[2]}", {"name": "Example"})
    return seated["id"], seated["token"]


def choose(sight: dict[str, Any]) -> Any:
    """Your bot goes here."""
    moves = [offer for offer in sight["offers"] if offer["verb"] not in NOT_MOVES]
    return random.choice(moves)["example"]


def play(match: str, token: str) -> Any:
    sight, pause = call(match, token=token), 0.02
    while sight["outcome"] is None:
        if sight["seat"] in sight["waiting_on"]:
            try:
                sight = call(
                    f"{match}/actions", {"at": sight["at"], "action": choose(sight)}, token
                )
                pause = 0.02
                continue
            except HTTPError as error:
                if error.code != STALE:  # The match has moved on, so look again.
                    raise
        time.sleep(pause := min(2 * pause, 5))  # MATCH/stream would tell us at once.
        sight = call(match, token=token)
    return sight["outcome"]


def main(address: str, game: str | None = None, *options: str) -> None:
    site = "{0.scheme}://{0.netloc}".format(urlsplit(address))
    chosen = dict(pair.split("=") for pair in options)
    match, token = start(site, game, chosen) if game else accept(site, address)
    print(f"Watch at {site}/matches/{match}", flush=True)
    print(play(f"{site}/api/matches/{match}", token))


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    try:
        main(*sys.argv[1:])
    except HTTPError as refusal:
        sys.exit(f"{refusal}: {refusal.read().decode()}")
