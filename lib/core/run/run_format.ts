import * as v from "valibot";
import { checked, COUNT, InvalidData, parseStored, SEED, STRINGS } from "../../text/stored_json.ts";
import { quote, terminalSafeJson } from "../../text/text.ts";
import { UserError } from "../../text/user_error.ts";
import { Game } from "../game.ts";
import { HIRSIPUUTIN_RULES, type Rules, sameRules, SCORINGS } from "../rules.ts";
import { pickEntry } from "./comparison.ts";
import {
  FAULT_KINDS,
  type GameRecord,
  isComplete,
  PHASES,
  type Plan,
  plannedGames,
  type Run,
  totalsOf,
} from "./run.ts";
import type { Terms } from "./terms.ts";

/** The newest version of the run format. */
const NEWEST_FORMAT = 2;

/** More words than a list can have. A record that claims more is damaged. */
const MAX_GAMES = 2 ** 25;

/** Format 1 is a run by Hirsipuutin's rules, with the list as its dictionary. Any other is format 2. */
function formatFor({ rules, dictionary, unrevealed }: Plan): number {
  return dictionary === null && !unrevealed && sameRules(rules, HIRSIPUUTIN_RULES) ? 1 : 2;
}

/** A run as JSON, with a field or a game on each line, so that two runs make a readable diff. */
export function makeRunJson(run: Run): string {
  const format = formatFor(run);
  const { maxMisses, wrongWord, lettersOnly, scoring } = run.rules;
  const head = {
    format,
    player: run.player,
    ...run.admittedByToken !== undefined && { admittedByToken: run.admittedByToken },
    complete: isComplete(run),
    fault: run.fault,
    ...run.timeLimitReached !== undefined && { timeLimitReached: run.timeLimitReached },
    ...run.skipped && { skipped: run.skipped },
    ...totalsOf(run),
    command: run.command,
    ...Object.keys(run.solverFiles ?? {}).length > 0 && { solverFiles: run.solverFiles },
    list: run.list,
    ...format > 1 && { dictionary: run.dictionary },
    seed: run.seed,
    ...run.drawnByServer !== undefined && { drawnByServer: run.drawnByServer },
    rules: { maxMisses, wrongWord, ...format > 1 && { lettersOnly, scoring } },
    skipDictionary: run.skipDictionary,
    jobs: run.jobs,
    times: run.times,
    words: run.words,
    ...!!run.unrevealed && { unrevealed: run.unrevealed },
  };
  const fields = Object.entries(head).map(([key, value]) =>
    `  "${key}": ${terminalSafeJson(value)},`
  );
  const games = run.games.map((game) => `\n    ${terminalSafeJson(game)}`).join(",");
  return `{\n${fields.join("\n")}\n  "games": [${games}\n  ]\n}\n`;
}

const MILLISECONDS = v.pipe(v.number(), v.minValue(0));
const LIST = v.object({
  name: v.string(),
  size: COUNT,
  sha256: v.pipe(v.string(), v.regex(/^[\da-f]{64}$/)),
});
const RULES_OF_FORMAT_1 = v.object({ maxMisses: COUNT, wrongWord: v.picklist(["miss", "lose"]) });

/**
 * The schema of terms in the newest format. A server's greeting and a contest's settings use it
 * too.
 */
export const TERMS = v.object({
  list: LIST,
  dictionary: v.nullable(v.object({
    ...LIST.entries,
    secrets: COUNT,
    holdout: v.nullable(v.pipe(v.number(), v.gtValue(0), v.ltValue(1))),
  })),
  rules: v.object({
    ...RULES_OF_FORMAT_1.entries,
    lettersOnly: v.boolean(),
    scoring: v.picklist(SCORINGS),
  }),
  skipDictionary: v.boolean(),
});
const TERMS_OF_FORMAT_1 = v.pipe(
  v.object({ list: LIST, rules: RULES_OF_FORMAT_1, skipDictionary: v.boolean() }),
  v.transform(({ list, rules, skipDictionary }): Terms => {
    return { list, dictionary: null, rules: { ...HIRSIPUUTIN_RULES, ...rules }, skipDictionary };
  }),
);

const STORED_GAME = v.object({
  word: v.string(),
  won: v.boolean(),
  hits: COUNT,
  misses: COUNT,
  points: v.number(),
  guesses: STRINGS,
});
const SOURCE_ERROR = v.object({
  place: v.string(),
  message: v.string(),
  missingPackage: v.optional(v.string()),
  isNeeded: v.optional(v.boolean()),
});
const PLAYED = v.object({
  player: v.string(),
  admittedByToken: v.optional(v.boolean()),
  command: STRINGS,
  solverFiles: v.optional(v.record(v.string(), v.string())),
  seed: v.nullable(SEED),
  drawnByServer: v.optional(v.boolean()),
  jobs: COUNT,
  words: STRINGS,
  unrevealed: v.optional(v.pipe(COUNT, v.maxValue(MAX_GAMES))),
  games: v.array(STORED_GAME),
  fault: v.nullable(v.object({
    kind: v.picklist(FAULT_KINDS),
    phase: v.picklist(PHASES),
    word: v.nullable(v.string()),
    message: v.string(),
    error: v.optional(SOURCE_ERROR),
  })),
  skipped: v.optional(v.array(SOURCE_ERROR)),
  timeLimitReached: v.optional(v.pipe(v.number(), v.gtValue(0))),
  times: v.object({
    startupMs: MILLISECONDS,
    answers: COUNT,
    totalMs: MILLISECONDS,
    maxMs: MILLISECONDS,
  }),
});

/** Checks a game by playing its guesses again, so that reports can rely on it. */
function checkGame(stored: GameRecord, index: number, rules: Rules): void {
  const { word, guesses } = stored;
  const game = new Game(word, rules);
  for (const guess of guesses) if (!game.outcome) game.guess(guess);
  const { outcome, hits, misses, points } = game;
  if (
    outcome && hits + misses === guesses.length && stored.won === (outcome === "won") &&
    stored.hits === hits && stored.misses === misses && stored.points === points
  ) return;
  throw new InvalidData(
    `the result of game ${index + 1}, ${quote(word)}, does not fit its guesses`,
  );
}

function readRun(stored: unknown, format: number): Run {
  const terms = checked(format === 1 ? TERMS_OF_FORMAT_1 : TERMS, stored);
  const run: Run = { ...terms, ...checked(PLAYED, stored) };
  run.games.forEach((game, at) => checkGame(game, at, run.rules));
  if (run.jobs === 0) throw new InvalidData('"jobs" is 0');
  if (plannedGames(run) === 0) throw new InvalidData('"words" is empty');
  let next = 0;
  for (const word of run.words) if (run.games[next]?.word === word) next++;
  if (next < run.games.length) throw new InvalidData(`game ${next + 1} is not of a planned word`);
  for (const [key, value] of Object.entries({ complete: isComplete(run), ...totalsOf(run) })) {
    if (Reflect.get(stored as object, key) !== value) {
      throw new InvalidData(`"${key}" should be ${value}, according to the games`);
    }
  }
  return run;
}

const COMPARISON = v.object({ entries: v.array(v.record(v.string(), v.unknown())) });
const COMPARISON_ENTRY = v.object({ format: v.optional(v.never()), run: v.object({}) });

/**
 * Finds the run record in a file that holds a record, an entry of a comparison, or a comparison.
 */
function recordIn(stored: unknown, name: string, entry: string | undefined): unknown {
  if (v.is(COMPARISON, stored)) return pickEntry(stored.entries, name, entry).run;
  if (entry !== undefined) {
    throw new UserError(`${name} is not a comparison. Leave out ${quote(`#${entry}`)}.`);
  }
  return v.is(COMPARISON_ENTRY, stored) ? stored.run : stored;
}

/** Reads and validates a run record, or that `entry` of a comparison. `name` is for messages. */
export function parseRunJson(text: string, name: string, entry?: string): Run {
  return parseStored(text, name, {
    newest: NEWEST_FORMAT,
    problem: "is not a valid run record",
    advice: "Write one with --json.",
    unwrap: (whole) => recordIn(whole, name, entry),
    read: readRun,
  });
}
