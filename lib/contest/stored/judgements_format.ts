import type { Estimate } from "../../run/statistics.ts";
import { terminalSafeJson } from "../../text/json.ts";
import {
  field,
  type Fields,
  isBoolean,
  isFields,
  isNumber,
  isString,
  orNull,
  parseStored,
} from "../../text/json_fields.ts";
import { UserError } from "../../text/user_error.ts";
import type { Judgement } from "../attempt_summary.ts";

const FORMAT = 1;

/** What was found of one record. The score shows whether the record has been changed since. */
export interface StoredJudgement extends Judgement {
  record: string;
  score: number;
}

/** A judgement as one line of JSON. */
export function makeJudgementLine(judgement: StoredJudgement): string {
  return `${terminalSafeJson({ format: FORMAT, ...judgement })}\n`;
}

function readEstimate(stored: Fields): Estimate {
  const ends = field(stored, "interval", orNull(isFields));
  return {
    mean: field(stored, "mean", isNumber),
    interval: ends && { low: field(ends, "low", isNumber), high: field(ends, "high", isNumber) },
  };
}

function readJudgement(stored: Fields): StoredJudgement {
  const skill = field(stored, "skill", orNull(isFields));
  return {
    record: field(stored, "record", isString),
    score: field(stored, "score", isNumber),
    plausibilityOnly: field(stored, "plausibilityOnly", isBoolean),
    skill: skill && readEstimate(skill),
    whyNone: field(stored, "whyNone", orNull(isString)),
    luck: field(stored, "luck", orNull(isNumber)),
    implausible: field(stored, "implausible", isBoolean),
    evidence: field(stored, "evidence", orNull(isString)),
  };
}

/** The lines that can be read. Any other, such as one cut by a crash, is only judged again. */
export function parseJudgementLines(text: string): StoredJudgement[] {
  return text.split("\n").flatMap((line) => {
    try {
      return [parseStored(line, "", { newest: FORMAT, advice: "", read: readJudgement })];
    } catch (error) {
      if (error instanceof UserError) return [];
      throw error;
    }
  });
}
