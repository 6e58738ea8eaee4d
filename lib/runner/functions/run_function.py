"""Makes a program of a function: run_function.py FILE NAME."""
import bdb
import os
import sys
import time
import types

from function_solver import FunctionSolver, Position, describe_error

HERE = os.path.dirname(__file__)
OWN_FILES = [os.path.join(HERE, name) for name in os.listdir(HERE) if name.endswith(".py")]


class Referee:
    """Takes standard input and output for itself, so that nothing the author prints is a guess."""

    def __init__(self, name):
        self.position = Position(int(os.environ.get("GALLOWS_LIVES") or 8))
        self._name = name
        self._input = open(os.dup(0), encoding="utf-8", newline="\n")
        self._output = os.dup(1)
        self._unread = []
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        sys.stdout = sys.stderr

    def say(self, line):
        os.write(self._output, f"{line}\n".encode("utf-8", "replace"))

    def words(self):
        """The list. The name is sent only now, so a file that fails to load uses no attempt."""
        if self._name:
            self.say(self._name)
            self._name = None
            for line in self._input:
                if self.position.hear(line[:-1]) == "board":
                    self._unread.append(line[:-1])
                if self.position.has_list:
                    break
        return self.position.words

    def lines(self):
        """The lines that follow the list."""
        self.words()
        yield from self._unread
        for line in self._input:
            yield line[:-1]

    def play(self, namespace, name):
        solver = FunctionSolver(namespace, name, position=self.position)
        for line in self.lines():
            guess = solver.hear(line)
            if guess is not None:
                self.say(guess)


def debug(*_arguments, **_options):
    """Has the debugger read the terminal, and tells Gallows to stop its clock."""
    if not os.isatty(2):
        sys.breakpointhook = lambda *_arguments, **_options: None
        return print("breakpoint() was passed over, since there is no terminal to debug in.")
    flag = os.environ["GALLOWS_DEBUGGER_FLAG"]
    if not os.path.exists(flag):
        open(flag, "w").close()
        time.sleep(0.2)  # Gallows takes its progress line away.
    if not os.isatty(0) or os.name == "nt":
        terminal = "CONIN$" if os.name == "nt" else os.ttyname(2)
        os.dup2(os.open(terminal, os.O_RDONLY | getattr(os, "O_NOCTTY", 0)), 0)
    import pdb

    pdb.Pdb(nosigint=True).set_trace(sys._getframe(1))


def asks_for_input(error):
    """Whether an EOFError came from input(), and not from a file that is cut short."""
    return error.args == ("EOF when reading a line",)


def load_module(path, name):
    """Runs a file as an import would, up to any part that tries the function `name` by hand."""
    root, file = os.path.split(os.path.abspath(path))
    packages = []
    while os.path.exists(os.path.join(root, "__init__.py")) and root != os.path.dirname(root):
        root, package = os.path.split(root)
        packages.insert(0, package)
    if packages:
        sys.path.append(root)
    module = types.ModuleType(".".join([*packages, os.path.splitext(file)[0].strip("_")]))
    module.__file__, module.__package__ = os.path.abspath(path), ".".join(packages)
    sys.modules.setdefault(module.__name__, module)
    with open(path, "rb") as source:
        code = compile(source.read(), path, "exec")
    try:
        exec(code, vars(module))
    except EOFError as error:
        if not (asks_for_input(error) and name in vars(module)):
            raise
        print(f"\nPassed over the rest of {path}: it asks for input.")
    return vars(module)


def advise_install(module):
    module = module.split(".")[0]
    package = {"sklearn": "scikit-learn", "yaml": "pyyaml", "PIL": "pillow"}.get(module, module)
    return f"It needs the package {package}. Install that for {sys.executable}."


def run(play):
    """Calls play(referee, path, name), and shows an error as the author's own."""
    path, name = os.path.normpath(sys.argv[1]), sys.argv[2]
    sys.argv = [path]
    sys.path[0] = os.path.dirname(os.path.abspath(path))
    sys.breakpointhook = debug
    # The author may have modules of these names.
    for file in OWN_FILES:
        sys.modules.pop(os.path.splitext(os.path.basename(file))[0], None)
    try:
        play(Referee(f"{os.path.basename(path)}:{name}"), path, name)
    except bdb.BdbQuit:
        sys.exit("The debugger was quit.")
    except ModuleNotFoundError as error:
        sys.exit(describe_error(error, OWN_FILES) + advise_install(error.name or ""))
    except Exception as error:
        sys.exit(describe_error(error, OWN_FILES).rstrip())


if __name__ == "__main__":
    run(lambda referee, path, name: referee.play(load_module(path, name), name))
