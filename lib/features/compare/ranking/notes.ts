import { counted, grouped, printable } from "../../../text/text.ts";
import { differenceOf, wordsNeeded } from "./differences.ts";
import type { RankedEntrant, Ranking } from "./ranking.ts";

const NAMES_SHOWN = 3;
const NAMES = "{names}";

/** Rounds up to two significant figures, since the estimate is no more precise than that. */
function roughly(words: number): number {
  const step = 10 ** Math.max(1, Math.floor(Math.log10(words)) - 1);
  return Math.max(10, Math.ceil(words / step) * step);
}

/** A note on how many words would break a tie. {@link NAMES} stands for the entries' names. */
function describeTie(
  entry: RankedEntrant,
  leader: RankedEntrant,
  { measure, alpha }: Ranking,
): string {
  const played = Math.min(entry.run.words.length, leader.run.words.length);
  const needed = wordsNeeded(entry.difference!, played, alpha);
  if (needed === undefined) {
    return `Too few words were played to estimate how many would separate ${NAMES} from the leader.`;
  }
  if (needed === Infinity) {
    const isAlike = entry.difference!.interval!.high < 1e-6;
    return isAlike
      ? `Nothing separates ${NAMES} from the leader: they did equally well on each of these words.`
      : `Nothing separates ${NAMES} from the leader: these words show no overall gap.`;
  }
  // With few words the variance is itself uncertain, which the estimate does not allow for.
  const words = roughly(Math.max(needed, 1.5 * played));
  const { size } = entry.run.list;
  const beyond = words > size ? `, but the list has only ${grouped(size)}` : "";
  const bySkill = measure === "score" && differenceOf(entry, leader, "skill", alpha);
  const fewer = (bySkill && wordsNeeded(bySkill, played, alpha)) || Infinity;
  const hint = fewer < needed / 2
    ? ` With --rank skill, about ${grouped(roughly(Math.max(fewer, played)))} should be enough.`
    : "";
  return `About ${counted(words, "word")} would separate ${NAMES} from the leader${beyond}.${hint}`;
}

function describeTies(ranking: Ranking): string[] {
  const { standings, leader } = ranking;
  const tied = standings.filter(({ verdict, run }) =>
    verdict === "too close to call" && !run.fault
  );
  const byNote = [...Map.groupBy(tied, (entry) => describeTie(entry, leader!, ranking))];
  return byNote.map(([note, entries]) => {
    const names = entries.slice(0, NAMES_SHOWN).map(({ name }) => printable(name)).join(", ");
    const others = entries.length - NAMES_SHOWN;
    const more = others > 0 ? ` and ${counted(others, "other")}` : "";
    return note.replace(NAMES, () => names + more);
  });
}

/** The notes under the table: how many words would break its ties, and why a run is implausible. */
export function notesAbout(ranking: Ranking): string[] {
  const doubts = ranking.standings.filter(({ skill }) => skill?.implausible)
    .map(({ name, skill }) => `The run of ${printable(name)} is implausible. ${skill!.evidence}`);
  return [...describeTies(ranking), ...doubts];
}
