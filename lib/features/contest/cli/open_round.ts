// Opens the round that a server is to run, and says what is stored of it.
import { stderr, warn } from "../../../platform/terminal/terminal.ts";
import { counted } from "../../../text/text.ts";
import { describeTime } from "../round/deadline.ts";
import { defaultCount, defaultRanking, OPEN_COUNT } from "../round/defaults.ts";
import type { Round } from "../round/round.ts";
import { countsUnder, describeUnverified, sameSetup, type Settings } from "../round/settings.ts";
import type { ContestContext } from "../server/judging.ts";
import { ContestFiles } from "../store/contest_files.ts";
import { claimRoundFolder, type RecordGroup, type RoundFolder } from "../store/round_folder.ts";
import { latestContest, type StoredContest } from "../store/stored_contests.ts";
import { describeSuspicions } from "../views/organiser_view.ts";

/** The settings as the organiser gave them, who may have left out the count and the ranking. */
export type GivenSettings =
  & Omit<Settings, "count" | "ranking">
  & Partial<Pick<Settings, "count" | "ranking">>;

/** A contest that the given settings could mean. Nothing of it need be stored. */
interface CandidateContest extends StoredContest {
  files: ContestFiles;
  earlier: Settings | undefined;
  /** Whether it has been held before. A trial without the class list does not count. */
  isResumed: boolean;
}

async function loadCandidate(
  folder: RoundFolder,
  groups: readonly RecordGroup[],
  given: GivenSettings,
  count: number,
): Promise<CandidateContest> {
  const setup = { terms: given.terms, seed: given.seed, count };
  const files = await ContestFiles.of(folder, setup);
  const earlier = files.loadSettings();
  const attempts = groups.find((group) => sameSetup(group.setup, setup))?.attempts ?? [];
  const isResumed = attempts.some((attempt) => countsUnder(given, attempt)) ||
    (earlier !== undefined && (!given.classList || earlier.classList !== null));
  return { folder, setup, attempts, files, earlier, isResumed };
}

/**
 * Up to release 1.2, the default was one word even with a class list. Such a round goes on, since
 * another count would leave its runs out of the standings.
 */
async function chooseCandidate(
  folder: RoundFolder,
  groups: readonly RecordGroup[],
  given: GivenSettings,
): Promise<CandidateContest> {
  const count = given.count ?? defaultCount(given, given.classList !== null);
  const usual = await loadCandidate(folder, groups, given, count);
  if (given.count !== undefined || count === OPEN_COUNT) return usual;
  const oneWord = await loadCandidate(folder, groups, given, OPEN_COUNT);
  return latestContest([oneWord, usual].filter(({ isResumed }) => isResumed)) ?? usual;
}

function reportDeadline(round: Round): void {
  const closure = round.closureAt(Date.now());
  const reopen = "or reopen it on the --organiser page.";
  if (closure === "organiser") {
    warn(
      `entry is closed, because the organiser closed it earlier. Begin another --round, ${reopen}`,
    );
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

function reportKept(given: GivenSettings, settings: Settings): void {
  const hasClassList = given.classList !== null;
  const kept = [
    settings.count !== (given.count ?? defaultCount(settings, hasClassList)) &&
    `--count ${settings.count}`,
    settings.ranking !== (given.ranking ?? defaultRanking(settings, hasClassList)) &&
    `--rank ${settings.ranking}`,
  ].filter(Boolean);
  if (kept.length === 0) return;
  stderr.print(`this round keeps ${kept.join(" and ")}; a new --round would get the defaults`);
}

/** Locks the results folder, loads this contest's earlier attempts, and logs a summary of them. */
export async function openRound(
  results: string,
  given: GivenSettings,
): Promise<Pick<ContestContext, "round" | "folder" | "files">> {
  const folder = await claimRoundFolder(results, given.round, warn);
  const groups = folder.loadGroups(warn);
  const { setup, attempts, files, earlier, isResumed } = await chooseCandidate(
    folder,
    groups,
    given,
  );
  // Release 1.0 stored no settings, and ranked by the best score.
  const ranking = given.ranking ??
    (isResumed ? earlier?.ranking ?? "best" : defaultRanking(setup, given.classList !== null));
  // A restart with the same command must not postpone `45m`, or move `14:30` to another day.
  const deadline = earlier?.deadline && earlier.deadline.typed === given.deadline?.typed
    ? earlier.deadline
    : given.deadline;
  const settings = { ...given, count: setup.count, ranking, deadline };
  const round = files.loadRound(settings, attempts);
  const unverified = attempts.filter((attempt) => !countsUnder(settings, attempt));
  const inFolder = groups.flatMap(({ attempts }) => attempts).length - unverified.length;
  reportAttempts(round, folder.path, inFolder);
  reportKept(given, settings);
  for (const line of describeUnverified(settings, attempts)) stderr.print(line);
  reportDeadline(round);
  return { round, folder, files };
}
