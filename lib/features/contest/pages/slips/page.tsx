import { unescape } from "@std/html/entities";
import type { VNode } from "preact";
import { CommandText } from "../../../../site/pages/controls.tsx";
import { makeFilePage } from "../../../../site/pages/document.tsx";
import { QrCode } from "../../../../site/pages/qr_page.tsx";
import { quoteArgument } from "../../../../text/shell.ts";
import { printable } from "../../../../text/text.ts";
import { SIGN_IN_PATH } from "../../../playground/setup.ts";
import type { ListedPlayer } from "../../roster/players.ts";
import type { RosterPlayer } from "../../roster/roster.ts";
import style from "./page.css" with { type: "text" };

/** The command names no interpreter, since Python's command differs between systems. */
const SOLVER = "solver.py";

function Slip(
  { player: { name, token, which = "" }, server }: { player: RosterPlayer; server: URL },
): VNode {
  const address = server.origin + server.pathname.replace(/^\/$/, "");
  // The option parser would take a token that starts with -- for the next option.
  const option = token.startsWith("-") ? "--token=" : "--token ";
  const identity = (
    <>
      {option}
      <b data-token={token}>{quoteArgument(token, "any")}</b>
    </>
  );
  const site = address.replace(/^ws/, "http").replace(/\/?$/, "/");
  // A browser never sends the fragment, so no server or proxy can log the token.
  const signIn = `${site}${SIGN_IN_PATH}#${encodeURIComponent(token)}`;
  return (
    <section>
      <QrCode address={signIn} />
      <div class="who">
        <h2 dir="auto">{printable(name)}</h2>
        <bdi>{printable(which)}</bdi>
      </div>
      <CommandText parts={["gallows connect", quoteArgument(address, "any"), identity, SOLVER]} />
      <p>
        Type it on one line, with your own solver's file for{" "}
        <kbd>{SOLVER}</kbd>. Keep the token to yourself. Standings:{" "}
        <span class="page">{address.replace(/^ws/, "http")}</span>
      </p>
      <p>
        Or write it in a browser: scan the code, or open{" "}
        <b class="sign-in">{signIn.replace(/^http:\/\//, "")}</b>
      </p>
    </section>
  );
}

/** A page to print and cut up, with each player's command for the server at this `ws:` address. */
export function makeSlipsPage(players: readonly RosterPlayer[], server: URL): Promise<string> {
  const title = "Gallows slips";
  const body = (
    <>
      <header>
        <h1>{title}</h1>
        <p>
          Print this page, cut along the dashed lines, and give each player their own slip. This
          file holds every token, so do not publish it.
        </p>
      </header>
      <main>
        {players.map((player) => <Slip key={player.token} player={player} server={server} />)}
      </main>
    </>
  );
  return makeFilePage({ title, body, generator: "slips", styles: [style] });
}

/** The names and tokens on a page of slips, so that a lost players file can be made again. */
export function playersOnSlips(html: string): ListedPlayer[] {
  const slips = html.matchAll(/<h2[^>]*>([^<]*)<\/h2>[^]*?data-token="([^"]*)"/g);
  return Array.from(
    slips,
    ([, name, token]) => ({ name: unescape(name.trim()), token: unescape(token), details: [] }),
  );
}
