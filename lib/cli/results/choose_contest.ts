import { stderr, warn } from "../../platform/terminal/terminal.ts";
import { describePlan } from "../../report/summary.ts";
import { findContests, type StoredContest } from "../../server/folder/find_contests.ts";
import { roundKey } from "../../server/folder/round_folder.ts";
import { counted, quote } from "../../text/text.ts";
import { UserError } from "../../text/user_error.ts";
import type { Arguments } from "../options/arguments.ts";
import { roundOf } from "../server/options.ts";

/** Records' names sort by time. A contest with none sorts before every other. */
function byRecord(at: number): (a: StoredContest, b: StoredContest) => number {
  const recordOf = ({ attempts }: StoredContest): string => attempts.at(at)?.record ?? "";
  return (a, b) => Number(recordOf(a) > recordOf(b)) - Number(recordOf(a) < recordOf(b));
}

function listContests(contests: readonly StoredContest[], shown?: StoredContest): string {
  return contests.map((contest, at) => {
    const { folder: { name }, setup: { terms, seed, count }, attempts } = contest;
    const plan = describePlan({ ...terms, seed, words: [], unrevealed: count });
    const round = name === null ? "" : `round ${name}: `;
    const remark = counted(attempts.length, "attempt") + (contest === shown ? ", shown" : "");
    return `  --contest ${at + 1}  ${round}${plan} (${remark})`;
  }).join("\n");
}

/** The contest that the options name, or else the one that was played last. */
export function chooseContest(results: string, args: Arguments): StoredContest {
  args.exclude("contest", ["round"], "its number already says which round");
  const round = roundOf(args);
  const contests = findContests(results, warn).sort(byRecord(0));
  if (contests.length === 0) {
    throw new UserError(
      `${quote(results, 200)} holds no results. Name the folder that the server had as --results.`,
    );
  }
  const number = args.integer("contest", 1, contests.length);
  if (number !== undefined) return contests[number - 1];

  const matching = contests.filter(({ folder }) => !round || folder.name === roundKey(round));
  const chosen = matching.toSorted(byRecord(-1)).at(-1);
  if (!chosen) {
    throw new UserError(
      `${quote(results, 200)} has no round ${quote(round!)}. It holds:\n${listContests(contests)}`,
    );
  }
  if (matching.length > 1) {
    const held = counted(contests.length, "contest");
    stderr.print(`${results} holds ${held}. Choose with --round NAME, or:`);
    stderr.print(listContests(contests, chosen));
  }
  return chosen;
}
