// A review's games, unpacked, and the pieces that several of its sections draw.
import { type Context, createContext, type VNode } from "preact";
import { useContext } from "preact/hooks";
import { reviewEn, type ReviewTexts } from "../texts/en.ts";
import type { PackedGame, PackedGames } from "./packed_games.ts";
import type { ReviewResults } from "./page_data.ts";

/** The texts that a review is drawn with. */
export const ReviewLanguage: Context<ReviewTexts> = createContext(reviewEn);

/** A word at one point of its game. */
export interface ReviewBoard {
  word: string;
  found: string;
  missed: readonly string[];
}

/** A guess, with the board before it. Only a poor guess has `better`, `figure` and `habit`. */
export interface ReviewMove {
  board: ReviewBoard;
  guess: string;
  hit: boolean;
  sureMiss: boolean;
  known: string;
  candidates: string;
  better?: string;
  figure?: string;
  habit?: string;
}

/** A game's result, without its moves. */
export interface GameSummary {
  index: number;
  word: string;
  won: boolean;
  points: number;
  rivalWon: boolean;
  rivalPoints: number;
  loss: number;
}

/** A game with its moves, and its `last` board. */
export interface ReviewGame extends GameSummary {
  moves: ReviewMove[];
  last: ReviewBoard;
}

/** A game's result. */
export function summaryOf(
  [word, won, points, rivalWon, rivalPoints, loss]: PackedGame,
  index: number,
): GameSummary {
  return { index, word, won: !!won, points, rivalWon: !!rivalWon, rivalPoints, loss };
}

/** The game with that index. */
export function unpackGame(
  { games, moves: packed, habits }: PackedGames,
  index: number,
): ReviewGame {
  const summary = summaryOf(games[index], index);
  const [, , , , , , ids] = games[index];
  let board: ReviewBoard = { word: summary.word, found: "", missed: [] };
  const moves = ids.map((id): ReviewMove => {
    const [guess, hit, known, candidates, better, figure, habit = -1] = packed[id];
    const move = {
      board,
      guess,
      hit: hit > 0,
      sureMiss: hit < 0,
      known,
      candidates,
      better,
      figure,
      habit: habits[habit],
    };
    board = move.hit
      ? { ...board, found: board.found + guess }
      : { ...board, missed: [...board.missed, guess] };
    return move;
  });
  return { ...summary, moves, last: board };
}

/** The board as text, with _ for a blank. */
export function boardText({ word, found }: ReviewBoard): string {
  return Array.from(word, (letter) => found.includes(letter) ? letter : "_").join("");
}

/** A board as tiles, with its misses. With `reveal`, the letters not found show too. */
export function BoardTiles(
  { board, reveal = false }: { board: ReviewBoard; reveal?: boolean },
): VNode {
  const texts = useContext(ReviewLanguage);
  const { word, found, missed } = board;
  const letters = [...word];
  const spelled = [...boardText(board)].join(" ").replaceAll("_", texts.blank);
  const unfound = reveal ? "unfound" : "blank";
  return (
    <span class="board">
      <span
        class="tiles"
        dir="auto"
        role="img"
        aria-label={reveal ? `${word}: ${spelled}` : spelled}
        style={{ "--letters": Math.min(letters.length, 16) }}
      >
        {letters.map((letter, at) => (
          <span key={at} class={found.includes(letter) ? "" : unfound}>{letter}</span>
        ))}
      </span>
      <span class="missed">
        {missed.length > 0 ? texts.missed : texts.noMisses}
        {missed.map((guess, at) => <bdi key={at}>{guess}</bdi>)}
      </span>
    </span>
  );
}

interface GuessCardProps {
  kind: "poor" | "sound" | "better";
  label: string;
  guess?: string;
  details: (string | undefined)[];
}

function GuessCard({ kind, label, guess, details }: GuessCardProps): VNode {
  return (
    <div class={`guess ${kind}`}>
      <small>{label}</small>
      <bdi>{guess}</bdi>
      {details.map((detail, at) => detail && <small key={at}>{detail}</small>)}
    </div>
  );
}

/** The guess that was made, beside the better one. */
export function GuessBesideBetter(
  { move, results }: { move: ReviewMove; results: ReviewResults },
): VNode {
  const texts = useContext(ReviewLanguage);
  const { guess, known, candidates, better, figure, habit, sureMiss } = move;
  const { basis, scoring } = results;
  const { verdicts } = texts;
  const flaw = sureMiss ? verdicts.sureMiss : habit;
  const chance = (share?: string): string | undefined => share && texts.chanceToHit(share);
  const details = basis === "search"
    ? [flaw ?? verdicts.sound]
    : [chance(known), flaw ?? (known ? verdicts.closeToOdds : verdicts.notJudged)];
  const gain = basis === "search" ? `${figure} ${texts.gainUnits[scoring]}` : chance(figure);
  return (
    <div>
      <div class="guesses">
        <GuessCard
          kind={flaw ? "poor" : "sound"}
          label={texts.guessed}
          guess={guess}
          details={details}
        />
        {habit && (
          <GuessCard kind="better" label={texts.better[basis]} guess={better} details={[gain]} />
        )}
      </div>
      {basis === "search" && (
        <p class="quiet">
          {texts.wordsFit(known) + (candidates ? ": " : ".")}
          <bdi class="candidates">{candidates.replaceAll(" ", ", ")}</bdi>
        </p>
      )}
    </div>
  );
}
