"""Plays the solver's side of the protocol by calling an author's function. It does no I/O."""
import ast
import inspect
import traceback
from difflib import get_close_matches

HIDDEN = "."


class SolverError(Exception):
    """A mistake in how the function was written. The message says it all, with no traceback."""


class NoGuessError(SolverError):
    """The function returned something else."""


class Position:
    """What the referee has told of the list and of the game that is on."""

    def __init__(self, lives):
        self.words = []
        self.has_list = False
        self.board = None
        self.guesses = []
        self.lives = self._all_lives = lives
        self._by_length = {}
        self._fitting = None
        self._guesses_applied = 0

    def hear(self, line):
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

    def mask(self):
        return list(self.board.replace(HIDDEN, "_"))

    def spaced(self):
        return " ".join(self.mask()) + " "

    def candidates(self):
        """The listed words that fit, in the list's order. Only new guesses are checked."""
        if self._fitting is None:
            self._fitting, self._guesses_applied = self._by_length.get(len(self.board), []), 0
        for guess in self.guesses[self._guesses_applied:]:
            self._fitting = self._narrow(self._fitting, guess)
        self._guesses_applied = len(self.guesses)
        return list(self._fitting)

    def _narrow(self, words, guess):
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
ARGUMENTS = {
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


def suggestion(name, names):
    close = get_close_matches(name, names, 1)
    return f" Did you mean {close[0]}?" if close else ""


def find_function(namespace, name):
    if callable(namespace.get(name)):
        return namespace[name]
    if name in namespace:
        raise SolverError(f"{name} is not a function. Name the one that returns a guess.")
    defined = [key for key, value in namespace.items() if inspect.isfunction(value)]
    advice = suggestion(name, defined) or " Define it at the top level of the file."
    raise SolverError(f"There is no function called {name}.{advice}")


def bind(function, name):
    """Returns what calls the function in a position, with the arguments that it names."""
    if inspect.iscoroutinefunction(function):
        raise SolverError(f"{name}() is async, and is not waited for. Leave out async.")
    positional, named = [], {}
    for key, parameter in inspect.signature(function).parameters.items():
        if parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
            continue
        if key not in ARGUMENTS and parameter.default is parameter.empty:
            raise SolverError(
                f"{name}() asks for {key}, which Gallows does not have."
                f"{suggestion(key, ARGUMENTS)}\nIt can ask for: {', '.join(ARGUMENTS)}."
            )
        if parameter.kind is parameter.POSITIONAL_ONLY:
            positional.append(ARGUMENTS.get(key, lambda _, value=parameter.default: value))
        elif key in ARGUMENTS:
            named[key] = ARGUMENTS[key]
    return lambda position: function(
        *[get(position) for get in positional],
        **{key: get(position) for key, get in named.items()},
    )


def checked_guess(guess, name):
    if isinstance(guess, str) and len(guess.strip().splitlines()) == 1:
        return guess.strip()
    raise NoGuessError(f"{name}() returned {guess!r:.60}. It must return a letter or a word.")


def takes(function, *arguments):
    try:
        inspect.signature(function).bind(*arguments)
        return True
    except (TypeError, ValueError):
        return False


class FunctionSolver:
    """Is told the referee's lines, and asks the function called `name` in `namespace` to guess."""

    def __init__(self, namespace, name="guess", lives=8, position=None):
        function = find_function(namespace, name)
        if inspect.isclass(function):
            if not takes(function):
                raise SolverError(f"{name}() is made without arguments. Take the list in start().")
            solver = function()
            namespace = {key: getattr(solver, key, None) for key in ("start", "new_game")}
            if not callable(getattr(solver, "guess", None)):
                raise SolverError(f"The class {name} has no method called guess. Add one.")
            function, name = solver.guess, f"{name}.guess"
        self.position = position or Position(lives)
        self._name = name
        self._guess = bind(function, name)
        hooks = [namespace.get(key) for key in ("start", "new_game")]
        self._start, self._new_game = [
            hook if callable(hook) and hook is not function else None for hook in hooks
        ]

    def hear(self, line):
        """Takes one line without its newline, and returns a guess if that line asks for one."""
        position = self.position
        if position.hear(line) != "board":
            return None
        if self._start:
            start, self._start = self._start, None
            start(*[position.words] if takes(start, position.words) else [])
        if self._new_game and not position.guesses:
            self._new_game()
        return checked_guess(self._guess(position), self._name)


def describe_error(error, own_files=()):
    """What to show the author: a traceback without the lines of this file, or of `own_files`."""
    if isinstance(error, SolverError):
        return f"{error}\n"
    hidden = {describe_error.__code__.co_filename, *own_files}
    report = link = traceback.TracebackException.from_exception(error)
    while link:
        link.stack[:] = [
            frame
            for frame in link.stack
            if frame.filename not in hidden and frame.filename != ast.__file__
        ]
        link = link.__cause__ or link.__context__
    return "".join(report.format())
