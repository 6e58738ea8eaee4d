import { stderr, warn } from "../../platform/terminal/terminal.ts";
import { describeForfeit, describeRunScore, makeSummaryLine } from "../../report/summary.ts";
import { warningsAbout } from "../../report/warnings.ts";
import { isComplete, type Run, totalsOf } from "../../run/run.ts";
import { makeRunJson } from "../../run/run_format.ts";
import { noSkill, whyNoSkill } from "../../run/skill.ts";
import type { RemoteRun } from "../../runner/remote/play_remote.ts";
import { counted } from "../../text/text.ts";
import { EXIT } from "../command.ts";
import type { Exports } from "../exports.ts";
import { printReview } from "../review/print_review.ts";

/** Unlike a local run's, this names no total of games, which some servers do not tell. */
function describeEarlyEnd({ fault, games, rules }: Run): string {
  const played = counted(games.length, "game");
  if (!fault) return `Interrupted after ${played}. The summary covers only the games played.`;
  if (fault.phase === "name") {
    return `${fault.message}\nThe server was sent no name, so no attempt was used.`;
  }
  const givenBack = fault.kind === "disconnected"
    ? "\nIf the server itself stopped or crashed, it gives the attempt back (Gallows 1.1 and later)."
    : "";
  return `${fault.message}\nIt finished ${played}. ${describeForfeit(rules)}${givenBack}`;
}

async function showReview({ run, dictionary }: RemoteRun, signal: AbortSignal): Promise<void> {
  if (run.skipDictionary) return warn("there is no review, since the server sent no word list.");
  // Only skill needs the secrets, and where they are not the dictionary there is none to estimate.
  const whyNone = whyNoSkill(run);
  const skill = whyNone === undefined ? undefined : noSkill(whyNone);
  await printReview({ terms: run, dictionary, secrets: dictionary }, { run, skill }, { signal });
}

/** Writes the record, says how a run on a server went, and returns the exit code. */
export async function reportRemoteRun(
  remote: RemoteRun,
  { exports, review, signal }: { exports: Exports<"json">; review: boolean; signal: AbortSignal },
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
  const inWords = describeRunScore(run);
  if (inWords) stderr.print(`That is: ${inWords}.`);
  if (review && run.games.length > 0 && !signal.aborted) {
    await showReview(remote, signal);
    if (signal.aborted) return EXIT.interrupted;
  }

  if (!isComplete(run)) return run.fault ? EXIT.fault : EXIT.interrupted;
  return written ? EXIT.ok : EXIT.usage;
}
