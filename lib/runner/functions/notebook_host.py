"""Stands in for Jupyter, Colab and the challenge's files, and keeps a notebook off the network."""

from __future__ import annotations

import builtins
import dis
import io
import os
import re
import socket
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from typing import Any

from statements import Declined

DICTIONARY = "words_250000_train.txt"
HOSTED_PATH = re.compile(r"/(?:content|kaggle)(?:/|$)")
REPLACED_MODULES = re.compile(
    r"(?:google\.colab|IPython|ipywidgets|matplotlib|pylab|seaborn|plotly)\b"
)
LOOKUPS = {"socket.getaddrinfo", "socket.gethostbyname", "socket.gethostbyaddr"}
SENDS = {"socket.connect", "socket.sendto", "socket.sendmsg"}
LAUNCHES = {"os.system", "os.exec", "os.spawn", "os.posix_spawn", "subprocess.Popen"}


class StandIn:
    """Takes any use and does nothing, in place of a plot or of Colab."""

    __all__ = ()

    def __init__(self, parts: int = 0) -> None:
        self._parts = parts

    def _itself(self, *_arguments: Any, **_options: Any) -> StandIn:
        return self

    __call__ = __getitem__ = __setitem__ = __enter__ = __add__ = __radd__ = __truediv__ = _itself

    def __getattr__(self, name: str) -> StandIn:
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __exit__(self, *_error: object) -> None:
        pass

    def __contains__(self, _item: object) -> bool:
        return False

    def subplots(
        self, nrows: int = 1, ncols: int = 1, *_arguments: Any, **_options: Any
    ) -> StandIn:
        """A loop over the axes may do more than draw, so there are as many as were asked for."""
        return StandIn(nrows * ncols)

    def __iter__(self) -> Iterator[StandIn]:
        """In `fig, ax = subplots()`, it has a part for each name."""
        caller = sys._getframe(1)
        operation, names = caller.f_code.co_code[caller.f_lasti : caller.f_lasti + 2]
        if operation == dis.opmap["UNPACK_SEQUENCE"]:
            return iter([self] * names)
        if not self._parts:
            print(f"Skipped the loop in {caller.f_code.co_filename}, line {caller.f_lineno}.")
        return iter([StandIn()] * self._parts)


def notebook_builtins() -> dict[str, Any]:
    """The built-in names for the notebook's own cells. Libraries keep the real ones."""

    def import_module(
        name: str, scope: Any = None, inner: Any = None, names: Any = (), level: int = 0
    ) -> Any:
        if level == 0 and any(REPLACED_MODULES.match(f"{name}.{last}") for last in names or [""]):
            return StandIn()
        # This one needs Jupyter's widgets.
        name = "tqdm" if name == "tqdm.notebook" else name
        return builtins.__import__(name, scope, inner, names, level)

    os.environ["MPLBACKEND"] = "Agg"
    stand_ins = {"__import__": import_module, "display": StandIn(), "get_ipython": StandIn()}
    return {**vars(builtins), **stand_ins}


def redirect_files(get_words: Callable[[], list[str]]) -> None:
    """Gives the sent list for the challenge's, and the notebook's folder for Colab's."""
    real_open, real_stat, real_chdir = open, os.stat, os.chdir
    folder = os.getcwd()
    scratch = tempfile.mkdtemp(dir=os.path.dirname(__file__))
    copies: dict[str, str] = {}

    def exists(path: Any) -> bool:
        return os.access(path, os.F_OK)

    def find(path: Any, writing: bool = False) -> Any:
        text = os.fsdecode(path) if isinstance(path, (str, bytes, os.PathLike)) else ""
        parts = re.split(r"[/\\]", text)
        own = os.path.join(scratch, parts[-1])
        if parts[-1] == DICTIONARY:
            if not exists(own):
                # Like the challenge's own file, it has no final newline.
                with real_open(own, "w", encoding="utf-8", newline="\n") as file:
                    file.write("\n".join(get_words()))
            return own
        if not HOSTED_PATH.match(text) or exists(text):
            return path
        if writing:
            return own
        beside = [os.path.join(folder, *parts[at:]) for at in range(2, len(parts))]
        return next(filter(exists, [own, *beside] if parts[-1] else []), path)

    def spare(path: Any, mode: str) -> Any:
        """A model that is trained here, on other words, must not replace the author's own."""
        whole = os.path.abspath(path) if isinstance(path, (str, os.PathLike)) else ""
        if "w" in mode and whole.startswith(folder + os.sep) and os.path.isfile(whole):
            copies.setdefault(whole, os.path.join(scratch, f"copy{len(copies)}"))
        return copies.get(whole, path)

    def open_file(file: Any, mode: str = "r", *arguments: Any, **options: Any) -> Any:
        return real_open(spare(find(file, "r" not in mode), mode), mode, *arguments, **options)

    def stat(path: Any, *arguments: Any, **options: Any) -> Any:
        return real_stat(find(path), *arguments, **options)

    def chdir(path: Any) -> None:
        if isinstance(path, int) or exists(path) or not HOSTED_PATH.match(os.fsdecode(path)):
            real_chdir(path)

    builtins.open = io.open = open_file
    os.stat, os.chdir = stat, chdir


def skip_pauses(namespace: dict[str, Any]) -> None:
    """A notebook sleeps only to keep within the service's rate limit."""
    sleep = time.sleep
    time.sleep = lambda seconds: None if sys._getframe(1).f_globals is namespace else sleep(seconds)


def go_offline(namespace: dict[str, Any], is_loading: Callable[[], bool]) -> None:
    """Refuses all connections for good, and while the cells run, the programs that they start."""

    def is_started_by_cell() -> bool:
        frame: Any = sys._getframe(2)
        while frame.f_globals.get("__name__") in ("os", "subprocess"):
            frame = frame.f_back
        return frame.f_globals is namespace

    def audit(event: str, arguments: tuple[Any, ...]) -> None:
        if event in LOOKUPS or (
            event in SENDS and arguments[0].family in (socket.AF_INET, socket.AF_INET6)
        ):
            raise Declined("it uses the network")
        if event in LAUNCHES and is_loading() and is_started_by_cell():
            raise Declined("it starts a program")

    sys.addaudithook(audit)
