"""Makes a program of a notebook, or of its export: run_notebook.py FILE NAME."""
import __future__

import ast
import sys
import types

from function_solver import SolverError, describe_error, find_function
from notebook_cells import (
    around_first_use,
    last_definition,
    last_game,
    names_in,
    read_statements,
    records_games,
    resets_around_game,
)
from notebook_host import Offline, go_offline, notebook_builtins, redirect_files, skip_pauses
from notebook_service import OwnGame, ReadyToPlay, Service, is_client, is_simulator
from run_function import OWN_FILES, asks_for_input, run

THIS_MODULE = sys.modules[__name__]  # The notebook takes its place, and it must live on.


def is_plot(node):
    """Whether a statement draws, or lays out the drawing, so that its failure does not matter."""
    drawing = {"plt", "sns", "px", "ax", "axs", "axes", "fig", "plot", "hist", "boxplot"}
    return bool(drawing & names_in(node))


class Notebook:
    """Runs a notebook's statements, and keeps the last game that they would have started."""

    def __init__(self, namespace, service):
        self.namespace = namespace
        # The client with its arguments, and the statement that called it.
        self.call = self.playing = None
        self._service = service
        self._flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
        # Once a game has been passed over, a statement may fail for want of its result.
        self.has_lost_game = False

    def execute(self, place, node):
        if isinstance(node, SyntaxError):
            raise node
        code = compile(ast.Module([node], []), place, "exec", self._flags, dont_inherit=True)
        self._flags |= code.co_flags & __future__.annotations.compiler_flag
        waiting = eval(code, self.namespace)
        if waiting:
            import asyncio

            asyncio.run(waiting)

    def run(self, statements, defined_at=0, last_game_at=0):
        """Runs the statements up to the last that plays, and returns those after it.

        A game before the statement `defined_at` is of an earlier solver.
        """
        service, is_ready = self._service, False
        for at, statement in enumerate(statements):
            service.call, service.has_stopped, service.practice_games = None, False, 0
            self._run_or_pass_over(*statement)
            call = service.call
            if service.practice_games > 1:
                print(f"Passed over the practice games in {statement.place}: they count as lost.")
            if call and at < defined_at:
                place = statement.place
                print(f"Passed over the game in {place}: the solver is defined further down.")
            elif call:
                self.call, self.playing = call, statement
                is_ready |= service.has_stopped
            self.has_lost_game |= bool(call)
            if is_ready and at >= last_game_at:
                return statements[at + 1:]
            for client in filter(is_client, list(self.namespace.values())):
                service.take_over(client)
        return []

    def _run_or_pass_over(self, place, node):
        where = f"{place}, line {node.lineno}"
        try:
            self.execute(place, node)
        except ReadyToPlay:
            pass
        except OwnGame:
            print(f"Passed over the game in {where}: it has a referee of its own.")
            self.has_lost_game = True
        except Offline as reason:
            print(f"Passed over {where}: it {reason}.")
        except EOFError as error:
            if not asks_for_input(error):
                raise
            print(f"Passed over {where}: it asks for input.")
        except Exception as error:
            last_line = describe_error(error, OWN_FILES).strip().splitlines()[-1]
            if is_plot(node):
                rest = ", and the rest of its block" if hasattr(node, "body") else ""
                print(f"Passed over the plot in {where}{rest}: {last_line}")
            elif self.has_lost_game and not isinstance(node, (ast.FunctionDef, ast.ClassDef)):
                print(f"Passed over {where}: {last_line}")
            else:
                raise

    def play(self, client):
        """Plays with the client of the last game, or else the last one made, as its loop would."""
        made = [
            (it, (), {})
            for it in self.namespace.values()
            if isinstance(it, client) and not is_simulator(type(it))
        ]
        has_played = self.call and isinstance(self.call[0], client)
        api, *given = self.call if has_played else made[-1] if made else (client(), (), {})
        name, before, after = resets_around_game(self.playing) if has_played else (None, [], [])
        while self._service.next_game():
            for statement in before:
                self.execute(*statement)
            self._service.play(self.namespace[name] if before or after else api, *given)
            for statement in after:
                self.execute(*statement)


def tell_of_later_clients(unrun, path, played):
    """A better solver is often a subclass, below the cell that plays the first one."""
    for place, node in unrun:
        if any(getattr(base, "id", None) == played for base in getattr(node, "bases", [])):
            print(f"{node.name} in {place} is not played. To play it, give {path}:{node.name}.")


def load(notebook, statements, path, name):
    """Runs as much of the notebook as the class or the function called `name` needs."""
    if any(isinstance(node, ast.ClassDef) and node.name == name for _, node in statements):
        unrun = notebook.run(statements, last_definition(statements, name), last_game(statements))
        tell_of_later_clients(unrun, path, name)
    elif name == "HangmanAPI":
        notebook.run(statements, last_game_at=last_game(statements))
    else:
        before, settings = around_first_use(statements, name)
        notebook.run(before)
        notebook.has_lost_game = True
        notebook.run(settings)


def play_notebook(referee, path, name):
    statements = read_statements(path)
    # Pickles look for the notebook's classes in __main__.
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    namespace, service = vars(module), Service(referee)
    redirect_files(referee.words)
    skip_pauses(namespace)
    go_offline(namespace, lambda: service.loading)
    namespace.update(__builtins__=notebook_builtins(), __file__=path)
    service.skips_practice = any(records_games(node) for _, node in statements)
    notebook = Notebook(namespace, service)
    load(notebook, statements, path, name)
    service.loading = False
    if name == "HangmanAPI" and name not in namespace:
        clients = [other for other, value in namespace.items() if is_client(value)]
        kind, example = ("class", clients[-1]) if clients else ("function", "guess")
        raise SolverError(f"{path} has no class {name}. Name its {kind}, as in {path}:{example}.")
    try:
        solver = find_function(namespace, name)
        if is_client(solver):
            notebook.play(solver)
        else:
            referee.play(namespace, name)
    except Offline as reason:
        raise RuntimeError(f"It {reason}, and a notebook is played offline.").with_traceback(
            reason.__traceback__
        ) from None


if __name__ == "__main__":
    run(play_notebook)
