import type { Rules } from "../../core/rules.ts";
import { quote } from "../../text/text.ts";
import { nearest, UserError } from "../../text/user_error.ts";
import { Searches } from "../search/searches.ts";
import { WordModel } from "../unseen/word_model.ts";
import { searchStrategy } from "./search_strategy.ts";
import {
  type Board,
  candidatesFor,
  commonestLetter,
  type MakeStrategy,
  type Strategy,
} from "./strategy.ts";
import { unseenStrategy } from "./unseen.ts";

/** A position that has come up before, and the positions that it has led to, by their pattern. */
interface CountedPosition {
  candidates: readonly string[];
  guess: string | undefined;
  next: Map<string, CountedPosition>;
}

/** Guesses the most common letter among the words still possible, then the word if it may. */
export function frequencyStrategy(words: readonly string[], { lettersOnly }: Rules): Strategy {
  const start: CountedPosition = {
    candidates: [...new Set(words)],
    guess: undefined,
    next: new Map(),
  };
  let current = start;
  return {
    guess(board: Board): string | undefined {
      const previous = board.guesses.length === 0 ? start : current;
      let position = previous.next.get(board.pattern);
      if (!position) {
        const candidates = candidatesFor(previous.candidates, board);
        const guess = candidates.length === 1 && !lettersOnly
          ? candidates[0]
          : commonestLetter(candidates, board.guesses);
        position = { candidates, guess, next: new Map() };
        previous.next.set(board.pattern, position);
      }
      current = position;
      return position.guess;
    },
  };
}

/** The prefix that names a built-in solver in place of a command. */
export const BUILTIN_PREFIX = "builtin:";

/** A solver that comes with Gallows. */
export interface Builtin {
  /** Without the prefix. */
  name: string;
  /** One line for help texts. */
  summary: string;
  /** Whether it is designed for secrets that are in its dictionary, or for secrets that are not. */
  secrets: "listed" | "unseen";
  makeStrategy: MakeStrategy;
}

/** Every built-in solver. On listed secrets, the last is the strongest. */
export const BUILTINS: readonly Builtin[] = [
  {
    name: "frequency",
    summary: "the commonest letter in the words that fit, then the word",
    secrets: "listed",
    makeStrategy: frequencyStrategy,
  },
  {
    name: "unseen",
    summary: "learns how words look, to guess those not in the list",
    secrets: "unseen",
    makeStrategy: (words, rules) => unseenStrategy(new WordModel(words), rules),
  },
  {
    name: "optimal",
    summary: "approximates par by search, and remembers nothing",
    secrets: "listed",
    makeStrategy: (words, rules, searches = new Searches(words, rules)) =>
      searchStrategy(searches, { remembers: false }),
  },
  {
    name: "champion",
    summary: "the same search, without the words already played",
    secrets: "listed",
    makeStrategy: (words, rules, searches = new Searches(words, rules)) =>
      searchStrategy(searches, { remembers: true }),
  },
];

/** Finds a built-in solver by its name, with or without the prefix. */
export function findBuiltin(typed: string): Builtin {
  const name = typed.startsWith(BUILTIN_PREFIX) ? typed.slice(BUILTIN_PREFIX.length) : typed;
  const builtin = BUILTINS.find((builtin) => builtin.name === name);
  if (builtin) return builtin;
  const names = BUILTINS.map(({ name }) => name);
  const close = nearest(name, names);
  throw new UserError(
    `there is no built-in solver ${quote(name)}. ` +
      (close ? `Did you mean ${close}?` : `Choose one of: ${names.join(", ")}.`),
  );
}
