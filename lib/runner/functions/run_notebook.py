"""Runs a notebook, or its export, as a solver program: run_notebook.py FILE CALL."""

from __future__ import annotations

import sys
import types
from contextlib import suppress
from typing import Any

from function_solver import UndefinedError
from notebook_cells import (
    last_definition,
    last_game,
    read_statements,
    records_games,
    resets_around_game,
)
from notebook_host import go_offline, notebook_builtins, redirect_files, skip_pauses
from notebook_service import GameCall, ReadyToPlay, RefereeLeft, Service, is_client, is_simulator
from run_function import Referee, run
from statements import Declined, Statement, TopLevel

THIS_MODULE = sys.modules[__name__]  # The notebook takes its place, and it must live on.
USUAL_CLIENT = "HangmanAPI"


class Notebook:
    """Runs a notebook's statements, and keeps the last game that they would have started."""

    def __init__(self, top_level: TopLevel, service: Service) -> None:
        self._top_level = top_level
        self._namespace = top_level.namespace
        self._service = service
        # That game, and the statement that started it.
        self._game: tuple[GameCall, Statement] | None = None

    def run(
        self, statements: list[Statement], defined_at: int, last_game_at: int
    ) -> list[Statement]:
        """Runs the statements up to the last that plays, and returns those after it.

        A game before the statement `defined_at` is of an earlier solver.
        """
        service, is_ready = self._service, False
        for at, statement in enumerate(statements):
            service.call, service.has_stopped, service.practice_games = None, False, 0
            try:
                self._top_level.run(statement)
            except ReadyToPlay:
                self._top_level.leave_undefined(statement, Declined("it starts a game"))
            if service.practice_games > 1:
                print(f"Skipped the practice games in {statement.place}: they count as lost.")
            if service.call and at < defined_at:
                print(f"Skipped the game in {statement.place}: the solver is defined further down.")
            elif service.call:
                self._game = service.call, statement
                is_ready |= service.has_stopped
            if is_ready and at >= last_game_at:
                return statements[at + 1 :]
            for client in filter(is_client, list(self._namespace.values())):
                service.take_over(client)
        return []

    def play(self, client: Any) -> None:
        """Plays with the client of the last game, or else the last one made, as its loop would."""
        if self._game and isinstance(self._game[0][0], client):
            (api, arguments, options), statement = self._game
            name, before, after = resets_around_game(statement)
        else:
            values = self._namespace.values()
            made = [it for it in values if isinstance(it, client) and not is_simulator(type(it))]
            api, arguments, options = made[-1] if made else client(), (), {}
            name, before, after = None, [], []
        while self._service.next_game():
            for statement in before:
                self._top_level.execute(statement)
            player = self._namespace[name] if name and (before or after) else api
            self._service.play(player, arguments, options)
            for statement in after:
                self._top_level.execute(statement)


def load(notebook: Notebook, statements: list[Statement], path: str, call: str) -> None:
    """Runs the statements: for a client up to its last game, and for a function all of them."""
    defined_at = last_definition(statements, call)
    if defined_at is None and call != USUAL_CLIENT:
        notebook.run(statements, 0, len(statements))
        return
    for place, node in notebook.run(statements, defined_at or 0, last_game(statements)):
        # A better solver is often a subclass, below the cell that plays the first one.
        if any(getattr(base, "id", None) == call for base in getattr(node, "bases", [])):
            name = vars(node)["name"]
            print(f"{name} in {place} is not played. To play it, give {path}:{name}.")


def check_client(namespace: dict[str, Any], path: str) -> None:
    if USUAL_CLIENT in namespace:
        return
    clients = [name for name, value in namespace.items() if is_client(value)]
    kind, example = ("class", clients[-1]) if clients else ("function", "FUNCTION")
    error = UndefinedError(
        USUAL_CLIENT, f"There is no function called guess, and no class {USUAL_CLIENT}."
    )
    error.fix = f"Name its {kind}, as in {path}:{example}."
    raise error


def play_notebook(referee: Referee, path: str, call: str) -> None:
    statements = read_statements(path, referee.skip)
    # Pickles look for the notebook's classes in __main__.
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    namespace, service = vars(module), Service(referee)
    redirect_files(referee.words)
    skip_pauses(namespace)
    go_offline(namespace, lambda: service.loading)
    namespace.update(__builtins__=notebook_builtins(), __file__=path)
    service.skips_practice = any(records_games(node) for _, node in statements)
    top_level = referee.top_level(namespace)
    notebook = Notebook(top_level, service)
    load(notebook, statements, path, call)
    service.loading = False
    referee.report_needed(top_level, call)
    try:
        with top_level.finding_causes(), suppress(RefereeLeft):
            if call == USUAL_CLIENT:
                check_client(namespace, path)
            if is_client(namespace.get(call)):
                notebook.play(namespace[call])
            else:
                referee.play(namespace, path, call)
    except Declined as reason:
        error = RuntimeError(f"{reason}, and a notebook is played offline")
        raise error.with_traceback(reason.__traceback__) from None


if __name__ == "__main__":
    run(play_notebook)
