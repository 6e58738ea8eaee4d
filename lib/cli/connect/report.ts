import { releaseInterrupts } from "../../platform/interrupt.ts";
import { stderr, warn } from "../../platform/terminal.ts";
import { describeScore, makeSummaryLine, warningsAbout } from "../../report/summary.ts";
import { isComplete, pointsByWord, type Run, totalsOf } from "../../run/run.ts";
import { makeRunJson } from "../../run/run_format.ts";
import { estimateScore } from "../../run/statistics.ts";
import type { RemoteRun } from "../../runner/remote/play_remote.ts";
import { counted } from "../../text/text.ts";
import { EXIT } from "../command.ts";
import { reviewRun } from "../commands/review.ts";
import type { Exports } from "../exports.ts";

/** Unlike a local run's, this names no total of games, which some servers do not tell. */
function describeEarlyEnd({ fault, games }: Run): string {
  const played = counted(games.length, "game");
  if (!fault) return `Interrupted after ${played}. The summary covers only the games played.`;
  return fault.phase === "name"
    ? `${fault.message}\nThe server was sent no name, so no attempt was used.`
    : `${fault.message}\nIt finished ${played}. The rest count as lost, with no points.`;
}

async function showReview({ run, dictionary }: RemoteRun): Promise<void> {
  if (run.skipDictionary) return warn("there is no review, since the server sent no word list.");
  releaseInterrupts();
  const challenge = { terms: run, dictionary, secrets: dictionary };
  stderr.print(`\n${await reviewRun(challenge, run, "WORDS")}`);
}

/** Writes the record, says how a run on a server went, and returns the exit code. */
export async function reportRemoteRun(
  remote: RemoteRun,
  exports: Exports<"json">,
  wantsReview: boolean,
): Promise<number> {
  const { run, serverScore } = remote;
  const written = await exports.write({ json: () => makeRunJson(run) });
  warningsAbout(run).forEach(warn);
  if (exports.any && run.list.size === 0 && run.games.length > 0) {
    warn(
      "the server neither sent nor named its list, so review and compare will refuse the record.",
    );
  }
  if (serverScore !== totalsOf({ ...run, fault: null }).score) {
    warn(`the server scores these games differently, as ${serverScore}.`);
  }
  if (!isComplete(run)) stderr.print(`gallows: ${describeEarlyEnd(run)}`);
  exports.console.print(makeSummaryLine(totalsOf(run)));
  const { scoring } = run.rules;
  if (scoring !== "points" && run.games.length > 0) {
    stderr.print(`That is: ${describeScore(estimateScore(pointsByWord(run), scoring), scoring)}.`);
  }
  if (wantsReview && run.games.length > 0) await showReview(remote);

  if (!isComplete(run)) return run.fault ? EXIT.fault : EXIT.interrupted;
  return written ? EXIT.ok : EXIT.usage;
}
