// `results --marks`: a mark for each player who has played.
import type { Plan, Run } from "../../../core/run/run.ts";
import type { Challenge } from "../../../core/run/terms.ts";
import { catchInterrupts } from "../../../platform/process/interrupt.ts";
import { warn } from "../../../platform/terminal/terminal.ts";
import { quote } from "../../../text/text.ts";
import { UserError } from "../../../text/user_error.ts";
import { resolveScale } from "../../marking/cli/scale.ts";
import type { Gradebook } from "../../marking/gradebook.ts";
import {
  makeScale,
  type Mark,
  type MarkedStudent,
  markFor,
  type MarkPoint,
  type MarkScale,
} from "../../marking/marks.ts";
import type { Student } from "../../marking/submissions.ts";
import type { Round } from "../round/round.ts";
import type { ClassList } from "../round/settings.ts";
import { markedAttempt, type PlayerState } from "../round/standings.ts";
import type { RoundFolder } from "../store/round_folder.ts";
import { STATE_NAMES } from "../views/about.ts";

/** If the attempts had different words, a scale's built-in solvers play at most this many. */
const MAX_SCALE_WORDS = 2000;

/** A round's marks. */
export interface RoundMarks {
  scale: MarkScale;
  /** The marks by player name, for each player who has a run that can be marked. */
  byPlayer: ReadonlyMap<string, Mark>;
  /** The scores of those runs. */
  scores: ReadonlyMap<string, number>;
}

/**
 * The plan that a scale's built-in solvers play: the words of the runs that count. All players
 * share one scale, so that the marks follow the order of the standings.
 */
function planOf({ settings }: Round, runs: readonly Run[]): Plan {
  const [fullest] = runs.toSorted((a, b) => b.words.length - a.words.length);
  const words = settings.seed === null
    ? [...new Set(runs.flatMap(({ words }) => words))].slice(0, MAX_SCALE_WORDS)
    : fullest?.words ?? [];
  return { ...settings.terms, seed: null, drawnByServer: true, words };
}

/**
 * Marks the players, or returns undefined after Ctrl-C. The `challenge` is needed only if one of
 * the `points` is a built-in solver.
 */
export async function markRound(
  round: Round,
  points: readonly MarkPoint[],
  folder: RoundFolder,
  challenge: Challenge | undefined,
): Promise<RoundMarks | undefined> {
  const { ranking, terms } = round.settings;
  const counted = round.standings().flatMap((standing) => {
    const marked = markedAttempt(standing, ranking);
    return marked ? [{ ...marked, player: standing.player }] : [];
  });
  const solver = points.find(({ at }) => typeof at === "string");
  const plan = solver && planOf(round, counted.map(({ attempt }) => folder.load(attempt.record)));
  if (plan && (!challenge || plan.words.length === 0)) {
    throw new UserError(
      `--marks needs the words for ${solver.at}, but ` +
        (challenge
          ? "nobody has played any. Give a score instead."
          : "the folder has no copy of the word list. Give it with --words."),
    );
  }
  const measure = ranking === "skill" ? "skill" : "score";
  const scale = plan
    ? await resolveScale(points, { challenge: challenge!, plan, measure }, catchInterrupts())
    : makeScale(points, terms.rules);
  return scale &&
    {
      scale,
      byPlayer: new Map(counted.map(({ player, figure }) => [player, markFor(figure, scale)])),
      scores: new Map(counted.map(({ player, attempt }) => [player, attempt.totals.score])),
    };
}

/** The students who have played, with their marks. Warns about any who have no mark yet. */
export function markedStudents(
  students: readonly Student[],
  round: Round,
  { byPlayer }: RoundMarks,
): MarkedStudent[] {
  const started = round.standings().filter(({ attempts }) => attempts.length > 0);
  const waiting = started.filter(({ player }) => !byPlayer.has(player));
  if (waiting.length > 0) {
    const names = waiting.map(({ player, state }) => `${quote(player)} (${whyUnmarked(state)})`);
    warn(`these players have no run that counts, so they get no mark: ${names.join(", ")}.`);
  }
  const players = new Set(started.map(({ player }) => player));
  return students.filter(({ name }) => players.has(name))
    .map((student) => ({ ...student, mark: byPlayer.get(student.name)?.value ?? null }));
}

function whyUnmarked(state: PlayerState): string {
  return state === "unfinished" ? "set aside or given back" : STATE_NAMES[state];
}

/** The players of a class list that was made from this gradebook, each with their gradebook id. */
export function studentsOfClass(book: Gradebook, classList: ClassList | null): Student[] {
  const heading = book.header[book.idColumn];
  const column = classList?.columns.indexOf(heading) ?? -1;
  if (!classList || column < 0) {
    throw new UserError(
      `the contest has no players file with ${book.file}'s column ${quote(heading)}. Add that ` +
        "column to the players file, and give it with --players.",
    );
  }
  return classList.players.map(({ name, details }) => {
    return { name, id: /\d+$/.exec(details[column] ?? "")?.[0] ?? "", late: false, isPerson: true };
  });
}
