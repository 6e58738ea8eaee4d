"""Reads a notebook, or its export, as the Python statements that it would run."""
import ast
import json
import linecache
import os
import re
import sys
import tempfile
import tokenize
from collections import namedtuple

from function_solver import SolverError

# `place` is what a traceback calls the cell. A cell that is not Python has its error as `node`.
Statement = namedtuple("Statement", "place node")

# These only watch the code that they are given. Other magics are passed over.
WATCHING = r"(?:time|prun|capture)\b"
# What these make may be missed later, so the author is told of them.
MAKING = re.compile(r"\s*(%%(?:writefile|file|cython)|%(?:cd|run|load|store|pylab))\b")
WRITTEN_MODULE = re.compile(r"\s*%%(?:writefile|file) +(\w+\.py)\s*?\n(.*)", re.S)
MAGIC = re.compile(r"(\s*)(?:([\w, ]+=)\s*)?(?:[%!?]|[\w.]+\?+\s*$|(?:pip3?|conda|cd|ls) )")


def read_cells(path):
    """The code of each cell, by its place. Cells are counted from the top, those of text too."""
    if not path.lower().endswith(".ipynb"):
        with tokenize.open(path) as file:
            return {path: file.read()}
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
            f"{path} is not a whole Jupyter notebook. Save it again, or download the raw file."
        ) from None


def without_magic(line):
    """Python in place of a line that only Jupyter understands. None if it is no such line."""
    timed = re.match(rf"(\s*)%{WATCHING} +(\w.*)", line)
    if timed:
        return timed[1] + timed[2]
    magic = MAGIC.match(line)
    return magic and magic[1] + (f"{magic[2]} []" if magic[2] else "pass")


def tell_of_magic(place, line):
    making = MAKING.match(line)
    if making:
        print(f"Passed over {making[1]} in {place}, since only Jupyter can run it.")


def add_module(name, code):
    """Lets the notebook import a module that a cell writes, and leaves its own folder as it is."""
    folder = tempfile.mkdtemp(dir=os.path.dirname(__file__))
    with open(os.path.join(folder, name), "w", encoding="utf-8") as file:
        file.write(code)
    sys.path.insert(0, folder)


def parse_cell(place, code):
    lines = re.split(r"\r\n?|\n", code)
    linecache.cache[place] = (len(code), None, [f"{line}\n" for line in lines], place)
    module = WRITTEN_MODULE.match(code)
    if module:
        add_module(*module.groups())
        return []
    if re.match(rf"\s*%%(?!{WATCHING})", code):
        tell_of_magic(place, code)
        return []
    # Jupyter takes the first line's indentation off the whole cell.
    indent = re.match(r"[ \t]*", next((line for line in lines if line.strip()), ""))[0]
    lines = [line[len(indent):] if line.startswith(indent) else line for line in lines]
    while True:
        try:
            return ast.parse("\n".join(lines), place).body
        except SyntaxError as error:
            # Only a line that Python refuses is a magic: "% x" may go on from the line above.
            at = min(error.lineno or 1, len(lines)) - 1
            python = without_magic(lines[at])
            if not python:
                return [error]
            tell_of_magic(place, lines[at])
            end = at
            while lines[end].endswith("\\") and end + 1 < len(lines):
                end += 1
            lines[at:end + 1] = [python] + [""] * (end - at)


def read_statements(path):
    return [
        Statement(place, node)
        for place, code in read_cells(path).items()
        for node in parse_cell(place, code)
    ]


def targets_of(node):
    """What a statement assigns to."""
    return getattr(node, "targets", [])


def last_definition(statements, name):
    """The index of the last statement that defines `name`, or their number if none does."""

    def defines(node):
        targets = [node, *targets_of(node)]
        return any(name in (getattr(it, "name", None), getattr(it, "id", None)) for it in targets)

    defining = (at for at, (_, node) in enumerate(statements) if defines(node))
    return max(defining, default=len(statements))


def parts_of(node):
    return [] if isinstance(node, SyntaxError) else ast.walk(node)


def names_in(node):
    """The variables and the attributes that a statement mentions."""
    return {getattr(part, "id", getattr(part, "attr", None)) for part in parts_of(node)}


def names_used_by(node):
    """The same, for what the statement does itself. A definition does nothing yet."""
    return set() if isinstance(node, (ast.FunctionDef, ast.ClassDef)) else names_in(node)


def records_games(node):
    """Whether a statement has a `start_game(practice=0)` in it."""
    calls = [part for part in parts_of(node) if isinstance(part, ast.Call)]
    return any(
        getattr(call.func, "attr", None) == "start_game"
        and keyword.arg == "practice"
        and getattr(keyword.value, "value", None) == 0
        for call in calls
        for keyword in call.keywords
    )


def last_game(statements):
    """The index of the last statement that starts a recorded game, or else any game. Else 0."""
    games = [at for at, (_, node) in enumerate(statements) if "start_game" in names_used_by(node)]
    recorded = [at for at in games if records_games(statements[at].node)]
    return max(recorded or games, default=0)


def around_first_use(statements, name):
    """The statements before the first use of `name`, and the later ones that set what it reads."""
    last = last_definition(statements, name)
    used = [{name, "start_game"} & names_used_by(node) for _, node in statements]
    first_use = next((at for at in range(last + 1, len(used)) if used[at]), None)
    if first_use is None:
        return statements, []
    read = names_in(statements[last].node)
    settings = [
        statement
        for statement, uses in zip(statements[first_use:], used[first_use:])
        if not uses and any(getattr(it, "id", "") in read for it in targets_of(statement.node))
    ]
    return statements[:first_use], settings


def owner_of(node):
    """The variable that `api.seen[0]` or `api.reset()` starts with."""
    while isinstance(node, (ast.Attribute, ast.Subscript, ast.Call)):
        node = node.func if isinstance(node, ast.Call) else node.value
    return getattr(node, "id", None)


def resets_around_game(statement):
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

    def is_reset(node):
        changed = [node.value] if isinstance(node, ast.Expr) else targets_of(node)
        is_tally = {"start_game", "my_status", *results} & names_in(node)
        return client in map(owner_of, changed) and not is_tally

    before, after = [
        [Statement(place, node) for node in nodes if client and is_reset(node)]
        for nodes in (body[:game], body[game + 1:])
    ]
    return client, before, after
