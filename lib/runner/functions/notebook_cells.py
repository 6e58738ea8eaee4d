"""Reads a notebook, or its export, as the Python statements that it would run."""
import ast
import json
import linecache
import re
import tokenize
from collections import namedtuple

from function_solver import SolverError

# `place` is what a traceback calls the cell. A cell that is not Python has its error as `node`.
Statement = namedtuple("Statement", "place node")

# These only watch the code that they are given. Other magics are passed over.
WATCHING = r"(?:time|prun|capture)\b"
# What these make may be missed later, so the author is told of them.
MAKING = re.compile(r"\s*(%%(?:writefile|file|cython)|%(?:cd|run|load|store|pylab))\b")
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


def parse_cell(place, code):
    lines = re.split(r"\r\n?|\n", code)
    linecache.cache[place] = (len(code), None, [f"{line}\n" for line in lines], place)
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


def last_definition(statements, name):
    """The index of the last statement that defines `name`, or their number if none does."""

    def defines(node):
        targets = [node, *getattr(node, "targets", [])]
        return any(name in (getattr(it, "name", None), getattr(it, "id", None)) for it in targets)

    defining = (at for at, (_, node) in enumerate(statements) if defines(node))
    return max(defining, default=len(statements))


def until_used(statements, name):
    """The statements before the first that uses the last definition of `name`."""

    def uses(node):
        return not isinstance(node, (ast.FunctionDef, ast.ClassDef, SyntaxError)) and any(
            getattr(part, "id", None) == name or getattr(part, "attr", None) == "start_game"
            for part in ast.walk(node)
        )

    nodes = [node for _, node in statements]
    last = last_definition(statements, name)
    first_use = next((at for at in range(last + 1, len(nodes)) if uses(nodes[at])), None)
    return statements[:first_use]
