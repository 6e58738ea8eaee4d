"""Runs a student's file in a page, as run_function.py does in a process."""
import functools
import inspect
import json
import linecache
import os
import reprlib
import sys
import traceback
import types

from function_solver import FunctionSolver, NoGuessError, SolverError, describe_error

FILE = "solver.py"

# The first that fits counts, so a subclass stands before its base.
MISHAPS = {
    NoGuessError: "noGuess",
    SolverError: "misfit",
    IndentationError: "indentation",
    SyntaxError: "syntax",
    NameError: "name",
    TypeError: "type",
    IndexError: "index",
    KeyError: "key",
    ValueError: "value",
    AttributeError: "attribute",
    ZeroDivisionError: "division",
    RecursionError: "recursion",
    MemoryError: "memory",
    ImportError: "import",
    EOFError: "input",
    SystemExit: "exit",
}

brief = reprlib.Repr(maxlist=8, maxset=40, maxstring=80)
sys.breakpointhook = lambda *_arguments, **_options: None


def show(value):
    shown = brief.repr(value)
    is_cut = isinstance(value, list) and len(value) > brief.maxlist
    return f"{shown} ({len(value)})" if is_cut else shown


def traced(function, on_arguments):
    @functools.wraps(function)
    def call(*positional, **named):
        given = inspect.signature(function).bind(*positional, **named).arguments
        on_arguments(json.dumps([[name, show(value)] for name, value in given.items()]))
        return function(*positional, **named)

    return call


class Host:
    """After a method has failed, `problem` tells why, in JSON."""

    def __init__(self, variables):
        os.environ.update(json.loads(variables))
        self.problem = None
        self._solver = None
        self._module = sys.modules["solver"] = types.ModuleType("solver")
        self._module.__file__ = FILE

    def load(self, code, on_arguments=None):
        linecache.cache[FILE] = (len(code), None, code.splitlines(True), FILE)
        self._guarded(self._load, code, on_arguments)

    def hear(self, reply):
        return self._guarded(self._hear, reply)

    def _load(self, code, on_arguments):
        exec(compile(code, FILE, "exec"), vars(self._module))
        namespace = dict(vars(self._module))
        if on_arguments and inspect.isfunction(namespace.get("guess")):
            namespace["guess"] = traced(namespace["guess"], on_arguments)
        self._solver = FunctionSolver(namespace, "guess", int(os.environ["GALLOWS_LIVES"]))

    def _hear(self, reply):
        guess = None
        for line in reply.split("\n")[:-1]:
            guess = self._solver.hear(line)
        return guess

    def _guarded(self, work, *arguments):
        try:
            return work(*arguments)
        except BaseException as error:
            if isinstance(error, MemoryError):
                # To say so takes memory too.
                traceback.clear_frames(error.__traceback__)
                vars(self._module).clear()
            self.problem = json.dumps(self._describe(error))
        finally:
            sys.__stdout__.flush()
            sys.__stderr__.flush()

    def _describe(self, error):
        mishap = next((name for kind, name in MISHAPS.items() if isinstance(error, kind)), "other")
        if isinstance(error, SolverError):
            code = getattr(getattr(self._module, "guess", None), "__code__", None)
            return {"mishap": mishap, "line": code and code.co_firstlineno, "message": str(error)}
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == FILE]
        if isinstance(error, SyntaxError) and error.filename == FILE:
            lines.append(error.lineno)
        details = describe_error(error, [__file__])
        message = details.rstrip().split("\n")[-1]
        line = lines[-1] if lines else None
        return {"mishap": mishap, "line": line, "message": message, "details": details}
