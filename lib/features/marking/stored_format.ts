// What `mark` keeps in a results folder. docs/marking.md describes it.
import * as v from "valibot";
import { type Measure, MEASURES } from "../../core/run/comparison.ts";
import type { Plan, Run } from "../../core/run/run.ts";
import { makeRunJson, parseRunJson } from "../../core/run/run_format.ts";
import type { SkillResult } from "../../core/run/statistics.ts";
import { drawWords } from "../../core/word_list.ts";
import { checked, InvalidData, parseStored, SEED, STRINGS } from "../../text/stored_json.ts";
import { terminalSafeJson } from "../../text/text.ts";
import { type Referral, REFERRAL_REASONS } from "./referral.ts";

const FORMAT = 1;

/** How a candidate that was not chosen did in its trial. */
export interface OtherCandidate {
  name: string;
  /** Its score, or why it did not play. */
  result: string;
}

/** All that playing a hand-in showed. The scale, and so the mark, is not a part of it. */
export interface PlayedHandIn {
  run: Run;
  /** The candidate that the run is of. Left out if there was none. */
  played?: { name: string; kind: "build file" | "program" | "function" };
  others: OtherCandidate[];
  /** What was repaired or skipped so that it could play, as sentences. */
  notes: string[];
  referral?: Referral;
  /** Left out until the run has been judged. Only the measure `skill` has an estimate. */
  judged?: { measure: Measure; skill: SkillResult };
}

const SKILL = v.object({
  skill: v.nullable(v.object({
    mean: v.number(),
    interval: v.nullable(v.object({ low: v.number(), high: v.number() })),
  })),
  whyNone: v.nullable(v.string()),
  luck: v.nullable(v.number()),
  implausible: v.boolean(),
  evidence: v.nullable(v.string()),
  byGame: v.optional(v.array(v.number())),
});
const MARKING = v.object({
  played: v.optional(
    v.object({ name: v.string(), kind: v.picklist(["build file", "program", "function"]) }),
  ),
  others: v.array(v.object({ name: v.string(), result: v.string() })),
  notes: STRINGS,
  referral: v.optional(v.object({ reason: v.picklist(REFERRAL_REASONS), detail: v.string() })),
  judged: v.optional(v.object({ measure: v.picklist(MEASURES), skill: SKILL })),
});

/** A run record with one more field, `marking`, so that `review` and `compare` open it too. */
export function makeHandInJson({ run, ...marking }: PlayedHandIn): string {
  const field = terminalSafeJson({ format: FORMAT, ...marking });
  return makeRunJson(run).replace(/\n\}\n$/, () => `,\n  "marking": ${field}\n}\n`);
}

/** Reads what {@link makeHandInJson} wrote. `name` is for messages. */
export function parseHandInJson(text: string, name: string): PlayedHandIn {
  const marking = parseStored(text, name, {
    newest: FORMAT,
    advice: "Its hand-in is played again.",
    unwrap: (whole) => checked(v.object({ marking: v.unknown() }), whole).marking,
    read: (stored) => checked(MARKING, stored),
  });
  return { run: parseRunJson(text, name), ...marking };
}

/** The words that were drawn for a class. */
export function makeWordsJson({ seed, words }: Plan): string {
  return `${terminalSafeJson({ format: FORMAT, seed, words })}\n`;
}

/** Reads what {@link makeWordsJson} wrote of `count` of the `secrets`. `name` is for messages. */
export function parseWordsJson(
  text: string,
  name: string,
  secrets: readonly string[],
  count: number,
): Pick<Plan, "seed" | "words"> {
  return parseStored(text, name, {
    newest: FORMAT,
    advice: "Give the seed that was printed with --seed, or delete the file to draw new words.",
    read(stored): Pick<Plan, "seed" | "words"> {
      const { seed, words } = checked(v.object({ seed: SEED, words: STRINGS }), stored);
      if (words.join() === drawWords(secrets, count, BigInt(seed)).join()) return { seed, words };
      throw new InvalidData("its words are not those of its seed");
    },
  });
}
