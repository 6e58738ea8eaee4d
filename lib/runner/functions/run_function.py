"""Runs a function as a solver program: run_function.py FILE CALL."""

from __future__ import annotations

import bdb
import builtins
import contextlib
import json
import os
import sys
import time
import traceback
import types
from collections.abc import Callable, Iterator
from typing import Any

from calls import resolve_call, spell_out
from function_solver import FunctionSolver, ParameterError, Position, SolverError, describe_error
from statements import Declined, StatementFailed, TopLevel, parse_statements, read_source

HERE = os.path.dirname(__file__)
OWN_FILES = [os.path.join(HERE, name) for name in os.listdir(HERE) if name.endswith(".py")]
HIDDEN_FRAMES = [*OWN_FILES, "<call>", contextlib.__file__]
# Only a referee on this machine takes reports. A server would read them as guesses.
SENDS_REPORTS = os.environ.get("GALLOWS_REPORTS") == "1"
PACKAGES = {"sklearn": "scikit-learn", "yaml": "pyyaml", "PIL": "pillow"}


class Referee:
    """Takes standard input and output for itself, so that nothing the author prints is a guess."""

    def __init__(self, name: str) -> None:
        self.position = Position(int(os.environ.get("GALLOWS_LIVES") or 8))
        self._name: str | None = name
        self._input = open(os.dup(0), encoding="utf-8", newline="\n")  # noqa: SIM115
        self._output = os.dup(1)
        self._unread: list[str] = []
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        sys.stdout = sys.stderr

    def say(self, line: str) -> None:
        os.write(self._output, f"{line}\n".encode("utf-8", "replace"))

    def report(self, kind: str, **fields: str | None) -> None:
        if SENDS_REPORTS:
            shortened = {key: text[:1000] for key, text in fields.items() if text}
            self.say(f"\0gallows {json.dumps({'kind': kind, **shortened})}")

    def skip(self, place: str, error: BaseException) -> None:
        """Names a statement that was skipped."""
        message = summarise(error)
        self.report("skipped", place=place, message=message, missingPackage=missing_package(error))
        if not SENDS_REPORTS:
            print(f"Skipped {place}: {message}")

    def report_needed(self, top_level: TopLevel, call: str) -> None:
        """Names the skipped statements that the solver depends on."""
        for place, error in top_level.failures_needed_by(call):
            package = missing_package(error)
            self.report("needed", place=place, message=summarise(error), missingPackage=package)

    def top_level(self, namespace: dict[str, Any]) -> TopLevel:
        return TopLevel(namespace, os.environ.get("GALLOWS_KEEP_GOING") == "1", self.skip)

    def words(self) -> list[str]:
        """The list. The name is sent only now, so a file that fails to load uses no attempt."""
        if self._name:
            self.say(self._name)
            self._name = None
            for line in self._input:
                if self.position.hear(line[:-1]) == "board":
                    self._unread.append(line[:-1])
                if self.position.has_list:
                    break
        return self.position.words

    def lines(self) -> Iterator[str]:
        """The lines that follow the list."""
        self.words()
        yield from self._unread
        for line in self._input:
            yield line[:-1]

    def play(self, namespace: dict[str, Any], path: str, call: str) -> None:
        try:
            resolved = resolve_call(call, namespace, self.words)
            solver = FunctionSolver(resolved, call, position=self.position)
        except ParameterError as error:
            example = f"{os.path.basename(path)}:{spell_out(call, namespace)}"
            error.fix = f'Rename it, or spell out the call with our names, as in "{example}".'
            raise
        # With map, each call enters the interpreter anew. In WebAssembly, only such a call gets
        # the code that has been optimised since the start.
        for guess in map(solver.hear, self.lines()):
            if guess is not None:
                self.say(guess)


def debug(*_arguments: Any, **_options: Any) -> None:
    """Has the debugger read the terminal, and tells Gallows to stop its clock."""
    if not os.isatty(2):
        sys.breakpointhook = lambda *_arguments, **_options: None
        return print("breakpoint() was skipped, since there is no terminal to debug in.")
    flag = os.environ["GALLOWS_DEBUGGER_FLAG"]
    if not os.path.exists(flag):
        open(flag, "w").close()
        time.sleep(0.2)  # Gallows takes its progress line away.
    if not os.isatty(0) or os.name == "nt":
        terminal = "CONIN$" if os.name == "nt" else os.ttyname(2)
        os.dup2(os.open(terminal, os.O_RDONLY | getattr(os, "O_NOCTTY", 0)), 0)
    import pdb  # noqa: T100

    pdb.Pdb(nosigint=True).set_trace(sys._getframe(1))


def make_module(path: str) -> types.ModuleType:
    """The empty module that an import of the file would start with."""
    root, file = os.path.split(os.path.abspath(path))
    packages: list[str] = []
    while os.path.exists(os.path.join(root, "__init__.py")) and root != os.path.dirname(root):
        root, package = os.path.split(root)
        packages.insert(0, package)
    # In a project's src folder, say, a file imports its neighbours as src.name.
    sys.path.append(root if packages else os.path.dirname(root))
    module = types.ModuleType(".".join([*packages, os.path.splitext(file)[0].strip("_")]))
    module.__file__, module.__package__ = os.path.abspath(path), ".".join(packages)
    sys.modules.setdefault(module.__name__, module)
    return module


def play_file(referee: Referee, path: str, call: str) -> None:
    top_level = referee.top_level(vars(make_module(path)))
    for statement in parse_statements(path, read_source(path).split("\n")):
        top_level.run(statement)
    referee.report_needed(top_level, call)
    with top_level.finding_causes():
        referee.play(top_level.namespace, path, call)


def missing_package(error: BaseException) -> str | None:
    if not isinstance(error, ModuleNotFoundError) or not error.name:
        return None
    module = error.name.split(".")[0]
    return None if module in sys.modules else PACKAGES.get(module, module)


def summarise(error: BaseException) -> str:
    """An error's last line, as Python would print it."""
    if isinstance(error, (SolverError, Declined)):
        return str(error)
    if isinstance(error, SystemExit):
        return f"SystemExit: it ends the program{f' ({error.code})' if error.code else ''}"
    text = error.msg if isinstance(error, SyntaxError) else str(error)
    return f"{type(error).__name__}: {text}" if text else type(error).__name__


def place_of(error: BaseException, path: str, folder: str) -> str:
    """The last line of the author's own code that led to an error, or else just the file."""
    lines = [(it.filename, it.lineno) for it in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError) and error.filename:
        lines.append((error.filename, error.lineno))
    code = isinstance(error, SolverError) and getattr(error.function, "__code__", None)
    if code:
        lines.append((code.co_filename, code.co_firstlineno))
    for file, line in reversed(lines):
        name = file.removeprefix(folder + os.sep)
        if not (os.path.isabs(name) or name.startswith("<") or "site-packages" in name):
            return f"{name}, line {line}"
    return path


def run(play: Callable[[Referee, str, str], None]) -> None:
    """Calls play(referee, path, call), and shows an error as the author's own."""
    path, call = os.path.normpath(sys.argv[1]), sys.argv[2]
    sys.argv = [path]
    folder = sys.path[0] = os.path.dirname(os.path.abspath(path))
    sys.breakpointhook = debug
    # Python's own exit() closes standard input, even if its statement is then skipped.
    vars(builtins).update(exit=sys.exit, quit=sys.exit)
    # The author may have modules of these names.
    for file in OWN_FILES:
        sys.modules.pop(os.path.splitext(os.path.basename(file))[0], None)
    referee = Referee(f"{os.path.basename(path)}:{call}")
    referee.report("function")
    try:
        return play(referee, path, call)
    except bdb.BdbQuit:
        sys.exit("The debugger was quit.")
    except StatementFailed as failed:
        error = failed.error
        fix = "Correct or remove that statement. To skip those that fail, add --keep-going."
    except (Exception, SystemExit) as raised:  # noqa: BLE001
        error, fix = raised, raised.fix if isinstance(raised, SolverError) else ""
    package = missing_package(error)
    if package:
        python = "a Python of your own" if sys.platform == "emscripten" else sys.executable
        fix = f"It needs the package {package}. Install that for {python}."
    place, message = place_of(error, path, folder), summarise(error)
    if not (SENDS_REPORTS and isinstance(error, SolverError)):
        print(describe_error(error, HIDDEN_FRAMES), end="", flush=True)
    referee.report("failed", place=place, message=message, missingPackage=package, fix=fix)
    sys.exit(1 if SENDS_REPORTS or not fix else fix)


if __name__ == "__main__":
    run(play_file)
