"""Makes a program of a notebook, or of its export: run_notebook.py FILE NAME."""
import __future__

import ast
import inspect
import sys
import types

from function_solver import SolverError, checked_guess, describe_error, find_function
from notebook_cells import last_definition, read_statements, until_used
from notebook_host import Offline, go_offline, notebook_builtins, redirect_files, skip_pauses
from run_function import OWN_FILES, run

THIS_MODULE = sys.modules[__name__]  # The notebook takes its place, and it must live on.


class ReadyToPlay(BaseException):
    """A cell has started a game, so no more of the notebook is run."""


class OwnGame(BaseException):
    """A cell has started a game against the author's own referee."""


def is_client(value):
    """Whether this is a class like the challenge's HangmanAPI."""
    return inspect.isclass(value) and hasattr(value, "start_game") and hasattr(value, "request")


def is_simulator(client):
    """Whether a subclass has a start_game of its own, which never leads to a request."""
    if not is_client(client.__base__) or "start_game" not in vars(client):
        return False
    reached = ["start_game"]
    for method in reached:
        code = getattr(inspect.unwrap(getattr(client, method, None)), "__code__", None)
        names = code.co_names if code else ()
        if "request" in names or "start_game" in names:
            return False
        reached += [name for name in names if name not in reached]
    return True


class Service:
    """Answers in place of the challenge's service, with the referee's games."""

    def __init__(self, referee):
        self.loading = True
        # The client and the arguments with which the notebook would have started a game.
        self.first_call = None
        self._referee = referee
        self._position = referee.position
        self._lines = referee.lines()
        self._state = "over"
        self._games = self._wins = 0
        self._clients = set()

    def take_over(self, client):
        if client in self._clients:
            return
        self._clients.add(client)
        real_start, simulates = client.start_game, is_simulator(client)

        def start_game(api, *arguments, **options):
            if self.loading and simulates:
                raise OwnGame
            if self.loading:
                self._stop_loading(api, arguments, options)
            return real_start(api, *arguments, **options)

        def request(api, path, args=None, post_args=None, *_arguments, **_options):
            return self._answer(api, path, {**(args or {}), **(post_args or {})})

        start_game.__wrapped__ = real_start
        client.start_game, client.request = start_game, request
        client.determine_hangman_url = staticmethod(lambda *_arguments: "")

    def play(self, api, arguments, options):
        """Calls the author's start_game for each of the referee's games."""
        call = inspect.signature(api.start_game).bind_partial(*arguments, **options)
        if "verbose" in call.signature.parameters:
            call.arguments["verbose"] = False
        while self._hear_until("board"):
            self._state = "offered"
            api.start_game(*call.args, **call.kwargs)
            if self._state != "over":
                raise SolverError("start_game() returned before its game was over.")

    def _stop_loading(self, *call):
        self.first_call = self.first_call or call
        raise ReadyToPlay

    def _hear_until(self, *kinds):
        return next((line for line in self._lines if self._position.hear(line) in kinds), None)

    def _answer(self, api, path, arguments):
        if "my_status" in path:
            games = max(self._games, 1)  # Notebooks divide by it.
            return [games, games, self._wins, self._wins]
        if self.loading:
            self._stop_loading(api, (), {})
        if "new_game" in path and self._state == "offered":
            self._state = "on"
            return self._reply("approved")
        if "guess_letter" in path and self._state == "on":
            return self._guess(checked_guess(arguments.get("letter"), "guess"))
        raise SolverError(f"start_game() asked for {path} out of turn. It must play one game.")

    def _guess(self, letter):
        self._referee.say(letter)
        self._hear_until("result")
        lives = self._position.lives
        line = self._hear_until("board", "end")
        if line is None:
            sys.exit()
        verdict, *_, word = f"{line} ".split(" ")[:3]
        if verdict not in ("WIN", "LOSE"):
            return self._reply("ongoing")
        if verdict == "WIN":
            reply = self._reply("success", tries_remains=lives, word=" ".join(word) + " ")
        else:
            reply = self._reply("failed", tries_remains=0, reason="# of tries exceeded!")
        self._state = "over"
        self._games += 1
        self._wins += verdict == "WIN"
        return reply

    def _reply(self, status, **fields):
        return {
            "status": status,
            "game_id": f"{self._games + 1:012x}",
            "word": self._position.spaced(),
            "tries_remains": self._position.lives,
            **fields,
        }


def is_plot(node):
    """Whether a statement draws, or lays out the drawing, so that its failure does not matter."""
    drawing = {"plt", "sns", "px", "ax", "axs", "axes", "fig", "plot", "hist", "boxplot"}
    return not isinstance(node, SyntaxError) and any(
        getattr(part, "id", getattr(part, "attr", None)) in drawing for part in ast.walk(node)
    )


def run_cells(statements, namespace, service, defined_at=0):
    """Runs the statements up to the one that plays, and returns those after it.

    A game before the statement `defined_at` is of an earlier solver, and is passed over.
    """
    flags = 0
    # The statements before this one may have needed the result of a game that was passed over.
    excused_until = 0
    for at, (place, node) in enumerate(statements):
        where = f"{place}, line {node.lineno}"
        try:
            if isinstance(node, SyntaxError):
                raise node
            code = compile(ast.Module([node], []), place, "exec", flags, dont_inherit=True)
            flags |= code.co_flags & __future__.annotations.compiler_flag
            exec(code, namespace)
        except ReadyToPlay:
            pass
        except OwnGame:
            print(f"Passed over the game in {where}: it has a referee of its own.")
            excused_until = len(statements)
        except Offline as reason:
            print(f"Passed over {where}: it {reason}.")
        except Exception as error:
            last_line = describe_error(error, OWN_FILES).strip().splitlines()[-1]
            if is_plot(node):
                rest = ", and the rest of its block" if hasattr(node, "body") else ""
                print(f"Passed over the plot in {where}{rest}: {last_line}")
            elif at < excused_until:
                print(f"Passed over {where}: {last_line}")
            else:
                raise
        if service.first_call and at >= defined_at:
            return statements[at + 1:]
        if service.first_call:
            print(f"Passed over the game in {where}: the solver is defined further down.")
            service.first_call, excused_until = None, max(excused_until, defined_at)
        for client in filter(is_client, list(namespace.values())):
            service.take_over(client)
    return []


def tell_of_later_clients(unrun, path, played):
    """A better solver is often a subclass, below the cell that plays the first one."""
    for place, node in unrun:
        if any(getattr(base, "id", None) == played for base in getattr(node, "bases", [])):
            print(f"{node.name} in {place} is not played. To play it, give {path}:{node.name}.")


def play_notebook(referee, path, name):
    statements = read_statements(path)
    # Pickles look for the notebook's classes in __main__.
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    namespace, service = vars(module), Service(referee)
    redirect_files(referee.words)
    skip_pauses(namespace)
    go_offline(namespace, lambda: service.loading)
    namespace.update(__builtins__=notebook_builtins(), __file__=path)
    is_class = any(
        isinstance(node, ast.ClassDef) and node.name == name for _, node in statements
    )
    if is_class:
        unrun = run_cells(statements, namespace, service, last_definition(statements, name))
        tell_of_later_clients(unrun, path, name)
    else:
        is_challenge = name == "HangmanAPI"
        run_cells(statements if is_challenge else until_used(statements, name), namespace, service)
    service.loading = False
    if name == "HangmanAPI" and name not in namespace:
        clients = [other for other, value in namespace.items() if is_client(value)]
        kind, example = ("class", clients[-1]) if clients else ("function", "guess")
        raise SolverError(f"{path} has no class {name}. Name its {kind}, as in {path}:{example}.")
    try:
        client = find_function(namespace, name)
        if not is_client(client):
            return referee.play(namespace, name)
        made = [
            (it, (), {})
            for it in namespace.values()
            if isinstance(it, client) and not is_simulator(type(it))
        ]
        calls = [call for call in [*made, service.first_call] if call and isinstance(call[0], client)]
        service.play(*(calls[-1] if calls else (client(), (), {})))
    except Offline as reason:
        raise RuntimeError(f"It {reason}, and a notebook is played offline.").with_traceback(
            reason.__traceback__
        ) from None


if __name__ == "__main__":
    run(play_notebook)
