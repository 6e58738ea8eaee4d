"""Turns what follows the colon in FILE:CALL into a function, and the hooks that go with it."""

from __future__ import annotations

import ast
import builtins
import inspect
from collections.abc import Callable
from typing import Any

from function_solver import (
    ARGUMENTS,
    ParameterError,
    SolverError,
    UndefinedError,
    find_function,
    suggestion,
    takes,
)

Namespace = dict[str, Any]
GetWords = Callable[[], list[str]]

# The arguments that are the same on every turn.
LIST_NAMES = {"words", "dictionary"}
# Stands for the object that was made once, in the rest of a call.
OBJECT = "gallows_object"


def names_read_by(node: ast.AST) -> set[str]:
    """The variables that an expression reads, other than those that it sets itself."""
    parts = list(ast.walk(node))
    names = [part for part in parts if isinstance(part, ast.Name)]
    own = {name.id for name in names if isinstance(name.ctx, ast.Store)}
    own |= {part.arg for part in parts if isinstance(part, ast.arg)}
    return {name.id for name in names} - own


def parse_call(call: str, namespace: Namespace) -> ast.expr:
    try:
        tree = ast.parse(call, mode="eval").body
    except SyntaxError as error:
        raise SolverError(f"The call {call} is not Python: {error.msg}.") from None
    if isinstance(tree, ast.Name):
        return tree
    known = [*ARGUMENTS, *namespace]
    for name in sorted(names_read_by(tree) - {*known, *vars(builtins)}):
        raise UndefinedError(
            name,
            f"The call uses {name}, which the file does not define.{suggestion(name, known)}\n"
            f"Gallows gives: {', '.join(ARGUMENTS)}.",
        )
    return tree


def function_of(node: ast.expr, namespace: Namespace, made: Any = None) -> Any:
    """A function that evaluates an expression. Its parameters are the arguments that it uses."""
    parameters = ", ".join(sorted(names_read_by(node) & ARGUMENTS.keys()))
    code = compile(f"lambda {OBJECT}: lambda {parameters}: {ast.unparse(node)}", "<call>", "eval")
    return eval(code, namespace)(made)


def is_constant(node: ast.expr) -> bool:
    """Whether an expression uses nothing that changes from turn to turn."""
    return names_read_by(node) & ARGUMENTS.keys() <= LIST_NAMES


def call_with_list(function: Any, get_words: GetWords) -> Any:
    """Calls a class or a function, whose required parameters may name only the word list."""
    required = [
        parameter
        for parameter in inspect.signature(function).parameters.values()
        if parameter.default is parameter.empty
        and parameter.kind not in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD)
    ]
    for name in (it.name for it in required if it.name not in LIST_NAMES):
        raise ParameterError(
            f"{function.__name__}() asks for {name}, and only words or dictionary can be given "
            "when it is made.",
            function.__init__,
        )
    named = {it.name: get_words() for it in required if it.kind is it.KEYWORD_ONLY}
    return function(*[get_words() for it in required if it.name not in named], **named)


def take_out_object(tree: ast.expr) -> ast.expr | None:
    """Replaces the `Bot(words)` of `Bot(words).pick(mask)` by a variable, and returns it."""
    chain = [tree]
    while isinstance(chain[-1], (ast.Call, ast.Attribute, ast.Subscript)):
        outer = chain[-1]
        chain.append(outer.func if isinstance(outer, ast.Call) else outer.value)
    at = max((at for at, node in enumerate(chain) if isinstance(node, ast.Call)), default=0)
    if at == 0 or not is_constant(chain[at]):
        return None
    field = "func" if isinstance(chain[at - 1], ast.Call) else "value"
    setattr(chain[at - 1], field, ast.Name(OBJECT, ast.Load()))
    return chain[at]


def hooks_of(owner: Namespace, *names: str) -> Namespace:
    """The hooks among `owner`. A function that needs other arguments only shares a hook's name."""
    return {
        name: owner[name]
        for name in names
        if takes(owner.get(name)) or (name == "start" and takes(owner.get(name), []))
    }


def members_of(value: Any) -> Namespace:
    return {name: getattr(value, name, None) for name in ("start", "new_game")}


def resolve_call(call: str, namespace: Namespace, get_words: GetWords) -> Namespace:
    """A namespace with the function to play under the key `call`, and its hooks."""
    tree = parse_call(call, namespace)
    if isinstance(tree, ast.Name):
        if not inspect.isclass(find_function(namespace, call)):
            return namespace
        tree = ast.Attribute(tree, "guess", ast.Load())

    if isinstance(tree, ast.Attribute) and is_constant(tree):
        owner = call_with_list(function_of(tree.value, namespace), get_words)
        solver = call_with_list(owner, get_words) if inspect.isclass(owner) else owner
        method = getattr(solver, tree.attr, None)
        if not callable(method):
            name = ast.unparse(tree.value)
            advice = suggestion(tree.attr, dir(solver)) or f" Name one, as in FILE:{name}.METHOD."
            raise SolverError(f"{name} has no method called {tree.attr}.{advice}")
        return {**hooks_of(members_of(solver), "start", "new_game"), call: method}

    # A call that is spelled out passes the list itself, so it needs no start().
    start = take_out_object(tree)
    made = call_with_list(function_of(start, namespace), get_words) if start else None
    hooks = hooks_of(members_of(made) if start else namespace, "new_game")
    return {**hooks, call: function_of(tree, namespace, made)}


def spell_out(call: str, namespace: Namespace) -> str:
    """An example of the long form of a call that names a function, a class or a method."""
    first, dot, method = call.partition(".")
    if inspect.isclass(namespace.get(first)):
        call = f"{first}(words).{method if dot else 'guess'}"
    return f"{call}(mask, guessed)"
