"""Takes the place of the challenge's service, for the classes that a notebook has to call it."""
import inspect
import sys

from function_solver import SolverError, checked_guess

# The challenge's own limit. It also ends a loop that waits for a win.
MAX_PRACTICE_GAMES = 100_000


class ReadyToPlay(BaseException):
    """A cell has started a game, which is not played yet."""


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


def bind_call(function, /, *arguments, **options):
    return inspect.signature(function).bind_partial(*arguments, **options)


class Service:
    """Answers in place of the challenge's service, with the referee's games."""

    def __init__(self, referee):
        self.loading = True
        # The client and the arguments with which the latest statement would have started a game.
        self.call = None
        self.has_stopped = False
        # Where recorded games follow, a practice game is lost at once, so that its cell goes on.
        self.skips_practice = False
        self.practice_games = 0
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
            if self.loading and self._skips(bind_call(real_start, api, *arguments, **options)):
                self.call = api, arguments, options
                return False
            if self.loading:
                self._stop_loading(api, arguments, options)
            return real_start(api, *arguments, **options)

        def request(api, path, args=None, post_args=None, *_arguments, **_options):
            return self._answer(api, path, {**(args or {}), **(post_args or {})})

        start_game.__wrapped__ = real_start
        client.start_game, client.request = start_game, request
        client.determine_hangman_url = staticmethod(lambda *_arguments: "")

    def next_game(self):
        """Waits for the referee's next game. False if there is none."""
        self._state = "offered"
        return self._hear_until("board") is not None

    def play(self, api, arguments, options):
        """Has the author's start_game play that game."""
        call = bind_call(api.start_game, *arguments, **options)
        if "verbose" in call.signature.parameters:
            call.arguments["verbose"] = False
        api.start_game(*call.args, **call.kwargs)
        if self._state != "over":
            raise SolverError("start_game() returned before its game was over.")

    def _skips(self, call):
        call.apply_defaults()
        is_skipped = self.skips_practice and call.arguments.get("practice")
        self.practice_games += bool(is_skipped)
        return is_skipped and self.practice_games <= MAX_PRACTICE_GAMES

    def _stop_loading(self, *call):
        if not self.has_stopped:
            self.call, self.has_stopped = call, True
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
