"""Does what the python3 command would, in a Pyodide that was restored from a snapshot."""

from __future__ import annotations

import asyncio
import atexit
import json
import os
import random
import runpy
import sys
import time
import traceback
import types
from functools import partial


class TimerLoop(asyncio.BaseEventLoop):
    """An event loop without sockets. Pyodide's own would need the program to return to JavaScript."""

    _selector = types.SimpleNamespace(select=lambda seconds: time.sleep(seconds or 0))

    def _process_events(self, _events: None) -> None:
        """There are no sockets to have events."""

    def _write_to_self(self) -> None:
        """There are no threads to wake the loop from."""


def start_afresh(folders: list[str]) -> None:
    """Undoes what all runs would otherwise share through the snapshot."""
    random.seed()
    sys.path[:1] = folders
    # The author may have a module with the name of one that the snapshot has imported.
    for file in os.listdir(folders[0]):
        name, extension = os.path.splitext(file)
        if extension == ".py" and name not in sys.builtin_module_names:
            sys.modules.pop(name, None)


def run_main(args: list[str]) -> None:
    more = [os.environ["PYTHONPATH"]] if "PYTHONPATH" in os.environ else []
    if args[0] == "-m":
        sys.argv = args[1:]
        start_afresh([os.getcwd(), *more])
        runpy.run_module(args[1], run_name="__main__", alter_sys=True)
        return
    path = os.path.abspath(args[0])
    sys.argv = args
    start_afresh([os.path.dirname(path), *more])
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = path
    with open(path, "rb") as file:
        code = compile(file.read(), path, "exec", dont_inherit=True)
    exec(code, vars(main))  # noqa: S102


def exit_code_of(error: BaseException) -> int:
    """Shows the error that ended the program, as Python would."""
    if not isinstance(error, SystemExit):
        frames = error.__traceback__
        while frames and frames.tb_frame.f_globals is globals():
            frames = frames.tb_next
        traceback.print_exception(type(error), error, frames, file=sys.__stderr__)
        return 1
    if error.code is None or isinstance(error.code, int):
        return (error.code or 0) % 256
    print(error.code, file=sys.__stderr__)
    return 1


def run_program(job: str) -> int:
    """Takes the arguments, the working directory and the environment. Returns the exit code."""
    args, cwd, env = json.loads(job)
    asyncio._set_running_loop(None)
    vars(asyncio)["run"] = partial(vars(asyncio.runners)["run"], loop_factory=TimerLoop)
    os.chdir(cwd)
    os.environ.update(env)
    try:
        run_main(args)
        code = 0
    except BaseException as error:  # noqa: BLE001
        code = exit_code_of(error)
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.stderr):
        if not getattr(stream, "closed", True):
            stream.flush()
    return code
