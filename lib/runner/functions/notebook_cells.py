"""Reads a notebook, or its export, as the Python statements that it would run."""

from __future__ import annotations

import ast
import json
import linecache
import os
import re
import sys
import tempfile
from collections.abc import Callable
from typing import Any

from function_solver import SolverError
from statements import (
    Declined,
    Statement,
    Unparsed,
    parse_lines,
    parse_statements,
    parts_of,
    read_source,
)

OnSkip = Callable[[str, BaseException], None]

# These only watch the code that they are given. Other magics are skipped.
WATCHING = r"(?:time|prun|capture)\b"
# What these make may be missed later, so the author is told of them.
MAKING = re.compile(r"\s*(%%(?:writefile|file|cython)|%(?:cd|run|load|store|pylab))\b")
WRITTEN_MODULE = re.compile(r"\s*%%(?:writefile|file) +(\w+\.py)\s*?\n(.*)", re.DOTALL)
MAGIC = re.compile(r"(\s*)(?:([\w, ]+=)\s*)?(?:[%!?]|[\w.]+\?+\s*$|(?:pip3?|conda|cd|ls) )")


def read_cells(path: str) -> dict[str, str]:
    """The code of each cell, by its place. Cells are counted from the top, those of text too."""
    if not path.lower().endswith(".ipynb"):
        return {path: read_source(path)}
    try:
        with open(path, "rb") as file:
            cells = json.loads(file.read())["cells"]
        return {
            f"{path}, cell {number}": "".join(cell["source"])
            for number, cell in enumerate(cells, 1)
            if cell["cell_type"] == "code"
        }
    except (ValueError, KeyError, TypeError, RecursionError):
        raise SolverError(
            "This is not a whole Jupyter notebook. Save it again, or download the raw file."
        ) from None


def without_magic(line: str) -> str | None:
    """Python in place of a line that only Jupyter understands. None if it is no such line."""
    timed = re.match(rf"(\s*)%{WATCHING} +(\w.*)", line)
    if timed:
        return timed[1] + timed[2]
    magic = MAGIC.match(line)
    return magic[1] + (f"{magic[2]} []" if magic[2] else "pass") if magic else None


def report_magic(place: str, line: str, on_skip: OnSkip) -> None:
    making = MAKING.match(line)
    if making:
        on_skip(place, Declined(f"only Jupyter can run {making[1]}"))


def add_module(name: str, code: str) -> None:
    """Lets the notebook import a module that a cell writes, and leaves its own folder as it is."""
    folder = tempfile.mkdtemp(dir=os.path.dirname(__file__))
    with open(os.path.join(folder, name), "w", encoding="utf-8") as file:
        file.write(code)
    sys.path.insert(0, folder)


def parse_cell(place: str, code: str, on_skip: OnSkip) -> list[Statement]:
    lines = re.split(r"\r\n?|\n", code)
    linecache.cache[place] = (len(code), None, [f"{line}\n" for line in lines], place)
    module = WRITTEN_MODULE.match(code)
    if module:
        add_module(*module.groups())
        return []
    if re.match(rf"\s*%%(?!{WATCHING})", code):
        report_magic(place, code, on_skip)
        return []
    # Jupyter takes the first line's indentation off the whole cell.
    first = next((line for line in lines if line.strip()), "")
    lines = [line.removeprefix(first[: -len(first.lstrip())]) for line in lines]
    while isinstance(parsed := parse_lines(place, lines), SyntaxError):
        # Only a line that Python refuses is a magic: "% x" may go on from the line above.
        at = min(parsed.lineno or 1, len(lines)) - 1
        python = without_magic(lines[at])
        if not python:
            return parse_statements(place, lines)
        report_magic(f"{place}, line {at + 1}", lines[at], on_skip)
        end = at
        while lines[end].endswith("\\") and end + 1 < len(lines):
            end += 1
        lines[at : end + 1] = [python] + [""] * (end - at)
    return [Statement(place, node) for node in parsed]


def read_statements(path: str, on_skip: OnSkip) -> list[Statement]:
    cells = read_cells(path).items()
    return [statement for place, code in cells for statement in parse_cell(place, code, on_skip)]


def targets_of(node: ast.stmt | Unparsed) -> list[ast.expr]:
    """What a statement assigns to."""
    return getattr(node, "targets", [])


def last_definition(statements: list[Statement], name: str) -> int | None:
    """The index of the last statement that defines the class `name`, if any does."""
    classes = [
        at
        for at, (_, node) in enumerate(statements)
        if isinstance(node, ast.ClassDef) and node.name == name
    ]
    return max(classes, default=None)


def names_in(node: ast.AST | Unparsed) -> set[str]:
    """The variables and the attributes that a statement mentions."""
    return {getattr(part, "id", getattr(part, "attr", "")) for part in parts_of(node)}


def names_used_by(node: ast.stmt | Unparsed) -> set[str]:
    """The same, for what the statement does itself. A definition does nothing yet."""
    return set() if isinstance(node, (ast.FunctionDef, ast.ClassDef)) else names_in(node)


def records_games(node: ast.stmt | Unparsed) -> bool:
    """Whether a statement has a `start_game(practice=0)` in it."""
    calls = [part for part in parts_of(node) if isinstance(part, ast.Call)]
    return any(
        getattr(call.func, "attr", None) == "start_game"
        and keyword.arg == "practice"
        and getattr(keyword.value, "value", None) == 0
        for call in calls
        for keyword in call.keywords
    )


def last_game(statements: list[Statement]) -> int:
    """The index of the last statement that starts a recorded game, or else any game. Else 0."""
    games = [at for at, (_, node) in enumerate(statements) if "start_game" in names_used_by(node)]
    recorded = [at for at in games if records_games(statements[at].node)]
    return max(recorded or games, default=0)


def owner_of(node: Any) -> str | None:
    """The variable that `api.seen[0]` or `api.reset()` starts with."""
    while isinstance(node, (ast.Attribute, ast.Subscript, ast.Call)):
        node = node.func if isinstance(node, ast.Call) else node.value
    return getattr(node, "id", None)


def resets_around_game(statement: Statement) -> tuple[str | None, list[Statement], list[Statement]]:
    """What a loop of games does to its client: its name, and the steps before and after a game."""
    place, loop = statement
    body = loop.body if isinstance(loop, (ast.For, ast.While)) else []
    game = next((at for at, node in enumerate(body) if "start_game" in names_in(node)), None)
    if game is None:
        return None, [], []
    parts = ast.walk(body[game])
    client = next(owner_of(part) for part in parts if "start_game" in vars(part).values())

    # A step that needs the game's result only keeps the tally.
    later = [part for node in body[game:] for part in ast.walk(node) if isinstance(part, ast.Name)]
    results = {part.id for part in later if isinstance(part.ctx, ast.Store)} - {client}

    def is_reset(node: ast.stmt) -> bool:
        changed = [node.value] if isinstance(node, ast.Expr) else targets_of(node)
        is_tally = {"start_game", "my_status", *results} & names_in(node)
        return client in map(owner_of, changed) and not is_tally

    before, after = [
        [Statement(place, node) for node in nodes if client and is_reset(node)]
        for nodes in (body[:game], body[game + 1 :])
    ]
    return client, before, after
