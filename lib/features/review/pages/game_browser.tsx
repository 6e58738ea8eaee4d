// Every game of a review: a list to pick one from, and that game a move at a time.
import type { VNode } from "preact";
import { useContext, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { matchesSearch, useWindowEvent } from "../../../site/pages/browser.ts";
import { normalise } from "../../../text/casing.ts";
import {
  boardText,
  BoardTiles,
  type GameSummary,
  GuessBesideBetter,
  type ReviewBoard,
  type ReviewGame,
  ReviewLanguage,
  summaryOf,
  unpackGame,
} from "./boards.tsx";
import type { ReviewResults } from "./page_data.ts";

/** The list is drawn this many games at a time, as it is scrolled. */
const LIST_PAGE = 60;
const ADDRESS = /^#game-(\d+)-move-(\d+)$/;

/** A move of a game, both counted from 0. One past the last move is the end of the game. */
export interface MovePlace {
  game: number;
  turn: number;
}

/** Which games the list shows. */
interface GameFilter {
  search: string;
  order: string;
}

const ALL_GAMES: GameFilter = { search: "", order: "costliest" };

function findGames({ games }: ReviewResults, { search, order }: GameFilter): GameSummary[] {
  const typed = normalise(search.trim());
  const found = games.map(summaryOf).filter(({ word, won }) =>
    matchesSearch(word, typed) && !(order === "lost" && won)
  );
  if (order !== "played") found.sort((a, b) => b.loss - a.loss);
  return found.sort((a, b) => Number(b.word === typed) - Number(a.word === typed));
}

/** The list is one stop for the Tab key, and the arrow keys move within it. */
function moveInList(event: KeyboardEvent): void {
  if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
  event.preventDefault();
  const row = (event.target as HTMLElement).closest("li");
  const next = event.key === "ArrowUp" ? row?.previousElementSibling : row?.nextElementSibling;
  const button = next?.querySelector("button");
  button?.focus();
  button?.click();
}

interface PickerProps {
  results: ReviewResults;
  shown: number;
  /** The reader has chosen a game, or a search has put it on top. */
  onPick(game: number): void;
}

function Picker({ results, shown, onPick }: PickerProps): VNode {
  const texts = useContext(ReviewLanguage);
  const [filter, setFilter] = useState(ALL_GAMES);
  const [count, setCount] = useState(LIST_PAGE);
  const games = useMemo(() => findGames(results, filter), [results, filter]);
  const narrow = (change: Partial<GameFilter>): void => {
    const [first] = findGames(results, { ...filter, ...change });
    setFilter({ ...filter, ...change });
    setCount(LIST_PAGE);
    if (first) onPick(first.index);
  };
  const extend = (list: HTMLElement): void => {
    if (list.scrollTop + 2 * list.clientHeight > list.scrollHeight) setCount(count + LIST_PAGE);
  };
  const lossUnit = texts.lossUnits[results.basis === "search" ? results.scoring : "misses"];
  const drawn = games.slice(0, count);
  const tabStop = drawn.find(({ index }) => index === shown) ?? drawn[0];
  return (
    <div id="picker" class="card">
      <label>
        {texts.find}{" "}
        <input
          type="search"
          id="search"
          autocomplete="off"
          placeholder={texts.word}
          onInput={(event) => narrow({ search: event.currentTarget.value })}
        />
      </label>
      <label>
        {texts.show}{" "}
        <select id="order" onChange={(event) => narrow({ order: event.currentTarget.value })}>
          {Object.entries(texts.orders).map(([value, label]) => (
            <option key={value} value={value}>{label}</option>
          ))}
        </select>
      </label>
      <p id="matches" class="quiet" role="status">
        {games.length === 0 ? texts.noMatch : texts.matches(games.length, lossUnit)}
      </p>
      <ul
        id="game-list"
        aria-label={texts.gameList}
        onKeyDown={moveInList}
        onScroll={(event) => extend(event.currentTarget)}
      >
        {drawn.map(({ index, word, won, loss }) => (
          <li key={index}>
            <button
              type="button"
              tabIndex={index === tabStop.index ? 0 : -1}
              aria-current={index === shown}
              onClick={() => onPick(index)}
            >
              <bdi>{word}</bdi>
              {!won && <small class="lost">{texts.lostTag}</small>}
              <small>{texts.figure(loss.toFixed(2))}</small>
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}

function LivesLeft({ lives, board }: { lives: number; board: ReviewBoard }): VNode {
  const texts = useContext(ReviewLanguage);
  const left = Math.max(0, lives - board.missed.length);
  const pips = Array.from(
    { length: lives },
    (_, at) => <i key={at} class={at < left ? "" : "spent"} />,
  );
  return <p class="lives quiet">{pips}{texts.livesLeft(left)}</p>;
}

interface StepperProps {
  results: ReviewResults;
  game: ReviewGame;
  turn: number;
  onStep(turn: number): void;
}

function MoveTable({ results, game, turn, onStep }: StepperProps): VNode {
  const texts = useContext(ReviewLanguage);
  return (
    <table>
      <thead>
        <tr>{texts.columns[results.basis].map((title) => <th key={title}>{title}</th>)}</tr>
      </thead>
      <tbody>
        {game.moves.map(({ board, known, guess, hit, better, figure, habit }, at) => (
          <tr
            key={at}
            class={habit ? "poor" : ""}
            aria-current={at === turn}
            onClick={() => onStep(at)}
          >
            <td>
              <bdi>{boardText(board)}</bdi>
            </td>
            <td>{known}</td>
            <td>
              <bdi>{guess}</bdi>
              <small>{` ${texts.hit(hit)}`}</small>
            </td>
            <td>{better}</td>
            <td>{figure}</td>
            <td>{habit}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Stepper(props: StepperProps): VNode {
  const texts = useContext(ReviewLanguage);
  const { results, game, turn, onStep } = props;
  const { scoring, yardstick, lives } = results;
  const move = game.moves.at(turn);
  const board = move?.board ?? game.last;
  const describeResult = (won: boolean, points: number): string => {
    if (scoring === "wins") return texts.result(won);
    const earned = scoring === "points" ? texts.forPoints(points) : texts.withMisses(0 - points);
    return `${texts.result(won)}, ${earned}`;
  };
  const own = describeResult(game.won, game.points);
  const theirs = describeResult(game.rivalWon, game.rivalPoints);
  useWindowEvent("keydown", (event) => {
    const step = event.key === "ArrowLeft" ? -1 : event.key === "ArrowRight" ? 1 : 0;
    const isModified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    const isTyping = (event.target as HTMLElement).closest("input, select, [contenteditable]");
    if (step && !isModified && !isTyping) onStep(turn + step);
  });
  return (
    <div id="stepper" class="card" tabIndex={-1} role="group" aria-labelledby="word">
      <h3 id="word" dir="auto">{game.word}</h3>
      <p id="result" class="quiet">
        {texts.gameResults(game.index + 1, own, yardstick, theirs)}
      </p>
      <div id="steps">
        {/* A disabled button would lose the focus. */}
        <button type="button" id="back" aria-disabled={turn === 0} onClick={() => onStep(turn - 1)}>
          ← {texts.previous}
        </button>
        <span id="step">{move ? texts.moveOf(turn + 1, game.moves.length) : texts.theEnd}</span>
        <button type="button" id="next" aria-disabled={!move} onClick={() => onStep(turn + 1)}>
          {texts.next} →
        </button>
      </div>
      <div id="move" aria-live="polite">
        <BoardTiles board={board} reveal={!move} />
        <LivesLeft lives={lives} board={board} />
        {move
          ? <GuessBesideBetter move={move} results={results} />
          : <p class={`ending ${game.won ? "won" : "lost"}`}>{texts.ending(game.won)}</p>}
      </div>
      <div id="moves" tabIndex={0} role="group" aria-label={texts.moves}>
        <MoveTable {...props} />
      </div>
    </div>
  );
}

/** The list and the stepper. Whenever `opened` changes, the reader is taken to that move. */
export function GameBrowser(
  { results, opened }: { results: ReviewResults; opened?: MovePlace },
): VNode {
  const texts = useContext(ReviewLanguage);
  const [place, setPlace] = useState(() => ({
    game: findGames(results, ALL_GAMES)[0].index,
    turn: 0,
  }));
  /**
   * The URL names the move, so that it can be shared. Coming to the games from elsewhere on the
   * page adds one entry to the browser's history, and moving among the games adds none.
   */
  const goTo = ({ game, turn: wanted }: MovePlace): void => {
    const turn = Math.max(0, Math.min(wanted, unpackGame(results, game).moves.length));
    setPlace({ game, turn });
    const address = `#game-${game + 1}-move-${turn + 1}`;
    if (ADDRESS.test(location.hash)) history.replaceState(null, "", address);
    else history.pushState(null, "", address);
  };
  const open = (place: MovePlace): void => {
    goTo(place);
    const stepper = document.getElementById("stepper")!;
    stepper.focus({ preventScroll: true });
    stepper.scrollIntoView();
  };
  const jumpTo = (place: MovePlace): void => {
    // The Back button should return to the card, and not to the game that was shown before.
    if (ADDRESS.test(location.hash)) history.replaceState(null, "", "#");
    open(place);
  };
  const openAddressed = (): void => {
    const [, game = 0, move = 0] = ADDRESS.exec(location.hash)?.map(Number) ?? [];
    if (results.games[game - 1]) open({ game: game - 1, turn: move - 1 });
  };
  useLayoutEffect(() => opened ? jumpTo(opened) : openAddressed(), [opened]);
  useWindowEvent("hashchange", openAddressed);
  return (
    <section id="games">
      <h2>{texts.everyGame}</h2>
      <p class="quiet">
        <kbd>←</kbd> <kbd>→</kbd> {texts.keys[0]} <kbd>↑</kbd> <kbd>↓</kbd> {texts.keys[1]}
      </p>
      <div id="browser">
        <Picker
          results={results}
          shown={place.game}
          onPick={(game) => goTo({ game, turn: 0 })}
        />
        <Stepper
          results={results}
          game={unpackGame(results, place.game)}
          turn={place.turn}
          onStep={(turn) => goTo({ ...place, turn })}
        />
      </div>
    </section>
  );
}
