import { terminalSafeJson } from "../../text/json.ts";
import {
  field,
  type Fields,
  isFields,
  isInteger,
  isString,
  listOf,
  oneOf,
  parseStored,
} from "../../text/json_fields.ts";
import type { Action, TakenAction } from "../action.ts";
import { readTime, withIsoTime } from "./time.ts";

const FORMAT = 1;
const KINDS = ["grant", "set-aside", "restore", "close", "reopen"] as const;

/** The organiser's actions as JSON, one on each line. */
export function makeActionsJson(actions: readonly TakenAction[]): string {
  const lines = actions.map((action) => `\n    ${terminalSafeJson(withIsoTime(action))}`);
  return `{\n  "format": ${FORMAT},\n  "actions": [${lines.join(",")}\n  ]\n}\n`;
}

/** One action, from the file or from the organiser's page. */
export function readAction(stored: Fields): Action {
  const kind = field(stored, "kind", oneOf(KINDS));
  switch (kind) {
    case "grant": {
      const player = field(stored, "player", isString);
      return { kind, player, count: field(stored, "count", isInteger) };
    }
    case "set-aside":
    case "restore":
      return { kind, record: field(stored, "record", isString) };
    default:
      return { kind };
  }
}

/** Reads and validates stored actions. `name` is for messages. */
export function parseActionsJson(text: string, name: string): TakenAction[] {
  return parseStored(text, name, {
    newest: FORMAT,
    advice: "Mend it, or delete it to undo all that the organiser did in this round.",
    read: (stored) =>
      field(stored, "actions", listOf(isFields))
        .map((action) => ({ ...readAction(action), time: readTime(action) })),
  });
}
