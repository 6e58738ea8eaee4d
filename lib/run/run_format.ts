import { Game } from "../rules/game.ts";
import { HIRSIPUUTIN_RULES, type Rules, sameRules, SCORINGS } from "../rules/rules.ts";
import { terminalSafeJson } from "../text/json.ts";
import {
  Damage,
  field,
  type Fields,
  isBoolean,
  isCount,
  isFields,
  isString,
  listOf,
  matching,
  oneOf,
  orNull,
} from "../text/json_fields.ts";
import { quote } from "../text/text.ts";
import { UserError } from "../text/user_error.ts";
import type { ListIdentity } from "../words/word_list.ts";
import { pickEntry } from "./comparison_entry.ts";
import {
  type Fault,
  FAULT_KINDS,
  type GameRecord,
  isComplete,
  PHASES,
  type Plan,
  plannedGames,
  type Run,
  type Times,
  totalsOf,
} from "./run.ts";
import type { DictionaryIdentity, Terms } from "./terms.ts";

/** The newest version of the run format. */
const NEWEST_FORMAT = 2;

/** More words than a list can have. A record that claims more is damaged. */
const MAX_GAMES = 2 ** 25;

/** The oldest format that can hold this plan. A release that would misread them refuses it. */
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
    complete: isComplete(run),
    fault: run.fault,
    ...totalsOf(run),
    command: run.command,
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

const isTime = (value: unknown): value is number => typeof value === "number" && value >= 0;
const isFraction = (value: unknown): value is number => isTime(value) && value > 0 && value < 1;
const isGameCount = (value: unknown): value is number => isCount(value) && value <= MAX_GAMES;
const isStrings = listOf(isString);

function readFault(fault: Fields): Fault {
  return {
    kind: field(fault, "kind", oneOf(FAULT_KINDS)),
    phase: field(fault, "phase", oneOf(PHASES)),
    word: field(fault, "word", orNull(isString)),
    message: field(fault, "message", isString),
  };
}

function readTimes(times: Fields): Times {
  return {
    startupMs: field(times, "startupMs", isTime),
    answers: field(times, "answers", isCount),
    totalMs: field(times, "totalMs", isTime),
    maxMs: field(times, "maxMs", isTime),
  };
}

/** Checks a game by playing its guesses again, so that reports can rely on it. */
function readGame(stored: unknown, index: number, rules: Rules): GameRecord {
  if (!isFields(stored)) throw new Damage(`game ${index + 1} is not an object`);
  const game = new Game(field(stored, "word", isString), rules);
  const guesses = field(stored, "guesses", isStrings);
  for (const guess of guesses) if (!game.outcome) game.guess(guess);
  const { word, hits, misses, points } = game;
  const won = game.outcome === "won";
  if (
    game.outcome && hits + misses === guesses.length && stored.won === won &&
    stored.hits === hits && stored.misses === misses && stored.points === points
  ) return { word, won, hits, misses, points, guesses };
  throw new Damage(`the result of game ${index + 1}, ${quote(word)}, does not fit its guesses`);
}

function readList(list: Fields): ListIdentity {
  return {
    name: field(list, "name", isString),
    size: field(list, "size", isCount),
    sha256: field(list, "sha256", matching(/^[\da-f]{64}$/)),
  };
}

function readDictionary(dictionary: Fields): DictionaryIdentity {
  return {
    ...readList(dictionary),
    secrets: field(dictionary, "secrets", isCount),
    holdout: field(dictionary, "holdout", orNull(isFraction)),
  };
}

function readRules(rules: Fields, format: number): Rules {
  return {
    maxMisses: field(rules, "maxMisses", isCount),
    wrongWord: field(rules, "wrongWord", oneOf(["miss", "lose"] as const)),
    lettersOnly: format > 1 && field(rules, "lettersOnly", isBoolean),
    scoring: format > 1 ? field(rules, "scoring", oneOf(SCORINGS)) : "points",
  };
}

/** The terms among `stored`'s fields. Throws `Damage` if they are not as that format has them. */
export function readTerms(stored: Fields, format: number): Terms {
  const dictionary = format > 1 ? field(stored, "dictionary", orNull(isFields)) : null;
  return {
    list: readList(field(stored, "list", isFields)),
    dictionary: dictionary && readDictionary(dictionary),
    rules: readRules(field(stored, "rules", isFields), format),
    skipDictionary: field(stored, "skipDictionary", isBoolean),
  };
}

/** Terms that came as JSON, with the fields that a record has. Undefined if they are damaged. */
export function parseTerms(value: unknown): Terms | undefined {
  try {
    return isFields(value) ? readTerms(value, NEWEST_FORMAT) : undefined;
  } catch (error) {
    if (error instanceof Damage) return undefined;
    throw error;
  }
}

function readRun(stored: Fields, format: number): Run {
  const terms = readTerms(stored, format);
  const fault = field(stored, "fault", orNull(isFields));
  const run: Run = {
    player: field(stored, "player", isString),
    command: field(stored, "command", isStrings),
    ...terms,
    seed: field(stored, "seed", orNull(matching(/^-?\d+$/))),
    ...isBoolean(stored.drawnByServer) && { drawnByServer: stored.drawnByServer },
    jobs: field(stored, "jobs", isCount),
    words: field(stored, "words", isStrings),
    ...stored.unrevealed !== undefined && { unrevealed: field(stored, "unrevealed", isGameCount) },
    games: field(stored, "games", Array.isArray).map((game, at) => readGame(game, at, terms.rules)),
    fault: fault && readFault(fault),
    times: readTimes(field(stored, "times", isFields)),
  };
  if (run.jobs === 0) throw new Damage('"jobs" is 0');
  if (plannedGames(run) === 0) throw new Damage('"words" is empty');
  let next = 0;
  for (const word of run.words) if (run.games[next]?.word === word) next++;
  if (next < run.games.length) throw new Damage(`game ${next + 1} is not of a planned word`);
  for (const [key, value] of Object.entries({ complete: isComplete(run), ...totalsOf(run) })) {
    if (stored[key] !== value) throw new Damage(`"${key}" should be ${value}, going by the games`);
  }
  return run;
}

function readVersioned(stored: unknown, name: string): Run {
  if (!isFields(stored)) throw new Damage("it is not a JSON object");
  const format = field(stored, "format", isCount);
  if (format > NEWEST_FORMAT) {
    throw new UserError(
      `${name} has run format ${format}, which is newer than this Gallows reads ` +
        `(${NEWEST_FORMAT}). Upgrade Gallows.`,
    );
  }
  if (format === 0) throw new Damage("there is no format 0");
  return readRun(stored, format);
}

/** The record in a file that is one, or is an entry of a comparison, or a whole comparison. */
function recordIn(stored: unknown, name: string, entry: string | undefined): unknown {
  if (isFields(stored) && Array.isArray(stored.entries)) {
    return pickEntry(stored.entries.filter(isFields), name, entry).run;
  }
  if (entry !== undefined) {
    throw new UserError(`${name} is not a comparison. Leave out ${quote(`#${entry}`)}.`);
  }
  return isFields(stored) && stored.format === undefined && stored.run ? stored.run : stored;
}

/** Reads and validates a run record, or that `entry` of a comparison. `name` is for messages. */
export function parseRunJson(text: string, name: string, entry?: string): Run {
  try {
    return readVersioned(recordIn(JSON.parse(text), name, entry), name);
  } catch (error) {
    if (!(error instanceof Damage || error instanceof SyntaxError)) throw error;
    const cause = error instanceof Damage ? error.message : "it is not JSON, or is cut short";
    throw new UserError(`${name} is not a valid run record: ${cause}. Write one with --json.`);
  }
}
