"""Runs the top-level statements of a file or a notebook, one at a time and by one rule."""

from __future__ import annotations
import __future__

import ast
import dis
import inspect
import re
import tokenize
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from types import CodeType
from typing import Any, NamedTuple

from function_solver import SolverError, UndefinedError

# A line at the left margin starts a statement, unless it goes on with the one above.
STARTS_STATEMENT = re.compile(r"(?![\s#)\]}]|$|(?:else|elif|except|finally)\b)")
HOOKS = ["start", "new_game"]
ENDS_TOO_EARLY = re.compile(r"never closed|unterminated triple|\bEOF\b")


class Unparsed(NamedTuple):
    """Lines that are not Python."""

    error: SyntaxError
    lineno: int
    text: str


class Statement(NamedTuple):
    """`place` is what a traceback calls the statement's file or cell."""

    place: str
    node: ast.stmt | Unparsed


class Declined(BaseException):
    """A statement needs what Gallows does not give. No `except Exception` can try it again."""


class StatementFailed(BaseException):
    """A top-level statement failed, and ends the run."""

    def __init__(self, error: BaseException) -> None:
        self.error = error


def read_source(path: str) -> str:
    try:
        with tokenize.open(path) as file:
            return file.read()
    except (SyntaxError, UnicodeError):
        raise SolverError("The file is not UTF-8 text. Save it as UTF-8.") from None


def parse_lines(place: str, lines: list[str], start: int = 0) -> list[ast.stmt] | SyntaxError:
    """The statements of lines that come after `start` others, or else their error."""
    try:
        return ast.parse("\n" * start + "\n".join(lines) + "\n", place).body
    except SyntaxError as error:
        return error
    except ValueError as error:
        return SyntaxError(str(error), (place, start + 1, 1, ""))


def parse_statements(place: str, lines: list[str]) -> list[Statement]:
    """A file's or a cell's statements. One that is not Python leaves the others whole."""
    whole = parse_lines(place, lines)
    if not isinstance(whole, SyntaxError):
        return [Statement(place, node) for node in whole]
    margin = [at for at, line in enumerate(lines) if STARTS_STATEMENT.match(line)]
    starts = margin[:1]
    starts += [at for above, at in zip(margin, margin[1:]) if not lines[above].startswith("@")]
    nodes: list[ast.stmt | Unparsed] = []
    start = 0
    while start < len(lines):
        ends = [end for end in starts if end > start] + [len(lines)]
        for end in ends:
            parsed = parse_lines(place, lines[start:end], start)
            if not (isinstance(parsed, SyntaxError) and ENDS_TOO_EARLY.search(parsed.msg)):
                break
        if isinstance(parsed, SyntaxError):
            end = ends[0]
            nodes.append(Unparsed(parsed, start + 1, "\n".join(lines[start:end])))
        else:
            nodes += parsed
        start = end
    return [Statement(place, node) for node in nodes]


def parts_of(node: ast.AST | Unparsed) -> list[ast.AST]:
    return [] if isinstance(node, Unparsed) else list(ast.walk(node))


def names_defined_by(node: ast.stmt | Unparsed) -> set[str]:
    """The variables that a statement would have set, had it run."""
    if isinstance(node, Unparsed):
        return set(re.findall(r"^(?:def |class )?(\w+)", node.text, re.MULTILINE))
    if isinstance(node, (ast.FunctionDef, ast.ClassDef)):
        return {node.name}
    names = set()
    for part in parts_of(node):
        if isinstance(part, ast.alias):
            names.add(part.asname or part.name.split(".")[0])
        elif isinstance(part, ast.Name) and isinstance(part.ctx, ast.Store):
            names.add(part.id)
    return names


def globals_in(code: CodeType) -> Iterator[tuple[str, bool]]:
    """The global variables that a function's code names, each with whether it assigns to it."""
    for instruction in dis.get_instructions(code):
        if instruction.opname in ("LOAD_GLOBAL", "STORE_GLOBAL"):
            yield instruction.argval, instruction.opname == "STORE_GLOBAL"
        elif isinstance(instruction.argval, CodeType):
            yield from globals_in(instruction.argval)


def globals_reached(
    names: Iterable[str], namespace: dict[str, Any], without: Iterable[str] = ()
) -> dict[str, bool]:
    """These names, and those that their functions and methods use, as `globals_in` gives them.

    The functions named in `without` are not entered.
    """
    reached = dict.fromkeys(names, False)
    unread, read = list(reached), set(without)
    while unread:
        name = unread.pop()
        value = None if name in read else namespace.get(name)
        read.add(name)
        kinds = (value if inspect.isclass(value) else type(value)).__mro__
        for member in [value, *(member for kind in kinds for member in vars(kind).values())]:
            function = inspect.getattr_static(member, "__wrapped__", member)
            if inspect.isfunction(function) and function.__globals__ is namespace:
                for used, is_assigned in globals_in(function.__code__):
                    reached[used] = reached.get(used, False) or is_assigned
                    unread.append(used)
    return reached


def is_mutable(value: object) -> bool:
    constant = isinstance(value, (str, bytes, int, float, tuple, frozenset, type(None)))
    return not (constant or callable(value) or inspect.ismodule(value))


def undefined_name_in(error: BaseException) -> str | None:
    if isinstance(error, UndefinedError):
        return error.name
    name = isinstance(error, NameError) and re.match(r"name '(\w+)' is not", str(error))
    return name[1] if name else None


def asks_for_input(error: BaseException) -> bool:
    """Whether the error came from input(), and not from a file that is cut short."""
    return isinstance(error, EOFError) and error.args == ("EOF when reading a line",)


class TopLevel:
    """Runs statements in a namespace.

    One that fails ends the run, unless `keep_going` is set, when it is skipped. One that Gallows
    declines to run is always skipped, and so is one that then lacks a variable from it. `on_skip`
    gets the place of each, and the error or the reason.
    """

    def __init__(
        self,
        namespace: dict[str, Any],
        keep_going: bool,
        on_skip: Callable[[str, BaseException], None],
    ) -> None:
        self.namespace = namespace
        self._keep_going = keep_going
        self._on_skip = on_skip
        self._flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
        # For each variable that a skipped statement would have set, why it was skipped.
        self._causes: dict[str | None, BaseException] = {}
        self._failed: list[tuple[Statement, BaseException]] = []

    def execute(self, statement: Statement) -> None:
        """Runs a statement, and lets any error through."""
        place, node = statement
        if isinstance(node, Unparsed):
            raise node.error
        code = compile(ast.Module([node], []), place, "exec", self._flags, dont_inherit=True)
        self._flags |= code.co_flags & __future__.annotations.compiler_flag
        waiting = eval(code, self.namespace)
        if waiting:
            import asyncio

            asyncio.run(waiting)

    def run(self, statement: Statement) -> None:
        try:
            return self.execute(statement)
        except (Exception, SystemExit, Declined) as raised:  # noqa: BLE001
            error = Declined("it asks for input") if asks_for_input(raised) else raised
        cause = self._causes.get(undefined_name_in(error), error)
        if not (self._keep_going or isinstance(cause, Declined)):
            raise StatementFailed(error)
        if not isinstance(cause, (Declined, SystemExit)):
            self._failed.append((statement, cause))
        if cause is not error:
            error = Declined(f"it needs {undefined_name_in(error)}, from a skipped statement")
        self.leave_undefined(statement, cause)
        self._on_skip(f"{statement.place}, line {statement.node.lineno}", error)

    def failures_needed_by(self, call: str) -> Iterator[tuple[str, BaseException]]:
        """The place and error of each failed statement that sets or changes what the solver uses.

        Without such a statement a solver may still play, but not as its author wrote it.
        """
        if not self._failed:
            return
        namespace = self.namespace
        entries = [name for name in re.findall(r"\w+", call)[:1] + HOOKS if name in namespace]
        used = set(globals_reached(entries, namespace))
        for (place, node), error in self._failed:
            named = [part.id for part in parts_of(node) if isinstance(part, ast.Name)]
            changed = names_defined_by(node) | {
                name
                for name, is_assigned in globals_reached(named, namespace, used).items()
                if is_assigned or is_mutable(namespace.get(name))
            }
            if changed & used:
                yield f"{place}, line {node.lineno}", error

    def leave_undefined(self, statement: Statement, cause: BaseException) -> None:
        """Notes that a statement was cut short, and so may not have set its variables."""
        self._causes.update(dict.fromkeys(names_defined_by(statement.node), cause))

    @contextmanager
    def finding_causes(self) -> Iterator[None]:
        """Where the solver lacks a name because a statement failed, raises that earlier error."""
        try:
            yield
        except (NameError, UndefinedError) as error:
            cause = self._causes.get(undefined_name_in(error))
            if cause is None or isinstance(cause, Declined):
                raise
            raise cause from None
