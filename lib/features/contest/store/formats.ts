// What a contest stores beside its run records: its settings, the organiser's actions, and what
// the judge found. docs/contest-data.md describes them.
import * as v from "valibot";
import { TERMS } from "../../../core/run/run_format.ts";
import {
  checked,
  COUNT,
  InvalidData,
  parseStored,
  SEED,
  STRINGS,
} from "../../../text/stored_json.ts";
import { terminalSafeJson } from "../../../text/text.ts";
import { UserError } from "../../../text/user_error.ts";
import type { Judgement } from "../round/attempt_summary.ts";
import type { TakenAction } from "../round/round.ts";
import { RANK_BY, type Settings } from "../round/settings.ts";

const SETTINGS_FORMAT = 1;
const ACTIONS_FORMAT = 1;
const JUDGEMENTS_FORMAT = 1;

/** Stored in ISO 8601, and used as milliseconds since 1970. */
const TIME = v.pipe(v.string(), v.transform(Date.parse), v.finite());

function withIsoTime(timed: { time: number }): object {
  return { ...timed, time: new Date(timed.time).toISOString() };
}

const SETTINGS = v.object({
  round: v.nullable(v.string()),
  terms: TERMS,
  count: COUNT,
  seed: v.nullable(SEED),
  ranking: v.picklist(RANK_BY),
  attempts: v.nullable(COUNT),
  deadline: v.nullable(v.object({ typed: v.string(), time: TIME })),
  classList: v.nullable(v.object({
    columns: STRINGS,
    players: v.array(v.object({ name: v.string(), details: STRINGS })),
  })),
});

/** A contest's settings as JSON, with a field on each line. */
export function makeSettingsJson(settings: Settings): string {
  const { round, terms, count, seed, ranking, attempts, classList } = settings;
  const deadline = settings.deadline && withIsoTime(settings.deadline);
  const stored = { round, terms, count, seed, ranking, attempts, deadline, classList };
  const lines = Object.entries({ format: SETTINGS_FORMAT, ...stored })
    .map(([key, value]) => `  "${key}": ${terminalSafeJson(value)}`);
  return `{\n${lines.join(",\n")}\n}\n`;
}

function readSettings(stored: unknown): Settings {
  const settings = checked(SETTINGS, stored);
  const { columns = [], players = [] } = settings.classList ?? {};
  if (players.every(({ details }) => details.length === columns.length)) return settings;
  throw new InvalidData('a player\'s "details" do not fit the "columns"');
}

/** Reads and validates stored settings. `name` is for messages. */
export function parseSettingsJson(text: string, name: string): Settings {
  const advice =
    "It has the ranking and the class list. Delete it, and then start the server with " +
    "the options that it had, or give gallows results --rank and --players.";
  return parseStored(text, name, { newest: SETTINGS_FORMAT, advice, read: readSettings });
}

/** One action, as stored or as sent by the organiser's page. A grant's `count` defaults to 1. */
export const ACTION = v.variant("kind", [
  v.object({
    kind: v.literal("grant"),
    player: v.string(),
    count: v.optional(v.pipe(v.number(), v.integer()), 1),
  }),
  v.object({ kind: v.picklist(["set-aside", "restore"]), record: v.string() }),
  v.object({ kind: v.picklist(["close", "reopen"]) }),
]);
const ACTIONS = v.object({ actions: v.array(v.intersect([ACTION, v.object({ time: TIME })])) });

/** The organiser's actions as JSON, one on each line. */
export function makeActionsJson(actions: readonly TakenAction[]): string {
  const lines = actions.map((action) => `\n    ${terminalSafeJson(withIsoTime(action))}`);
  return `{\n  "format": ${ACTIONS_FORMAT},\n  "actions": [${lines.join(",")}\n  ]\n}\n`;
}

/** Reads and validates stored actions. `name` is for messages. */
export function parseActionsJson(text: string, name: string): TakenAction[] {
  return parseStored(text, name, {
    newest: ACTIONS_FORMAT,
    advice: "Repair it, or delete it to undo everything that the organiser did in this round.",
    read: (stored) => checked(ACTIONS, stored).actions,
  });
}

/** The judgement of one record. The score shows whether the record has been changed since. */
export interface StoredJudgement extends Judgement {
  record: string;
  score: number;
}

const JUDGEMENT = v.object({
  record: v.string(),
  score: v.number(),
  plausibilityOnly: v.boolean(),
  skill: v.nullable(v.object({
    mean: v.number(),
    interval: v.nullable(v.object({ low: v.number(), high: v.number() })),
  })),
  whyNone: v.nullable(v.string()),
  luck: v.nullable(v.number()),
  implausible: v.boolean(),
  evidence: v.nullable(v.string()),
});

/** A judgement as one line of JSON. */
export function makeJudgementLine(judgement: StoredJudgement): string {
  return `${terminalSafeJson({ format: JUDGEMENTS_FORMAT, ...judgement })}\n`;
}

/** Parses the readable lines. The run of an unreadable line, as after a crash, is judged again. */
export function parseJudgementLines(text: string): StoredJudgement[] {
  const read = (stored: unknown): StoredJudgement => checked(JUDGEMENT, stored);
  return text.split("\n").flatMap((line) => {
    try {
      return [parseStored(line, "", { newest: JUDGEMENTS_FORMAT, advice: "", read })];
    } catch (error) {
      if (error instanceof UserError) return [];
      throw error;
    }
  });
}
