import { delay } from "@std/async/delay";
import type { Run } from "../../../core/run/run.ts";
import { noSkill } from "../../../core/run/statistics.ts";
import type { Challenge } from "../../../core/run/terms.ts";
import { areFree } from "../../../platform/net/descriptors.ts";
import { SkillJudge } from "../../review/threads/skill_judge.ts";
import { type AttemptSummary, type Judgement, needsJudging } from "../round/attempt_summary.ts";
import type { Round } from "../round/round.ts";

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

/**
 * Judges what the server did not: every run's plausibility, and the skill of each run that is
 * ranked by it or, with `countedToo`, that counts. Nothing is stored, as a server may be running.
 */
export async function judgeRound(
  round: Round,
  load: (record: string) => Run,
  judge: RecordJudge,
  countedToo: boolean,
  onProgress: (done: number, total: number) => void,
): Promise<void> {
  const standings = round.standings();
  const counted = new Set(standings.map(({ result }) => result?.attempt.record));
  const wantsSkill = ({ record }: AttemptSummary): boolean =>
    round.settings.ranking === "skill" || (countedToo && counted.has(record));
  const waiting = standings.flatMap(({ attempts }) => attempts)
    .filter((attempt) => needsJudging(attempt, wantsSkill(attempt)));
  for (const [done, attempt] of waiting.entries()) {
    onProgress(done, waiting.length);
    const run = load(attempt.record);
    round.setJudgement(attempt.record, await judge.judge(run, !wantsSkill(attempt)));
  }
}
