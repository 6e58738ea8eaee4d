"""Takes the place of the challenge's service, for the classes that a notebook has to call it."""

from __future__ import annotations

import inspect
from typing import Any, NoReturn

from function_solver import SolverError, checked_guess
from run_function import Referee
from statements import Declined

# A client, and the positional and named arguments of its start_game.
GameCall = tuple[Any, tuple[Any, ...], dict[str, Any]]

# The challenge's own limit. It also ends a loop that waits for a win.
MAX_PRACTICE_GAMES = 100_000


class ReadyToPlay(BaseException):
    """A cell has started a game, which is not played yet."""


class RefereeLeft(BaseException):
    """The referee's lines have ended in the middle of a game."""


def is_client(value: Any) -> bool:
    """Whether this is a class like the challenge's HangmanAPI."""
    return inspect.isclass(value) and hasattr(value, "start_game") and hasattr(value, "request")


def is_simulator(client: Any) -> bool:
    """Whether a subclass has a start_game of its own, which never leads to a request."""
    if not is_client(client.__base__) or "start_game" not in vars(client):
        return False
    reached = ["start_game"]
    for method in reached:
        code = getattr(inspect.unwrap(getattr(client, method, object)), "__code__", None)
        names = code.co_names if code else ()
        if "request" in names or "start_game" in names:
            return False
        reached += [name for name in names if name not in reached]
    return True


def bind_call(function: Any, /, *arguments: Any, **options: Any) -> inspect.BoundArguments:
    return inspect.signature(function).bind_partial(*arguments, **options)


class Service:
    """Answers in place of the challenge's service, with the referee's games."""

    def __init__(self, referee: Referee) -> None:
        self.loading = True
        # The client and the arguments with which the latest statement would have started a game.
        self.call: GameCall | None = None
        self.has_stopped = False
        # Where recorded games follow, a practice game is lost at once, so that its cell goes on.
        self.skips_practice = False
        self.practice_games = 0
        self._referee = referee
        self._position = referee.position
        self._lines = referee.lines()
        self._state = "over"
        self._games = self._wins = 0
        self._clients: set[type] = set()

    def take_over(self, client: Any) -> None:
        if client in self._clients:
            return
        self._clients.add(client)
        real_start, simulates = client.start_game, is_simulator(client)

        def start_game(api: Any, *arguments: Any, **options: Any) -> Any:
            if self.loading and simulates:
                raise Declined("it plays against a referee of its own")
            if self.loading and self._skips(bind_call(real_start, api, *arguments, **options)):
                self.call = api, arguments, options
                return False
            if self.loading:
                self._stop_loading((api, arguments, options))
            return real_start(api, *arguments, **options)

        def request(
            api: Any,
            path: str,
            args: Any = None,
            post_args: Any = None,
            *_more: Any,
            **_options: Any,
        ) -> Any:
            return self._answer(api, path, {**(args or {}), **(post_args or {})})

        vars(start_game)["__wrapped__"] = real_start
        client.start_game, client.request = start_game, request
        client.determine_hangman_url = staticmethod(lambda *_arguments: "")

    def next_game(self) -> bool:
        """Waits for the referee's next game. False if there is none."""
        self._state = "offered"
        return self._hear_until("board") is not None

    def play(self, api: Any, arguments: tuple[Any, ...], options: dict[str, Any]) -> None:
        """Has the author's start_game play that game."""
        call = bind_call(api.start_game, *arguments, **options)
        if "verbose" in call.signature.parameters:
            call.arguments["verbose"] = False
        api.start_game(*call.args, **call.kwargs)
        if self._state != "over":
            raise SolverError("start_game() returned before its game was over.")

    def _skips(self, call: inspect.BoundArguments) -> bool:
        call.apply_defaults()
        is_skipped = self.skips_practice and bool(call.arguments.get("practice"))
        self.practice_games += is_skipped
        return is_skipped and self.practice_games <= MAX_PRACTICE_GAMES

    def _stop_loading(self, call: GameCall) -> NoReturn:
        if not self.has_stopped:
            self.call, self.has_stopped = call, True
        raise ReadyToPlay

    def _hear_until(self, *kinds: str) -> str | None:
        return next((line for line in self._lines if self._position.hear(line) in kinds), None)

    def _answer(self, api: Any, path: str, arguments: dict[str, Any]) -> Any:
        if "my_status" in path:
            games = max(self._games, 1)  # Notebooks divide by it.
            return [games, games, self._wins, self._wins]
        if self.loading:
            self._stop_loading((api, (), {}))
        if "new_game" in path and self._state == "offered":
            self._state = "on"
            return self._reply("approved")
        if "guess_letter" in path and self._state == "on":
            function = getattr(api, "guess", None)
            return self._guess(checked_guess(arguments.get("letter"), "guess()", function))
        raise SolverError(f"start_game() asked for {path} out of turn. It must play one game.")

    def _guess(self, letter: str) -> dict[str, Any]:
        self._referee.say(letter)
        self._hear_until("result")
        lives = self._position.lives
        line = self._hear_until("board", "end")
        if line is None:
            raise RefereeLeft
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

    def _reply(self, status: str, **fields: Any) -> dict[str, Any]:
        return {
            "status": status,
            "game_id": f"{self._games + 1:012x}",
            "word": self._position.spaced(),
            "tries_remains": self._position.lives,
            **fields,
        }
