"""Dice that anyone can check. docs/dice.md gives the scheme, which must never change."""

import hmac
import secrets
from functools import cached_property, lru_cache
from hashlib import sha256
from typing import Protocol


def root_secret(seed: str | None) -> str:
    return secrets.token_hex(32) if seed is None else commitment(f"seed|{seed}")


def commitment(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()


@lru_cache(maxsize=8)  # Each is wanted three times: to commit, to roll and to reveal.
def period_secret(root: str, period: int) -> str:
    return hmac.digest(root.encode(), b"period|%d" % period, "sha256").hex()


def hidden_secret(root: str) -> str:
    return hmac.digest(root.encode(), b"hidden", "sha256").hex()


@lru_cache(maxsize=8)  # A period rolls many dice with one key.
def _keyed(secret: str) -> hmac.HMAC:
    return hmac.new(secret.encode(), digestmod="sha256")


def die(secret: str, label: str, sides: int) -> int:
    """A number from 1 to `sides`. Hashes past the last whole multiple would bias it."""
    fair = 2**64 - 2**64 % sides
    attempt = 0
    while True:
        signature = _keyed(secret).copy()
        signature.update(f"{label}|{attempt}".encode())
        number = int.from_bytes(signature.digest()[:8])
        if number < fair:
            return number % sides + 1
        attempt += 1


class Dice(Protocol):
    def roll(self, period: int, label: str, sides: int) -> int:
        """An open roll, from 1 to `sides`."""

    def draw(self, label: str, among: int) -> int:
        """A hidden pick, from 0 to `among - 1`."""


class KeyedDice:
    def __init__(self, root: str) -> None:
        self._root = root

    @cached_property
    def _hidden(self) -> str:
        return hidden_secret(self._root)

    def roll(self, period: int, label: str, sides: int) -> int:
        return die(period_secret(self._root, period), label, sides)

    def draw(self, label: str, among: int) -> int:
        return die(self._hidden, label, among) - 1
