// A review's figures, charts, costliest positions and lost words, above the games.
import type { VNode } from "preact";
import { useContext, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import {
  BoardTiles,
  type GameSummary,
  GuessBesideBetter,
  ReviewLanguage,
  summaryOf,
  unpackGame,
} from "./boards.tsx";
import type { Chart, ChartRow } from "./charts.ts";
import { GameBrowser, type MovePlace } from "./game_browser.tsx";
import type { CostlyPosition, ReviewResults } from "./page_data.ts";

/** The cards shown at first. Each press of "Show more" doubles them. */
const FIRST_CARDS = 6;

interface SectionProps {
  results: ReviewResults;
  /** Takes the reader to a move. Undefined in the static page, which has no script. */
  onOpen?(place: MovePlace): void;
}

/** The numbers at the top of a review. */
export function Figures(
  { figures, id = "figures" }: Pick<ReviewResults, "figures"> & { id?: string },
): VNode {
  return (
    <dl id={id} class="figures">
      {figures.map(({ label, value, margin, detail }) => (
        <div key={label} class="card">
          <dt>{label}</dt>
          <dd>
            <b>{value}</b> <span>{margin}</span>
          </dd>
          <dd class="quiet">{detail}</dd>
        </div>
      ))}
    </dl>
  );
}

function ChartLine({ label, detail, advice, figure, marks }: ChartRow): VNode {
  return (
    <li>
      <span>{label} {detail && <small>{detail}</small>}</span>
      <span class="track">
        {marks.map(({ kind, from, to }) => (
          <i
            key={kind}
            class={kind}
            style={{ left: `${100 * from}%`, width: `${100 * (to - from)}%` }}
          />
        ))}
      </span>
      <b>{figure}</b>
      {advice && <small class="advice">{advice}</small>}
    </li>
  );
}

function ChartCard({ id, chart: { title, caption, rows } }: { id: string; chart: Chart }): VNode {
  return (
    <section id={id} class="card chart">
      <h2>{title}</h2>
      <p class="quiet">{caption}</p>
      <ul>{rows.map((row) => <ChartLine key={row.label} {...row} />)}</ul>
    </section>
  );
}

interface CardsProps<Item> {
  items: readonly Item[];
  draw(item: Item): VNode;
  /** The label of the "show more" button. Without it, there is no button. */
  more?: string;
}

function Cards<Item>({ items, draw, more }: CardsProps<Item>): VNode {
  const [count, setCount] = useState(FIRST_CARDS);
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    if (count > FIRST_CARDS) list.current!.children[count / 2].querySelector("button")!.focus();
  }, [count]);
  return (
    <>
      <ol class="cards" ref={list}>{items.slice(0, count).map(draw)}</ol>
      {more && count < items.length && (
        <button
          type="button"
          class="more"
          onClick={() => setCount(2 * count)}
        >
          {more}
        </button>
      )}
    </>
  );
}

function Positions({ results, onOpen }: SectionProps): VNode {
  const texts = useContext(ReviewLanguage);
  const { positions, basis } = results;
  const draw = ({ game, turn, total, detail, others, command }: CostlyPosition): VNode => {
    const move = unpackGame(results, game).moves[turn];
    return (
      <li class="card">
        <p class="cost">
          <b>{total}</b> {detail}
        </p>
        <BoardTiles board={move.board} />
        <GuessBesideBetter move={move} results={results} />
        {others && <p class="quiet">{others}</p>}
        {command && <code>{command}</code>}
        {onOpen && (
          <button type="button" onClick={() => onOpen({ game, turn })}>
            {texts.stepThrough} <bdi>{move.board.word}</bdi>
          </button>
        )}
      </li>
    );
  };
  return (
    <section id="positions">
      <h2>{texts.positions}</h2>
      <p class="quiet">
        {(positions.length > 0 ? texts.positionCaptions : texts.noMistakes)[basis]}
      </p>
      <Cards items={positions} draw={draw} more={onOpen && texts.morePositions} />
    </section>
  );
}

function LostWords({ results, onOpen }: SectionProps): VNode | null {
  const texts = useContext(ReviewLanguage);
  const { games, yardstick } = results;
  const lost = useMemo(
    () =>
      games.map(summaryOf).filter(({ won }) => !won).sort((a, b) =>
        Number(b.rivalWon) - Number(a.rivalWon)
      ),
    [games],
  );
  if (lost.length === 0) return null;
  const winnable = lost.filter(({ rivalWon }) => rivalWon).length;
  const draw = ({ index, rivalWon }: GameSummary): VNode => {
    const ending = (
      <>
        <BoardTiles board={unpackGame(results, index).last} reveal />
        <small>{texts.rivalEnding(yardstick, rivalWon)}</small>
      </>
    );
    return (
      <li>
        {onOpen
          ? (
            <button type="button" class="card" onClick={() => onOpen({ game: index, turn: 0 })}>
              {ending}
            </button>
          )
          : <div class="card">{ending}</div>}
      </li>
    );
  };
  return (
    <section id="lost">
      <h2>{texts.lostWords}</h2>
      <p class="quiet">{texts.lostCaption(lost.length, yardstick, winnable)}</p>
      <Cards items={lost} draw={draw} more={onOpen && texts.moreLostWords} />
    </section>
  );
}

/** A review's results. With `isStatic`, only the sections that need no script. */
export function ResultsView(
  { results, isStatic }: { results: ReviewResults; isStatic?: boolean },
): VNode {
  const { figures, notes, charts } = results;
  const [opened, setOpened] = useState<MovePlace>();
  const onOpen = isStatic ? undefined : setOpened;
  return (
    <div id="results">
      <div class="pair">
        <Figures figures={figures} />
        <ChartCard id="rivals" chart={charts.rivals} />
      </div>
      <ul id="notes" class="quiet">{notes.map((note) => <li key={note}>{note}</li>)}</ul>
      <div class="pair">
        <ChartCard id="habits" chart={charts.habits} />
        <ChartCard id="lengths" chart={charts.lengths} />
      </div>
      <Positions results={results} onOpen={onOpen} />
      <LostWords results={results} onOpen={onOpen} />
      {isStatic
        ? <p class="quiet">To step through every game, save this page and open it in a browser.</p>
        : <GameBrowser results={results} opened={opened} />}
    </div>
  );
}
