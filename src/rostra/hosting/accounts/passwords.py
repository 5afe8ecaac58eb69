"""Passwords. Hashing is slow by design, so it has threads of its own and holds up no move."""

import asyncio
import secrets
import unicodedata
from collections.abc import Callable
from typing import Final, TypeVar

from argon2 import PasswordHasher
from argon2.exceptions import InvalidHashError, VerificationError

from rostra.engine.errors import BadInput
from rostra.engine.text import _
from rostra.hosting.accounts.names import likeness
from rostra.hosting.metering import MeteredPool

T = TypeVar("T")
SHORTEST: Final = 8
LONGEST: Final = 256
_FIRST_GUESSES: Final = frozenset(
    {"password", "password1", "password123", "12345678", "123456789", "1234567890"}
    | {"qwertyui", "qwertyuiop", "qwerty123", "iloveyou", "abcd1234", "senha123"}
)
hasher = PasswordHasher()
# Each hash takes 64 MiB, so the number of threads also bounds the memory.
_threads: Final = MeteredPool(2, "rostra-passwords")


async def apart(work: Callable[[], T]) -> T:
    return await asyncio.get_running_loop().run_in_executor(_threads, work)


def check_new(password: str, name: str) -> None:
    if not SHORTEST <= len(password) <= LONGEST:
        raise BadInput(
            _("A password has %(least)d to %(most)d characters.", least=SHORTEST, most=LONGEST)
        )
    plain = password.casefold()
    if plain in _FIRST_GUESSES or len(set(plain)) < 3 or likeness(plain) == likeness(name):
        raise BadInput(_("That password would be among the first that anyone tries."))


def made_up() -> str:
    letters = "abcdefghjkmnpqrstuvwxyz23456789"
    return "-".join("".join(secrets.choice(letters) for _n in range(5)) for _group in range(4))


def _typed(password: str) -> bytes:
    """The same on every keyboard, however it composes accents."""
    return unicodedata.normalize("NFKC", password).encode(errors="replace")


def hash_of(password: str) -> str:
    return hasher.hash(_typed(password))


def verified(stored: str | None, password: str) -> str | None:
    """The hash to keep if the password is right. It takes as long when there is no account."""
    if stored is None:
        hash_of(password)
        return None
    try:
        hasher.verify(stored, _typed(password))
    except (VerificationError, InvalidHashError):
        return None
    return hash_of(password) if hasher.check_needs_rehash(stored) else stored
