import { isComplete, totalsOf } from "../../../core/run/run.ts";
import { terminalSafeJson } from "../../../text/text.ts";
import type { PositionCost, Review } from "../judging/results.ts";
import { estimateOf, habitName, isRough, perThousandGames, scoreOfGames } from "./wording.ts";

/** How many positions an export has, unless it is told otherwise. */
export const EXPORTED_POSITIONS = 20;

function positionJson(position: PositionCost, review: Review): unknown {
  const { move, example: { word }, times, games, total, guesses } = position;
  const { pattern, missed, fitting, guess, better, habit, loss, chances } = move;
  return {
    pattern,
    missed,
    fitting: fitting?.count ?? null,
    candidates: fitting?.words.length ? fitting.words : null,
    guess,
    better,
    habit,
    loss,
    chances: chances ?? null,
    times,
    games,
    total,
    score: review.basis === "search" ? perThousandGames(position, review) : null,
    guesses,
    word,
    replay: review.replayCommand(word) ?? null,
  };
}

/** A list has an item on each line, so that two reviews make a readable diff. */
function fieldJson([key, value]: [string, unknown]): string {
  const text = Array.isArray(value) && value.length > 0
    ? `[\n${value.map((item) => `    ${terminalSafeJson(item)}`).join(",\n")}\n  ]`
    : terminalSafeJson(value);
  return `  "${key}": ${text}`;
}

/** A review for scripts, with the `top` positions. */
export function makeReviewJson(review: Review, top: number = EXPORTED_POSITIONS): string {
  const { run, basis, games, yardstick, skill } = review;
  const fields = {
    player: run.player,
    list: run.list,
    dictionary: run.dictionary,
    seed: run.seed,
    rules: run.rules,
    complete: isComplete(run),
    fault: run.fault,
    games: games.length,
    ...totalsOf(run),
    interval: isComplete(run) ? estimateOf(review).interval : null,
    skill: skill.skill,
    whyNoSkill: skill.whyNone,
    luck: skill.luck,
    implausible: skill.implausible,
    evidence: skill.evidence,
    basis,
    remembers: review.remembers,
    rough: isRough(review),
    yardstick: yardstick.name,
    rivals: review.rivals.map(({ name, games }) => ({
      name,
      won: games.filter(({ won }) => won).length,
      score: scoreOfGames(games),
    })),
    lengths: review.lengths,
    habits: review.habits.map(({ habit, times, total }) => ({
      habit,
      name: habitName(habit, basis),
      times,
      total,
      score: basis === "search" ? perThousandGames({ total }, review) : null,
    })),
    positions: review.positions.slice(0, top).map((position) => positionJson(position, review)),
    lostWords: games.flatMap(({ word, won, last }, at) =>
      won ? [] : [{ word, ...last, yardstickWon: yardstick.games[at].won }]
    ),
  };
  return `{\n${Object.entries(fields).map(fieldJson).join(",\n")}\n}\n`;
}
