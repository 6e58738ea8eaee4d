import type { Run } from "../../../core/run/run.ts";
import { noSkill } from "../../../core/run/statistics.ts";
import type { Challenge } from "../../../core/run/terms.ts";
import { SkillJudge } from "../../review/threads/skill_judge.ts";
import { type AttemptSummary, type Judgement, needsJudging } from "../round/attempt_summary.ts";
import type { Round } from "../round/round.ts";

/**
 * Judges stored runs on another thread, which lasts as long as the program. Anyone may have edited
 * a record, so its words are checked first.
 */
export class RecordJudge {
  readonly #judge: SkillJudge;
  readonly #secrets: readonly string[];
  #listed: Set<string> | undefined;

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
    const found = await this.#judge.judge(run, { plausibilityOnly });
    return { ...found, plausibilityOnly };
  }
}

/**
 * Judges the runs that the server did not. Every run gets a plausibility check. All runs get a
 * skill if the ranking is by skill, and with `countedToo`, so do the runs that count. Nothing is
 * stored, since a server may be using the folder.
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
