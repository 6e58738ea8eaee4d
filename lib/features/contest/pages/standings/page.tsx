import type { VNode } from "preact";
import { makeFilePage } from "../../../../site/pages/document.tsx";
import { counted, printable } from "../../../../text/text.ts";
import type { Round } from "../../round/round.ts";
import { describeContest } from "../../views/about.ts";
import {
  makeStandingsTable,
  PLAYER_COLUMN,
  type StandingsTable,
} from "../../views/standings_table.ts";
import contest from "../shared.css" with { type: "text" };
import style from "./page.css" with { type: "text" };

function PublishedTable({ columns, rows }: StandingsTable): VNode {
  const cellOf = (text: string, at: number): VNode =>
    at === PLAYER_COLUMN
      ? (
        <th scope="row" class="left">
          <bdi>{text}</bdi>
        </th>
      )
      : <td class={columns[at].align} data-label={columns[at].title}>{text}</td>;
  return (
    <table>
      <thead>
        <tr>
          {columns.map(({ title, align }) => <th key={title} scope="col" class={align}>{title}
          </th>)}
        </tr>
      </thead>
      <tbody>{rows.map((cells, at) => <tr key={at}>{cells.map(cellOf)}</tr>)}</tbody>
    </table>
  );
}

/** Adds the number of a player's set-aside runs to their state, which is the last column. */
function withRunsSetAside({ columns, rows }: StandingsTable, round: Round): StandingsTable {
  const noted = round.standings().map(({ attempts }, at) => {
    const count = attempts.filter(({ setAside }) => setAside).length;
    if (count === 0) return rows[at];
    return rows[at].with(-1, `${rows[at].at(-1)}, ${counted(count, "run")} set aside`);
  });
  return { columns, rows: noted };
}

/** The standings as one page that needs no script or other file, and holds nothing private. */
export function makeStandingsHtml(round: Round): Promise<string> {
  const { settings } = round;
  const { game, score, ranking } = describeContest(settings);
  const title = printable(`Gallows standings${settings.round ? `: ${settings.round}` : ""}`);
  const body = (
    <>
      <header>
        <div>
          <h1>{title}</h1>
          <p class="quiet">{game} {ranking}</p>
        </div>
      </header>
      <main>
        <section tabIndex={0} aria-label="Standings">
          <PublishedTable {...withRunsSetAside(makeStandingsTable(round), round)} />
        </section>
        <p class="quiet">
          <b>Score:</b> {score} A ± or a range is the 95% interval. <b>Lost:</b> words not solved.
        </p>
      </main>
    </>
  );
  return makeFilePage({ title, body, generator: "standings", styles: [contest, style] });
}
