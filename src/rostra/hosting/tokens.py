"""Tokens. Only their hashes are stored, so a copy of the database opens no seat."""

import hmac
import secrets
from base64 import urlsafe_b64encode
from hashlib import sha256

from sqlalchemy import Connection

from rostra.store import people
from rostra.store.people import Key, KeyKind


def new_token() -> str:
    return secrets.token_urlsafe(24)


def derived(token: str, purpose: str) -> str:
    """A token that only the holder of another can work out again."""
    return urlsafe_b64encode(hmac.digest(token.encode(), purpose.encode(), "sha256")[:24]).decode()


def hashed(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()


def issue(
    db: Connection, match_id: str, kind: KeyKind, seat: str | None, expires: float | None = None
) -> str:
    token = new_token()
    people.add_key(db, Key(hashed(token), match_id, kind, seat, expires))
    return token
