import { counted, grouped, printable } from "../../text/text.ts";
import type { Ranking, Standing } from "./ranking.ts";
import { differenceOf, wordsToPart } from "./differences.ts";

const NAMES_SHOWN = 3;

/** Rounds up to two figures, which is still more than such an estimate knows. */
function roughly(words: number): number {
  const step = 10 ** Math.max(1, Math.floor(Math.log10(words)) - 1);
  return Math.max(10, Math.ceil(words / step) * step);
}

/** Completes "To part NAME from the leader". */
function describeTie(entry: Standing, leader: Standing, { measure, alpha }: Ranking): string {
  const played = Math.min(entry.run.words.length, leader.run.words.length);
  const needed = wordsToPart(entry.difference!, played, alpha);
  if (needed === undefined) return "takes more words: these are too few to say how many.";
  if (needed === Infinity) {
    const isAlike = entry.difference!.interval!.high < 1e-6;
    return isAlike
      ? "may take any number of words: they did equally well on each of these."
      : "may take any number of words: these show no gap to go by.";
  }
  // Few words leave the spread itself in doubt, which the estimate does not allow for.
  const words = roughly(Math.max(needed, 1.5 * played));
  const { size } = entry.run.list;
  const beyond = words > size ? `, and the list has ${grouped(size)}` : "";
  const bySkill = measure === "score" && differenceOf(entry, leader, "skill", alpha);
  const fewer = (bySkill && wordsToPart(bySkill, played, alpha)) || Infinity;
  const hint = fewer < needed / 2
    ? ` With --rank skill, about ${grouped(roughly(Math.max(fewer, played)))} should do.`
    : "";
  return `would take roughly ${counted(words, "word")}${beyond}.${hint}`;
}

function describeTies(ranking: Ranking): string[] {
  const { standings, leader } = ranking;
  const tied = standings.filter(({ verdict, run }) =>
    verdict === "too close to call" && !run.fault
  );
  const byEnding = [...Map.groupBy(tied, (entry) => describeTie(entry, leader!, ranking))];
  return byEnding.map(([ending, entries]) => {
    const names = entries.slice(0, NAMES_SHOWN).map(({ name }) => printable(name)).join(", ");
    const others = entries.length - NAMES_SHOWN;
    const more = others > 0 ? ` and ${counted(others, "other")}` : "";
    return `To part ${names}${more} from the leader ${ending}`;
  });
}

/** What the table cannot say: how many words would settle its ties, and why a run is marked. */
export function notesAbout(ranking: Ranking): string[] {
  const doubts = ranking.standings.filter(({ skill }) => skill?.implausible)
    .map(({ name, skill }) => `The run of ${printable(name)} is implausible. ${skill!.evidence}`);
  return [...describeTies(ranking), ...doubts];
}
