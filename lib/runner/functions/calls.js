// Turns what follows the colon in FILE:CALL into a function, and the hooks that go with it.

const HERE = new URL(".", import.meta.url).href;
const { ARGUMENT_NAMES, checkParameters, SolverError } = await import(`${HERE}function_solver.mjs`);

/** The arguments that are the same on every turn. */
const LIST_NAMES = ["words", "dictionary"];
const HOOKS = ["start", "newGame", "new_game"];

/** The words of some code that could be variables: not those in strings, or after a dot. */
function variablesIn(code) {
  const bare = code.replace(/(["'])(?:\\.|(?!\1).)*\1/g, "").replaceAll("...", " ");
  return [...new Set(bare.match(/(?<![.\p{L}\p{N}_$])[\p{L}_$][\p{L}\p{N}_$]*/gu))];
}

/** The names that a call may need from its file. */
export function namesFor(call) {
  return [...variablesIn(call), ...HOOKS];
}

function isClass(value) {
  return typeof value === "function" && /^class\b/.test(value);
}

/** Compiles an expression to a function of the values that Gallows gives. */
function compile(code, namespace, given = ARGUMENT_NAMES) {
  const names = variablesIn(code).filter((name) => given.includes(name) || name in namespace);
  const evaluate = new Function(...names, `return (${code});`);
  // A class needs no `new`, so that one --call fits both Python and JavaScript.
  const callable = (value) =>
    isClass(value) ? new Proxy(value, { apply: (Class, _, args) => new Class(...args) }) : value;
  const own = names.map((name) => callable(namespace[name]));
  return (values) => evaluate(...names.map((name, at) => name in values ? values[name] : own[at]));
}

function isExpression(code) {
  try {
    new Function(`return (${code});`);
    return true;
  } catch {
    return false;
  }
}

/** The `Bot(words)` of `Bot(words).pick(mask)`, if it uses nothing that changes between turns. */
function objectIn(call) {
  const starts = Array.from(call.matchAll(/\)/g), ({ index }) => call.slice(0, index + 1));
  const start = starts.find(isExpression);
  const changes = (name) => ARGUMENT_NAMES.includes(name) && !LIST_NAMES.includes(name);
  const isFollowed = /^ *[.(\[]/.test(call.slice(start?.length));
  return start && isFollowed && !variablesIn(start).some(changes) ? start : undefined;
}

/** Plays by an object that `make` makes once the list has come, and by that object's hooks. */
function withObject(call, make, play) {
  let object;
  return {
    start: async (words) => void (object = await make(words)),
    newGame: () => (object?.newGame ?? object?.new_game)?.call(object),
    [call]: (turn) => play(object, turn),
  };
}

/** `Class`, `Class.method` or `object.method`: the method gets one object, as a function does. */
function resolveMethod(call, owner, name, method) {
  const found = (isClass(owner) ? owner.prototype[method] : undefined) ?? owner[method];
  if (found) checkParameters(found, `${isClass(owner) ? `${name}(words)` : name}.${method}`);
  const make = async (words) => {
    const object = isClass(owner) && !Object.hasOwn(owner, method)
      ? new owner(...owner.length > 0 ? [words] : [])
      : owner;
    if (typeof object[method] !== "function") {
      throw new SolverError(
        `${name} has no method called ${method}. Name one, as in FILE:${name}.METHOD.`,
      );
    }
    if (method !== "start") await object.start?.(words);
    return object;
  };
  return withObject(call, make, (object, turn) => object[method](turn));
}

/** A namespace with the function to play under the key `call`, and its hooks. */
export function resolveCall(call, namespace) {
  const [first] = variablesIn(call.replace(/^new +/, ""));
  if (call === first && !isClass(namespace[call])) return namespace;
  if (!(first in namespace || first in globalThis || ARGUMENT_NAMES.includes(first))) {
    throw new SolverError(`The call uses ${first}, which the file does not define or export.`);
  }
  if (!isExpression(call)) throw new SolverError(`The call ${call} is not JavaScript.`);
  const [, name, method = "guess"] = /^([^.(\[ ]+)(?:\.([^.(\[ ]+))?$/.exec(call) ?? [];
  if (name in namespace) return resolveMethod(call, namespace[name], name, method);

  // A call that is spelled out passes the list itself, so it needs no start().
  const start = objectIn(call);
  if (!start) {
    const { newGame, new_game } = namespace;
    return { newGame, new_game, [call]: compile(call, namespace) };
  }
  const make = compile(start, namespace);
  const rest = compile(`$object${call.slice(start.length)}`, namespace, [
    ...ARGUMENT_NAMES,
    "$object",
  ]);
  return withObject(
    call,
    (words) => make({ words, dictionary: words }),
    ($object, turn) => {
      const result = rest(Object.assign(turn, { $object }));
      return typeof result === "function" ? result.call($object, turn) : result;
    },
  );
}
