// A lesson's results: the hardest words with their mistakes, and the grid of pupils and words.
import type { ComponentChildren, VNode } from "preact";
import { classes } from "../../../../site/pages/browser.ts";
import { MASTERIES } from "../../../game/logic/result.ts";
import { type CommonMistake, totalOf } from "../../logic/report.ts";
import type { GridCell, GridRow, ResultsGrid } from "../../logic/views.ts";
import type { Wording } from "../parts.tsx";

/** Symbols accompany the colours, for colour-blind readers and for printouts. */
const MARKS = { known: "✓", shaky: "~", missed: "✗", playing: "…" };

interface ResultsProps {
  grid: ResultsGrid;
  wording: Wording;
}

function Mistakes({ mistakes }: { mistakes: readonly CommonMistake[] }): VNode {
  return (
    <div>
      {mistakes.map(({ text, pupils }) => (
        <span key={text} class="mistake">
          <bdi>{text}</bdi>
          {pupils > 1 && <small>×{pupils}</small>}
        </span>
      ))}
    </div>
  );
}

/** A scrolling box for a wide table. It is focusable, so that the keyboard can scroll it. */
function Scroller({ label, children }: { label: string; children: ComponentChildren }): VNode {
  return <div class="scroller" role="group" aria-label={label} tabIndex={0}>{children}</div>;
}

/** The words, the hardest first. */
export function WordTable({ grid: { words }, wording: { game, texts } }: ResultsProps): VNode {
  return (
    <Scroller label={texts.words}>
      <table id="words">
        <thead>
          <tr>
            <th scope="col">{texts.word} · {texts.mistakes}</th>
            {MASTERIES.map((mastery) => (
              <th key={mastery} scope="col" class="count" title={game.masteries[mastery]}>
                <span aria-hidden="true">{MARKS[mastery]}</span>
                <span class="unseen">{game.masteries[mastery]}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {words.map((word) => (
            <tr key={word.word}>
              <th scope="row">
                <bdi>{word.text}</bdi> <bdi class="quiet">{word.clue}</bdi>
                <Mistakes mistakes={[...word.wrongSolutions, ...word.wrongLetters]} />
                {word.replay && (
                  <small class="again">
                    {texts.knownInReplay(word.replay.known, totalOf(word.replay))}
                  </small>
                )}
              </th>
              {MASTERIES.map((mastery) => (
                <td key={mastery} class={classes("count", word[mastery] > 0 && mastery)}>
                  {totalOf(word) > 0 && word[mastery]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

function describeCell(cell: GridCell, { game, texts }: Wording): string {
  if (!cell) return "";
  const { mastery, hints, mistakes = [] } = cell;
  if (mastery === "playing") return texts.playing;
  return [game.masteries[mastery], hints && texts.hints(hints), mistakes.join(", ")].filter(Boolean)
    .join(" · ");
}

/** A row for each pupil, with the words in the same order as in the word table. */
export function PupilGrid(
  { grid: { words, rows }, wording, onChoose }: ResultsProps & { onChoose(row: GridRow): void },
): VNode {
  const { game, texts } = wording;
  if (rows.length === 0) return <p class="quiet">{texts.nobodyYet}</p>;
  return (
    <Scroller label={texts.pupils}>
      <table id="grid">
        <thead>
          <tr>
            <th scope="col">{texts.pupil}</th>
            <th scope="col" class="upright">
              <span>{game.masteries.known}</span>
            </th>
            {words.map(({ word, text }) => (
              <th key={word} scope="col" class="upright" title={text}>
                <bdi>{text}</bdi>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.number}>
              <th scope="row">
                <button type="button" onClick={() => onChoose(row)}>
                  <bdi>{row.name}</bdi>
                </button>
              </th>
              <td class="total">{row.known}/{totalOf(row)}</td>
              {row.cells.map((cell, at) => (
                <td key={at} class={cell?.mastery} title={describeCell(cell, wording)}>
                  {cell && MARKS[cell.mastery]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

/** What the grid's marks mean. */
export function GridLegend({ wording: { game, texts } }: { wording: Wording }): VNode {
  return (
    <p id="legend" class="quiet">
      {MASTERIES.map((mastery) => (
        <span key={mastery} class={mastery}>{MARKS[mastery]} {game.masteries[mastery]}</span>
      ))}
      {texts.gradeHelp}
    </p>
  );
}

/** One pupil's shaky and missed words, with what they tried. */
export function PupilMistakes({ row, grid, wording }: ResultsProps & { row: GridRow }): VNode {
  return (
    <ul id="own-mistakes">
      {row.cells.map((cell, at) =>
        (cell?.mastery === "shaky" || cell?.mastery === "missed") && (
          <li key={at}>
            <b>
              <bdi>{grid.words[at].text}</bdi>
            </b>{" "}
            <span class="quiet">{describeCell(cell, wording)}</span>
          </li>
        )
      )}
    </ul>
  );
}
