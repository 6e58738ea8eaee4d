// Plays the solver's side of the protocol by calling an author's function. It does no I/O.

const HIDDEN = ".";
/** A function whose parameters are written as in Python: `guess(board, tried)`. */
const LIKE_PYTHON = /^[^({]*\(\s*[\w$]+\s*,/;

/** The members of a function's argument. */
export const ARGUMENT_NAMES = [
  ...["board", "word", "mask", "tried", "guessed", "guessed_letters"],
  ...["candidates", "words", "dictionary", "lives"],
];

/** A mistake in how the function was written. Only the message is shown, without a stack trace. */
export class SolverError extends Error {}

/** The function returned something other than a guess. */
export class NoGuessError extends SolverError {}

/**
 * Refuses a module with a `start` or `new_game` hook that is not exported and so would never run.
 */
export function checkExports(source, namespace) {
  const hooks = /^(?:async )?function (new_game|newGame|start(?=\(words\)))\(/gm;
  for (const [, hook] of source.matchAll(hooks)) {
    const isCalledByAuthor = source.split(`${hook}(`).length > 2;
    if (namespace[hook] || isCalledByAuthor) continue;
    throw new SolverError(`${hook}() cannot be called, since it is not exported. Export it too.`);
  }
}

/** Refuses a function that expects several arguments, since it would get one object. */
export function checkParameters(solver, name) {
  if (solver.length < 2 || !LIKE_PYTHON.test(solver)) return;
  throw new SolverError(
    `${name}() gets one object. Write its parameters as ({ board, tried }), or spell out the ` +
      `call, as in "FILE:${name}(board, tried)".`,
  );
}

/** Calls `next` with the value: at once, or after it resolves if it is a promise. */
function andThen(value, next) {
  return value instanceof Promise ? value.then(next) : next(value);
}

/** The entries, each a word and its letters, that still fit the board after `guess`. */
function narrow(entries, board, guess) {
  if ([...guess].length !== 1 || guess === HIDDEN) {
    return entries.filter(({ word }) => word !== guess);
  }
  return entries.filter(({ letters }) =>
    letters.every((letter, at) => (letter === guess) === (board[at] === guess))
  );
}

/** Receives the referee's lines, and calls the function `name` in `namespace` for each guess. */
export class FunctionSolver {
  #name;
  #guess;
  #start;
  #newGame;
  #allLives;
  #lives;
  #words = [];
  /** The copy of the list that the author gets. */
  #given;
  #hasList = false;
  #byLength;
  #guesses = [];
  #fitting;
  #guessesApplied = 0;

  constructor(namespace, name = "guess", lives = 8) {
    const find = (key) => typeof namespace[key] === "function" ? namespace[key] : undefined;
    const hook = (key) => key === name ? undefined : find(key);
    this.#guess = find(name);
    if (!this.#guess) {
      throw new SolverError(
        `There is no function called ${name}. Define it as: export function ${name}({ board }) {…}`,
      );
    }
    checkParameters(this.#guess, name);
    this.#name = name.endsWith(")") ? name : `${name}()`;
    this.#start = hook("start");
    this.#newGame = hook("newGame") ?? hook("new_game");
    this.#lives = this.#allLives = lives;
  }

  /**
   * Takes one line without its newline, and returns a guess if that line asks for one. The guess is
   * a promise only if one of the author's functions returned a promise.
   */
  hear(line) {
    // No listed word has a dot, so a board shows that the list was withheld.
    if (!this.#hasList && !line.startsWith(HIDDEN)) {
      if (line === "") this.#hasList = true;
      else this.#words.push(line);
      return undefined;
    }
    this.#hasList = true;
    const [, verdict, guess] = /^(HIT|MISS|WIN|LOSE) \S+ (.*)$/s.exec(line) ?? [];
    if (verdict === undefined) return this.#ask(line);
    if (verdict === "MISS") this.#lives--;
    if (verdict === "HIT" || verdict === "MISS") this.#guesses.push(guess);
    else [this.#guesses, this.#lives, this.#fitting] = [[], this.#allLives, undefined];
    return undefined;
  }

  #ask(board) {
    const [start, newGame, guess] = [this.#start, this.#newGame, this.#guess];
    this.#start = undefined;
    this.#given ??= [...this.#words];
    const started = start?.(this.#given);
    const ready = andThen(started, () => this.#guesses.length === 0 && newGame?.());
    return andThen(andThen(ready, () => guess(this.#turn(board))), (said) => this.#checked(said));
  }

  /** The function's argument. Everything but the word list is a copy, which it may modify. */
  #turn(board) {
    const mask = [...board.replaceAll(HIDDEN, "_")];
    const findCandidates = () => this.#candidates([...board]);
    let candidates;
    return {
      board,
      word: `${mask.join(" ")} `,
      mask,
      tried: new Set(this.#guesses),
      guessed: new Set(this.#guesses),
      guessed_letters: [...this.#guesses],
      get candidates() {
        return candidates ??= findCandidates();
      },
      words: this.#given,
      dictionary: this.#given,
      lives: this.#lives,
    };
  }

  /** The listed words that fit, in the list's order. Only new guesses are checked. */
  #candidates(board) {
    if (!this.#fitting) [this.#fitting, this.#guessesApplied] = [this.#ofLength(board.length), 0];
    for (const guess of this.#guesses.slice(this.#guessesApplied)) {
      this.#fitting = narrow(this.#fitting, board, guess);
    }
    this.#guessesApplied = this.#guesses.length;
    return this.#fitting.map(({ word }) => word);
  }

  #ofLength(length) {
    if (!this.#byLength) {
      this.#byLength = [];
      for (const word of this.#words) {
        const letters = [...word];
        (this.#byLength[letters.length] ??= []).push({ word, letters });
      }
    }
    return this.#byLength[length] ?? [];
  }

  #checked(guess) {
    if (typeof guess === "string" && /^.+$/.test(guess.trim())) return guess.trim();
    const shown = typeof guess === "string" || Array.isArray(guess) ? JSON.stringify(guess) : guess;
    throw new NoGuessError(
      `${this.#name} returned ${String(shown).slice(0, 60)}. It must return a letter or a word.`,
    );
  }
}
