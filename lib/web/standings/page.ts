import { escape } from "@std/html/entities";
import type { Round } from "../../contest/round.ts";
import { describeContest } from "../../report/contest/about.ts";
import { makeStandingsTable, PLAYER_COLUMN } from "../../report/contest/standings_table.ts";
import { printable } from "../../text/text.ts";
import { SITE_STYLE } from "../shared/files.ts";
import { fillTemplate } from "../template.ts";
import template from "./index.html" with { type: "text" };
import style from "./page.css" with { type: "text" };

function makeTableHtml(round: Round): string {
  const { columns, rows } = makeStandingsTable(round);
  const titles = columns.map(({ title, align }) =>
    `<th scope="col" class="${align}">${title}</th>`
  );
  const cellOf = (text: string, at: number): string =>
    at === PLAYER_COLUMN
      ? `<th scope="row" class="left"><bdi>${escape(text)}</bdi></th>`
      : `<td class="${columns[at].align}">${escape(text)}</td>`;
  const body = rows.map((row) => `<tr>${row.map(cellOf).join("")}</tr>\n`).join("");
  return `<table>\n<thead><tr>${titles.join("")}</tr></thead>\n<tbody>\n${body}</tbody>\n</table>`;
}

/** The standings as one page that needs no script or other file, and holds nothing private. */
export function makeStandingsHtml(round: Round): string {
  const { settings } = round;
  const { game, score, ranking } = describeContest(settings);
  const title = escape(
    printable(`Gallows standings${settings.round ? `: ${settings.round}` : ""}`),
  );
  return fillTemplate(template, {
    title: `<title>${title}</title>`,
    style: `<style>\n${SITE_STYLE}\n${style}</style>`,
    heading: title,
    game: escape(`${game} ${ranking}`),
    table: makeTableHtml(round),
    score: escape(score),
  });
}
