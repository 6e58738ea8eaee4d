import { describeTime } from "../../contest/deadline.ts";
import type { Round } from "../../contest/round.ts";
import type { Settings } from "../../contest/settings.ts";
import { sameSetup } from "../../contest/setup.ts";
import { stderr, warn } from "../../platform/terminal/terminal.ts";
import { describeSuspicions } from "../../report/contest/suspicions.ts";
import type { Challenge } from "../../run/terms.ts";
import type { Context } from "../../server/contest/context.ts";
import { claimFolder } from "../../server/folder/claim_folder.ts";
import { ContestFiles } from "../../server/folder/contest_files.ts";
import { counted } from "../../text/text.ts";

function reportEntry(round: Round): void {
  const closure = round.closureAt(Date.now());
  const reopen = "or reopen it on the --organiser page.";
  if (closure === "organiser") {
    warn(`entry is closed, as the organiser left it. Begin another --round, ${reopen}`);
  } else if (round.closesAt !== null) {
    const time = describeTime(round.closesAt);
    if (!closure) stderr.print(`entry closes at ${time}`);
    else warn(`entry closed at ${time}. Give a --deadline with a later date and time, ${reopen}`);
  }
}

function reportAttempts(round: Round, path: string, inFolder: number): void {
  const kept = round.standings().flatMap(({ attempts }) => attempts);
  const others = inFolder - kept.length;
  const apart = others > 0
    ? ` (and ${others} with another list, count, seed, rules or player)`
    : "";
  stderr.print(`results in ${path}: ${counted(kept.length, "earlier attempt")}${apart}`);
  const givenBack = kept.filter(({ status }) => status === "given-back").length;
  if (givenBack > 0 && round.settings.attempts !== null) {
    stderr.print(`given back: ${counted(givenBack, "attempt")} that the server ended`);
  }
  describeSuspicions(round).forEach(warn);
}

/** Takes hold of the results folder, reads what it has of this contest, and tells of that. */
export async function openRound(
  results: string,
  settings: Settings,
  { misreadHashes }: Challenge,
): Promise<Pick<Context, "round" | "folder" | "files">> {
  const folder = await claimFolder(results, settings.round, warn);
  const files = await ContestFiles.of(folder, settings);
  // A restart with the same command must not move `45m` on, or `14:30` to another day.
  const earlier = files.loadSettings()?.deadline;
  const deadline = earlier && earlier.typed === settings.deadline?.typed
    ? earlier
    : settings.deadline;
  const groups = folder.loadGroups(warn);
  const attempts = groups.find(({ setup }) => sameSetup(setup, settings))?.attempts ?? [];
  const round = files.loadRound({ ...settings, deadline }, attempts);
  reportAttempts(round, folder.path, groups.flatMap(({ attempts }) => attempts).length);
  if (groups.some(({ setup }) => misreadHashes?.includes(setup.terms.list.sha256))) {
    warn(
      `Gallows 1.0 misread ${settings.terms.list.name}, so its runs had other words and stay out of ` +
        "this table. gallows results shows them, and gallows inspect how the list is read now.",
    );
  }
  reportEntry(round);
  return { round, folder, files };
}
