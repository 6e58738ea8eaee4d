// A compact encoding of a review's games. Most moves recur, so each is stored once.
import { grouped } from "../../../text/text.ts";
import type { JudgedMove, Review } from "../judging/results.ts";
import { formatChance, formatLoss, habitName, shownGuess } from "../report/wording.ts";
import type { ReviewTexts } from "../texts/en.ts";

/**
 * `hit` is 1 or 0, or −1 for a sure miss. `known` is how many words fitted, or else the guess's
 * estimated chance of a hit.
 */
type SoundMove = [guess: string, hit: number, known: string, candidates: string];
/** `figure` is the loss, or else the better guess's estimated chance. */
type PoorMove = [...SoundMove, better: string, figure: string, habit: number];

/** A game, with its moves by index. */
export type PackedGame = [
  word: string,
  won: number,
  points: number,
  rivalWon: number,
  rivalPoints: number,
  loss: number,
  moves: number[],
];

/** Games refer to moves by index, and moves to habits. */
export interface PackedGames {
  habits: string[];
  moves: (SoundMove | PoorMove)[];
  games: PackedGame[];
}

function packMove(move: JudgedMove, review: Review, texts: ReviewTexts): SoundMove | PoorMove {
  const { guess, hit, fitting, chances, better, loss, habit } = move;
  const known = fitting ? grouped(fitting.count) : chances ? formatChance(chances.guess) : "";
  const sound: SoundMove = [
    shownGuess(guess),
    move.sureMiss ? -1 : Number(hit),
    texts.figure(known),
    fitting?.words.join(" ") ?? "",
  ];
  if (!habit) return sound;
  const figure = chances ? formatChance(chances.better) : formatLoss(loss, review);
  const habitIndex = review.habits.findIndex((cost) => cost.habit === habit);
  return [...sound, shownGuess(better), texts.figure(figure), habitIndex];
}

/** The games in the form that `unpackGame` in boards.tsx reads. */
export function packGames(review: Review, texts: ReviewTexts): PackedGames {
  const moves: PackedGames["moves"] = [];
  const indices = new Map<string, number>();
  const indexOf = (move: JudgedMove): number => {
    const packed = packMove(move, review, texts);
    const key = packed.join("\n");
    if (!indices.has(key)) indices.set(key, moves.push(packed) - 1);
    return indices.get(key)!;
  };
  const games = review.games.map(({ word, won, points, moves }, at): PackedGame => {
    const rival = review.yardstick.games[at];
    const loss = Number(moves.reduce((sum, { loss }) => sum + loss, 0).toFixed(3));
    return [word, Number(won), points, Number(rival.won), rival.points, loss, moves.map(indexOf)];
  });
  const habits = review.habits.map(({ habit }) => habitName(habit, review.basis, texts));
  return { habits, moves, games };
}
