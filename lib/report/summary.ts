import {
  type GameRecord,
  isComplete,
  type Plan,
  type Run,
  scoreOf,
  type Totals,
} from "../run/run.ts";
import { counted, grouped, isLetter, quote } from "../text/text.ts";

/** The last line of a run, as Hirsipuutin prints it. */
export function makeSummaryLine({ won, lost, score }: Totals): string {
  return `Won: ${won}; Lost: ${lost}; Score: ${score}`;
}

/** The running wins, losses and score, a line for each game, as Hirsipuutin saves them. */
export function makeScoreData(games: readonly GameRecord[]): string {
  let [won, points] = [0, 0];
  return games.map((game, index) => {
    won += Number(game.won);
    points += game.points;
    return `${won} ${index + 1 - won} ${scoreOf(points, index + 1)}\n`;
  }).join("");
}

/** What was played, such as `1,000 words from fi, seed 7`. */
export function describePlan({ words, list, seed }: Plan): string {
  return `${counted(words.length, "word")} from ${list.name}${seed ? `, seed ${seed}` : ""}`;
}

/** Why a run is not complete and what its totals then cover, or undefined if it is complete. */
export function describeShortfall(run: Run): string | undefined {
  if (isComplete(run)) return undefined;
  const played = `${grouped(run.games.length)} of ${counted(run.words.length, "game")}`;
  return run.fault
    ? `${run.fault.message}\nIt finished ${played}. The rest count as lost, with no points.`
    : `Interrupted after ${played}. The summary covers only the games played.`;
}

/** A loss that earned less than its hits had repeats, for which Hirsipuutin would have paid. */
function describeRepeats(games: readonly GameRecord[]): string | undefined {
  const changed = games.filter(({ won, hits, points }) => !won && points < hits);
  if (changed.length === 0) return undefined;
  return `repeated hits earned nothing in ${counted(changed.length, "lost game")} (the first: ` +
    `${quote(changed[0].word)}), so this score differs from Hirsipuutin's. Guess each letter once.`;
}

function describeDebugOutput(games: readonly GameRecord[]): string | undefined {
  for (const { word, guesses } of games) {
    const debugging = /\d/.test(word) ? /[\s.:=()[\]{}]/ : /[\s.:=()[\]{}]|^\d+$/;
    const odd = guesses.find((guess) =>
      !isLetter(guess) && guess !== word && debugging.test(guess)
    );
    if (odd === undefined) continue;
    return `the guess ${quote(odd)} looks like debug output. Every line on stdout counts as a ` +
      "guess, so send debug output to stderr.";
  }
}

/** What a solver's author should hear about these games, each thing once. */
export function warningsAbout(games: readonly GameRecord[]): string[] {
  return [describeDebugOutput(games), describeRepeats(games)].filter((text) => text !== undefined);
}
