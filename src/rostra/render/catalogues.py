"""Keeping the `.po` files in step with the source: `scripts/translate`."""

import argparse
import re
from collections.abc import Iterator, Sequence
from importlib.resources import files
from io import BytesIO
from pathlib import Path
from typing import Any, Final

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po
from msgspec import Struct, structs

from rostra.engine.catalogue import find_game, games
from rostra.engine.game import AnyGame
from rostra.engine.options import resolve
from rostra.engine.text import Text
from rostra.render.languages import DEFAULT, LANGUAGES, SHELL, catalogue_file, locale_name
from rostra.render.presenter import presenter_of

_METHODS: Final = {".py": "python", ".html": "jinja2.ext:babel_extract"}
_HEADER: Final = """msgid ""
msgstr ""
"Language: {locale}\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\\n"

"""
# Values, a script's values, tags and entities. A stray percent sign would raise, and a straight
# quotation mark would end an attribute.
_KEPT: Final = re.compile(r"%\(\w+\)[-+\d.]*[a-z]|%%|%|\{\w+\}|</?[a-z][^<>]*>|&#?\w+;|\"")


class Wanted(Struct, frozen=True):
    """A message that needs translating, and the first file that has it."""

    id: str | tuple[str, ...]
    context: str | None
    file: str


def marked(package: str) -> list[Wanted]:
    """All the messages in a package's code and templates. The shell's leave out the games'."""
    root = Path(str(files(package)))
    found: dict[object, Wanted] = {}
    for path in sorted(root.rglob("*")):
        name = path.relative_to(root).as_posix()
        if path.suffix in _METHODS and not (package == SHELL and name.startswith("games/")):
            extracted = extract_from_file(_METHODS[path.suffix], path, options={"silent": "false"})
            for _line, words, _comments, context in extracted:
                found.setdefault((words, context), Wanted(words, context, name))
    return list(found.values())


def wanted(game: AnyGame | None, tag: str) -> list[Wanted]:
    """Of a game whose matches lack the language, only what is shown before a match."""
    if game is None:
        return marked(SHELL)
    presenter = presenter_of(game)
    everything = marked(presenter.package)
    if tag in presenter.languages:
        return everything
    largest = game.seats_for(resolve(game.options, {}), game.seat_counts[-1])
    seats = [presenter.seat(seat) for seat in largest]
    front = set(_messages([game.title, presenter.pitch, presenter.facts, game.options, seats]))
    return [
        each
        for each in everything
        if _forms(each.id)[0] in front or each.file == "templates/cover.html"
    ]


def _messages(value: Any) -> Iterator[str]:
    if isinstance(value, Text):
        yield value.singular
    if isinstance(value, Struct):
        value = structs.astuple(value)
    if isinstance(value, dict | list | tuple):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _messages(each)


def _forms(words: str | Sequence[str] | None) -> tuple[str, ...]:
    return (words or "",) if isinstance(words, str | None) else tuple(words)


def path_of(game: AnyGame | None, tag: str) -> Path:
    return Path(str(catalogue_file(presenter_of(game).package if game else SHELL, tag)))


def read(path: Path) -> Catalog:
    return read_po(BytesIO(path.read_bytes() if path.exists() else b""), abort_invalid=True)


def updated(old: Catalog, messages: Sequence[Wanted], tag: str) -> bytes:
    """Translations and translators' comments stay. There are no line numbers and no dates."""
    new = Catalog()
    for each in messages:
        kept = old.get(_forms(each.id)[0], each.context) or Message(each.id)
        said = (*_forms(kept.string), "")[: len(_forms(each.id))]
        added = new.add(
            each.id,
            said[0] if isinstance(each.id, str) else said,
            [(each.file, 0)],
            user_comments=kept.user_comments,
            context=each.context,
        )
        added.flags = kept.flags & {"fuzzy"}
    body = BytesIO()
    write_po(body, new, width=0, omit_header=True, include_lineno=False)
    return _HEADER.format(locale=locale_name(tag)).encode() + body.getvalue().strip() + b"\n"


def faults(catalogue: Catalog, messages: Sequence[Wanted]) -> list[str]:
    """What is missing, fuzzy, stale or would not show properly, one line each."""
    keys = {(_forms(each.id)[0], each.context) for each in messages}
    stale = [m for m in catalogue if m.id and (_forms(m.id)[0], m.context) not in keys]
    found = [f"stale: {m.id!r}" for m in (*stale, *catalogue.obsolete.values())]
    for each in messages:
        if fault := _fault(_forms(each.id), catalogue.get(_forms(each.id)[0], each.context)):
            found.append(f"{fault}: {each.id!r}")
    return found


def _fault(english: tuple[str, ...], message: Message | None) -> str | None:
    said = _forms(message.string if message else None)
    if message is None or len(said) < len(english) or not all(said):
        return "missing"
    if message.fuzzy:
        return "fuzzy"
    # The singular may spell its number out, or not, whatever the English does.
    allowed = [_kept(form) for form in english]
    allowed.append([each for each in allowed[-1] if not each.startswith("%(num)")])
    if len(english) > 1 and (_kept(said[0]) not in allowed or _kept(said[1]) != allowed[1]):
        return "mismatched"
    return "mismatched" if len(english) == 1 and _kept(said[0]) != allowed[0] else None


def _kept(words: str) -> list[str]:
    """A value may be repeated or not, as the grammar needs. A tag may not."""
    found = _KEPT.findall(words)
    tags = [each for each in found if each.startswith("<")]
    return sorted(set(found) - set(tags)) + sorted(tags)


def main() -> int:
    parser = argparse.ArgumentParser(
        "scripts/translate", description="Update the catalogues, and list what they lack."
    )
    parser.add_argument("parts", nargs="*", metavar="PART", help="shell, or a game. Default: all.")
    parts = parser.parse_args().parts or ["shell", *games()]
    if unknown := [part for part in parts if part != "shell" and part not in games()]:
        parser.error(f"there is no {unknown[0]}; choose from: shell, {', '.join(games())}")
    lacking = 0
    for part in parts:
        game = None if part == "shell" else find_game(part)
        for tag in sorted(LANGUAGES.keys() - {DEFAULT}):
            path, messages = path_of(game, tag), wanted(game, tag)
            catalogue = updated(read(path), messages, tag)
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(catalogue)
            found = faults(read(path), messages)
            print(f"{path}: {len(messages)} messages, {len(found)} to do", *found, sep="\n  ")
            lacking += len(found)
    return 1 if lacking else 0


if __name__ == "__main__":
    raise SystemExit(main())
