"""Plays the solver's side of the protocol by calling an author's function. It does no I/O."""

from __future__ import annotations

import ast
import inspect
import traceback
from collections.abc import Callable, Iterable
from difflib import get_close_matches
from typing import Any

HIDDEN = "."


class SolverError(Exception):
    """A mistake in how a function was written. It is shown without a traceback."""

    def __init__(self, message: str, function: Any = None) -> None:
        super().__init__(message)
        self.function = function
        self.fix = ""


class NoGuessError(SolverError):
    """The function returned something other than a guess."""


class ParameterError(SolverError):
    """The function has a parameter that Gallows has no value for."""


class UndefinedError(SolverError):
    """The file does not define the name that was to be called."""

    def __init__(self, name: str, message: str) -> None:
        super().__init__(message)
        self.name = name


class Position:
    """The word list and the current game, as the referee has sent them."""

    def __init__(self, lives: int) -> None:
        self.words: list[str] = []
        self.has_list = False
        self.board = ""
        self.guesses: list[str] = []
        self.lives = self._all_lives = lives
        self._by_length: dict[int, list[str]] = {}
        self._fitting: list[str] | None = None
        self._guesses_applied = 0

    def hear(self, line: str) -> str:
        """Takes a line. Returns its kind: "list", "board", "result" or "end"."""
        # No listed word has a dot, so a board shows that the list was withheld.
        if not self.has_list and not line.startswith(HIDDEN):
            if line:
                self.words.append(line)
                self._by_length.setdefault(len(line), []).append(line)
            else:
                self.has_list = True
            return "list"
        self.has_list = True
        if line.startswith(("HIT ", "MISS ")):
            self.guesses.append(line.split(" ", 2)[2])
            self.lives -= line.startswith("MISS ")
            return "result"
        if line.startswith(("WIN ", "LOSE ")):
            self.guesses, self.lives, self._fitting = [], self._all_lives, None
            return "end"
        self.board = line
        return "board"

    def mask(self) -> list[str]:
        return list(self.board.replace(HIDDEN, "_"))

    def spaced(self) -> str:
        return " ".join(self.mask()) + " "

    def candidates(self) -> list[str]:
        """The listed words that fit, in the list's order. Only new guesses are checked."""
        if self._fitting is None:
            self._fitting, self._guesses_applied = self._by_length.get(len(self.board), []), 0
        for guess in self.guesses[self._guesses_applied :]:
            self._fitting = self._narrow(self._fitting, guess)
        self._guesses_applied = len(self.guesses)
        return list(self._fitting)

    def _narrow(self, words: list[str], guess: str) -> list[str]:
        if len(guess) != 1 or guess == HIDDEN:
            return [word for word in words if word != guess]
        places = [at for at, shown in enumerate(self.board) if shown == guess]
        if not places:
            return [word for word in words if guess not in word]
        for at in places:
            words = [word for word in words if word[at] == guess]
        count = len(places)
        return [word for word in words if word.count(guess) == count]


# What a function gets for each name. All but the list are copies, which it is free to change.
ARGUMENTS: dict[str, Callable[[Position], Any]] = {
    "board": lambda position: position.board,
    "word": Position.spaced,
    "mask": Position.mask,
    "tried": lambda position: set(position.guesses),
    "guessed": lambda position: set(position.guesses),
    "guessed_letters": lambda position: list(position.guesses),
    "candidates": Position.candidates,
    "words": lambda position: position.words,
    "dictionary": lambda position: position.words,
    "lives": lambda position: position.lives,
}


def suggestion(name: str, names: Iterable[str]) -> str:
    close = get_close_matches(name, list(names), 1)
    return f" Did you mean {close[0]}?" if close else ""


def find_function(namespace: dict[str, Any], name: str) -> Any:
    if callable(namespace.get(name)):
        return namespace[name]
    if name in namespace:
        raise SolverError(f"{name} is not a function. Name the one that returns a guess.")
    defined = [key for key, value in namespace.items() if inspect.isfunction(value)]
    advice = suggestion(name, defined) or " Define it at the top level of the file."
    raise UndefinedError(name, f"There is no function called {name}.{advice}")


def bind(function: Any, shown: str) -> Callable[[Position], Any]:
    """Returns what calls the function in a position, with the arguments that it names."""
    if inspect.iscoroutinefunction(function):
        raise SolverError(f"{shown} is async, and is not waited for. Leave out async.", function)
    positional, named = [], {}
    for key, parameter in inspect.signature(function).parameters.items():
        if parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
            continue
        if key not in ARGUMENTS and parameter.default is parameter.empty:
            raise ParameterError(
                f"{shown} asks for {key}, which Gallows does not have."
                f"{suggestion(key, ARGUMENTS)}\nIt can ask for: {', '.join(ARGUMENTS)}.",
                function,
            )
        if parameter.kind is parameter.POSITIONAL_ONLY:
            positional.append((ARGUMENTS.get(key), parameter.default))
        elif key in ARGUMENTS:
            named[key] = ARGUMENTS[key]
    return lambda position: function(
        *[get(position) if get else default for get, default in positional],
        **{key: get(position) for key, get in named.items()},
    )


def checked_guess(guess: Any, shown: str, function: Any) -> str:
    if isinstance(guess, str) and len(guess.strip().splitlines()) == 1:
        return guess.strip()
    message = f"{shown} returned {guess!r:.60}. It must return a letter or a word."
    raise NoGuessError(message, function)


def takes(function: Any, *arguments: Any) -> bool:
    try:
        inspect.signature(function).bind(*arguments)
        return True
    except (TypeError, ValueError):
        return False


class FunctionSolver:
    """Receives the referee's lines, and calls the function `name` in `namespace` for each guess."""

    def __init__(
        self,
        namespace: dict[str, Any],
        name: str = "guess",
        lives: int = 8,
        position: Position | None = None,
    ) -> None:
        self.position = position or Position(lives)
        self._function = find_function(namespace, name)
        self._shown = name if name.endswith((")", "]")) else f"{name}()"
        self._guess = bind(self._function, self._shown)
        hooks = [namespace.get(key) for key in ("start", "new_game")]
        self._start, self._new_game = [
            hook if callable(hook) and hook != self._function else None for hook in hooks
        ]

    def hear(self, line: str) -> str | None:
        """Takes one line without its newline, and returns a guess if that line asks for one."""
        position = self.position
        if position.hear(line) != "board":
            return None
        if self._start:
            start, self._start = self._start, None
            start(*[position.words] if takes(start, position.words) else [])
        if self._new_game and not position.guesses:
            self._new_game()
        return checked_guess(self._guess(position), self._shown, self._function)


def describe_error(error: BaseException, own_files: Iterable[str] = ()) -> str:
    """What to show the author: a traceback without the lines of this file, or of `own_files`."""
    if isinstance(error, SolverError):
        return f"{error}\n"
    hidden = {describe_error.__code__.co_filename, ast.__file__, *own_files}
    report = traceback.TracebackException.from_exception(error)
    link: traceback.TracebackException | None = report
    while link:
        link.stack[:] = [frame for frame in link.stack if frame.filename not in hidden]
        link = link.__cause__ or link.__context__
    return "".join(report.format())
