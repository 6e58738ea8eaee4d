import { parseTerms } from "../../run/run_format.ts";
import { terminalSafeJson } from "../../text/json.ts";
import {
  Damage,
  field,
  type Fields,
  isCount,
  isFields,
  isString,
  listOf,
  matching,
  oneOf,
  orNull,
  parseStored,
} from "../../text/json_fields.ts";
import { type ClassList, RANKINGS, type Settings } from "../settings.ts";
import { readTime, withIsoTime } from "./time.ts";

const FORMAT = 1;

/** A contest's settings as JSON, with a field on each line. */
export function makeSettingsJson(settings: Settings): string {
  const { round, terms, count, seed, ranking, attempts, classList } = settings;
  const deadline = settings.deadline && withIsoTime(settings.deadline);
  const stored = { format: FORMAT, round, terms, count, seed, ranking, attempts, deadline };
  const lines = Object.entries({ ...stored, classList })
    .map(([key, value]) => `  "${key}": ${terminalSafeJson(value)}`);
  return `{\n${lines.join(",\n")}\n}\n`;
}

function readClassList(stored: Fields): ClassList {
  const columns = field(stored, "columns", listOf(isString));
  const players = field(stored, "players", listOf(isFields)).map((player) => ({
    name: field(player, "name", isString),
    details: field(player, "details", listOf(isString)),
  }));
  if (players.every(({ details }) => details.length === columns.length)) {
    return { columns, players };
  }
  throw new Damage('a player\'s "details" do not fit the "columns"');
}

function readSettings(stored: Fields): Settings {
  const terms = parseTerms(stored.terms);
  if (!terms) throw new Damage('"terms" are not as a run record has them');
  const deadline = field(stored, "deadline", orNull(isFields));
  const classList = field(stored, "classList", orNull(isFields));
  return {
    round: field(stored, "round", orNull(isString)),
    terms,
    count: field(stored, "count", isCount),
    seed: field(stored, "seed", orNull(matching(/^-?\d+$/))),
    ranking: field(stored, "ranking", oneOf(RANKINGS)),
    attempts: field(stored, "attempts", orNull(isCount)),
    deadline: deadline && { typed: field(deadline, "typed", isString), time: readTime(deadline) },
    classList: classList && readClassList(classList),
  };
}

/** Reads and validates stored settings. `name` is for messages. */
export function parseSettingsJson(text: string, name: string): Settings {
  const advice = "Delete it: the server writes it again when it starts.";
  return parseStored(text, name, { newest: FORMAT, advice, read: readSettings });
}
