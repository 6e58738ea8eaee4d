import { delay } from "@std/async/delay";
import type { Judgement } from "../../contest/attempt_summary.ts";
import { areFree } from "../../platform/net/descriptors.ts";
import type { Run } from "../../run/run.ts";
import { noSkill } from "../../run/skill.ts";
import type { Challenge } from "../../run/terms.ts";
import { SkillJudge } from "../../runner/analysis/skill_judge.ts";

/**
 * A thread that starts with too few file descriptors ends the program. It keeps seven, and when run
 * from source it opens many modules at once.
 */
const FOR_THREAD = 40;
const RETRY_MS = 100;

/**
 * Judges stored runs on another thread, which lasts as long as the program. Anyone may have edited
 * a record, so its words are checked first.
 */
export class RecordJudge {
  readonly #judge: SkillJudge;
  readonly #secrets: readonly string[];
  #listed: Set<string> | undefined;
  #hasThread = false;

  constructor(challenge: Challenge) {
    this.#judge = new SkillJudge(challenge);
    this.#secrets = challenge.secrets;
  }

  /** Whether every word of a run is one of the secrets. */
  fits({ words }: Run): boolean {
    const listed = this.#listed ??= new Set(this.#secrets);
    return words.every((word) => listed.has(word));
  }

  async judge(run: Run, plausibilityOnly: boolean): Promise<Judgement> {
    if (!this.fits(run)) {
      return { ...noSkill("the record has a word that the list does not"), plausibilityOnly };
    }
    while (!this.#hasThread && !areFree(FOR_THREAD)) await delay(RETRY_MS);
    this.#hasThread = true;
    const found = await this.#judge.judge(run, { plausibilityOnly });
    return { ...found, plausibilityOnly };
  }
}
