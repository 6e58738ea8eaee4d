import { playInMemory } from "../../protocol/play_in_memory.ts";
import type { Run } from "../../run/run.ts";
import { isLetter } from "../../text/text.ts";
import { bestGuess, costOfGuess, splitsNothing, unlessStopped } from "../search/best_guess.ts";
import { ABSENT } from "../search/lexicon.ts";
import { Search } from "../search/search.ts";
import type { Searches } from "../search/searches.ts";
import { BUILTINS } from "../strategies/builtins.ts";
import { LineSolver } from "../strategies/line_solver.ts";
import type { MakeStrategy } from "../strategies/strategy.ts";
import { Replay, type Turn } from "./replay.ts";
import type { Habit, JudgedMove, Judgement, Rival } from "./results.ts";

/** The wide search's work for each game reviewed, and the least that any review may use. */
const WORK_PER_GAME = 30_000;
const LEAST_WORK = 20_000_000;
/** Positions this small get the wide search whatever work is left. */
const SMALL = 25;
/** Differences below this are the search's own noise. */
const LEAST_LOSS = 0.005;

function habitOf(
  { search: { lexicon }, position: { members }, tried, guess }: Turn,
  better: string,
): Habit {
  if (!isLetter(guess)) {
    return members.includes(lexicon.wordId(guess) ?? -1) ? "tooEarly" : "cannotFit";
  }
  const letter = lexicon.letterId(guess);
  if (letter === undefined || tried.includes(guess)) return "ruledOut";
  if (!splitsNothing(lexicon, members, letter)) return isLetter(better) ? "weaker" : "tooLate";
  if (lexicon.column(letter, members)[members[0]] === ABSENT) return "ruledOut";
  return members.length === 1 ? "tooLate" : "noSplit";
}

function judgeWith(search: Search, turn: Turn): JudgedMove {
  const { word, pattern, tried, guess, position } = turn;
  const best = bestGuess(search, position, tried);
  const fitting = position.members.length;
  const loss = (costOfGuess(search, position, tried, guess) - best.cost) / fitting;
  const missed = tried.filter((earlier) => !isLetter(earlier) || !pattern.includes(earlier));
  const move = { word, pattern, missed, fitting, guess };
  return loss < LEAST_LOSS
    ? { ...move, better: guess, loss: 0, habit: null }
    : { ...move, better: best.guess, loss, habit: habitOf(turn, best.guess) };
}

/** Judges every guess of a run, or with `only`, of that word's first game. */
export function judgeRun(run: Run, searches: Searches, only?: string): Judgement {
  const replay = new Replay(run, searches);
  const remembers = replay.seemsToRemember();
  const narrow = new Map<Search, Search>();
  const judgement: Judgement = { moves: [], remembers, rough: false };
  let workLeft = Math.max(LEAST_WORK, WORK_PER_GAME * run.games.length);

  const judge = (turn: Turn): JudgedMove => {
    const wide = turn.search;
    if (turn.position.members.length <= SMALL) return judgeWith(wide, turn);
    const before = wide.work;
    const move = workLeft > 0 &&
      unlessStopped(wide, () => wide.work - before > workLeft, () => judgeWith(wide, turn));
    workLeft -= wide.work - before;
    if (move) return move;
    judgement.rough = true;
    if (!narrow.has(wide)) narrow.set(wide, new Search(wide.lexicon, 1));
    return judgeWith(narrow.get(wide)!, turn);
  };
  for (const turns of replay) {
    if (only !== undefined && turns[0].word !== only) continue;
    for (const turn of turns) {
      if (remembers) turn.position.members = turn.unplayed;
      judgement.moves.push(judge(turn));
    }
    if (only !== undefined) break;
  }
  return judgement;
}

/** What each built-in solver earns on the words of a run's finished games. */
export function playRivals(list: readonly string[], run: Run, searches: Searches): Rival[] {
  const words = run.games.map(({ word }) => word);
  return BUILTINS.map((builtin) => {
    const makeStrategy: MakeStrategy = (heard) => builtin.makeStrategy(heard, run.rules, searches);
    const games = playInMemory(
      new LineSolver({ ...builtin, makeStrategy }, run.rules),
      list,
      words,
      run.rules,
    );
    return { name: builtin.name, points: games.map(({ points }) => points) };
  });
}
