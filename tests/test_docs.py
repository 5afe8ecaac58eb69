"""The manual holds together, and names every command, flag and verb."""

import re
from functools import cache
from pathlib import Path

import pytest
import typer
from markdown_it import MarkdownIt

from rostra.cli.app import app
from rostra.engine.catalogue import find_game

ROOT = Path(__file__).resolve().parent.parent
README = ROOT / "README.md"
PAGES = sorted((ROOT / "docs").glob("*.md"))


@cache
def tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def targets(blocks):
    spans = (span for block in blocks for span in block.children or ())
    return [it for span in spans if (it := span.attrs.get("href") or span.attrs.get("src"))]


def anchors(page):
    """As a forge makes them of the headings."""
    blocks = tokens(page)
    headings = (blocks[n + 1].content for n, it in enumerate(blocks) if it.type == "heading_open")
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def resolves(page, target):
    path, _, anchor = target.partition("#")
    file = (page.parent / path).resolve() if path else page
    return file.exists() and (not anchor or anchor in anchors(file))


def test_every_relative_link_and_anchor_resolves():
    links = [(page, it) for page in (README, *PAGES) for it in targets(tokens(page))]
    assert links
    broken = [f"{page.name}: {it}" for page, it in links if not ("://" in it or resolves(page, it))]
    assert broken == []


def test_the_readmes_table_lists_every_page():
    blocks = tokens(README)
    cells = [blocks[n + 1] for n, it in enumerate(blocks) if it.type == "td_open"]
    assert {f"docs/{page.name}" for page in PAGES} - set(targets(cells)) == set()


def test_every_command_and_flag_is_documented():
    manual = "\n".join(page.read_text(encoding="utf-8") for page in PAGES)
    commands = typer.main.get_command(app).commands
    arguments = [it for command in commands.values() for it in command.params]
    flags = {flag for it in arguments for flag in (*it.opts, *it.secondary_opts) if flag[0] == "-"}
    assert set(commands) - set(re.findall(r"`rostra ([a-z-]+)", manual)) == set()
    assert flags - set(re.findall(r"--[a-z-]+", manual)) == set()


@pytest.mark.parametrize("game_id", ["caesar", "emperor", "imperium", "republic", "roma"])
def test_every_verb_is_documented(game_id):
    page = (ROOT / "docs" / "verbs.md").read_text(encoding="utf-8")
    verbs = {action.verb() for action in find_game(game_id).actions}
    assert verbs - set(re.findall(r"`([a-z_-]+)`", page)) == set()
