import { escape, unescape } from "@std/html/entities";
import type { ListedPlayer } from "../../contest/players.ts";
import type { RosterPlayer } from "../../contest/roster/roster.ts";
import { shellLine } from "../../text/shell.ts";
import { printable } from "../../text/text.ts";
import { fillTemplate } from "../template.ts";
import page from "./index.html" with { type: "text" };
import slip from "./slip.html" with { type: "text" };
import style from "./slips.css" with { type: "text" };

const MARK = '<meta name="generator" content="Gallows slips"';

/** One argument as it is typed. Double quotes work in Windows' shells too, so they come first. */
function typed(argument: string): string {
  if (/^[\p{L}\p{N}_:./-]+$/u.test(argument)) return argument;
  return /["$`\\!]/.test(argument) ? shellLine([argument]) : `"${argument}"`;
}

function makeSlip({ name, token, which = "" }: RosterPlayer, server: URL): string {
  const address = server.origin + server.pathname.replace(/^\/$/, "");
  // The option parser would take a token that starts with -- for the next option.
  const option = token.startsWith("-") ? "--token=" : "--token ";
  const command = [
    "gallows connect",
    escape(typed(address)),
    `${option}<b data-token="${escape(token)}">${escape(typed(token))}</b>`,
    "python3 solver.py",
  ];
  return fillTemplate(slip, {
    name: escape(printable(name)),
    which: escape(printable(which)),
    command: command.map((part) => `<span>${part}</span>`).join(" "),
    page: escape(address.replace(/^ws/, "http")),
  });
}

/** A page to print and cut up, with each player's command for the server at this `ws:` address. */
export function makeSlipsPage(players: readonly RosterPlayer[], server: URL): string {
  const slips = players.map((player) => makeSlip(player, server)).join("");
  return fillTemplate(page, { style: `<style>\n${style}</style>`, slips });
}

/** Whether a file that starts like this is a page of slips. */
export function isSlipsPage(start: string): boolean {
  return start.startsWith("<!DOCTYPE") && start.includes(MARK);
}

/** The names and tokens on a page of slips, so that a lost players file can be made again. */
export function playersOnSlips(html: string): ListedPlayer[] {
  const slips = html.matchAll(/<h2[^>]*>([^<]*)<\/h2>[^]*?data-token="([^"]*)"/g);
  return Array.from(
    slips,
    ([, name, token]) => ({ name: unescape(name.trim()), token: unescape(token), details: [] }),
  );
}
